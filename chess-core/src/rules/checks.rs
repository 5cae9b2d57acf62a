//! Which moves would give check, and what a side attacks, found without trying any move.

use super::movegen::{Lister, Sink};
use super::{Bitboard, Color, Move, MoveList, Position, Role, Square, attacks};

/// The ways for the side to move to give check, but for castling, en passant and promotion.
#[derive(Clone, Copy)]
pub(crate) struct Checks {
    /// By role, the squares from which a piece would give check.
    squares: [Bitboard; 6],
    /// The pieces, pawns and king aside, that alone stand between one of their own sliders and the enemy king.
    masking: Bitboard,
}

impl Checks {
    pub fn of(position: &Position) -> Checks {
        let (us, occupied) = (position.turn(), position.occupied());
        let king = position.king(!us);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let aligned = attacks::diagonals(king) & position.diagonal_sliders()
            | attacks::straights(king) & position.straight_sliders();
        let blockers = (aligned & position.by_color(us))
            .into_iter()
            .map(|slider| attacks::between(king, slider) & occupied);
        let lone =
            blockers.filter(|blockers| !blockers.several()).fold(Bitboard::EMPTY, |all, one| all | one);
        Checks {
            squares: [
                attacks::pawn(!us, king),
                attacks::knight(king),
                diagonal,
                straight,
                diagonal | straight,
                Bitboard::EMPTY,
            ],
            masking: lone - position.by_role(Role::Pawn) - position.by_role(Role::King),
        }
    }

    /// Where a piece gives check by moving to.
    #[inline(always)]
    fn targets(&self, role: Role, from: Square) -> Bitboard {
        if self.masking.contains(from) { Bitboard::FULL } else { self.squares[role.index()] }
    }

    #[inline(always)]
    pub fn include(&self, mv: Move) -> bool {
        self.targets(mv.role(), mv.from()).contains(mv.to())
    }
}

/// Passes on only captures, promotions to a queen and checks.
struct Forcing<'a> {
    lister: Lister<'a, false>,
    checks: Checks,
    prey: Bitboard,
}

impl Sink for Forcing<'_> {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.lister.piece(role, from, targets & (self.prey | self.checks.targets(role, from)));
    }

    #[inline(always)]
    fn pawns(&mut self, step: i8, targets: Bitboard) {
        self.lister.pawns(step, targets & (self.prey | self.checks.squares[Role::Pawn.index()]));
    }

    fn promotions(&mut self, step: i8, targets: Bitboard) {
        self.lister.promotions(step, targets);
    }

    fn special(&mut self, mv: Move) {
        if mv.is_capture() {
            self.lister.special(mv);
        }
    }
}

impl Position {
    /// Refills `list` with the legal captures, promotions to a queen and [`Checks`].
    pub(crate) fn list_forcing_moves(&self, list: &mut MoveList) {
        list.clear();
        let lister = Lister { position: self, list };
        self.generate(&mut Forcing { lister, checks: Checks::of(self), prey: self.by_color(!self.turn()) });
    }

    /// Every square that a side attacks or defends.
    pub(crate) fn attacked_by(&self, side: Color) -> Bitboard {
        let (own, occupied) = (self.by_color(side), self.occupied());
        let ahead = self.by_piece(side, Role::Pawn).advanced(side);
        let mut attacked = ahead.east() | ahead.west() | attacks::king(self.king(side));
        for square in own & self.by_role(Role::Knight) {
            attacked |= attacks::knight(square);
        }
        for square in own & self.diagonal_sliders() {
            attacked |= attacks::bishop(square, occupied);
        }
        for square in own & self.straight_sliders() {
            attacked |= attacks::rook(square, occupied);
        }
        attacked
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::rules::MoveKind;

    #[test]
    fn checks_and_attacks_are_those_found_by_trying() {
        let (mut dice, mut forcing) = (Dice::new(2, 0), MoveList::new());
        for _ in 0..30 {
            let mut position = Position::default();
            for _ in 0..150 {
                position.list_forcing_moves(&mut forcing);
                let moves = position.legal_moves();
                assert!(forcing.iter().all(|mv| moves.contains(mv)), "{position}");
                for &mv in moves.iter().filter(|mv| mv.promotion().is_none() && mv.kind() == MoveKind::Normal)
                {
                    let checkers = position.after(mv).checkers();
                    let unmasks = checkers.any() && !matches!(mv.role(), Role::Pawn | Role::King);
                    let is_forcing = mv.is_capture() || checkers.contains(mv.to()) || unmasks;
                    assert_eq!(forcing.contains(&mv), is_forcing, "{mv} in {position}");
                }
                let attacked =
                    Square::ALL.into_iter().filter(|&at| position.attackers(at, Color::Black).any());
                assert_eq!(position.attacked_by(Color::Black), attacked.collect(), "{position}");
                let Some(mv) = dice.pick(moves) else { break };
                position.play(mv);
            }
        }
    }
}
