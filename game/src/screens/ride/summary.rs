//! The end of a run.

use chess_core::ride::RunKind;

use super::play::Riding;
use super::session::{self, Session};
use super::{daily, replay};
use crate::app::Context;
use crate::scene::Rect;
use crate::screens::arcade;
use crate::sound::Sound;
use crate::ui::{Button, Moment, Text, Ui, grouped, icon, theme};

const WIDTH: f32 = 360.0;
const FIGURES_HEIGHT: f32 = 210.0;

pub struct Summary {
    reason: &'static str,
    start: Moment,
}

impl Summary {
    /// It appears after `delay` seconds.
    pub fn begin(ui: &mut Ui, session: &Session, reason: &'static str, delay: f32) -> Summary {
        let is_glad = is_record(session) || (session.run.kind() == RunKind::Daily && session.run.is_over());
        ui.play_after(delay, if is_glad { Sound::Win } else { Sound::Draw });
        ui.announce(format!("{reason}. The run scored {}.", session.run.score()));
        Summary { reason, start: ui.now().after(delay) }
    }

    /// Returns true when the player asks for the best route of the level that was left unfinished.
    pub fn show(&self, ui: &mut Ui, cx: &mut Context, session: &Session) -> bool {
        if ui.wait(self.start, 0.0) < 1.0 {
            return false;
        }
        let has_route = session.attempt.is_some();
        let height = arcade::ONWARD_HEIGHT + if has_route { theme::BUTTON + theme::GAP } else { 0.0 };
        let (mut body, mut buttons);
        if ui.is_short() {
            body = ui.modal("summary", 2.0 * WIDTH, FIGURES_HEIGHT);
            buttons = body.cut_right(body.w / 2.0).limited(f32::MAX, height);
            body.cut_right(theme::PAD);
        } else {
            body = ui.modal("summary", WIDTH, FIGURES_HEIGHT + height);
            buttons = body.cut_bottom(height);
        }
        self.show_figures(ui, body, session);
        let watches = has_route && ui.button(buttons.cut_top(theme::BUTTON), replay::watch_button());
        show_onward(ui, cx, buttons.cut_bottom(arcade::ONWARD_HEIGHT), session);
        watches
    }

    fn show_figures(&self, ui: &mut Ui, mut body: Rect, session: &Session) {
        let (run, kind) = (&session.run, session.run.kind());
        ui.text(body.cut_top(32.0), self.reason, Text::HEADING.centred());
        let score = body.cut_top(56.0);
        let (remark, color) = match kind {
            RunKind::Daily => (format!("Daily Ride, {}", daily::short_date(session.day)), theme::QUIET),
            _ if is_record(session) => {
                (format!("A new {} high score", session::kind_name(kind)), theme::GOLD)
            }
            _ => (
                format!("{} high score: {}", session::kind_name(kind), grouped(session.score_to_beat)),
                theme::QUIET,
            ),
        };
        if is_record(session) {
            arcade::celebrate(ui, score.centre(), self.start);
        }
        ui.text(score, &grouped(run.score()), Text::DISPLAY.centred());
        ui.text(body.cut_top(26.0), &remark, Text::BODY.centred().color(color));

        let stars: u32 = run.verdicts().iter().map(|verdict| u32::from(verdict.stars)).sum();
        let pars = run.verdicts().iter().filter(|verdict| verdict.stars == 3).count();
        let figures = [
            ("Levels", run.verdicts().len().to_string(), theme::TEXT),
            ("Stars", stars.to_string(), theme::GOLD),
            ("At par", pars.to_string(), theme::TEXT),
        ];
        arcade::stats(ui, body.limited(body.w, 62.0), &figures);
    }
}

fn show_onward(ui: &mut Ui, cx: &mut Context, buttons: Rect, session: &Session) {
    let kind = session.run.kind();
    if kind == RunKind::Daily {
        if arcade::onward(ui, cx, buttons, Button::new("copy", "Copy result").icon(icon::COPY)) {
            daily::copy_result(ui, &session.daily_record());
        }
        return;
    }
    // The first classic run is practice for the Gauntlet.
    let next = if cx.profile.ride.runs == 1 { RunKind::Gauntlet } else { kind };
    let label = if next == kind { "Ride again" } else { "Try the Gauntlet" };
    if arcade::onward(ui, cx, buttons, Button::new("again", label).icon(icon::REPLAY)) {
        let session = Session::begin(cx, next);
        cx.jump(Riding::new(session));
    }
}

fn is_record(session: &Session) -> bool {
    session.run.kind() != RunKind::Daily && session.run.score() > session.score_to_beat
}
