//! The features that the evaluation counts, in the order of their weights.

use crate::rules::{Color, Role, Square};

/// One feature.
#[derive(Clone, Copy)]
pub struct Term(usize);

impl Term {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0
    }
}

/// A run of related features.
#[derive(Clone, Copy)]
pub struct Group(usize);

impl Group {
    #[inline(always)]
    pub fn at(self, offset: impl Into<usize>) -> Term {
        Term(self.0 + offset.into())
    }

    #[inline(always)]
    pub fn only(self) -> Term {
        Term(self.0)
    }
}

macro_rules! groups {
    ($($name:ident: $len:expr,)*) => {
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $len)),*];
        groups!(@from 0; $($name: $len,)*);
    };
    (@from $start:expr; $name:ident: $len:expr, $($rest:tt)*) => {
        pub const $name: Group = Group($start);
        groups!(@from $name.0 + $len; $($rest)*);
    };
    (@from $start:expr;) => {
        pub const COUNT: usize = $start;
    };
}

groups! {
    // By role.
    MATERIAL: 5,
    // By role, rank, and file from the nearer edge.
    PLACEMENT: 6 * 32,
    // By the number of safe squares.
    KNIGHT_MOBILITY: 9,
    BISHOP_MOBILITY: 14,
    ROOK_MOBILITY: 15,
    QUEEN_MOBILITY: 28,
    BISHOP_PAIR: 1,
    PAWNS_ON_BISHOP_SHADE: 1,
    // For a knight, then a bishop.
    OUTPOST: 2,
    MINOR_BEHIND_PAWN: 1,
    // With no pawns, then with only enemy ones.
    ROOK_FILE: 2,
    // By role from the knight: for each step from the own king, then from the enemy's.
    OWN_KING_DISTANCE: 4,
    ENEMY_KING_DISTANCE: 4,
    ISOLATED_PAWN: 1,
    DOUBLED_PAWN: 1,
    UNOPPOSED_WEAK_PAWN: 1,
    // By rank from the second.
    PAWN_PHALANX: 6,
    SUPPORTED_PAWN: 6,
    PASSER: 6,
    PASSER_BLOCKED: 6,
    PASSER_FREE_TO_STEP: 6,
    PASSER_OWN_KING_DISTANCE: 6,
    PASSER_ENEMY_KING_DISTANCE: 6,
    PASSER_OUTRUNS_KING: 1,
    // By the victim's role.
    THREAT_BY_PAWN: 5,
    THREAT_BY_MINOR: 5,
    THREAT_BY_ROOK: 5,
    THREAT_BY_KING: 1,
    THREAT_BY_PAWN_PUSH: 1,
    UNDEFENDED_TARGET: 1,
    // By ranks from the king to the nearest pawn ahead, up to 4, with 5 for none.
    SHELTER_ON_KING_FILE: 6,
    SHELTER_BESIDE_KING: 6,
    PAWN_STORM: 6,
    // By the attacker's role from the knight.
    KING_ZONE_ATTACK: 4,
    SAFE_CHECK: 4,
    // By their number, when the enemy has a queen.
    KING_ATTACKERS: 6,
    WEAK_KING_SQUARES: 5,
    TEMPO: 1,
}

#[inline(always)]
pub fn placement(side: Color, role: Role, square: Square) -> Term {
    let square = square.relative_to(side);
    PLACEMENT.at(role.index() * 32 + usize::from(square.rank() * 4 + square.file().min(7 - square.file())))
}
