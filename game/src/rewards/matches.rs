//! The pay for a match against a bot.

use chess_core::rules::Reason;

use super::effort::Effort;
use super::payout::{Line, counted, percent_of};
use super::{Match, Payout, first_win_bonus, milestones, table};
use crate::profile::{Earnings, Ladder, Profile, Ticket};

pub fn pay(profile: &mut Profile, ticket: Ticket, played: &Match, payout: &mut Payout) -> Effort {
    let effort = Effort::of(played);
    let opponent = Opponent::of(&profile.ladder, played);
    pay_for_moves(played, opponent, payout);
    pay_for_finishing(played, payout);
    pay_for_result(played, opponent, payout);
    match effort.remark() {
        Some(remark) => limit_careless_pay(&mut profile.earnings, remark, payout),
        None => {
            spend_momentum(&mut profile.earnings, payout);
            profile.earnings.golden_levels = table::GOLDEN_LEVELS;
            profile.tickets.allow_review(ticket);
            if opponent == Opponent::Worthy {
                milestones::record_form(&mut profile.earnings, played);
            }
        }
    }
    climb(profile, played, payout);
    effort
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponent {
    Worthy,
    Outclassed,
}

impl Opponent {
    fn of(ladder: &Ladder, played: &Match) -> Self {
        let is_far_below = played.level.saturating_add(table::OUTCLASSED_RUNGS) <= ladder.best_beaten();
        if is_far_below && !ladder.offers_relief() { Self::Outclassed } else { Self::Worthy }
    }
}

fn pay_for_moves(played: &Match, opponent: Opponent, payout: &mut Payout) {
    let sound = played.thoughts_after_the_opening().iter().filter(|thought| thought.is_sound());
    let (hard, easy): (Vec<_>, Vec<&_>) =
        sound.partition(|thought| thought.game_was_open() && opponent == Opponent::Worthy);
    let hard = hard.len().min(table::SOUND_MOVES_PAID);
    let easy = easy.len().min(table::SOUND_MOVES_PAID - hard) as u32;
    payout.add(counted(hard as u32, "good move"), hard as u32 * table::SOUND_MOVE);
    payout.add(counted(easy, "easy good move"), easy * table::EASY_SOUND_MOVE);
}

fn pay_for_finishing(played: &Match, payout: &mut Payout) {
    let reason = played.game.outcome().map(|outcome| outcome.reason);
    if played.turns().count() < table::FULL_MATCH_MOVES && reason != Some(Reason::Checkmate) {
        return;
    }
    if reason == Some(Reason::Resignation) && !played.is_won() {
        payout.add("Match played", table::FINISH_BY_RESIGNING);
    } else {
        payout.add("Played to the end", table::FINISH);
    }
}

fn pay_for_result(played: &Match, opponent: Opponent, payout: &mut Payout) {
    let win = table::WIN + table::WIN_PER_LEVEL * u32::from(played.level);
    let (label, gems) = match played.winner() {
        Some(winner) if winner == played.player => ("Win", win),
        None if played.turns().count() >= table::FULL_MATCH_MOVES => {
            ("Draw", percent_of(win, table::DRAW_PERCENT))
        }
        _ => return,
    };
    match opponent {
        Opponent::Worthy => payout.add(label, gems),
        Opponent::Outclassed => {
            payout.add(format!("{label}, easy opponent"), percent_of(gems, table::OUTCLASSED_PERCENT))
        }
    }
}

fn limit_careless_pay(earnings: &mut Earnings, remark: &str, payout: &mut Payout) {
    let left_today = table::CARELESS_A_DAY.saturating_sub(earnings.careless_today);
    let gems = percent_of(payout.total().0, table::CARELESS_PERCENT).min(left_today);
    earnings.careless_today += gems;
    // One line, since gems that are listed and then taken away read as a fine.
    payout.lines = vec![Line { label: remark.to_owned(), gems: gems.cast_signed() }];
}

fn spend_momentum(earnings: &mut Earnings, payout: &mut Payout) {
    let momentum = std::mem::take(&mut earnings.momentum).min(table::MOMENTUM_MOST_PERCENT);
    payout.add(format!("Momentum +{momentum}%"), percent_of(payout.total().0, momentum));
}

fn climb(profile: &mut Profile, played: &Match, payout: &mut Payout) {
    match played.winner() {
        Some(winner) if winner == played.player => {
            payout.add("First win", first_win_bonus(profile, played.level).unwrap_or_default().0);
            let earned =
                table::AIDS_FOR_CROWNS.iter().filter(|&&most| played.aids <= most && !played.has_odds());
            payout.crowns = 1 + earned.count() as u8;
            profile.ladder.record_win(played.level, payout.crowns);
        }
        Some(_) => profile.ladder.record_loss(),
        None => profile.ladder.record_draw(),
    }
}
