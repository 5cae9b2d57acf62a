//! Tells what one word of movetext is, however it was typed or typeset.

use super::lexer::is_space;
use super::{GameResult, measure, position_line};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Number(u32),
    /// It has the shape of a move. The position decides whether it is one.
    Move,
    /// A null move.
    Pass,
    Result(GameResult),
    /// A time or a score.
    Measure,
    /// An annotation mark or punctuation.
    Mark,
    Other,
}

/// No move is longer, with all its marks.
const LONGEST_MOVE: usize = 24;

const RESULTS: [(&str, &str, GameResult); 13] = [
    ("1/2", "1/2", GameResult::Draw),
    ("½", "½", GameResult::Draw),
    ("1⁄2", "1⁄2", GameResult::Draw),
    ("0.5", "0.5", GameResult::Draw),
    ("0,5", "0,5", GameResult::Draw),
    ("1", "0", GameResult::WhiteWins),
    ("0", "1", GameResult::BlackWins),
    ("1", "O", GameResult::WhiteWins),
    ("O", "1", GameResult::BlackWins),
    // An arbiter's penalty.
    ("1/2", "0", GameResult::Unknown),
    ("0", "1/2", GameResult::Unknown),
    ("½", "0", GameResult::Unknown),
    ("0", "½", GameResult::Unknown),
];

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

pub(super) fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '{' | '(' | ')' | '[' | ';' | '$' | ',' | '*')
}

/// The word that `text` starts with, and its length in bytes, which is never zero.
pub(super) fn read(text: &str) -> (Word, usize) {
    match (result(text), measure::length(text)) {
        // Alone, `0.5` may be a score.
        (Some((result, length)), _) if !matches!(&text[..length], "0.5" | "0,5") => {
            return (Word::Result(result), length);
        }
        (_, Some(length)) => return (Word::Measure, length),
        _ => {}
    }
    if let Some(numbered) = number(text) {
        return numbered;
    }
    let dots = text.len() - text.trim_start_matches(['.', '…', ',']).len();
    if dots > 0 {
        return (Word::Mark, dots);
    }
    // A number straight after a check sign or an annotation mark starts the next word: `Qf7#1-0`.
    let (mut previous, is_move) = (' ', opens_with_move(text));
    let end = text.char_indices().find(|&(at, c)| {
        let glued = matches!(previous, '#' | '!' | '?' | '+') && c.is_ascii_digit();
        // Moves with no spaces between them are taken a few at a time.
        let is_enough =
            is_move && (c == '.' && previous.is_ascii_digit() || at + c.len_utf8() > LONGEST_MOVE);
        previous = c;
        at > 0 && (ends_word(c) || glued || is_enough)
    });
    let mut length = end.map_or(text.len(), |(at, _)| at);
    if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = text.as_bytes()[length..] {
        length += "(Q)".len();
    }
    (classify(&text[..length]), length)
}

/// The result that `text` starts with, and its length.
pub(super) fn result(text: &str) -> Option<(GameResult, usize)> {
    if text.starts_with('*') {
        return Some((GameResult::Unknown, 1));
    }
    let gap = |c| matches!(c, ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}');
    RESULTS.iter().find_map(|&(white, black, result)| {
        let rest = text.strip_prefix(white)?;
        let both = rest.trim_start_matches(gap).strip_prefix(|c| is_dash(c) || c == ':');
        let both = both.and_then(|rest| rest.trim_start_matches(gap).strip_prefix(black));
        let rest = both.or((result == GameResult::Draw).then_some(rest))?;
        let is_decimal = matches!(rest.as_bytes(), [b'.' | b',', b'0'..=b'9', ..]);
        let ended = rest.chars().next().is_none_or(|c| ends_word(c) || c == '.' || c == '"');
        (ended && !is_decimal).then_some((result, text.len() - rest.len()))
    })
}

fn number(text: &str) -> Option<(Word, usize)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let ended =
        rest.chars().next().is_none_or(|c| ends_word(c) || is_figurine(c) || "….abcdefghKQRBNO".contains(c))
            || opens_with_move(rest);
    let number = digits.parse().ok().filter(|&number| ended && number > 0)?;
    let rest = rest.trim_start_matches(['.', '…']);
    Some((Word::Number(number), text.len() - rest.len()))
}

fn classify(word: &str) -> Word {
    let is_clock = word.contains(':') && word.chars().all(|c| c.is_ascii_digit() || c == ':' || c == '.');
    let is_glyph = word.strip_prefix('$').is_some_and(|code| code.bytes().all(|b| b.is_ascii_digit()));
    if matches!(word, "--" | "Z0" | "0000" | "@@@@" | "––" | "<>") {
        Word::Pass
    } else if is_clock || is_glyph || matches!(word, "e.p." | "e.p" | "ep" | "e.p.+" | "N" | "TN" | "ch") {
        Word::Mark
    } else if has_move_shape(unmarked(word)) {
        Word::Move
    } else if word.chars().any(|c| c.is_alphanumeric() || c == '}' || is_figurine(c)) {
        Word::Other
    } else {
        Word::Mark
    }
}

fn has_move_shape(word: &str) -> bool {
    let has_square = word.len() <= LONGEST_MOVE && word.as_bytes().windows(2).any(is_square);
    is_castling(word) || opens_with_move(word) || has_square && !position_line::is_placement(word)
}

fn is_square(pair: &[u8]) -> bool {
    matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..])
}

pub(super) fn is_castling(word: &str) -> bool {
    word.chars().count() > 1 && word.chars().all(|c| is_dash(c) || "0Oo".contains(c))
}

/// Whether `text` starts as a move does, whatever is glued to it. A FEN's board may start that way too.
fn opens_with_move(text: &str) -> bool {
    let near = &text[..text.floor_char_boundary(LONGEST_MOVE)];
    let word = near.split(ends_word).next().unwrap_or_default();
    let unlettered = word.strip_prefix(|c| "KQRBNkqrbn".contains(c) || is_figurine(c)).unwrap_or(word);
    let is_origin = |byte: &u8| matches!(byte, b'a'..=b'h' | b'1'..=b'8' | b'x');
    let has_square = |text: &[u8]| {
        (0..text.len().min(3)).any(|at| is_square(&text[at..]) && text[..at].iter().all(is_origin))
    };
    let castles = word.strip_prefix(['O', '0']).and_then(|rest| rest.strip_prefix(is_dash));
    let is_move = has_square(unlettered.as_bytes()) && !word.starts_with(|c: char| c.is_ascii_digit())
        || is_square(word.as_bytes())
        || castles.is_some_and(|rest| rest.starts_with(['O', '0']));
    is_move && word.matches('/').count() < 2
}

/// Each start of `word` after which another word could begin, the shortest first.
pub(super) fn first_parts(word: &str) -> impl Iterator<Item = &str> {
    let begins = |&(at, c): &(usize, char)| {
        at > 1
            && (c.is_alphanumeric() || is_figurine(c))
            && !"xX".contains(c)
            && !word[..at].ends_with(['x', 'X'])
    };
    word.char_indices().filter(begins).map(|(at, _)| &word[..at])
}

/// A move without the check signs and annotation marks that follow it.
pub(super) fn unmarked(word: &str) -> &str {
    word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '}' && !is_figurine(c))
}

fn is_figurine(c: char) -> bool {
    ('♔'..='♟').contains(&c)
}
