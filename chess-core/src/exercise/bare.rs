//! A board without the two kings, for learning how the men go.

use std::collections::HashMap;
use std::fmt;

use crate::rules::{Bitboard, Color, Piece, Role, Square, attacks};

/// From one square to another.
pub type Step = (Square, Square);

/// Some men, and no check. White is the solver, and may have a king, who keeps off attacked squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bare {
    by_role: [Bitboard; 6],
    white: Bitboard,
}

impl Bare {
    /// From the first field of a FEN.
    pub(super) fn read(placement: &str) -> Option<Bare> {
        let mut letters = String::new();
        for rank in placement.split('/').rev() {
            let gap = |letter: char| letter.to_digit(10).map(|count| " ".repeat(count as usize));
            let rank: String = rank.chars().map(|letter| gap(letter).unwrap_or(letter.into())).collect();
            letters += Some(&rank).filter(|rank| rank.len() == 8)?;
        }
        let mut bare = Bare::default();
        for (square, letter) in
            Square::ALL.into_iter().zip(letters.chars()).filter(|&(_, letter)| letter != ' ')
        {
            bare.put(square, Piece::from_letter(letter).filter(|_| letter != 'k')?);
        }
        (letters.len() == 64 && bare.white.any()).then_some(bare)
    }

    /// The man on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::ALL.into_iter().find(|role| self.by_role[role.index()].contains(square))?;
        Some(Piece { color: if self.white.contains(square) { Color::White } else { Color::Black }, role })
    }

    /// Where one side's men stand.
    pub fn men(&self, side: Color) -> Bitboard {
        if side == Color::White { self.white } else { self.occupied() - self.white }
    }

    /// The squares that the man on `from` attacks or protects.
    pub fn attacks(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, self.occupied()))
    }

    /// Where the man on `from` may go.
    pub fn reach(&self, from: Square) -> Bitboard {
        let Some(Piece { color, role }) = self.piece_at(from) else { return Bitboard::EMPTY };
        if role != Role::Pawn {
            return self.attacks(from) - self.men(color) - self.barred(from);
        }
        let one = Bitboard::from(from).advanced(color) - self.occupied();
        let two = (one & Bitboard::rank_of(color, 2)).advanced(color) - self.occupied();
        one | two | self.attacks(from) & self.men(!color)
    }

    /// The squares beside a king on `from` that he may not go to.
    pub fn barred(&self, from: Square) -> Bitboard {
        let beside = if self.by_role[Role::King.index()].contains(from) {
            attacks::king(from)
        } else {
            Bitboard::EMPTY
        };
        (beside - self.white)
            .into_iter()
            .filter(|&to| self.after((from, to)).black_capture_on(to.into()).is_some())
            .collect()
    }

    /// Every move of one side.
    pub fn steps(&self, side: Color) -> impl Iterator<Item = Step> {
        self.men(side).into_iter().flat_map(|from| self.reach(from).into_iter().map(move |to| (from, to)))
    }

    /// The board after a move.
    #[must_use]
    pub fn after(&self, (from, to): Step) -> Bare {
        let mut next =
            Bare { by_role: self.by_role.map(|men| men - from - to), white: self.white - from - to };
        self.piece_at(from).into_iter().for_each(|piece| next.put(to, piece));
        next
    }

    /// A black move that takes a white man.
    pub(super) fn black_capture(&self) -> Option<Step> {
        self.black_capture_on(self.white)
    }

    /// Whether this side has taken everything, or has a pawn on the far side.
    pub(super) fn is_won_by(&self, side: Color) -> bool {
        let across = self.by_role[Role::Pawn.index()] & self.men(side) & Bitboard::rank_of(side, 7);
        self.men(!side).is_empty() || across.any()
    }

    fn black_capture_on(&self, targets: Bitboard) -> Option<Step> {
        self.men(Color::Black)
            .into_iter()
            .find_map(|from| Some((from, (self.attacks(from) & targets).first()?)))
    }

    fn occupied(&self) -> Bitboard {
        self.by_role.iter().fold(Bitboard::EMPTY, |all, &men| all | men)
    }

    fn put(&mut self, square: Square, piece: Piece) {
        self.by_role[piece.role.index()] |= square;
        if piece.color == Color::White {
            self.white |= square;
        }
    }
}

/// As a FEN with White to move.
impl fmt::Display for Bare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |&square: &Square| self.piece_at(square).map_or('1', Piece::letter);
        let ranks: Vec<String> =
            Square::ALL.chunks(8).rev().map(|rank| rank.iter().map(letter).collect()).collect();
        let placement =
            (2..=8).rev().fold(ranks.join("/"), |text, gap| text.replace(&"1".repeat(gap), &gap.to_string()));
        write!(f, "{placement} w - - 0 1")
    }
}

/// Plays a small game perfectly, by trying everything.
pub(super) struct Solver {
    is_race: bool,
    known: HashMap<(Bare, u8), bool>,
}

impl Solver {
    pub fn new(is_race: bool) -> Solver {
        Solver { is_race, known: HashMap::new() }
    }

    /// The first step of a quickest win, if there is one within `moves`.
    pub fn best(&mut self, bare: &Bare, moves: u8) -> Option<Step> {
        (1..=moves).find_map(|moves| {
            bare.steps(Color::White).find(|&step| self.is_won(&bare.after(step), moves - 1))
        })
    }

    /// Black's answer in a race: the one that wins soonest, or else holds out longest.
    pub fn reply(&mut self, bare: &Bare, moves: u8) -> Option<Step> {
        let stubbornness = |&step: &Step| {
            let next = bare.after(step);
            let lasts = (0..=moves).take_while(|&moves| !self.can_win(&next, moves)).count();
            (lasts, next.is_won_by(Color::Black), bare.white.contains(step.1), 7 - step.1.rank())
        };
        bare.steps(Color::Black).max_by_key(stubbornness)
    }

    /// Whether White, who has just moved, wins within `moves` more.
    pub fn is_won(&mut self, bare: &Bare, moves: u8) -> bool {
        if !self.is_race {
            return bare.men(Color::Black).is_empty()
                || bare.black_capture().is_none() && self.can_win(bare, moves);
        }
        let mut replies = bare.steps(Color::Black).peekable();
        bare.is_won_by(Color::White)
            || replies.peek().is_some() && replies.all(|reply| self.can_win(&bare.after(reply), moves))
    }

    fn can_win(&mut self, bare: &Bare, moves: u8) -> bool {
        let is_hopeless = match self.is_race {
            true => moves == 0 || bare.is_won_by(Color::Black),
            false => usize::from(moves) < bare.men(Color::Black).len(),
        };
        if is_hopeless {
            return false;
        }
        if let Some(&known) = self.known.get(&(*bare, moves)) {
            return known;
        }
        let wins = bare.steps(Color::White).any(|step| self.is_won(&bare.after(step), moves - 1));
        self.known.insert((*bare, moves), wins);
        wins
    }
}
