//! Tells a real attempt, however weak, from a match played only for its gems.

use chess_core::rules::{Move, Position, Reason, Role};

use super::{Match, table};

/// How strongly the moves must favour chance before a match is called random, as a natural logarithm of
/// the odds. It is set high, since wronging a beginner is worse than paying a cheat.
const RANDOM_EVIDENCE: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Earnest,
    Hasty,
    Random,
    CutShort,
}

impl Effort {
    pub fn of(played: &Match) -> Self {
        if was_cut_short(played) {
            Self::CutShort
        } else if was_hasty(played) {
            Self::Hasty
        } else if evidence_of_chance(played.turns()) > RANDOM_EVIDENCE {
            Self::Random
        } else {
            Self::Earnest
        }
    }

    pub fn is_earnest(self) -> bool {
        self == Self::Earnest
    }

    /// Why it pays less.
    pub fn remark(self) -> Option<&'static str> {
        match self {
            Self::Earnest => None,
            Self::Hasty => Some("Quick match (slower pays more)"),
            Self::Random => Some("Match of random-looking moves"),
            Self::CutShort => Some("Short match (longer pays more)"),
        }
    }
}

fn was_cut_short(played: &Match) -> bool {
    let by_choice = played.game.outcome().is_some_and(|outcome| outcome.reason != Reason::Checkmate);
    let had_chances = played
        .thoughts
        .last()
        .is_none_or(|last| last.win_percent_before - last.win_percent_lost >= table::CUT_SHORT_WIN_PERCENT);
    let moves = played.turns().count();
    by_choice
        && !played.is_won()
        && (moves < table::FULL_MATCH_MOVES || moves < table::CUT_SHORT_MOVES && had_chances)
}

/// Only moves that matter are timed: anyone plays a known opening or a decided ending quickly.
fn was_hasty(played: &Match) -> bool {
    let open: Vec<_> =
        played.thoughts_after_the_opening().iter().filter(|thought| thought.game_was_open()).collect();
    let timed = if open.len() < table::FULL_MATCH_MOVES { played.thoughts.iter().collect() } else { open };
    let seconds: f32 = timed.iter().map(|thought| thought.seconds.min(table::LONGEST_THOUGHT_SECONDS)).sum();
    seconds < table::HASTE_SECONDS * timed.len() as f32
}

/// Win% cannot tell a beginner from dice, since both blunder and then nothing is left to lose. But even
/// a beginner takes free pieces and brings pieces out. This compares how likely the moves are under
/// those tastes and under none.
fn evidence_of_chance<'a>(turns: impl Iterator<Item = (&'a Position, Move)>) -> f32 {
    let evidence = turns.map(|(position, played)| {
        let moves = position.legal_moves();
        let mean = moves.iter().map(|&other| appeal(position, other)).sum::<f32>() / moves.len() as f32;
        (mean / appeal(position, played)).ln()
    });
    evidence.sum()
}

/// How much more often than an ordinary move a weak player picks one like this.
fn appeal(position: &Position, mv: Move) -> f32 {
    let (player, after) = (position.turn(), position.after(mv));
    let can_be_taken = !after.attackers(mv.to(), !player).is_empty();
    let is_guarded = !after.attackers(mv.to(), player).is_empty();
    let was_attacked = !position.attackers(mv.from(), !player).is_empty();
    match (mv.captured(), mv.role()) {
        (Some(prize), role) if !can_be_taken || prize.points() >= role.points() => 12.0,
        (Some(_), _) => 1.5,
        _ if mv.rook_path().is_some() || mv.promotion().is_some() => 6.0,
        _ if can_be_taken && !is_guarded => 0.25,
        (_, Role::King) if !position.in_check() && position.occupied().len() > 16 => 0.25,
        _ if was_attacked || after.in_check() => 2.5,
        _ => 1.0,
    }
}
