//! What a good move does.

use super::forecast::Forecast;
use super::geometry::{
    centre_distance, is_ending, is_passed, is_pawn_ending, kings_are_opposed, officers, reach, undeveloped,
};
use super::material::{best_capture, exchange, spoils};
use super::{Blow, Draw, Eval, Gain, Placed, draws, mates};
use crate::rules::{Bitboard, Move, MoveKind, Position, Role, Square, attacks};

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It mates or wins material.
    Wins(Gain),
    /// It takes this, which has just captured.
    TakesBack(Placed),
    /// It forces a draw.
    Draws(Draw),
    /// It stops the mate that this move threatened.
    StopsMate(Move),
    /// It takes this piece out of danger.
    Escapes(Placed),
    /// It protects this piece, which could have been won.
    Defends(Placed),
    /// It stands between this piece and its attacker.
    Blocks(Placed),
    /// It takes the attacker of this piece.
    TakesAttacker(Placed),
    /// It gets the king out of check.
    LeavesCheck,
    /// It threatens to mate with this move.
    ThreatensMate(Move),
    /// It attacks this piece, and threatens to win it.
    Attacks(Placed),
    /// It trades for this piece, of the same worth.
    Trades(Placed),
    /// It takes this, and no more is claimed.
    Takes(Placed),
    /// It castles.
    Castles,
    /// It brings out a knight or bishop.
    Develops,
    /// It pushes a passed pawn.
    PushesPassedPawn,
    /// It takes the opposition.
    TakesOpposition,
    /// It brings the king towards the middle, in an ending.
    ActivatesKing,
    /// It puts a pawn on one of the four middle squares.
    TakesCentre,
    /// It puts a rook on a file that has no pawns.
    OpenFile,
    /// It gives check.
    Checks,
    /// It leaves this piece where it cannot be won, as the move played did not.
    KeepsSafe(Placed),
    /// It makes the same capture as the move played, with another piece.
    TakesOtherwise,
    /// It moves the same piece as the move played, to a better square.
    BetterSquare,
}

impl Purpose {
    /// Of the first move of `line`, which starts at the last of `earlier`. `last` is the move that led there.
    pub(super) fn of(earlier: &[Position], last: Option<Move>, line: &Forecast) -> Option<Purpose> {
        let (mv, position, next) = (line.first()?, line.start(), line.positions.get(1)?);
        let retaken = Placed::taken_by(mv)
            .filter(|_| last.is_some_and(|last| last.is_capture() && last.to() == mv.to()));
        let blow = Blow::of(line).filter(|blow| blow.gain.mate().is_some() || retaken.is_none());
        // A vague gain may be there whatever is played, so what the move itself does comes first.
        let (named, vague) = (
            blow.filter(|blow| blow.gain != Gain::Material),
            blow.filter(|_| mv.is_capture() || next.in_check()),
        );
        let draw = || {
            (line.eval == Eval::Centipawns(0)).then(|| draws::in_line(earlier, &line.moves, line.side()))?
        };
        (named.map(|blow| Purpose::Wins(blow.gain)))
            .or(retaken.map(Purpose::TakesBack))
            .or_else(|| draw().map(Purpose::Draws))
            .or_else(|| defence(position, mv, next))
            .or(vague.map(|blow| Purpose::Wins(blow.gain)))
            .or_else(|| attack(position, mv, next))
            .or_else(|| quiet(position, mv, next))
    }
}

fn defence(position: &Position, mv: Move, next: &Position) -> Option<Purpose> {
    let Some(passed) = position.passed() else {
        let king = Placed::on(position, position.king(position.turn()))?;
        return Some(match (mv.role(), position.checkers().contains(mv.to())) {
            (_, true) => Purpose::TakesAttacker(king),
            (Role::King, _) => Purpose::LeavesCheck,
            _ if mv.is_capture() => Purpose::TakesAttacker(king),
            _ => Purpose::Blocks(king),
        });
    };
    if let Some(mate) = mates::within(&passed, 1) {
        // A check only puts the mate off.
        return (mates::within(next, 1).is_none() && !next.in_check()).then_some(Purpose::StopsMate(mate));
    }
    let (capture, _) = best_capture(&passed, Bitboard::FULL)?;
    let piece = Placed::taken_by(capture)?;
    if mv.from() == piece.square {
        return (exchange(position, mv) >= 0 && !mv.is_capture()).then_some(Purpose::Escapes(piece));
    }
    if best_capture(next, piece.square.into()).is_some() || exchange(position, mv) < 0 {
        None
    } else if mv.to() == capture.from() {
        Some(Purpose::TakesAttacker(piece))
    } else if attacks::between(capture.from(), piece.square).contains(mv.to()) {
        Some(Purpose::Blocks(piece))
    } else {
        let [was, is] = [position, next].map(|when| when.attackers(piece.square, position.turn()).len());
        (is > was).then_some(Purpose::Defends(piece))
    }
}

fn attack(position: &Position, mv: Move, next: &Position) -> Option<Purpose> {
    if let Some(taken) = Placed::taken_by(mv) {
        let is_even = mv.role() != Role::Pawn
            && taken.role.points() == mv.role().points()
            && exchange(position, mv) == 0;
        return Some(if is_even { Purpose::Trades(taken) } else { Purpose::Takes(taken) });
    }
    let again = next.passed().filter(|_| exchange(position, mv) >= spoils(mv))?;
    let targets = reach(next, mv.to()) & (officers(next, next.turn()) - reach(position, mv.from()));
    let threat = best_capture(&again, targets).and_then(|(capture, _)| Placed::taken_by(capture));
    mates::within(&again, 1).map(Purpose::ThreatensMate).or(threat.map(Purpose::Attacks))
}

fn quiet(position: &Position, mv: Move, next: &Position) -> Option<Purpose> {
    let (side, to) = (position.turn(), mv.to());
    let is_open = |square: Square| (position.by_role(Role::Pawn) & Bitboard::file(square.file())).is_empty();
    Some(match mv.role() {
        _ if matches!(mv.kind(), MoveKind::Castle(_)) => Purpose::Castles,
        _ if next.in_check() => Purpose::Checks,
        _ if undeveloped(position, side).contains(mv.from()) && !is_ending(position) => Purpose::Develops,
        Role::Pawn if is_passed(position, side, mv.from()) => Purpose::PushesPassedPawn,
        Role::Pawn if centre_distance(to) == 0 && !is_ending(position) => Purpose::TakesCentre,
        Role::King if is_pawn_ending(position) && kings_are_opposed(next) => Purpose::TakesOpposition,
        Role::King if is_ending(position) && centre_distance(to) < centre_distance(mv.from()) => {
            Purpose::ActivatesKing
        }
        Role::Rook if is_open(to) && !is_open(mv.from()) => Purpose::OpenFile,
        _ => return None,
    })
}
