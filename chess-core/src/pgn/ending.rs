//! Words that are a result at the end of a game, and something else before it.

use super::GameResult;
use super::draft::Draft;
use super::error::Problem;
use super::lexer::{Lexer, Token};
use super::word::{self, Word};

/// Whether no more of the game follows.
fn is_last(lexer: &Lexer) -> bool {
    let mut lexer = lexer.clone();
    let next =
        std::iter::from_fn(|| lexer.next()).find(|(_, token)| !matches!(token, Token::Word(_, Word::Mark)));
    next.is_none_or(|(_, token)| {
        matches!(token, Token::Tag(..) | Token::Word(_, Word::Number(1) | Word::Other))
    })
}

/// `0.5` is a draw, or a score.
pub(super) fn half_point(text: &str, lexer: &Lexer) -> Option<GameResult> {
    (matches!(text, "0.5" | "0,5") && is_last(lexer)).then_some(GameResult::Draw)
}

/// A double forfeit is written `0-0` as castling is, or `--` as a null move is. `text` follows no move number.
pub(super) fn is_forfeit(text: &str, draft: &Draft, lexer: &Lexer) -> Result<bool, Problem> {
    if !text.starts_with(|c| c == '0' || c == 'O' || word::is_dash(c)) {
        return Ok(false);
    }
    let plain = |text: &str| text.replace(word::is_dash, "-").replace(' ', "");
    let is_tagged =
        draft.tag("result").is_some_and(|(_, value)| plain(value).replace('O', "0") == plain(text));
    let is_doubtful = plain(text) == "0-0"
        && draft.tagged_result() == GameResult::Unknown
        && (draft.is_number_due()
            || draft.has_tags() && draft.plies_seen() == 0 && draft.tag("fen").is_none());
    match (is_tagged, is_doubtful) {
        (false, false) => Ok(false),
        _ if !is_last(lexer) => Ok(false),
        (false, true) if draft.plies_seen() > 0 => Err(Problem::CastlingOrForfeit),
        _ => Ok(true),
    }
}
