//! Standard Algebraic Notation: `Nf3`, `exd5`, `O-O`, `a8=Q+`.
//!
//! The writer is strict. The reader also accepts:
//! - wrong or missing `x`, `+` and `#`, `:` and `×` for a capture, and trailing `!`, `?` and `e.p.`;
//! - needless disambiguation, long algebraic (`Ng1-f3`, `e2-e4`) and UCI text;
//! - castling with zeros, in lower case, and with any dash or none;
//! - promotions as `a8Q`, `a8=q`, `a8(Q)` and `a8/Q`;
//! - figurines, and letters in either case. `b` is a file wherever a pawn's move could be spelled that way, and
//!   `B` is a bishop wherever a bishop's could;
//! - `P` or a capital file for a pawn, unless a piece that has that letter in another language can make the move.

use super::MoveError;
use crate::rules::{Move, MoveKind, Position, Role, Square, Wing};

/// Capitals that start a pawn's move in English, and a piece's in Dutch, French, German, Polish or Spanish.
const FOREIGN_LETTERS: [(char, Role); 7] = [
    ('A', Role::Bishop),
    ('C', Role::Knight),
    ('D', Role::Queen),
    ('F', Role::Bishop),
    ('G', Role::Bishop),
    ('H', Role::Queen),
    ('P', Role::Knight),
];

/// Writes one of the position's legal moves.
pub fn write(position: &Position, mv: Move) -> String {
    let mut text = match mv.kind() {
        MoveKind::Castle(Wing::King) => "O-O".to_owned(),
        MoveKind::Castle(Wing::Queen) => "O-O-O".to_owned(),
        _ => format!("{}{}{}", mover(position, mv), if mv.is_capture() { "x" } else { "" }, mv.to()),
    };
    if let Some(role) = mv.promotion() {
        text.extend(['=', role.letter()]);
    }
    let next = position.after(mv);
    if next.in_check() {
        text.push(if next.is_checkmate() { '#' } else { '+' });
    }
    text
}

/// The piece's letter, and as much of its square as tells it from others that can make the move.
fn mover(position: &Position, mv: Move) -> String {
    let from = mv.from().to_string();
    if mv.role() == Role::Pawn {
        return from[..usize::from(mv.is_capture())].to_owned();
    }
    let moves = position.legal_moves();
    let is_rival =
        |other: &&Move| other.role() == mv.role() && other.to() == mv.to() && other.from() != mv.from();
    let rivals = || moves.iter().filter(is_rival).map(|rival| rival.from());
    let origin = if rivals().next().is_none() {
        ""
    } else if rivals().all(|rival| rival.file() != mv.from().file()) {
        &from[..1]
    } else if rivals().all(|rival| rival.rank() != mv.from().rank()) {
        &from[1..]
    } else {
        &from
    };
    format!("{}{origin}", mv.role().letter())
}

/// Reads a legal move.
///
/// # Errors
/// Unless the text fits exactly one legal move.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let text = text.trim().trim_end_matches(is_remark);
    let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
    let letters: Vec<u8> =
        text.trim_end_matches(is_remark).chars().filter_map(plain_letter).take(8).collect();
    let moves = position.legal_moves();
    if let Some(wing) = castling_wing(&letters) {
        return moves
            .iter()
            .copied()
            .find(|mv| mv.kind() == MoveKind::Castle(wing))
            .ok_or(MoveError::Illegal);
    }
    let foreign = FOREIGN_LETTERS
        .into_iter()
        .find(|&(letter, _)| text.starts_with(letter) || letter == 'P' && text.starts_with('p'));
    if let Some((_, role)) = foreign
        && !letters.get(1).is_some_and(u8::is_ascii_digit)
        && let Some(translated) = Pattern::parse(&[&[role.letter() as u8], &letters[1..]].concat())
        && moves.iter().any(|&mv| translated.fits(mv))
    {
        return Err(MoveError::ForeignLetter);
    }
    let pattern = Pattern::parse(&letters).ok_or(MoveError::Malformed)?;
    let fitting = || moves.iter().copied().filter(|&mv| pattern.fits(mv));
    let mut exact = fitting().filter(|mv| mv.promotion() == pattern.promotion);
    match (exact.next(), exact.next()) {
        (Some(mv), None) => Ok(mv),
        (Some(_), Some(_)) => Err(MoveError::Ambiguous),
        _ if pattern.promotion.is_none() && fitting().next().is_some() => Err(MoveError::MissingPromotion),
        _ => Err(MoveError::Illegal),
    }
}

