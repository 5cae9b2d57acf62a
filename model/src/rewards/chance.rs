//! Tells moves that were chosen, however badly, from moves made by dice.

use chess_core::rules::{Color, Game, Move, Position, Role};

/// How strongly the moves must favour chance, as a natural logarithm of the odds. It is set high, since
/// underpaying a beginner is worse than paying a cheat.
const RANDOM_EVIDENCE: f32 = 3.0;
/// A brief match can be repeated so often that even a few that slip through would pay well.
const RANDOM_EVIDENCE_IF_BRIEF: f32 = 0.0;

/// Whether dice explain this side's moves far better than a weak player's tastes do. No screen says so.
pub fn moves_by_chance(game: &Game, side: Color, was_brief: bool) -> bool {
    let turns = game.positions().iter().zip(game.moves().iter().copied());
    evidence_of_chance(turns.filter(|(position, _)| position.turn() == side))
        > if was_brief { RANDOM_EVIDENCE_IF_BRIEF } else { RANDOM_EVIDENCE }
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
