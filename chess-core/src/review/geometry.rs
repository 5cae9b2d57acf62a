//! Who attacks what, and where pieces stand.

use crate::rules::{Bitboard, Color, Move, Position, Role, Square, attacks};

/// A piece that a sentence names, and the square to mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// What it is.
    pub role: Role,
    /// Where it stands.
    pub square: Square,
}

impl Placed {
    /// The piece that a move takes.
    pub fn taken_by(mv: Move) -> Option<Self> {
        Some(Self { role: mv.captured()?, square: mv.captured_square()? })
    }

    pub(super) fn on(position: &Position, square: Square) -> Option<Self> {
        Some(Self { role: position.role_at(square)?, square })
    }
}

/// In pawns, with the king above everything.
pub(super) fn worth(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

pub(super) fn reach(position: &Position, from: Square) -> Bitboard {
    position.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, position.occupied()))
}

/// The piece that the one on `from` would attack if `front` were lifted.
pub(super) fn behind(position: &Position, from: Square, front: Square) -> Option<Square> {
    let through = attacks::of(position.piece_at(from)?, from, position.occupied() & !Bitboard::from(front));
    (through & !reach(position, from) & position.occupied()).first()
}

/// Knights, bishops, rooks and queens.
pub(super) fn officers(position: &Position, side: Color) -> Bitboard {
    position.by_color(side) - position.by_role(Role::Pawn) - position.by_role(Role::King)
}

/// The knights and bishops that stand where they start.
pub(super) fn undeveloped(position: &Position, side: Color) -> Bitboard {
    let homes = [
        (Square::B1, Role::Knight),
        (Square::G1, Role::Knight),
        (Square::C1, Role::Bishop),
        (Square::F1, Role::Bishop),
    ];
    let homes = homes.into_iter().map(|(square, role)| (square.relative_to(side), role));
    homes
        .filter(|&(square, role)| position.by_piece(side, role).contains(square))
        .map(|home| home.0)
        .collect()
}

/// Whether no enemy pawn can stop or take a pawn of `side` on `square`.
pub(super) fn is_passed(position: &Position, side: Color, square: Square) -> bool {
    let stops = |other: Square| {
        other.file().abs_diff(square.file()) <= 1
            && other.relative_to(side).rank() > square.relative_to(side).rank()
    };
    !position.by_piece(!side, Role::Pawn).into_iter().any(stops)
}

/// No queens and at most two pieces a side, so that a king can walk safely.
pub(super) fn is_ending(position: &Position) -> bool {
    position.by_role(Role::Queen).is_empty()
        && Color::ALL.iter().all(|&side| officers(position, side).len() <= 2)
}

pub(super) fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.iter().all(|&side| officers(position, side).is_empty())
}

/// Whether the kings face each other along a file or rank with one square between them.
pub(super) fn kings_are_opposed(position: &Position) -> bool {
    let [white, black] = Color::ALL.map(|side| position.king(side));
    white.distance(black) == 2 && (white.file() == black.file() || white.rank() == black.rank())
}

/// Files and ranks between a square and the four in the middle.
pub(super) fn centre_distance(square: Square) -> u8 {
    [square.file(), square.rank()].map(|line| 3_u8.saturating_sub(line) + line.saturating_sub(4)).iter().sum()
}
