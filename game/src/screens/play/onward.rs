//! The ways on from a finished match.

use chess_core::bot::Bot;

use super::{Match, Session, Start, Terms};
use crate::app::Context;
use crate::profile::BANNER;
use crate::rewards;
use crate::scene::Rect;
use crate::screens::coach;
use crate::screens::summon::Summon;
use crate::ui::{Button, Text, Ui, icon, theme};

const ROW: f32 = theme::BUTTON + theme::GAP;
const NOTE: f32 = 24.0;

pub fn height(cx: &Context, session: &Session) -> f32 {
    let relief = if offers_relief(cx, session) { ROW + NOTE } else { 0.0 };
    2.0 * ROW - theme::GAP + relief + odds_note(cx, session).map_or(0.0, |_| NOTE)
}

pub fn show(ui: &mut Ui, cx: &mut Context, session: &Session, mut rect: Rect, is_won: bool) {
    if let Some(note) = odds_note(cx, session) {
        ui.text(rect.cut_bottom(NOTE).shifted(0.0, 4.0), note, Text::CAPTION.quiet().centred());
    }
    if offers_relief(cx, session) {
        offer_relief(ui, cx, session, rect.cut_top(ROW + NOTE));
    }
    buttons(ui, cx, session, rect, is_won);
}

fn offers_relief(cx: &Context, session: &Session) -> bool {
    session.pays() && cx.profile.ladder.offers_relief()
}

/// Queen odds pay in full only until they have ended the run of losses.
fn odds_note(cx: &Context, session: &Session) -> Option<&'static str> {
    let pays_less = rewards::is_easy_opponent(&cx.profile.ladder, session.bot()?.level, true);
    (session.has_odds() && pays_less).then_some("A rematch keeps the queen odds, at lower pay.")
}

fn buttons(ui: &mut Ui, cx: &mut Context, session: &Session, mut rect: Rect, is_won: bool) {
    let review = Button::new("review", "Review the game")
        .icon(icon::SEARCH)
        .primary()
        .enabled(session.leaves_a_record());
    if ui.button(rect.cut_top(theme::BUTTON), review) {
        coach::open_review(cx, session.ticket());
    }
    let mut row = rect.cut_bottom(theme::BUTTON);
    if ui.button(row.cut_left(theme::BUTTON), Button::icon_only("home", "Home", icon::HOME)) {
        cx.home();
    }
    row.cut_left(theme::GAP);
    let terms = session.rematch();
    let next = Bot::at(terms.level + 1).filter(|_| is_won);
    let can_pull = session.pays() && cx.profile.gems() >= BANNER.cost;
    let mut slots = row.columns(1 + usize::from(next.is_some()) + usize::from(can_pull), theme::GAP);
    let mut offer = |button: Button| ui.button(slots.next().unwrap_or_default(), button);
    if offer(Button::new("rematch", "Rematch").icon(icon::REPLAY)) {
        Match::start(cx, &terms);
    }
    if let Some(bot) = next.filter(|_| offer(Button::new("next-bot", "Next bot").icon(icon::SWORDS))) {
        Match::start(cx, &Terms { level: bot.level, start: Start::Usual, ..terms });
    }
    if can_pull && offer(Button::new("summon", "Summon").icon(icon::SUMMON)) {
        cx.jump(Summon::default());
    }
}

/// After three losses: a lower rung, or the same bot without its queen.
fn offer_relief(ui: &mut Ui, cx: &mut Context, session: &Session, mut rect: Rect) {
    ui.text(
        rect.cut_top(NOTE),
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
        Match::start(cx, &Terms { level: bot.level, start: Start::Usual, ..terms });
    }
}
