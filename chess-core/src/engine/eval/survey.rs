//! What each side attacks, gathered once for the features that share it.

use crate::rules::{Bitboard, Color, Position, Role, attacks};

#[derive(Clone, Copy)]
pub struct Reach {
    pub by_role: [Bitboard; 6],
    pub all: Bitboard,
    pub twice: Bitboard,
    /// How many pieces attack the squares around the enemy king.
    pub king_attackers: usize,
}

impl Reach {
    /// Starts with the pawns and the king. The other pieces are added as they are counted.
    #[inline(always)]
    fn new(position: &Position, side: Color) -> Reach {
        let ahead = position.by_piece(side, Role::Pawn).advanced(side);
        let mut reach = Reach {
            by_role: [Bitboard::EMPTY; 6],
            all: Bitboard::EMPTY,
            twice: Bitboard::EMPTY,
            king_attackers: 0,
        };
        reach.include(Role::Pawn, ahead.east());
        reach.include(Role::Pawn, ahead.west());
        reach.include(Role::King, attacks::king(position.king(side)));
        reach
    }

    #[inline(always)]
    pub fn include(&mut self, role: Role, attacked: Bitboard) {
        self.by_role[role.index()] |= attacked;
        self.twice |= self.all & attacked;
        self.all |= attacked;
    }

    #[inline(always)]
    pub fn of(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }
}

pub struct Survey<'a> {
    pub position: &'a Position,
    pub reach: [Reach; 2],
    pub phase: i32,
}

impl Survey<'_> {
    #[inline(always)]
    pub fn new(position: &Position) -> Survey<'_> {
        Survey {
            position,
            reach: [Reach::new(position, Color::White), Reach::new(position, Color::Black)],
            phase: 0,
        }
    }

    #[inline(always)]
    pub fn reach(&self, side: Color) -> &Reach {
        &self.reach[side.index()]
    }
}

/// The squares, and all those ahead of them as `side` sees it.
#[inline(always)]
pub fn fill_forward(squares: Bitboard, side: Color) -> Bitboard {
    let spread =
        |bits: u64, shift: u32| bits | if side == Color::White { bits << shift } else { bits >> shift };
    Bitboard(spread(spread(spread(squares.0, 8), 16), 32))
}
