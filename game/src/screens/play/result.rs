//! The end of a match: who won, what it paid, and where to go next.

use chess_core::bot::Bot;
use chess_core::rules::Outcome;

use super::Match;
use super::session::{Session, Start, Terms, ending_name};
use crate::app::Context;
use crate::profile::BANNER;
use crate::scene::Rect;
use crate::screens::coach;
use crate::screens::payout::{Receipt, ResultLayout};
use crate::screens::summon::Summon;
use crate::sound::Sound;
use crate::ui::sparks::{Grain, Spray};
use crate::ui::{Button, Moment, Text, Ui, icon, theme};

/// The final position is left in view this long.
const PAUSE_SECONDS: f32 = 1.0;
const ROW: f32 = theme::BUTTON + theme::GAP;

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
                .map_or(Sound::Draw, |side| if session.is_human(side) { Sound::Win } else { Sound::Loss }),
        );
        ui.announce(format!("{} by {}.", verdict.title(session), ending_name(outcome.reason)));
        verdict
    }

    pub fn is_settled(&self) -> bool {
        self.receipt.is_some()
    }

    fn title(&self, session: &Session) -> String {
        self.outcome.winner.map_or("Draw".to_owned(), |side| format!("{} won", session.name(side)))
    }

    /// `tools` is the place of the toolbar, which a finished match no longer needs.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, session: &Session, mut tools: Rect) {
        if self.receipt.is_none() && !(session.pays() && session.first_unassessed().is_some()) {
            self.receipt = Some(Receipt::new(session.settle(cx, self.outcome), &cx.profile));
        }
        let title = self.title(session);
        let Some(receipt) = self.receipt.as_mut().filter(|_| ui.wait(self.ended, PAUSE_SECONDS) >= 1.0)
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
        let relief = session.pays() && cx.profile.ladder.offers_relief();
        let headline = if crowns > 0 { 124.0 } else { 76.0 };
        let buttons = 2.0 * ROW - theme::GAP + if relief { ROW + 24.0 } else { 0.0 };
        let mut layout = if session.pays() {
            receipt.dialog(ui, headline, buttons)
        } else {
            let mut body = ui.result_sheet(360.0, headline + buttons);
            ResultLayout { headline: body.cut_top(headline), buttons: body }
        };
        let corner = Rect::around(layout.headline.at(1.0, 0.0) + glam::vec2(-12.0, 12.0), 44.0, 44.0);
        self.dismissed =
            ui.button(corner, Button::icon_only("close", "See the board", icon::CLOSE).quiet().back());
        self.headline(ui, layout.headline, &title, crowns);
        if relief {
            offer_relief(ui, cx, session, layout.buttons.cut_top(ROW + 24.0));
        }
        onward(ui, cx, session, layout.buttons, crowns);
    }

    fn headline(&self, ui: &mut Ui, mut rect: Rect, title: &str, crowns: u8) {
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
        let help = ["", " · with a lot of help", " · with a little help", " · with no help"]
            [usize::from(crowns.min(3))];
        ui.text(rect.cut_top(38.0).inset_xy(28.0, 0.0), title, Text::TITLE.centred());
        ui.text(
            rect.cut_top(22.0),
            &format!("by {}{help}", ending_name(self.outcome.reason)),
            Text::BODY.quiet().centred(),
        );
    }
}

fn onward(ui: &mut Ui, cx: &mut Context, session: &Session, mut rect: Rect, crowns: u8) {
    let review =
        Button::new("review", "Review the game").icon(icon::SEARCH).primary().enabled(session.ply() > 0);
    if ui.button(rect.cut_top(theme::BUTTON), review) {
        coach::open_review(cx, session.ticket());
    }
    let mut row = rect.cut_bottom(theme::BUTTON);
    if ui.button(row.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME)) {
        cx.home();
    }
    row.cut_left(theme::GAP);
    let terms = session.rematch();
    let next = Bot::at(terms.level + 1).filter(|_| crowns > 0);
    let can_pull = session.pays() && cx.profile.gems() >= BANNER.cost;
    let mut slots = row.columns(1 + usize::from(next.is_some()) + usize::from(can_pull), theme::GAP);
    let mut offer = |button: Button| ui.button(slots.next().unwrap_or_default(), button);
    if offer(Button::new("rematch", "Rematch").icon(icon::REPLAY)) {
        Match::start(cx, &terms);
    }
    if let Some(bot) = next.filter(|_| offer(Button::new("next-bot", "Next bot").icon(icon::SWORDS))) {
        Match::start(cx, &Terms { level: bot.level, ..terms });
    }
    if can_pull && offer(Button::new("summon", "Summon").icon(icon::SUMMON)) {
        cx.jump(Summon::default());
    }
}

/// After three losses: a lower rung, or the same bot without its queen.
fn offer_relief(ui: &mut Ui, cx: &mut Context, session: &Session, mut rect: Rect) {
    ui.text(
        rect.cut_top(24.0),
        "A tough run. Try an easier game, at full pay:",
        Text::CAPTION.quiet().centred(),
    );
    let terms = Terms { side: Some(session.player()), ..session.rematch() };
    let lower = Bot::at(terms.level - 1);
    let mut slots = rect.cut_top(theme::BUTTON).columns(1 + usize::from(lower.is_some()), theme::GAP);
    if ui.button(slots.next().unwrap_or_default(), Button::new("queen-odds", "No enemy queen")) {
        Match::start(cx, &Terms { start: Start::QueenOdds, ..terms.clone() });
    }
    if let Some((bot, slot)) = lower.zip(slots.next())
        && ui.button(slot, Button::new("lower-bot", &format!("Play {}", bot.name)))
    {
        Match::start(cx, &Terms { level: bot.level, ..terms });
    }
}
