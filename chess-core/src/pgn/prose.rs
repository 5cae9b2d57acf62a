//! Tells moves from the titles, notes and signatures that stand around them.

use super::lexer::{Cursor, Gap, Lexer, Token};
use super::word::Word;

/// What people write where the result belongs.
const ENDING_WORDS: [&str; 24] = [
    "white",
    "black",
    "resigns",
    "resigned",
    "resign",
    "resignation",
    "wins",
    "won",
    "lost",
    "loses",
    "draw",
    "drawn",
    "agreed",
    "mate",
    "checkmate",
    "stalemate",
    "check",
    "and",
    "by",
    "on",
    "time",
    "repetition",
    "agreement",
    "result",
];

/// Bounds every look ahead, so that reading stays linear.
const REACH: usize = 160;

pub(super) fn is_ending(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    ENDING_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The start of `text`, no further than [`REACH`].
pub(super) fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(REACH)]
}

/// Whether the number or move that `text` starts with begins a game that has no tags.
/// "1. e4 e5" does; "1. e4 repertoire" and "2024 games" do not.
pub(super) fn opens_game(text: &str, gap: Gap) -> bool {
    let mut lexer = Lexer::new(nearby(text), Cursor::START);
    let (mut words, mut moves, mut language) = (0, 0, 0);
    while let Some((start, token)) = lexer.next() {
        match token {
            _ if words >= 2 && start.gap > Gap::Space && (gap > Gap::Space || language > 0) => break,
            _ if words >= 1 && start.gap == Gap::Paragraph => break,
            Token::Tag(..) => break,
            Token::Word(_, Word::Mark | Word::Measure) => continue,
            Token::Word(_, Word::Move) => moves += 1,
            // Moves with no spaces between them are cut at any letter, so what follows a cut may look like nothing.
            Token::Word(word, Word::Other) if !is_ending(word) && !follows_a_cut(text, start) => {
                language += 1
            }
            _ => {}
        }
        words += 1;
    }
    // In the middle of a sentence, a move or two are more likely the name of an opening.
    let needed = if gap == Gap::Space { 2 } else { 1 };
    moves >= needed + language.min(2)
}

fn follows_a_cut(text: &str, word: Cursor) -> bool {
    text[..word.offset].ends_with(|c: char| c.is_alphanumeric() || "-=+".contains(c))
}
