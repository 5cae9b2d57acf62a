//! Styles and weaknesses. Each is a kind of move that a character plays more often than other people, or less.

use crate::engine::exchange;
use crate::human::DOUBLING;
use crate::rules::{Bitboard, Game, Move, MoveKind, Position, Role, Square};

/// Up to this move the game counts as an opening.
const OPENING_MOVES: u32 = 10;

/// A leaning toward one kind of move, or away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Pushes pawns.
    PushesPawns,
    /// Gives check.
    GivesChecks,
    /// Moves the queen in the opening.
    EarlyQueen,
    /// Makes quiet moves in its own half.
    StaysHome,
    /// Avoids castling.
    NeverCastles,
    /// Takes pawns.
    GrabsPawns,
    /// Pushes the pawns that face a king on its wing.
    StormsWithPawns,
    /// Begins even trades of pieces.
    Trades,
    /// Moves rooks on files free of its own pawns.
    OpenFiles,
    /// Castles.
    CastlesEarly,
    /// Moves bishops.
    LovesBishops,
    /// Moves knights.
    LovesKnights,
    /// Avoids beginning even trades.
    KeepsPieces,
    /// Brings pieces close to the other king.
    HuntsTheKing,
    /// Moves to the four central squares.
    TakesTheCentre,
    /// Avoids moving backward.
    NeverRetreats,
    /// Overlooks its captures from three squares away or more.
    MissesLongShots,
    /// Leaves knights and bishops at home.
    DevelopsSlowly,
    /// Moves to where a knight can take.
    ForgetsKnights,
    /// Moves to where a bishop can take.
    ForgetsBishops,
    /// Moves pieces to where nothing guards them.
    LeavesPiecesLoose,
    /// Pushes the pawns in front of its king on a wing.
    OpensOwnKing,
    /// Avoids pushing those, so that its king has no air.
    ForgetsBackRank,
    /// Avoids bringing its king forward in an ending.
    LazyKing,
    /// Takes pawns with its queen.
    TakesBait,
    /// Moves the same piece again in the opening.
    MovesTwice,
    /// Doubles its own pawns.
    DoublesPawns,
}

impl Habit {
    /// What it adds to the liking of a move that it [concerns](Habit::concerns).
    pub fn lean(self) -> i32 {
        let tenths = match self {
            Habit::NeverCastles => -90,
            Habit::KeepsPieces => -20,
            Habit::NeverRetreats | Habit::MissesLongShots | Habit::DevelopsSlowly => -12,
            Habit::ForgetsBackRank | Habit::LazyKing => -15,
            Habit::PushesPawns | Habit::LovesKnights | Habit::LeavesPiecesLoose => 10,
            Habit::ForgetsKnights | Habit::ForgetsBishops => 11,
            Habit::LovesBishops | Habit::GrabsPawns | Habit::StaysHome => 16,
            Habit::TakesBait | Habit::MovesTwice | Habit::OpensOwnKing => 16,
            Habit::GivesChecks | Habit::HuntsTheKing | Habit::OpenFiles | Habit::TakesTheCentre => 16,
            Habit::DoublesPawns | Habit::Trades | Habit::StormsWithPawns | Habit::EarlyQueen => 22,
            Habit::CastlesEarly => 30,
        };
        tenths * DOUBLING / 10
    }

    /// The rating points that it costs, by `lab styles`. A character plays that much better otherwise.
    pub(super) fn cost(self) -> u16 {
        match self {
            Habit::StaysHome => 70,
            Habit::ForgetsKnights | Habit::ForgetsBishops => 50,
            Habit::EarlyQueen | Habit::NeverCastles | Habit::HuntsTheKing => 35,
            Habit::GrabsPawns
            | Habit::TakesBait
            | Habit::LovesBishops
            | Habit::LovesKnights
            | Habit::MovesTwice => 20,
            Habit::GivesChecks | Habit::LeavesPiecesLoose | Habit::MissesLongShots | Habit::KeepsPieces => 15,
            _ => 0,
        }
    }

