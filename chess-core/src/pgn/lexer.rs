//! Cuts PGN text into tokens, counting lines and setting comments aside.

use super::tag;
use super::word::{self, Word};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// Something in square brackets that is not plainly a tag.
    Aside(&'a str),
    Open,
    Close,
    /// A comment that runs into the next game or the end of the file.
    UnclosedComment,
    /// A word as written, and what it is.
    Word(&'a str, Word),
}

/// What separates a token from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Line,
    Paragraph,
}

/// A place in the text, from which a lexer can go on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub offset: usize,
    pub line: usize,
    pub gap: Gap,
}

impl Cursor {
    pub const START: Self = Self { offset: 0, line: 1, gap: Gap::Paragraph };
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    pub cursor: Cursor,
    /// The text of each comment that has been passed, until it is taken.
    pub comments: Vec<&'a str>,
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Includes the invisible marks that web pages and joined files leave behind.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Space within a line.
pub(super) fn is_gap(c: char) -> bool {
    is_space(c) && !is_line_break(c)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, cursor: Cursor) -> Self {
        Self { text, cursor, comments: Vec::new() }
    }

    /// The next token and where it starts. Setting the cursor to that start reads it again.
    pub fn next(&mut self) -> Option<(Cursor, Token<'a>)> {
        loop {
            self.skip_space();
            let start = self.cursor;
            let rest = self.rest();
            let (token, length) = match rest.chars().next()? {
                '{' => match comment_end(rest) {
                    Ok(end) => {
                        self.comments.push(&rest[1..end - 1]);
                        (None, end)
                    }
                    Err(end) => (Some(Token::UnclosedComment), end),
                },
                ';' => {
                    self.comments.push(&rest[1..line_length(rest)]);
                    (None, line_length(rest))
                }
                '%' if start.gap > Gap::Space => (None, line_length(rest)),
                '(' => (Some(Token::Open), 1),
                ')' => (Some(Token::Close), 1),
                '[' => bracketed(rest),
                _ => {
                    let (word, length) = word::read(rest);
                    (Some(Token::Word(&rest[..length], word)), length)
                }
            };
            self.advance(length);
            if let Some(token) = token {
                self.cursor.gap = Gap::Space;
                return Some((start, token));
            }
            self.cursor.gap = start.gap;
        }
    }

    /// The text from the start of a token on.
    pub fn from(&self, start: Cursor) -> &'a str {
        &self.text[start.offset..]
    }

    /// Goes on from `length` bytes after `start`, on the same line.
    pub fn skip(&mut self, start: Cursor, length: usize) {
        self.cursor = Cursor { offset: start.offset + length, line: start.line, gap: Gap::Space };
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.cursor.offset..]
    }

    fn skip_space(&mut self) {
        let rest = self.rest();
        let line = self.cursor.line;
        self.advance(rest.len() - rest.trim_start_matches(is_space).len());
        let gap = match self.cursor.line - line {
            0 => Gap::Space,
            1 => Gap::Line,
            _ => Gap::Paragraph,
        };
        self.cursor.gap = self.cursor.gap.max(gap);
    }

    fn advance(&mut self, length: usize) {
        let mut previous = ' ';
        for c in self.rest()[..length].chars() {
            self.cursor.line += usize::from(is_line_break(c) && (previous, c) != ('\r', '\n'));
            previous = c;
        }
        self.cursor.offset += length;
    }
}

fn line_length(text: &str) -> usize {
    text.find(is_line_break).unwrap_or(text.len())
}

/// Where a comment ends; or where to go on from, if its brace is never closed.
fn comment_end(text: &str) -> Result<usize, usize> {
    for (at, mark) in text.match_indices(['}', '[']) {
        if mark == "}" {
            return Ok(at + 1);
        }
        if text[..at].ends_with(is_line_break) && tag::starts_here(&text[at..]) {
            // A comment may quote a tag. It does only if it is closed before another one opens.
            return match text[at..].find(['{', '}']).map(|brace| at + brace) {
                Some(brace) if text[brace..].starts_with('}') => Ok(brace + 1),
                _ => Err(text[..at].trim_end_matches(is_space).len()),
            };
        }
    }
    Err(text.len())
}

fn bracketed(text: &str) -> (Option<Token<'_>>, usize) {
    if let Some((name, value, length)) = tag::quoted(text) {
        return (Some(Token::Tag(name, value)), length);
    }
    let end = text.find(|c| c == ']' || is_line_break(c)).unwrap_or(text.len());
    if text[end..].starts_with(']') {
        (Some(Token::Aside(&text[1..end])), end + 1)
    } else {
        (Some(Token::Word(&text[..end], Word::Other)), end)
    }
}
