//! The hint in a play-out: a move that follows the method taught, and which part of the method it is.

use super::playout::exact_worth;
use crate::engine::endings::{Verdict, probe};
use crate::engine::{Engine, Search};
use crate::review::material::exchange;
use crate::rules::{Bitboard, Game, Move, Position, Role, Square, attacks};

const NODES: u64 = 200_000;

/// What a move of an ending does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// It mates.
    Mate,
    /// The lone king attacked this piece, and it moves away.
    SavePiece,
    /// It leaves the lone king a smaller box.
    ShrinkBox,
    /// It gives check.
    Check,
    /// The king steps towards the other king.
    BringKing,
    /// It changes nothing, so that the lone king has to move.
    Wait,
    /// The king faces the other, who has to move.
    Opposition,
    /// The king moves, and the pawn waits.
    KingFirst,
    /// The pawn moves.
    PushPawn,
    /// The lone king keeps on the pawn's file, ahead of it.
    StayInFront,
    /// It wins something.
    Take,
}

impl Method {
    /// Every kind.
    pub const ALL: [Method; 11] = [
        Method::Mate,
        Method::SavePiece,
        Method::ShrinkBox,
        Method::Check,
        Method::BringKing,
        Method::Wait,
        Method::Opposition,
        Method::KingFirst,
        Method::PushPawn,
        Method::StayInFront,
        Method::Take,
    ];
}

/// A move for the side to move in `game`, which has `moves_left`, this one included.
pub fn advise(engine: &mut Engine, game: &Game, moves_left: u8) -> Option<(Move, Option<Method>)> {
    let position = game.position();
    let mv = match probe(position) {
        Some(Verdict::Mates { winner, moves: 3.. }) if winner == position.turn() => {
            by_the_box(game, moves_left).or_else(|| exact(position))
        }
        Some(_) => exact(position),
        None => {
            engine.clear();
            engine.run(Search::game(game).nodes(NODES)).best()
        }
    }?;
    Some((mv, method(position, mv)))
}

/// The squares that the lone king could walk to if the other side's rooks and queens stood still.
pub fn king_box(position: &Position, king: Square) -> Bitboard {
    let heavy = position.by_role(Role::Rook) | position.by_role(Role::Queen);
    let lines = |from| {
        position.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, Bitboard::EMPTY))
    };
    let walls = heavy.into_iter().fold(heavy, |walls, from| walls | lines(from));
    let mut inside = Bitboard::from(king);
    loop {
        let grown = inside | (inside.into_iter().flat_map(attacks::king).collect::<Bitboard>() - walls);
        if grown == inside {
            return inside;
        }
        inside = grown;
    }
}

/// The best by the tables. Of equal ones, that which has a name.
fn exact(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let named = method(position, mv);
        (
            exact_worth(position, mv),
            named == Some(Method::Take),
            named == Some(Method::Opposition),
            named.is_some(),
        )
    })
}

/// The quickest mate is often a move that no method explains, so take a slower one while the moves allow it.
fn by_the_box(game: &Game, moves_left: u8) -> Option<Move> {
    let position = game.position();
    let prey = position.king(!position.turn());
    let is_in_time = |&mv: &Move| {
        let next = position.after(mv);
        matches!(probe(&next), Some(Verdict::Mates { moves, .. }) if moves < moves_left)
            && game.positions().iter().all(|earlier| earlier.key() != next.key())
    };
    let rank = |mv: Move| match method(position, mv)? {
        Method::SavePiece | Method::ShrinkBox => Some((0, king_box(&position.after(mv), prey).len().max(2))),
        Method::BringKing => Some((1, 0)),
        _ => None,
    };
    let ranked = position.legal_moves().into_iter().filter(is_in_time).filter_map(|mv| Some((rank(mv)?, mv)));
    ranked.min_by_key(|&(rank, mv)| (rank, -exact_worth(position, mv))).map(|(_, mv)| mv)
}

fn method(position: &Position, mv: Move) -> Option<Method> {
    let (us, next) = (position.turn(), position.after(mv));
    let (other, pawns) = (position.king(!us), position.by_role(Role::Pawn));
    let is_lone = position.by_color(!us).len() == 1 && pawns.is_empty();
    let gap = |square: Square| (square.file().abs_diff(other.file()), square.rank().abs_diff(other.rank()));
    let apart = |square: Square| gap(square).0.pow(2) + gap(square).1.pow(2);
    let is_loose =
        |at: &Position, square| at.attackers(square, !us).any() && at.attackers(square, us).is_empty();
    let is_pawn_ending = (position.occupied() - pawns).len() == 2;
    let is_ahead_of = |pawn: Square| {
        pawn.file() == mv.to().file() && pawn.relative_to(us).rank() > mv.to().relative_to(us).rank()
    };
    Some(match mv.role() {
        _ if next.is_checkmate() => Method::Mate,
        _ if mv.is_capture() && exchange(position, mv) > 0 => Method::Take,
        Role::Pawn => Method::PushPawn,
        Role::King if is_pawn_ending && matches!(gap(mv.to()), (0, 2) | (2, 0)) => Method::Opposition,
        Role::King if position.by_color(us).len() == 1 => {
            pawns.into_iter().any(is_ahead_of).then_some(Method::StayInFront)?
        }
        Role::King if is_pawn_ending => Method::KingFirst,
        Role::King => (apart(mv.to()) < apart(mv.from())).then_some(Method::BringKing)?,
        _ if next.in_check() => Method::Check,
        _ if !is_lone || is_loose(&next, mv.to()) => return None,
        _ if is_loose(position, mv.from()) => Method::SavePiece,
        _ => match king_box(&next, other).len().cmp(&king_box(position, other).len()) {
            std::cmp::Ordering::Less => Method::ShrinkBox,
            std::cmp::Ordering::Equal => Method::Wait,
            std::cmp::Ordering::Greater => return None,
        },
    })
}
