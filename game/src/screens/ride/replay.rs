//! The best route, played out on the board.

use chess_core::ride::Course;

use super::session::Attempt;
use super::track::Track;
use crate::profile::Profile;
use crate::scene::Rect;
use crate::screens::arcade::Note;
use crate::ui::{Button, Moment, Ui, grouped, icon, theme};

const STEP_SECONDS: f32 = 0.75;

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

    pub fn note(&self) -> Note {
        let (course, made) = (&self.attempt.course, self.attempt.route.len());
        let text = format!(
            "The best route scores {}.\nMove {made} of {}",
            grouped(course.par()),
            course.best_route().len()
        );
        Note::new(icon::BULB, theme::GEM, text)
    }

    /// Shows its controls, and plays on. Returns true when the player has seen enough.
    pub fn show(&mut self, ui: &mut Ui, profile: &Profile, track: &mut Track, mut row: Rect) -> bool {
        let made = self.attempt.route.len();
        let next = self.attempt.course.best_route().get(made).copied();
        let mut control = |button: Button| {
            let slot = row.cut_left(56.0);
            row.cut_left(theme::GAP);
            ui.button(slot, button.repeats())
        };
        let back = control(Button::icon_only("previous", "Previous move", icon::BACK).enabled(made > 0));
        let forward =
            control(Button::icon_only("forward", "Next move", icon::FORWARD).enabled(next.is_some()));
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
        ui.button(row, Button::new("done", "Done").primary().back())
    }
}
