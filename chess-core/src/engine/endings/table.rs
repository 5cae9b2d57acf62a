//! Solves an ending backwards from its goal. White has the piece, and all of the black king's squares are
//! handled at once, as a bitboard for each placing of White's men.

use crate::rules::{Bitboard, Color, Piece, Role, Square, attacks};

const DRAWN: u8 = u8::MAX;
const PLACINGS: usize = 64 * 64;

/// White's moves to the goal: by whether White is to move, White's placing, and the black king's square.
pub struct Table(Vec<u8>);

/// Where White's king and piece stand.
#[derive(Clone, Copy)]
struct Placing {
    king: Square,
    square: Square,
    role: Role,
}

impl Table {
    pub fn solve(role: Role) -> Table {
        let mut table = Table(vec![DRAWN; 2 * PLACINGS * 64]);
        let all =
            Square::ALL.into_iter().flat_map(|king| Square::ALL.map(|square| Placing { king, square, role }));
        let placings: Vec<Placing> =
            all.filter(|at| at.king != at.square && (role != Role::Pawn || at.square.rank() > 0)).collect();
        // The black king's squares that are known to lose, with White to move and with Black to move.
        let (mut won, mut lost) = (vec![Bitboard::EMPTY; PLACINGS], vec![Bitboard::EMPTY; PLACINGS]);
        for moves in 0.. {
            let mut has_grown = false;
            for at in &placings {
                has_grown |= table.record(false, at, &mut lost, at.lost(won[at.index()]), moves);
            }
            if !has_grown {
                break;
            }
            for at in placings.iter().filter(|at| !at.has_promoted()) {
                table.record(true, at, &mut won, at.won(&lost), moves + 1);
            }
        }
        table
    }

    /// The squares are White's king, White's piece and Black's king.
    pub fn moves_to_win(&self, is_whites_turn: bool, [king, square, prey]: [Square; 3]) -> Option<u8> {
        let placing = king.index() * 64 + square.index();
        Some(self.0[slot(is_whites_turn, placing, prey)]).filter(|&moves| moves != DRAWN)
    }

    /// Whether any of `found` was not yet known.
    fn record(
        &mut self,
        is_whites_turn: bool,
        at: &Placing,
        known: &mut [Bitboard],
        found: Bitboard,
        moves: u8,
    ) -> bool {
        let new = found - known[at.index()];
        known[at.index()] |= new;
        for prey in new {
            self.0[slot(is_whites_turn, at.index(), prey)] = moves;
        }
        new.any()
    }
}

fn slot(is_whites_turn: bool, placing: usize, prey: Square) -> usize {
    (usize::from(is_whites_turn) * PLACINGS + placing) * 64 + prey.index()
}

impl Placing {
    fn index(self) -> usize {
        self.king.index() * 64 + self.square.index()
    }

    fn has_promoted(self) -> bool {
        self.role == Role::Pawn && self.square.rank() == 7
    }

    /// The piece sees through the black king, which cannot hide behind itself.
    fn checks(self) -> Bitboard {
        attacks::of(Piece { color: Color::White, role: self.role }, self.square, self.king.into())
    }

    /// Where the black king may step, taking the piece if that is unguarded.
    fn steps(self) -> Bitboard {
        !(attacks::king(self.king) | self.king | self.checks())
    }

    /// With Black to move: mated, or with every move leading into `won`.
    fn lost(self, won: Bitboard) -> Bitboard {
        if self.has_promoted() {
            // A new queen or rook wins unless it is taken at once or stalemates.
            let safe = |role| Placing { role, ..self }.lost(!Bitboard::from(self.square));
            return safe(Role::Queen) | safe(Role::Rook);
        }
        let standing = !(attacks::king(self.king) | self.king | self.square);
        let not_stalemated = neighbours(self.steps()) | self.checks();
        (standing & not_stalemated) - neighbours(self.steps() - won)
    }

    /// With White to move: some move leads into `lost`.
    fn won(self, lost: &[Bitboard]) -> Bitboard {
        let after = |square| lost[Placing { square, ..self }.index()];
        let mut won = Bitboard::EMPTY;
        for king in attacks::king(self.king) {
            won |= lost[Placing { king, ..self }.index()];
        }
        if self.role == Role::Pawn {
            let ahead = self.square.shifted(8);
            won |= after(ahead);
            if self.square.rank() == 1 && ahead != self.king {
                won |= after(ahead.shifted(8)) - ahead;
            }
        } else {
            won = self.checks().into_iter().fold(won, |won, square| won | after(square));
        }
        (won & self.steps()) - self.square
    }
}

/// The squares a king's step from any of these.
fn neighbours(Bitboard(squares): Bitboard) -> Bitboard {
    const FILE_A: u64 = 0x0101_0101_0101_0101;
    let beside = (squares & !FILE_A) >> 1 | (squares << 1) & !FILE_A;
    let rows = squares | beside;
    Bitboard(beside | rows << 8 | rows >> 8)
}
