//! The pay for a match against a bot.

use chess_core::bot::Bot;
use chess_core::rules::Reason;

use super::light::Light;
use super::payout::percent_of;
use super::{Item, Match, Payout, first_win_bonus, milestones, table};
use crate::profile::{Earnings, Profile, Ticket};

pub fn pay(profile: &mut Profile, ticket: Ticket, played: &Match, payout: &mut Payout) {
    let is_easy = is_easy_opponent(profile, played.bot, played.has_odds());
    let earnings = &mut profile.earnings;
    pay_for_moves(played, is_easy, payout);
    pay_for_finishing(played, earnings, payout);
    pay_for_result(played, is_easy, payout);
    let light = Light::of(played, is_easy);
    match light {
        Some(light) => light.limit(earnings, played, payout),
        None => earnings.full_matches_today += 1,
    }
    // A match with few good moves must count against the form, or only the good days would.
    if matches!(light, None | Some(Light::FewGoodMoves | Light::ByChance))
        && !played.has_odds()
        && !played.is_coached
    {
        milestones::record_form(earnings, played);
    }
    spend_momentum(earnings, payout);
    profile.tickets.allow_review(ticket);
    climb(profile, played, payout);
}

/// Whether a match against this bot pays less: it is outclassed or gives its queen, and was not offered
/// as relief after a run of losses.
pub fn is_easy_opponent(profile: &Profile, bot: Bot, gives_odds: bool) -> bool {
    // The rating at its best counts, so that losing on purpose gains nothing; and crowns count for one who avoids a rating.
    let by_crowns = profile.ladder.best_beaten().saturating_sub(table::LUCKY_WIN_POINTS);
    let strength =
        profile.training.match_rating.proven().max(by_crowns * u16::from(profile.rating().is_provisional()));
    let is_far_below = bot.rating + table::OUTCLASSED_POINTS <= strength;
    (is_far_below || gives_odds) && !profile.ladder.offers_relief()
}

fn pay_for_moves(played: &Match, is_easy: bool, payout: &mut Payout) {
    let sound = played.thoughts_after_the_opening().iter().filter(|thought| thought.is_sound()).count();
    let hard = if is_easy { 0 } else { played.good_moves().min(table::SOUND_MOVES_PAID) as u32 };
    let easy = sound.min(table::SOUND_MOVES_PAID) as u32 - hard;
    payout.add(Item::GoodMoves(hard), hard * table::SOUND_MOVE);
    payout.add(Item::EasyGoodMoves(easy), easy * table::EASY_SOUND_MOVE);
}

fn pay_for_finishing(played: &Match, earnings: &mut Earnings, payout: &mut Payout) {
    let reason = played.game.outcome().map(|outcome| outcome.reason);
    if played.turns().count() < table::FULL_MATCH_MOVES && reason != Some(Reason::Checkmate) {
        return payout.remark(Item::TooFewMoves(table::FULL_MATCH_MOVES));
    }
    earnings.golden_levels = table::GOLDEN_LEVELS;
    if reason == Some(Reason::Resignation) && !played.is_won() {
        payout.add(Item::MatchPlayed, table::FINISH_BY_RESIGNING);
    } else {
        payout.add(Item::PlayedToTheEnd, table::FINISH);
    }
}

fn pay_for_result(played: &Match, is_easy: bool, payout: &mut Payout) {
    let win = table::WIN + table::WIN_PER_200 * u32::from(played.bot.rating) / 200;
    let (item, easy_item, gems) = match played.winner() {
        Some(winner) if winner == played.player => (Item::Win, Item::EasyWin, win),
        None if played.turns().count() >= table::FULL_MATCH_MOVES => {
            (Item::Draw, Item::EasyDraw, percent_of(win, table::DRAW_PERCENT))
        }
        _ => return,
    };
    if is_easy {
        payout.add(easy_item, percent_of(gems, table::OUTCLASSED_PERCENT));
    } else {
        payout.add(item, gems);
    }
}

/// It is kept if the match pays too little for it to add a gem.
fn spend_momentum(earnings: &mut Earnings, payout: &mut Payout) {
    let momentum = earnings.momentum.min(table::MOMENTUM_MOST_PERCENT);
    let gems = percent_of(payout.total().0, momentum);
    if gems > 0 {
        earnings.momentum = 0;
        payout.add(Item::Momentum(momentum), gems);
    }
}

fn climb(profile: &mut Profile, played: &Match, payout: &mut Payout) {
    match played.winner() {
        Some(winner) if winner == played.player => {
            payout.add(Item::FirstWin, first_win_bonus(profile, played.bot).unwrap_or_default().0);
            let aids = played.aids + u32::from(played.is_coached);
            let earned = table::AIDS_FOR_CROWNS.iter().filter(|&&most| aids <= most && !played.has_odds());
            payout.crowns = if played.bot.is_character() { 1 + earned.count() as u8 } else { 0 };
            profile.ladder.record_win(played.bot, payout.crowns);
        }
        Some(_) => profile.ladder.record_loss(),
        None => profile.ladder.record_draw(),
    }
}
