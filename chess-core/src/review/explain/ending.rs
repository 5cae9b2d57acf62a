//! Faults of the ending, and of trading towards one.

use crate::review::Reason;
use crate::review::case::Case;
use crate::review::forecast::{CLEAR_GAIN, Forecast};
use crate::review::geometry::{
    centre_distance, is_ending, is_passed, is_pawn_ending, kings_are_opposed, officers,
};
use crate::review::material::balance;
use crate::rules::{Color, Move, Position, Role, Square};

pub(super) fn reason(case: &Case) -> Option<Reason> {
    trade(case).or_else(|| opposition(case)).or_else(|| passed_pawn(case)).or_else(|| idle_king(case))
}

/// It comes before the tactics, since it is why the pawn queens.
pub(super) fn leaves_square(case: &Case) -> Option<Reason> {
    let (mover, other) = (case.mover(), case.chance.positions.get(1)?);
    let pawn = case
        .cost
        .first()
        .filter(|mv| mv.role() == Role::Pawn && officers(case.next(), mover).is_empty())?
        .from();
    let escapes = is_passed(case.next(), !mover, pawn) && !can_catch(case.next(), mover, pawn);
    (escapes && other.by_piece(!mover, Role::Pawn).contains(pawn) && can_catch(other, mover, pawn))
        .then_some(Reason::LeavesSquare(pawn))
}

/// The rule of the square, with the pawn to move.
fn can_catch(position: &Position, defender: Color, pawn: Square) -> bool {
    let steps = 7 - pawn.relative_to(!defender).rank().max(2);
    Square::at(pawn.file(), 0)
        .is_some_and(|goal| position.king(defender).distance(goal.relative_to(defender)) <= steps)
}

/// Whether `mv` takes a piece and `answer` takes back one of the same worth.
fn is_trade(mv: Option<Move>, answer: Option<Move>) -> bool {
    mv.zip(answer).is_some_and(|(mv, answer)| {
        let [taken, given] = [mv, answer].map(|mv| mv.captured().map_or(0, Role::points));
        mv.to() == answer.to() && taken == given && taken > 1
    })
}

fn trade(case: &Case) -> Option<Reason> {
    let trades = is_trade(Some(case.mv), case.cost.first());
    let better_trades = is_trade(case.chance.first(), case.chance.moves.get(1).copied());
    let lead = balance(case.position(), case.mover());
    let offers = case.cost.first().is_some_and(|reply| reply.to() == case.mv.to())
        && is_trade(case.cost.first(), case.cost.moves.get(1).copied());
    let into_pawns = (trades || offers) && case.cost.positions.iter().take(3).any(is_pawn_ending);
    match (trades || offers, better_trades) {
        (true, false) if into_pawns && !is_pawn_ending(case.chance.end()) => {
            Some(Reason::TradesIntoPawnEnding)
        }
        (true, false) if lead.max(lead + case.chance.gain) < 0 => Some(Reason::TradesWhenBehind),
        (false, true) if lead.min(lead + case.chance.gain) >= CLEAR_GAIN => Some(Reason::AvoidsTrade),
        _ => None,
    }
}

fn opposition(case: &Case) -> Option<Reason> {
    let takes_it = |line: &Forecast| {
        line.first().is_some_and(|mv| mv.role() == Role::King)
            && line.positions.get(1).is_some_and(kings_are_opposed)
    };
    let is_lost = is_pawn_ending(case.position()) && !kings_are_opposed(case.next());
    let other_concedes = case.chance.moves.get(1).is_some_and(|mv| mv.role() == Role::King)
        && case.chance.positions.get(2).is_some_and(kings_are_opposed);
    (is_lost && (takes_it(&case.chance) || takes_it(&case.cost) && !other_concedes))
        .then_some(Reason::LosesOpposition)
}

fn passed_pawn(case: &Case) -> Option<Reason> {
    let rival = !case.mover();
    let passers = |position: &Position| -> Vec<Square> {
        position
            .by_piece(rival, Role::Pawn)
            .into_iter()
            .filter(|&pawn| is_passed(position, rival, pawn))
            .collect()
    };
    let (held, after_reply) = (passers(case.position()), case.cost.positions.get(1)?);
    let pawn =
        passers(after_reply).into_iter().find(|pawn| held.iter().all(|old| old.file() != pawn.file()))?;
    let lasts = case.cost.positions[1..].iter().all(|later| passers(later).len() > held.len());
    (lasts && case.chance.positions.iter().all(|other| passers(other).len() <= held.len()))
        .then_some(Reason::GivesPassedPawn(pawn))
}

fn idle_king(case: &Case) -> Option<Reason> {
    let distance = |position: &Position| centre_distance(position.king(case.mover()));
    let walks_in =
        distance(case.chance.positions.get(1)?) < distance(case.position()).min(distance(case.next()));
    let lags = distance(case.cost.end()) > distance(case.chance.end());
    (is_ending(case.position()) && walks_in && lags).then(|| Reason::IdleKing(case.next().king(case.mover())))
}
