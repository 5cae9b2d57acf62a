//! The end of a match: who won, what it paid, and where to go next.

use chess_core::rules::{Outcome, Reason};

use super::onward;
use super::session::{Session, ending_name};
use crate::app::Context;
use crate::scene::Rect;
use crate::screens::payout::{Receipt, ResultLayout};
use crate::sound::Sound;
use crate::ui::sparks::{Grain, Spray};
use crate::ui::{Button, Moment, Text, Ui, icon, theme};

/// The final position is left in view this long.
const PAUSE_SECONDS: f32 = 1.0;

pub struct Verdict {
    outcome: Outcome,
    ended: Moment,
    /// `None` until the coach has seen every move and the match is paid.
    receipt: Option<Receipt>,
    dismissed: bool,
}

impl Verdict {
    pub fn new(ui: &mut Ui, session: &Session, outcome: Outcome) -> Verdict {
        let verdict = Verdict { outcome, ended: ui.now(), receipt: None, dismissed: false };
        ui.play_after(
            0.5,
            outcome
                .winner
                .filter(|_| !session.is_called_off())
                .map_or(Sound::Draw, |side| if session.is_human(side) { Sound::Win } else { Sound::Loss }),
        );
        ui.announce(format!("{}: {}.", verdict.title(session), verdict.cause(session, 0)));
        verdict
    }

    pub fn is_settled(&self) -> bool {
        self.receipt.is_some()
    }

    fn title(&self, session: &Session) -> String {
        match self.outcome.winner {
            _ if session.is_called_off() => "Match called off".to_owned(),
            Some(side) => format!("{} won", session.name(side)),
            None => "Draw".to_owned(),
        }
    }

    /// How it ended, and for a win with crowns, what decided how many.
    fn cause(&self, session: &Session, crowns: u8) -> String {
        if session.is_called_off() {
            return "It counts as neither a win nor a loss".to_owned();
        }
        if self.outcome.reason == Reason::Timeout && self.outcome.winner.is_none() {
            let late = session.game().position().turn();
            let (late, other) = (session.name(late), session.name(!late));
            return format!("{late} ran out of time, but {other} had too little material to mate");
        }
        let help = match crowns {
            0 => "",
            _ if session.has_odds() => " · with queen odds",
            1 => " · with a lot of help",
            2 => " · with a little help",
            _ => " · with no help",
        };
        format!("by {}{help}", ending_name(self.outcome))
    }

    /// `tools` is the place of the toolbar, which a finished match no longer needs.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, session: &Session, mut tools: Rect) {
        if self.receipt.is_none() && !(session.pays() && session.first_unassessed().is_some()) {
            self.receipt = Some(Receipt::new(session.settle(cx, self.outcome), &cx.profile));
        }
        let title = self.title(session);
        let Some(receipt) = self.receipt.as_ref().filter(|_| ui.wait(self.ended, PAUSE_SECONDS) >= 1.0)
        else {
            ui.spinner(tools.cut_left(48.0).centre(), 10.0);
            return ui.two_lines(
                tools,
                (&title, Text::HEADING),
                ("Going over the moves…", Text::CAPTION.quiet()),
            );
        };
        if self.dismissed {
            self.dismissed =
                !ui.button(tools, Button::new("result", &format!("{title}: what next?")).primary());
            return;
        }

        let crowns = receipt.payout.crowns;
        let cause = self.cause(session, crowns);
        let headline =
            54.0 + Text::BODY.height(&cause, ui.dialog_width(360.0)) + if crowns > 0 { 48.0 } else { 0.0 };
        let buttons = onward::height(cx, session);
        let layout =
            if let Some(receipt) = self.receipt.as_mut().filter(|_| session.pays() && session.has_begun()) {
                receipt.dialog(ui, headline, buttons)
            } else {
                let mut body = ui.result_sheet(360.0, headline + buttons);
                ResultLayout { headline: body.cut_top(headline), buttons: body }
            };
        let corner = Rect::around(layout.headline.at(1.0, 0.0) + glam::vec2(-12.0, 12.0), 44.0, 44.0);
        self.dismissed =
            ui.button(corner, Button::icon_only("close", "See the board", icon::CLOSE).quiet().back());
        self.headline(ui, layout.headline, (&title, &cause), crowns);
        onward::show(ui, cx, session, layout.buttons, crowns > 0);
    }

    fn headline(&self, ui: &mut Ui, mut rect: Rect, (title, cause): (&str, &str), crowns: u8) {
        if crowns > 0 {
            let row = rect.cut_top(48.0);
            let progress = ui.flourish(self.ended.after(PAUSE_SECONDS), 1.6);
            ui.glow(row.centre(), 130.0, theme::GOLD.alpha(0.3));
            ui.spray(
                Spray {
                    centre: row.centre(),
                    reach: 240.0,
                    grain: Grain::Confetti,
                    color: theme::GOLD,
                    count: 48,
                    gravity: 0.8,
                },
                progress,
            );
            ui.tally(
                row.limited(row.w, 40.0),
                0.5,
                (crowns, 3),
                (icon::CROWN, icon::CROWN_EMPTY),
                theme::GOLD,
            );
        }
        ui.text(rect.cut_top(38.0).inset_xy(28.0, 0.0), title, Text::TITLE.centred());
        ui.paragraph(rect, cause, Text::BODY.quiet().centred());
    }
}
