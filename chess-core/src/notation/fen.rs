//! Forsyth-Edwards Notation.
//!
//! The reader also accepts any white space around fields, missing fields after the side to move, a move
//! number of 0, and castling letters in any order. It drops castling rights and an en passant square that
//! the board contradicts, but refuses a starting position of Chess960.
//! The writer names an en passant square only where the capture is legal.

use std::fmt;
use std::str::FromStr;

use crate::rules::{Color, Piece, Position, Role, Setup, SetupError, Square, Wing};

const CASTLING_LETTERS: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::King),
    ('Q', Color::White, Wing::Queen),
    ('k', Color::Black, Wing::King),
    ('q', Color::Black, Wing::Queen),
];

/// Why text is not the FEN of a legal position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    /// The board has this many ranks instead of eight.
    RankCount(usize),
    /// This rank, from 1, does not have eight squares.
    RankLength(u8),
    /// The board holds a character that is neither a piece nor a count of empty squares.
    UnknownPiece(char),
    /// The side to move is missing, or is not `w` or `b`.
    Turn,
    /// The castling field is not `-` or letters from `KQkq`.
    Castling,
    /// The castling rights make sense only in Chess960.
    Chess960,
    /// The en passant field is not `-` or a square.
    EnPassant,
    /// A move counter is not a number from 0 to 65535.
    Counter,
    /// Something follows the sixth field.
    TrailingText,
    /// The text is sound, but the position cannot arise in a game.
    Impossible(SetupError),
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FenError::RankCount(count) => write!(f, "the board needs 8 ranks separated by '/', not {count}"),
            FenError::RankLength(rank) => write!(f, "rank {rank} does not have 8 squares"),
            FenError::UnknownPiece(letter) => write!(f, "{letter:?} is not a piece"),
            FenError::Turn => f.write_str("the board must be followed by the side to move, w or b"),
            FenError::Castling => f.write_str("castling rights must be '-' or letters from KQkq"),
            FenError::Chess960 => f.write_str(
                "its castling rights are those of Chess960, and only standard chess can be played",
            ),
            FenError::EnPassant => f.write_str("the en passant field must be '-' or a square"),
            FenError::Counter => f.write_str("the move counters must be numbers from 0 to 65535"),
            FenError::TrailingText => f.write_str("there is text after the move number"),
            FenError::Impossible(reason) => reason.fmt(f),
        }
    }
}

impl std::error::Error for FenError {}

/// Reads a position.
///
/// # Errors
/// If the text is malformed or the position impossible.
pub fn read(text: &str) -> Result<Position, FenError> {
    let mut fields = text.split_whitespace();
    let mut setup = Setup::empty();
    read_board(fields.next().unwrap_or_default(), &mut setup)?;
    setup.turn = match fields.next() {
        Some("w" | "W") => Color::White,
        Some("b" | "B") => Color::Black,
        _ => return Err(FenError::Turn),
    };
    read_rights(fields.next().filter(|&field| field != "-").unwrap_or_default(), &mut setup)?;
    let skipped = fields.next().filter(|&field| field != "-");
    setup.en_passant = skipped.map(str::parse).transpose().map_err(|_| FenError::EnPassant)?;
    for counter in [&mut setup.halfmove_clock, &mut setup.move_number] {
        *counter = fields.next().map_or(Ok(*counter), str::parse).map_err(|_| FenError::Counter)?;
    }
    match fields.next() {
        Some(_) => Err(FenError::TrailingText),
        None => setup.validate().map_err(FenError::Impossible),
    }
}

fn read_rights(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let names_files = text.chars().all(|letter| matches!(letter.to_ascii_lowercase(), 'a'..='h' | 'k' | 'q'));
    for letter in text.chars() {
        let right = CASTLING_LETTERS.into_iter().find(|right| right.0 == letter);
        let (_, color, wing) =
            right.ok_or(if names_files { FenError::Chess960 } else { FenError::Castling })?;
        setup.rights.grant(color, wing);
    }
    if text.is_empty() || !is_shuffled(setup) { Ok(()) } else { Err(FenError::Chess960) }
}

/// Whether the back ranks are full and alike, with the king or a rook off its usual square.
fn is_shuffled(setup: &Setup) -> bool {
    let roles = |rank: &[Option<Piece>]| {
        rank.iter().map(|piece| piece.map(|piece| piece.role)).collect::<Option<Vec<Role>>>()
    };
    let (white, black) = (roles(&setup.board[..8]), roles(&setup.board[56..]));
    white == black
        && white.is_some_and(|rank| {
            rank.contains(&Role::King) && [rank[0], rank[4], rank[7]] != [Role::Rook, Role::King, Role::Rook]
        })
}

fn read_board(text: &str, setup: &mut Setup) -> Result<(), FenError> {
    let count = text.split_terminator('/').count();
    if count != 8 {
        return Err(FenError::RankCount(count));
    }
    for (row, rank) in text.split('/').zip((0..8).rev()) {
        let wrong_length = FenError::RankLength(rank + 1);
        let mut file = 0;
        for letter in row.chars() {
            let square = Square::at(file, rank).ok_or(wrong_length)?;
            if let '1'..='9' = letter {
                file += letter as u8 - b'0';
            } else {
                setup.board[square.index()] =
                    Some(Piece::from_letter(letter).ok_or(FenError::UnknownPiece(letter))?);
                file += 1;
            }
        }
        if file != 8 {
            return Err(wrong_length);
        }
    }
    Ok(())
}

/// Writes a position.
pub fn write(position: &Position) -> String {
    let ranks: Vec<String> = Square::ALL.chunks(8).rev().map(|rank| write_rank(position, rank)).collect();
    let turn = if position.turn() == Color::White { 'w' } else { 'b' };
    let held = CASTLING_LETTERS.into_iter().filter(|&(_, color, wing)| position.may_castle(color, wing));
    let rights: String = held.map(|right| right.0).collect();
    format!(
        "{} {turn} {} {} {} {}",
        ranks.join("/"),
        if rights.is_empty() { "-" } else { &rights },
        position.en_passant().map_or("-".into(), |square| square.to_string()),
        position.halfmove_clock(),
        position.move_number(),
    )
}

fn write_rank(position: &Position, rank: &[Square]) -> String {
    let mut text = String::new();
    for run in rank.chunk_by(|&a, &b| position.role_at(a).or(position.role_at(b)).is_none()) {
        text.push(position.piece_at(run[0]).map_or(char::from(b'0' + run.len() as u8), Piece::letter));
    }
    text
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        read(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write(self))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
