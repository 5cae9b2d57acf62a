//! The first thing that a new player sees: five moves that teach the whole of Knight Ride.

use assets::messages::Message;
use assets::sets::SETS;
use assets::{message, tr};
use chess_core::ride::{Course, Level, Run, RunKind, Status};
use chess_core::rules::{Color, Role, Square};
use model::activities::ride::Attempt;
use model::activities::{collecting, welcome};
use model::profile::Onboarding;
use model::{Event, World};

use super::finish::CountUp;
use super::hud;
use super::track::{Marks, Track};
use crate::board::Board;
use crate::context::Context;
use crate::effect::Effect;
use crate::parts::arcade::{self, Tip};
use crate::parts::{BoardPage, chrome, save_buttons};
use crate::route::Route;
use crate::scene::{PieceModel, Rect};
use crate::screen::Screen;
use crate::ui::{Button, Dialog, Showcase, Text, Ui, icon, symbol, theme};

const PLACEMENT: &str = "4q3/8/8/5b2/3p4/1N6/8/8";

/// The squares allowed at each move, the first of which is pointed at, and what is said.
const STEPS: [(&[Square], Message); 5] = [
    (&[Square::D4], message!("ride-guide-capture")),
    (&[Square::F5], message!("ride-guide-streak")),
    (&[Square::D6, Square::G7], message!("ride-guide-danger")),
    (&[Square::E8], message!("ride-guide-queen")),
    (&[Square::C7], message!("ride-guide-flag")),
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

    fn step(&mut self, ui: &mut Ui, cx: &Context, page: &BoardPage) {
        let made = self.attempt.route.len();
        let (allowed, words) = STEPS.get(made).copied().unwrap_or((&[], message!("ride-guide-done")));
        let marks = Marks {
            allowed: allowed.iter().copied().collect(),
            danger: made == DANGER_STEP,
            pointer: allowed.first().copied(),
            ..Marks::default()
        };
        Tip::new(symbol::silhouette(Role::Knight), theme::GOLD, words.text()).show(ui, page.above);
        let chosen = self.track.show(ui, &cx.profile, page.board, &self.attempt, marks);
        self.track.inspected = None;
        let Some(to) = chosen else { return };
        self.track.play(ui, &cx.profile, &mut self.attempt, to);
        if let Status::Arrived(score) = self.attempt.ride.status() {
            let verdict = Run::new(RunKind::Classic, 0).record(score, self.attempt.course.par());
            self.count_up = verdict.map(|verdict| CountUp::begin(ui, self.attempt.ride, verdict));
        } else if let Some((_, words)) = STEPS.get(made + 1) {
            ui.announce(words.text());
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
        (inside.cut_left(inside.h.min(inside.w * 0.36)), inside.limited(inside.w, 88.0))
    };
    ui.glow(piece.centre(), piece.h * 0.7, light.alpha(0.5));
    let knight = PieceModel { silhouette: true, ..PieceModel::new(&SETS[0], Role::Knight, Color::White) };
    ui.showcase(piece, Showcase { pedestal: Some(light), ..Showcase::new(knight) });
    ui.stars(words.cut_top(20.0), 0.5, (4, 4), light);
    let lines = [Text::HEADING.centred(), Text::BODY.quiet().centred()];
    ui.two_lines(words, (tr!("ride-gift"), lines[0]), (tr!("ride-gift-how"), lines[1]));
}

impl Screen for Guided {
    fn name(&self) -> &'static str {
        super::NAME
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.track.board)
    }

    fn facts(&self, _world: &World) -> Vec<(&'static str, String)> {
        super::facts(&self.attempt)
    }

    fn asks_for_save(&self) -> bool {
        true
    }

    fn hear(&mut self, _ui: &mut Ui, cx: &Context, event: &Event) {
        if let Event::Collecting(collecting::Event::Gained) = event {
            cx.jump(Route::Prizes);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Context) {
        // A save that has had its gift goes straight on.
        if cx.profile.onboarding != Onboarding::Ride {
            return cx.jump(Route::Welcome);
        }
        let mut page = BoardPage::of(ui, arcade::NEEDS);
        let mut header = page.header;
        let mut leaves = chrome::worded_tool(ui, &mut header, "skip", tr!("skip"));
        chrome::view_switch(ui, cx, &mut header);
        hud::stats(ui, page.cut(page.height(arcade::STRIP)), &self.attempt.ride);
        let mut below = Rect { h: page.tools.bottom() - page.below.y, ..page.below };
        if below.h >= 150.0 {
            save_buttons::import(ui, below.cut_bottom(44.0).limited(220.0, 44.0));
        } else if chrome::tool(ui, &mut header, Button::icon_only("import", tr!("save-import"), icon::IMPORT))
        {
            ui.request(Effect::PickFile);
        }
        ui.two_lines(header, (tr!("gachamate"), Text::HEADING), (tr!("ride-first"), Text::CAPTION.quiet()));
        show_gift(ui, below);
        self.step(ui, cx, &page);
        if let Some(count_up) = self.count_up.as_ref().filter(|count_up| count_up.is_due(ui)) {
            ui.sheet(
                Dialog::result(),
                |ui, column| count_up.show(ui, column),
                |ui, column| {
                    leaves |= ui.button(
                        column.cut_top(56.0),
                        Button::new("next", tr!("ride-open-gift")).icon(icon::GIFT).primary(),
                    );
                },
            );
        }
        if leaves {
            cx.send(welcome::Command::TakeGift);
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
