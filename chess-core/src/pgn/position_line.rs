//! A position that is pasted without tags: a FEN, a line of EPD, or the `position` command of an engine.

use super::lexer::{Cursor, Lexer, Token, is_gap, is_line_break, is_space};
use super::prose::nearby;
use super::tag::QUOTES;
use super::word::{self, Word};
use crate::rules::Position;

/// The operations that a line of EPD is likely to start with. Any other is known by its semicolon.
const OPCODES: [&str; 12] = ["acd", "acn", "acs", "am", "bm", "ce", "dm", "fmvn", "hmvc", "id", "pm", "pv"];

/// The FEN on the line that `text` starts with, and how many bytes it takes with what belongs to it.
/// A label, a list's number or a quote may stand before it, but no move.
pub(super) fn find(text: &str) -> Option<(String, usize)> {
    let near = nearby(text).split(is_line_break).next()?;
    if !near.contains('/') && !near.contains("startpos") {
        return None;
    }
    let board = near.split(ends_field).find(|&field| is_placement(field) || field == "startpos")?;
    let (label, from_board) = text.split_at(near.find(board)?);
    if !is_label(label) {
        return None;
    }
    let (fen, rest) = match from_board.strip_prefix("startpos") {
        Some(rest) => (Position::default().to_string(), rest),
        None => fields(from_board),
    };
    Some((fen, text.len() - after_tail(rest).len()))
}

/// A FEN tag's value without what [`find`] leaves out. Anything else is kept, for the FEN's reader to refuse.
pub(super) fn tidy(value: &str) -> String {
    find(value).filter(|&(_, length)| length == value.len()).map_or(value.to_owned(), |(fen, _)| fen)
}

fn ends_field(c: char) -> bool {
    is_space(c) || QUOTES.contains(&c) || "`,;:=()[]{}".contains(c)
}

/// A damaged board counts too, so that its fault can be named.
pub(super) fn is_placement(word: &str) -> bool {
    let ranks = word.split('/').count();
    let foreign = word.chars().filter(|&c| !"pnbrqkPNBRQK123456789/".contains(c)).count();
    foreign <= 2 && (ranks == 8 && word.len() >= 15 || ranks > 4 && word.contains(['k', 'K']))
}

fn is_label(text: &str) -> bool {
    let mut lexer = Lexer::new(text, Cursor::START);
    let is_plain = |(_, token)| matches!(token, Token::Word(_, Word::Other | Word::Mark | Word::Number(_)));
    !text.contains([';', '{', '[', '('])
        && std::iter::from_fn(|| lexer.next()).filter(|(_, token)| *token != Token::Close).all(is_plain)
}

/// The FEN's fields with one space between them, and the text after them.
fn fields(text: &str) -> (String, &str) {
    let (mut fields, mut rest) = (Vec::new(), text);
    while fields.len() < 6 {
        let ahead = rest.trim_start_matches(is_gap);
        let written = nearby(ahead).split(ends_field).next().unwrap_or_default();
        let after = &ahead[written.len()..];
        let ends_sentence = after.trim_start_matches(is_gap).chars().next().is_none_or(is_line_break);
        let field = if ends_sentence { written.strip_suffix('.').unwrap_or(written) } else { written };
        let field = field.replace(word::is_dash, "-");
        let belongs = match fields.len() {
            0 => true,
            1..4 => {
                !field.is_empty() && !field.contains('.') && field != "moves" && !OPCODES.contains(&written)
            }
            _ => field.parse::<i64>().is_ok(),
        };
        if !belongs {
            break;
        }
        fields.push(field);
        rest = after;
    }
    (fields.join(" "), rest)
}

/// Skips what follows a FEN on its line and is neither a move nor another FEN.
fn after_tail(text: &str) -> &str {
    let rest = text.trim_start_matches(|c| is_gap(c) || QUOTES.contains(&c) || "`,".contains(c));
    let line = || rest.split(is_line_break).next().unwrap_or_default();
    let mut words = nearby(rest).split(is_line_break).next().unwrap_or_default().split(ends_field);
    match words.next().unwrap_or_default() {
        "moves" | "Moves" => &rest["moves".len()..],
        "" if rest.starts_with(';') => match words.find(|word| !word.is_empty()) {
            Some(next) if is_placement(next) => &rest[1..],
            _ => &rest[line().len()..],
        },
        first if is_operation(first, &rest[first.len()..]) => &rest[line().len()..],
        _ => rest,
    }
}

fn is_operation(first: &str, operands: &str) -> bool {
    let operands = nearby(operands).split(is_line_break).next().unwrap_or_default();
    // The comment `c1 "text"` and the count `D1 20;` start as a move does.
    let is_numbered = matches!(first.as_bytes(), [b'c' | b'v' | b'D', b'0'..=b'9'])
        && operands
            .trim_start()
            .starts_with(|c: char| c == '"' || first.starts_with('D') && c.is_ascii_digit())
        && !operands.split('"').next().unwrap_or_default().contains('.');
    let is_name = !first.is_empty() && word::read(first).0 == Word::Other && operands.contains(';');
    OPCODES.contains(&first) || is_numbered || is_name
}
