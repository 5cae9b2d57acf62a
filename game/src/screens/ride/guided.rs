//! The first thing that a new player sees: five moves that teach the whole of Knight Ride.

use assets::sets::SETS;
use chess_core::ride::{Course, Level, Run, RunKind, Status};
use chess_core::rules::{Color, Role, Square};

use super::finish::{self, CountUp};
use super::hud;
use super::session::Attempt;
use super::track::{Marks, Track};
use crate::app::{Context, Delivery, Screen};
use crate::board::Board;
use crate::effect::Effect;
use crate::scene::{PieceModel, Rect};
use crate::screens::arcade::{Layout, Note};
use crate::screens::{chrome, transfer, welcome};
use crate::ui::{Button, Showcase, Text, Ui, icon, symbol, theme};

const PLACEMENT: &str = "4q3/8/8/5b2/3p4/1N6/8/8";

/// The squares allowed at each move, the first of which is pointed at, and what is said.
const STEPS: [(&[Square], &str); 5] = [
    (&[Square::D4], "Your knight jumps in an L. Tap the pawn to capture it."),
    (&[Square::F5], "A capture gives your move back. Take the bishop to make a streak."),
    (&[Square::D6, Square::G7], "Striped squares are attacked, and cost a point. Land on a green one."),
    (&[Square::E8], "The queen is worth 9. Take her, and the board is clean."),
    (&[Square::C7], "Now ride to the flag. Every move left multiplies your points."),
];
const DANGER_STEP: usize = 2;

pub struct Guided {
    attempt: Attempt,
    track: Track,
    count_up: Option<CountUp>,
}

impl Guided {
    pub fn new() -> Guided {
        let level = Level::new(PLACEMENT, Square::C7).expect("the guided level is well formed");
        Guided { attempt: Attempt::new(Course::solve(level)), track: Track::default(), count_up: None }
    }

    fn step(&mut self, ui: &mut Ui, cx: &Context, layout: &Layout) {
        let made = self.attempt.route.len();
        let (allowed, words) = STEPS.get(made).copied().unwrap_or((&[], "Well ridden!"));
        let marks = Marks {
            allowed: allowed.iter().copied().collect(),
            danger: made == DANGER_STEP,
            pointer: allowed.first().copied(),
            ..Marks::default()
        };
        Note::new(symbol::silhouette(Role::Knight), theme::GOLD, words).show(ui, layout.goal);
        let chosen = self.track.show(ui, &cx.profile, layout.board, &self.attempt, marks);
        self.track.inspected = None;
        let Some(to) = chosen else { return };
        self.track.play(ui, &cx.profile, &mut self.attempt, to);
        if let Status::Arrived(score) = self.attempt.ride.status() {
            let verdict = Run::new(RunKind::Classic, 0).record(score, self.attempt.course.par());
            self.count_up = verdict.map(|verdict| CountUp::begin(ui, self.attempt.ride, verdict));
        } else if let Some((_, words)) = STEPS.get(made + 1) {
            ui.announce(*words);
        }
    }
}

/// The shape of what is waiting at the flag.
fn show_gift(ui: &mut Ui, rect: Rect) {
    let light = theme::rarity(4);
    ui.panel(rect);
    ui.tint(rect, light.alpha(0.7));
    let mut inside = rect.inset(12.0);
    let (piece, mut words) = if inside.h > 220.0 {
        let words = inside.cut_bottom(72.0);
        (inside.inset(theme::GAP), words)
    } else {
        (inside.cut_left(inside.h.min(inside.w * 0.36)), inside.limited(inside.w, 72.0))
    };
    ui.glow(piece.centre(), piece.h * 0.7, light.alpha(0.5));
    let knight = PieceModel { silhouette: true, ..PieceModel::new(&SETS[0], Role::Knight, Color::White) };
    ui.showcase(piece, Showcase { pedestal: Some(light), ..Showcase::new(knight) });
    ui.stars(words.cut_top(20.0), 0.5, (4, 4), light);
    let lines = [Text::HEADING.centred(), Text::BODY.quiet().centred()];
    ui.two_lines(words, ("A gift for you", lines[0]), ("Reach the flag to open it", lines[1]));
}

impl Screen for Guided {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.track.board)
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        self.attempt.facts()
    }

    fn receive(&mut self, ui: &mut Ui, cx: &mut Context, delivery: Delivery) -> Option<Delivery> {
        transfer::receive_save(ui, cx, delivery)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut layout = Layout::of(ui);
        let mut leaves =
            ui.button(layout.header.cut_right(72.0).limited(72.0, 44.0), Button::new("skip", "Skip").quiet());
        chrome::view_switch(ui, cx, &mut layout.header);
        let mut header = layout.header;
        hud::stats(ui, layout.stats, &self.attempt.ride);
        let mut below = Rect { h: layout.tools.bottom() - layout.note.y, ..layout.note };
        if below.h >= 150.0 {
            transfer::import_button(ui, below.cut_bottom(44.0).limited(180.0, 44.0));
        } else if chrome::tool(ui, &mut header, Button::icon_only("import", "Import a save", icon::IMPORT)) {
            ui.request(Effect::PickFile);
        }
        ui.two_lines(header, ("Gachamate", Text::HEADING), ("Your first ride", Text::CAPTION.quiet()));
        show_gift(ui, below);
        self.step(ui, cx, &layout);

        if let Some(count_up) = self.count_up.as_ref().filter(|count_up| count_up.is_due(ui)) {
            let mut body = ui.result_sheet(360.0, finish::HEIGHT + 56.0);
            leaves |= ui.button(
                body.cut_bottom(56.0),
                Button::new("next", "Open your gift").icon(icon::GIFT).primary(),
            );
            count_up.show(ui, body);
        }
        if leaves {
            welcome::after_ride(cx);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Guided, STEPS};

    #[test]
    fn following_the_guide_scores_par() {
        let course = Guided::new().attempt.course;
        assert_eq!(course.level().score(&STEPS.map(|(squares, _)| squares[0])), Ok(course.par()));
    }
}