fn is_remark(letter: char) -> bool {
    matches!(letter, '+' | '#' | '!' | '?' | '†' | '‡' | '‼' | '⁇' | '⁈' | '⁉' | ' ')
}

/// Drops separators and turns figurines into letters. Anything foreign becomes a byte that fits nowhere.
fn plain_letter(letter: char) -> Option<u8> {
    match letter {
        'x' | 'X' | '×' | ':' | '=' | '(' | ')' | '/' | '-' | '\u{2010}'..='\u{2015}' | '−' => None,
        // Phones put a variation selector after a figurine.
        '\u{FE0E}' | '\u{FE0F}' => None,
        '♔'..='♟' => Some(b"KQRBNP"[(letter as usize - '♔' as usize) % 6]),
        _ => Some(u8::try_from(letter).unwrap_or(u8::MAX)),
    }
}

fn castling_wing(letters: &[u8]) -> Option<Wing> {
    match letters.len() {
        _ if !letters.iter().all(|letter| b"O0o".contains(letter)) => None,
        2 => Some(Wing::King),
        3 => Some(Wing::Queen),
        _ => None,
    }
}

/// What the text says about a move.
struct Pattern {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn parse(letters: &[u8]) -> Option<Pattern> {
        let is_capital = letters.first()?.is_ascii_uppercase();
        let letters = letters.to_ascii_lowercase();
        let (promotion, letters) = match letters.split_last()? {
            (&last, rest) if last.is_ascii_alphabetic() => (Some(Role::from_letter(last.into())?), rest),
            _ => (None, &letters[..]),
        };
        let (prefix, &[to_file, to_rank]) = letters.split_last_chunk()?;
        let to = Square::at(to_file.wrapping_sub(b'a'), to_rank.wrapping_sub(b'1'))?;
        let (role, origin) = match prefix {
            [b'b', rest @ ..] if is_capital => (Some(Role::Bishop), rest),
            [b'b'] if to.file().abs_diff(1) != 1 => (Some(Role::Bishop), &[][..]),
            [file @ b'a'..=b'h'] if is_capital && file.abs_diff(to_file) != 1 => return None,
            [] | [b'a'..=b'h', ..] => (None, prefix),
            [letter, rest @ ..] => (Some(Role::from_letter((*letter).into())?), rest),
        };
        let (file, rank) = match *origin {
            [] => (None, None),
            [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
            [rank @ b'1'..=b'8'] => (None, Some(rank - b'1')),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
            _ => return None,
        };
        // With no letter it is a pawn's move, unless the whole square says which piece is meant.
        let role = role.or(rank.is_none().then_some(Role::Pawn));
        // A pawn with no file goes straight: "d5" is never a capture.
        let file = file.or((role == Some(Role::Pawn)).then_some(to.file()));
        Some(Pattern { role, file, rank, to, promotion })
    }

    fn fits(&self, mv: Move) -> bool {
        let names_square = self.file.is_some() && self.rank.is_some();
        let reaches = match mv.rook_path() {
            Some((rook, _)) => names_square && (self.to == mv.to() || self.to == rook),
            None => self.to == mv.to(),
        };
        reaches
            && self.role.is_none_or(|role| role == mv.role())
            && self.file.is_none_or(|file| file == mv.from().file())
            && self.rank.is_none_or(|rank| rank == mv.from().rank())
    }
}
