//! One white piece among black pawns that never move, for learning how it goes.

use std::collections::VecDeque;

use crate::rules::{Bitboard, Color, Piece, Role, Square, attacks};

/// One white piece among black pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lone {
    /// What the piece is.
    pub role: Role,
    /// Where it stands.
    pub at: Square,
    /// The pawns that are left.
    pub pawns: Bitboard,
}

impl Lone {
    /// From the first field of a FEN. A lesson must not teach taking a guarded pawn or standing under attack.
    pub(super) fn read(placement: &str) -> Option<Lone> {
        let (mut pieces, mut pawns, mut letters) = (Vec::new(), Bitboard::EMPTY, String::new());
        for rank in placement.split('/').rev() {
            let gap = |letter: char| letter.to_digit(10).map(|count| " ".repeat(count as usize));
            let rank: String = rank.chars().map(|letter| gap(letter).unwrap_or(letter.into())).collect();
            letters += Some(&rank).filter(|rank| rank.len() == 8)?;
        }
        for (square, letter) in
            Square::ALL.into_iter().zip(letters.chars()).filter(|&(_, letter)| letter != ' ')
        {
            match Piece::from_letter(letter)? {
                Piece { color: Color::Black, role: Role::Pawn } => pawns |= Bitboard::from(square),
                Piece { color: Color::White, role } if role != Role::Pawn => pieces.push((role, square)),
                _ => return None,
            }
        }
        let (&[(role, at)], 64) = (&pieces[..], letters.len()) else { return None };
        let lone = Lone { role, at, pawns };
        (lone.attacked() & (pawns | Bitboard::from(at))).is_empty().then_some(lone)
    }

    /// Where it may go.
    pub fn reach(self) -> Bitboard {
        if self.pawns.any() { self.steps() & !self.barred() } else { Bitboard::EMPTY }
    }

    /// The squares beside a king that it may not go to.
    pub fn barred(self) -> Bitboard {
        if self.role == Role::King { self.steps() & self.attacked() } else { Bitboard::EMPTY }
    }

    pub(super) fn after(self, to: Square) -> Lone {
        Lone { at: to, pawns: self.pawns & !Bitboard::from(to), ..self }
    }

    /// Of a shortest way to the nearest pawn.
    pub(super) fn first_step(self) -> Option<Square> {
        let (mut open, mut seen) = (VecDeque::from([(self.at, None)]), Bitboard::from(self.at));
        while let Some((at, first)) = open.pop_front() {
            if self.pawns.contains(at) {
                return first;
            }
            let next = Lone { at, ..self }.reach() & !seen;
            seen |= next;
            open.extend(next.into_iter().map(|square| (square, first.or(Some(square)))));
        }
        None
    }

    fn steps(self) -> Bitboard {
        attacks::of(Piece { color: Color::White, role: self.role }, self.at, self.pawns)
    }

    fn attacked(self) -> Bitboard {
        let pawn = Piece { color: Color::Black, role: Role::Pawn };
        self.pawns.into_iter().flat_map(|square| attacks::of(pawn, square, self.pawns)).collect()
    }
}
