//! The best route, played out on the board.

use assets::tr;
use chess_core::ride::Course;
use model::activities::ride::Attempt;
use model::profile::Profile;

use super::track::Track;
use crate::parts::arcade::Tip;
use crate::scene::Rect;
use crate::ui::{Button, Moment, Ui, icon, theme};

const STEP_SECONDS: f32 = 0.75;

pub fn watch_button() -> Button {
    Button::new("best-route", tr!("ride-watch")).icon(icon::BULB).letter('b')
}

pub struct Replay {
    pub attempt: Attempt,
    /// When the last move was made, while it plays by itself.
    stepped: Option<Moment>,
}

impl Replay {
    pub fn begin(ui: &Ui, track: &mut Track, course: &Course) -> Replay {
        track.reset();
        Replay { attempt: Attempt::new(course.clone()), stepped: Some(ui.now()) }
    }

    pub fn tip(&self) -> Tip {
        let (course, made) = (&self.attempt.course, self.attempt.route.len());
        let text = tr!("ride-replay", made = made, par = course.par(), moves = course.best_route().len());
        Tip::new(icon::BULB, theme::GEM, text)
    }

    /// It has the focus only at the end, so that the key that opened the replay does not close it.
    pub fn done_button(&self) -> Button {
        let done = Button::new("done", tr!("done")).back();
        if self.attempt.route.len() < self.attempt.course.best_route().len() { done } else { done.primary() }
    }

    /// Shows the buttons that step through it, and plays on.
    pub fn show(&mut self, ui: &mut Ui, profile: &Profile, track: &mut Track, row: Rect) {
        let made = self.attempt.route.len();
        let next = self.attempt.course.best_route().get(made).copied();

        let back = Button::icon_only("previous", tr!("move-previous"), icon::BACK).enabled(made > 0);
        let forward = Button::icon_only("forward", tr!("move-next"), icon::FORWARD).enabled(next.is_some());
        let [back, forward] = ui.toolbar(row, [back.repeats(), forward.primary().repeats()]);
        if back || forward {
            self.stepped = None;
        }
        if back {
            let route = std::mem::take(&mut self.attempt.route);
            self.attempt = Attempt::new(self.attempt.course.clone());
            route[..made - 1].iter().for_each(|&square| _ = self.attempt.play(square));
        }
        let is_due =
            next.is_some() && self.stepped.is_some_and(|stepped| ui.wait(stepped, STEP_SECONDS) >= 1.0);
        if let Some(square) = next.filter(|_| forward || is_due) {
            track.play(ui, profile, &mut self.attempt, square);
            self.stepped = self.stepped.map(|_| ui.now());
            ui.busy();
        }
    }
}
