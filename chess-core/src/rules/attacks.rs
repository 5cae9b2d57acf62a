//! The squares that a piece attacks.
//!
//! Sliders use "kindergarten" bitboards: one multiplication gathers a line's blockers into a six-bit
//! index. The tables total 12 KB and are built by the compiler, which suits a browser download.

use super::{Bitboard, Color, Piece, Role, Square};

const FILE_A: u64 = Bitboard::file(0).0;
const FILE_B: u64 = Bitboard::file(1).0;
/// Multiplying by this diagonal gathers a2 to a7 into the top six bits.
const GATHER_FILE: u64 = 0x0004_0810_2040_8000;

/// The squares reached from `square` by repeating a step up to `reach` times, stopping on a blocker.
const fn walk(square: usize, steps: &[(i8, i8)], reach: u8, blockers: u64) -> u64 {
    let mut reached = 0;
    let mut direction = 0;
    while direction < steps.len() {
        let (mut file, mut rank, mut left) = (square as i8 & 7, square as i8 >> 3, reach);
        while left > 0 {
            file += steps[direction].0;
            rank += steps[direction].1;
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            let bit = 1 << (rank * 8 + file);
            reached |= bit;
            left = if blockers & bit == 0 { left - 1 } else { 0 };
        }
        direction += 1;
    }
    reached
}

const fn table(steps: &[(i8, i8)], reach: u8) -> [u64; 64] {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = walk(square, steps, reach, 0);
        square += 1;
    }
    table
}

struct Tables {
    knight: [u64; 64],
    king: [u64; 64],
    pawn: [[u64; 64]; 2],
    diagonal: [u64; 64],
    antidiagonal: [u64; 64],
    /// By the slider's file and the six inner blockers: the files reached, repeated on every rank.
    across: [[u64; 64]; 8],
    /// By the slider's rank and the six inner blockers: the squares reached on the a-file.
    along: [[u64; 64]; 8],
}

static TABLES: Tables = {
    let mut tables = Tables {
        knight: table(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1),
        king: table(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1),
        pawn: [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)],
        diagonal: table(&[(1, 1), (-1, -1)], 7),
        antidiagonal: table(&[(1, -1), (-1, 1)], 7),
        across: [[0; 64]; 8],
        along: [[0; 64]; 8],
    };
    let mut entry = 0;
    while entry < 8 * 64 {
        let (place, inner) = (entry / 64, entry % 64);
        tables.across[place][inner] = walk(place, &[(1, 0), (-1, 0)], 7, (inner as u64) << 1) * FILE_A;
        let on_file = ((inner as u64 * 0x0000_0008_1020_4081) & FILE_A) << 8;
        tables.along[place][file_index(on_file)] = walk(place * 8, &[(0, 1), (0, -1)], 7, on_file);
        entry += 1;
    }
    tables
};

#[inline]
const fn file_index(blockers_on_file_a: u64) -> usize {
    (blockers_on_file_a.wrapping_mul(GATHER_FILE) >> 58) as usize
}

#[inline]
fn slide_diagonally(square: Square, line: u64, occupied: Bitboard) -> u64 {
    let inner = (occupied.0 & line).wrapping_mul(FILE_B) >> 58;
    TABLES.across[square.file() as usize][inner as usize] & line
}

/// The two squares that a pawn of this colour attacks, or one on the edge.
#[inline]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(TABLES.pawn[color.index()][square.index()])
}

/// A knight's attacks.
#[inline]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(TABLES.knight[square.index()])
}

/// A king's attacks.
#[inline]
pub fn king(square: Square) -> Bitboard {
    Bitboard(TABLES.king[square.index()])
}

/// A bishop's attacks, up to and including the first occupied square each way.
#[inline]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let rising = slide_diagonally(square, TABLES.diagonal[square.index()], occupied);
    Bitboard(rising | slide_diagonally(square, TABLES.antidiagonal[square.index()], occupied))
}

/// A rook's attacks, up to and including the first occupied square each way.
#[inline]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (square.file() as usize, square.rank() as usize);
    let across = TABLES.across[file][(occupied.0 >> (rank * 8 + 1)) as usize & 63] & 0xFF << (rank * 8);
    let along = TABLES.along[rank][file_index(occupied.0 >> file & FILE_A)] << file;
    Bitboard(across | along)
}

/// A queen's attacks, up to and including the first occupied square each way.
#[inline]
pub fn queen(square: Square, occupied: Bitboard) -> Bitboard {
    bishop(square, occupied) | rook(square, occupied)
}

/// The attacks of any piece.
#[inline]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    (line(a, b) & Bitboard((!0 << a as u8) ^ (!0 << b as u8))) - a - b
}

/// The whole rank, file or diagonal through two squares, or nothing if there is none.
#[inline]
pub(crate) fn line(a: Square, b: Square) -> Bitboard {
    let through_a = [
        Bitboard::file(a.file()),
        Bitboard::rank_of(Color::White, a.rank()),
        Bitboard(TABLES.diagonal[a.index()]) | a,
        Bitboard(TABLES.antidiagonal[a.index()]) | a,
    ];
    through_a.into_iter().find(|line| line.contains(b)).unwrap_or_default()
}

/// Both diagonals through a square, on an empty board.
#[inline]
pub(crate) fn diagonals(square: Square) -> Bitboard {
    Bitboard(TABLES.diagonal[square.index()] | TABLES.antidiagonal[square.index()])
}

/// The rank and the file through a square, on an empty board.
#[inline]
pub(crate) fn straights(square: Square) -> Bitboard {
    Bitboard::file(square.file()) ^ Bitboard::rank_of(Color::White, square.rank())
}

/// Everything that a set of pawns attacks.
#[inline]
pub(crate) fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    let ahead = pawns.advanced(color);
    ahead.east() | ahead.west()
}
