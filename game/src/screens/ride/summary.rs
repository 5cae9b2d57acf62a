//! The end of a run.

use assets::messages::number;
use assets::sound::Sound;
use assets::tr;
use chess_core::ride::RunKind;
use model::Start;
use model::activities::ride::{End, Ride};
use model::journey::Task;

use super::{daily, describe, kind_name, replay};
use crate::context::Context;
use crate::parts::{arcade, plan, words};
use crate::scene::Rect;
use crate::ui::{Button, Dialog, Moment, Text, Ui, icon, theme};

/// A stranded knight is left in view this long.
const STRANDED_SECONDS: f32 = 1.0;

pub struct Summary {
    end: End,
    start: Moment,
}

impl Summary {
    pub fn begin(ui: &mut Ui, ride: &Ride, end: End) -> Summary {
        let delay = if end == End::OutOfMoves { STRANDED_SECONDS } else { 0.0 };
        ui.play_after(
            delay,
            if ride.is_high_score() || end == End::AllLevelsRidden { Sound::Win } else { Sound::Draw },
        );
        ui.announce(tr!("ride-end-said", reason = reason(end), score = ride.run.score()));
        Summary { end, start: ui.now().after(delay) }
    }

    /// Returns true when the player asks for the best route of the level that was left unfinished.
    pub fn show(&self, ui: &mut Ui, cx: &Context, ride: &Ride, next: Option<Task>) -> bool {
        if ui.wait(self.start, 0.0) < 1.0 {
            return false;
        }
        let mut watches = false;
        let buttons = |ui: &mut Ui, column: &mut Rect| {
            if ride.attempt.is_some() {
                watches = ui.button(column.cut_top(theme::BUTTON), replay::watch_button());
                column.cut_top(theme::GAP);
            }
            match ride.stop.zip(next) {
                Some((outing, next)) if plan::onward(ui, cx, column, next, true) => {
                    cx.start(describe(outing).2)
                }
                Some(_) => {}
                None => show_onward(ui, cx, column, ride),
            }
        };
        let title =
            |ui: &mut Ui, column: &mut Rect| ui.flow(column, reason(self.end), Text::HEADING.centred());
        ui.split_sheet(
            Dialog::bare("summary", 360.0),
            title,
            |ui, column| self.show_figures(ui, column, ride),
            buttons,
        );
        watches
    }

    fn show_figures(&self, ui: &mut Ui, column: &mut Rect, ride: &Ride) {
        if let Some(outing) = ride.stop {
            return ui.flow(column, describe(outing).1, Text::BODY.quiet().centred());
        }
        let (run, kind, score) = (&ride.run, kind_name(ride.run.kind()), column.cut_top(56.0));
        let (remark, color) = match run.kind() {
            RunKind::Daily => (tr!("ride-daily-of", date = words::short_date(ride.day)), theme::QUIET),
            _ if ride.is_high_score() => (tr!("ride-new-high-score", kind = kind), theme::GOLD),
            _ => (tr!("ride-old-high-score", kind = kind, score = ride.score_to_beat), theme::QUIET),
        };
        if ride.is_high_score() {
            arcade::celebrate(ui, score.centre(), self.start);
        }
        ui.text(score, number(run.score()), Text::DISPLAY.centred());
        ui.flow(column, remark, Text::BODY.centred().color(color));
        column.cut_top(theme::PAD);
        let stars: u32 = run.verdicts().iter().map(|verdict| u32::from(verdict.stars)).sum();
        let pars = run.verdicts().iter().filter(|verdict| verdict.stars == 3).count();
        let figures = [
            (tr!("ride-levels"), number(run.verdicts().len()), theme::TEXT),
            (tr!("ride-stars"), number(stars), theme::GOLD),
            (tr!("ride-pars"), number(pars), theme::TEXT),
        ];
        arcade::stats(ui, column.cut_top(62.0), &figures);
    }
}

fn reason(end: End) -> String {
    match end {
        End::OutOfMoves => tr!("ride-end-moves"),
        End::OutOfLives => tr!("ride-end-lives"),
        End::AllLevelsRidden => tr!("ride-end-daily"),
        End::Retired => tr!("ride-end-retired"),
    }
}

fn show_onward(ui: &mut Ui, cx: &Context, column: &mut Rect, ride: &Ride) {
    let kind = ride.run.kind();
    if kind == RunKind::Daily {
        if arcade::onward(ui, cx, column, daily::copy_button()) {
            daily::copy_result(ui, &ride.daily_record());
        }
        return;
    }
    // The first classic run is practice for the Gauntlet.
    let next = if cx.profile.ride.runs == 1 { RunKind::Gauntlet } else { kind };
    let label = if next == kind { tr!("ride-again") } else { tr!("ride-try-gauntlet") };
    if arcade::onward(ui, cx, column, Button::new("again", label).icon(icon::REPLAY)) {
        cx.start(Start::Ride(next));
    }
}
