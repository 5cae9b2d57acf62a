//! The ways on from a finished match.

use assets::{cast, tr};
use chess_core::bot::{BOTS, Bot};
use model::activities::play::{Match, Opponent, Setup, Terms};
use model::{Start, rewards};

use crate::context::Context;
use crate::parts::ways;
use crate::route::Route;
use crate::scene::Rect;
use crate::ui::{Button, Text, Ui, icon, theme};

pub fn show(ui: &mut Ui, cx: &Context, game: &Match, column: &mut Rect) {
    if let Some(bot) = game.bot().filter(|_| game.pays() && cx.profile.ladder.offers_relief()) {
        offer_relief(ui, cx, game, bot, column);
    }
    let review = Button::new("review", tr!("match-review")).icon(icon::SEARCH).primary();
    if ui.button(column.cut_top(theme::BUTTON), review.enabled(game.leaves_a_record())) {
        cx.start(Start::Review(game.ticket()));
    }
    column.cut_top(theme::GAP);

    let (next, rematch) = (next_opponent(cx, game), game.rematch(&cx.profile));
    let buttons = [
        ways::home_button(),
        Button::new("rematch", tr!("match-rematch")).icon(icon::REPLAY),
        Button::new("next-bot", tr!("match-play-bot", bot = next.map(cast::name).unwrap_or_default()))
            .icon(icon::SWORDS)
            .shown(next.is_some()),
        ways::summon_button(&cx.profile, game.pays() && !ui.is_short()).compact_if(next.is_some()),
    ];
    match (ui.buttons(column, theme::BUTTON, buttons), next) {
        ([true, ..], _) => cx.home(),
        ([_, true, ..], _) => cx.start(Start::Match(rematch)),
        ([.., true, _], Some(bot)) => cx.start(Start::Match(against(bot, rematch))),
        ([.., true], _) => cx.jump(Route::Summon),
        _ => {}
    }

    // Queen odds pay in full only until they have ended the run of losses.
    if game.has_odds() && game.bot().is_some_and(|bot| rewards::is_easy_opponent(&cx.profile, bot, true)) {
        column.cut_top(6.0);
        ui.flow(column, tr!("match-odds-kept"), Text::CAPTION.quiet().centred());
    }
}

/// Whom the rating now points to; or after a win that has not moved it on, the next character up.
fn next_opponent(cx: &Context, game: &Match) -> Option<Bot> {
    let (bot, nearest) =
        (game.bot().filter(|_| game.pays() && game.has_begun())?, cx.profile.next_opponent());
    match game.game().outcome()?.winner == Some(game.player()) {
        true if nearest.rating > bot.rating && nearest.id != bot.id => Some(nearest),
        true => BOTS.into_iter().find(|other| other.rating > bot.rating),
        false => Some(nearest).filter(|nearest| nearest.id != bot.id && !cx.profile.ladder.offers_relief()),
    }
}

fn against(bot: Bot, terms: Terms) -> Terms {
    Terms { opponent: Opponent::Bot(bot), setup: Setup::Usual, ..terms }
}

/// After three losses: a weaker character, or the same bot without its queen.
fn offer_relief(ui: &mut Ui, cx: &Context, game: &Match, bot: Bot, column: &mut Rect) {
    ui.flow(column, tr!("match-relief"), Text::CAPTION.quiet().centred());
    column.cut_top(6.0);
    let terms = Terms { side: Some(game.player()), ..game.rematch(&cx.profile) };
    let most = bot.rating.saturating_sub(150).min(cx.profile.next_opponent().rating);
    let lower = BOTS.into_iter().rfind(|other| other.rating <= most);
    let easier = Button::new("lower-bot", tr!("match-play-bot", bot = cast::name(lower.unwrap_or(bot))))
        .shown(lower.is_some());
    match (
        ui.buttons(column, theme::BUTTON, [Button::new("queen-odds", tr!("match-queen-odds")), easier]),
        lower,
    ) {
        ([true, _], _) => cx.start(Start::Match(Terms { setup: Setup::QueenOdds, ..terms })),
        ([_, true], Some(bot)) => cx.start(Start::Match(against(bot, terms))),
        _ => {}
    }
    column.cut_top(theme::GAP);
}