    /// Whether a move, after `ply` others of a game, is of its kind.
    pub fn concerns(self, game: &Game, ply: usize, mv: Move) -> bool {
        let (position, to) = (game.position_after(ply), mv.to());
        let (us, after) = (position.turn(), position.after(mv));
        let rank = |square: Square| square.relative_to(us).rank();
        let (is, is_quiet) = (|role| mv.role() == role, !mv.is_capture());
        let is_piece = !is(Role::Pawn) && !is(Role::King);
        let is_opening = position.move_number() <= OPENING_MOVES;
        let is_push_before = |king: Square| {
            is(Role::Pawn)
                && is_quiet
                && !(3..=4).contains(&king.file())
                && king.file().abs_diff(to.file()) <= 1
        };
        let is_hit_by = |role| is_quiet && (after.attackers(to, !us) & after.by_role(role)).any();
        let pawns_on_file = (Bitboard::file(to.file()) & position.by_piece(us, Role::Pawn)).any();
        match self {
            Habit::PushesPawns => is(Role::Pawn) && is_quiet,
            Habit::GivesChecks => after.in_check(),
            Habit::EarlyQueen => is(Role::Queen) && is_opening,
            Habit::StaysHome => is_quiet && rank(to) < 4 && rank(mv.from()) < 4,
            Habit::NeverCastles | Habit::CastlesEarly => matches!(mv.kind(), MoveKind::Castle(_)),
            Habit::GrabsPawns => mv.captured() == Some(Role::Pawn),
            Habit::StormsWithPawns => is_push_before(position.king(!us)) && !is_ending(position),
            Habit::Trades | Habit::KeepsPieces => {
                let takes_back = game.moves()[..ply].last().is_some_and(|last| last.is_capture());
                let is_even = mv.captured().is_some_and(|role| role.points() == mv.role().points());
                is_piece && is_even && !takes_back && exchange(position, mv) == 0
            }
            Habit::OpenFiles => is(Role::Rook) && is_quiet && !pawns_on_file,
            Habit::LovesBishops => is(Role::Bishop),
            Habit::LovesKnights => is(Role::Knight),
            Habit::HuntsTheKing => {
                let king = position.king(!us);
                is_piece && to.distance(king) <= 3 && to.distance(king) < mv.from().distance(king)
            }
            Habit::TakesTheCentre => (3..=4).contains(&to.file()) && (3..=4).contains(&to.rank()),
            Habit::NeverRetreats => is_quiet && rank(to) < rank(mv.from()),
            Habit::MissesLongShots => !is_quiet && mv.from().distance(to) >= 3,
            Habit::DevelopsSlowly => (is(Role::Knight) || is(Role::Bishop)) && rank(mv.from()) == 0,
            Habit::ForgetsKnights => is_hit_by(Role::Knight),
            Habit::ForgetsBishops => is_hit_by(Role::Bishop),
            Habit::LeavesPiecesLoose => is_piece && is_quiet && after.attackers(to, us).is_empty(),
            Habit::OpensOwnKing | Habit::ForgetsBackRank => {
                is_push_before(position.king(us)) && !is_ending(position)
            }
            Habit::LazyKing => {
                is(Role::King) && is_quiet && rank(to) > rank(mv.from()) && is_ending(position)
            }
            Habit::TakesBait => is(Role::Queen) && mv.captured() == Some(Role::Pawn),
            Habit::MovesTwice => is_piece && is_quiet && is_opening && rank(mv.from()) > 0,
            Habit::DoublesPawns => is(Role::Pawn) && !is_quiet && pawns_on_file,
        }
    }
}

/// At most four pieces are left beside kings and pawns, and no queen.
pub(super) fn is_ending(position: &Position) -> bool {
    let pieces = position.occupied() - position.by_role(Role::Pawn) - position.by_role(Role::King);
    pieces.len() <= 4 && position.by_role(Role::Queen).is_empty()
}
