//! Light matches: those that could be repeated for gems without playing chess. An honest match can be one, so
//! they pay in full at first each day, and then by the minute, which no speed can improve on.

use chess_core::rules::Reason;

use super::chance::moves_by_chance;
use super::{Item, Match, Payout, table};
use crate::profile::Earnings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    EasyOpponent,
    CutShort,
    Quick,
    FewGoodMoves,
    ByChance,
}

impl Light {
    /// `None` for a full match.
    pub(super) fn of(played: &Match, is_easy: bool) -> Option<Light> {
        if is_easy {
            Some(Light::EasyOpponent)
        } else if was_cut_short(played) {
            Some(Light::CutShort)
        } else if was_quick(played) {
            Some(Light::Quick)
        } else if played.good_moves() < table::FULL_MATCH_GOOD_MOVES {
            Some(Light::FewGoodMoves)
        } else {
            moves_by_chance(played.game, played.player).then_some(Light::ByChance)
        }
    }

    /// Holds the payout to what is left of the day's allowance, and the pay for the time that the match took.
    pub(super) fn limit(self, earnings: &mut Earnings, played: &Match, payout: &mut Payout) {
        let left_today = table::LIGHT_A_DAY.saturating_sub(earnings.light_today);
        let for_time = ((played.seconds() / 60.0 * table::LIGHT_A_MINUTE as f32) as u32).max(1);
        let (earned, most) = (payout.total().0, left_today + for_time);
        earnings.light_today += earned.saturating_sub(for_time).min(left_today);
        if earned > most {
            // One line, since gems that are listed and then taken away read as a fine.
            payout.lines.clear();
            payout.add(Item::TimeAtTheBoard, most);
            payout.remark(Item::Light(self));
        }
    }
}

fn was_cut_short(played: &Match) -> bool {
    let is_mate = played.game.outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate);
    let is_early =
        played.turns().count() < table::CUT_SHORT_MOVES || played.seconds() < table::CUT_SHORT_SECONDS;
    !is_mate && !played.is_won() && is_early
}

/// Only moves that matter are timed: anyone plays a known opening or a decided ending quickly.
fn was_quick(played: &Match) -> bool {
    let open: Vec<_> =
        played.thoughts_after_the_opening().iter().filter(|thought| played.was_open(thought)).collect();
    let timed = if open.len() < table::FULL_MATCH_MOVES { played.thoughts.iter().collect() } else { open };
    let seconds: f32 = timed.iter().map(|thought| thought.counted_seconds()).sum();
    seconds < table::QUICK_SECONDS * timed.len() as f32
}
