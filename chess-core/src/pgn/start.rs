//! The position that a game's tags say it starts from.

use super::error::Problem;
use super::position_line;
use crate::notation::fen;
use crate::rules::Position;

const STANDARD_CHESS: [&str; 8] =
    ["", "?", "standard", "chess", "normal", "classical", "fromposition", "standardchess"];
/// A variant with one of these in its name is standard chess from another position.
const ODDS: [&str; 2] = ["odds", "handicap"];

/// A tag's line and value.
type Tag<'a> = Option<(usize, &'a str)>;

/// `None` for the usual position. An error comes with its line.
pub(super) fn set_up(variant: Tag, set_up: Tag, fen: Tag) -> Result<Option<Position>, (usize, Problem)> {
    let mut needs_fen = set_up.filter(|&(_, value)| value == "1");
    if let Some((line, name)) = variant {
        let key = name.to_lowercase().replace([' ', '-', '_'], "");
        if ODDS.iter().any(|word| key.contains(word)) {
            needs_fen = variant;
        } else if !STANDARD_CHESS.contains(&key.as_str()) {
            return Err((line, Problem::Variant(name.into())));
        }
    }
    match (fen.filter(|(_, text)| !text.is_empty()), needs_fen) {
        (Some((line, text)), _) => {
            fen::read(&position_line::tidy(text)).map(Some).map_err(|why| (line, Problem::Fen(why)))
        }
        (None, Some((line, _))) => Err((line, Problem::MissingFen)),
        (None, None) => Ok(None),
    }
}

/// Whether `text` grants castling that `start`, which was read from it, does not have.
pub(super) fn lost_castling(text: &str, start: &Position) -> bool {
    let rights = |fen: &str| fen.split_whitespace().nth(2).unwrap_or_default().replace('-', "").len();
    rights(&position_line::tidy(text)) > rights(&start.to_string())
}
