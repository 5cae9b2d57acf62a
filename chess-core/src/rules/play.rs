//! Changing a position by a move. Only this file edits pieces and key, so the two cannot drift apart.

use super::{Bitboard, Color, Move, MoveKind, Position, Role, Square, attacks, zobrist};

impl Position {
    /// Plays one of this position's legal moves. [`Game::play`](super::Game::play) checks that it is one.
    #[inline]
    pub fn play(&mut self, mv: Move) {
        let us = self.turn;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        if let Some(victim) = mv.captured {
            let square = if mv.kind == MoveKind::EnPassant { mv.to.shifted(-us.forward()) } else { mv.to };
            self.lift(!us, victim, square);
            self.halfmove_clock = 0;
        } else if let MoveKind::Castle(wing) = mv.kind {
            self.lift(us, Role::Rook, wing.rook_from(us));
            self.put(us, Role::Rook, wing.rook_to(us));
        }
        self.lift(us, mv.role, mv.from);
        self.put(us, mv.promotion.unwrap_or(mv.role), mv.to);

        let rights = self.rights.after(mv.from, mv.to);
        self.key ^= zobrist::castling(self.rights) ^ zobrist::castling(rights);
        self.rights = rights;
        self.move_number = self.move_number.saturating_add(us as u16);
        self.hand_over();
        if mv.role == Role::Pawn {
            self.halfmove_clock = 0;
            if mv.from as u8 ^ mv.to as u8 == 16 {
                self.offer_en_passant(mv.from.shifted(us.forward()));
            }
        }
    }

    /// The position after one of its legal moves.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// The same board with the other side to move, which shows what it threatens. `None` when in check.
    #[inline]
    pub fn passed(&self) -> Option<Position> {
        (!self.in_check()).then(|| {
            let mut next = self.clone();
            next.hand_over();
            next
        })
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.key ^= zobrist::BLACK_TO_MOVE ^ zobrist::en_passant(self.en_passant.take());
        self.turn = !self.turn;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    pub(super) fn find_checks_and_pins(&mut self) {
        let (us, king) = (self.turn, self.king(self.turn));
        let (sliders, pinned) = self.slider_checks_and_pins(us);
        let leapers = attacks::knight(king) & self.by_role(Role::Knight)
            | attacks::pawn(us, king) & self.by_role(Role::Pawn);
        self.checkers = sliders | leapers & self.by_color(!us);
        self.pinned = pinned;
    }

    /// Records the square that a pawn has just skipped, if it can legally be taken there.
    #[inline]
    pub(super) fn offer_en_passant(&mut self, skipped: Square) {
        if self.en_passant_capturers(skipped).any() {
            self.en_passant = Some(skipped);
            self.key ^= zobrist::en_passant(self.en_passant);
        }
    }

    /// Two pawns leave one rank at once, so pins say too little and each capture is tried out.
    #[inline]
    pub(super) fn en_passant_capturers(&self, skipped: Square) -> Bitboard {
        let us = self.turn;
        let victim = skipped.shifted(-us.forward());
        let leaves_king_safe = |&from: &Square| {
            let occupied = (self.occupied() - from - victim) | skipped;
            (self.attackers_through(self.king(us), occupied) & (self.by_color(!us) - victim)).is_empty()
        };
        (attacks::pawn(!us, skipped) & self.by_piece(us, Role::Pawn))
            .into_iter()
            .filter(leaves_king_safe)
            .collect()
    }

    #[inline(always)]
    pub(super) fn put(&mut self, color: Color, role: Role, square: Square) {
        self.toggle(color, role, square);
        self.roles[square.index()] = Some(role);
    }

    #[inline(always)]
    fn lift(&mut self, color: Color, role: Role, square: Square) {
        self.toggle(color, role, square);
        self.roles[square.index()] = None;
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role.index()] ^= square;
        self.by_color[color.index()] ^= square;
        self.key ^= zobrist::piece(color, role, square);
    }
}
