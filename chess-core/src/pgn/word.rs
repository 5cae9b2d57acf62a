//! Tells what one word of movetext is, however it was typed or typeset.

use super::GameResult;
use super::lexer::is_space;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Number(u32),
    /// It has the shape of a move. The position decides whether it is one.
    Move,
    /// A null move.
    Pass,
    Result(GameResult),
    /// An annotation mark, a clock reading or punctuation.
    Mark,
    Other,
}

const RESULTS: [(&str, &str, GameResult); 9] = [
    ("1/2", "1/2", GameResult::Draw),
    ("½", "½", GameResult::Draw),
    ("1⁄2", "1⁄2", GameResult::Draw),
    ("0.5", "0.5", GameResult::Draw),
    ("0,5", "0,5", GameResult::Draw),
    ("1", "0", GameResult::WhiteWins),
    ("0", "1", GameResult::BlackWins),
    ("1", "O", GameResult::WhiteWins),
    ("O", "1", GameResult::BlackWins),
];

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '{' | '(' | ')' | '[' | ';' | '$' | ',' | '*')
}

/// The word that `text` starts with, and its length in bytes, which is never zero.
pub(super) fn read(text: &str) -> (Word, usize) {
    if let Some((result, length)) = result(text) {
        return (Word::Result(result), length);
    }
    if let Some(numbered) = number(text) {
        return numbered;
    }
    let dots = text.len() - text.trim_start_matches(['.', '…', ',']).len();
    if dots > 0 {
        return (Word::Mark, dots);
    }
    // A number straight after a check sign or an annotation mark starts the next word: `Qf7#1-0`.
    let mut previous = ' ';
    let end = text.char_indices().find(|&(at, c)| {
        let glued = matches!(previous, '#' | '!' | '?' | '+') && c.is_ascii_digit();
        previous = c;
        at > 0 && (ends_word(c) || glued)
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
        let ended = rest.chars().next().is_none_or(|c| ends_word(c) || c == '.' || c == '"');
        ended.then_some((result, text.len() - rest.len()))
    })
}

fn number(text: &str) -> Option<(Word, usize)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let ended =
        rest.chars().next().is_none_or(|c| ends_word(c) || is_figurine(c) || "….abcdefghKQRBNO".contains(c));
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
    let square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let castles = word.chars().count() > 1 && word.chars().all(|c| is_dash(c) || "0Oo".contains(c));
    castles || (word.len() <= 24 && word.as_bytes().windows(2).any(square))
}

/// A move without the check signs and annotation marks that follow it.
pub(super) fn unmarked(word: &str) -> &str {
    word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '}' && !is_figurine(c))
}

fn is_figurine(c: char) -> bool {
    ('♔'..='♟').contains(&c)
}
