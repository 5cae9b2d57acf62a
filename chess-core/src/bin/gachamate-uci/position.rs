//! The words after `position`.

use chess_core::notation::{fen, uci};
use chess_core::rules::Game;

use crate::command::around;
use crate::limits::is_number;

pub fn parse(words: &[&str]) -> Result<Game, String> {
    let start = words.iter().position(|&word| word == "startpos" || word == "fen");
    let (mut game, rest) = match &words[start.unwrap_or(words.len())..] {
        ["startpos", rest @ ..] => (Game::default(), rest),
        ["fen", rest @ ..] => set_up(rest)?,
        _ => return Err("expected `position (startpos | fen FEN) [moves MOVE...]`".into()),
    };
    // What an EPD operation holds in quotes is only text.
    let rest = rest.join(" ");
    let rest: Vec<&str> = rest.split('"').step_by(2).flat_map(str::split_whitespace).collect();
    let moves = around("moves", &rest).map_or(&[][..], |(_, moves)| moves);
    for text in moves.iter().filter(|word| is_meant_as_move(word)) {
        if *text == "0000" {
            game = Game::new(game.position().passed().ok_or("a null move while in check is illegal")?);
        } else {
            let mv = uci::read(game.position(), text).map_err(|error| format!("`{text}` {error}"))?;
            game.play_on(mv).map_err(|error| format!("`{text}`: {error}"))?;
        }
    }
    Ok(game)
}

/// To skip a misspelled move as an unknown word would leave the wrong position.
pub fn is_meant_as_move(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let has_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    has_square || ["0000", "o-o", "0-0"].iter().any(|start| word.starts_with(start))
}

/// The game that starts from a FEN, and the words after the FEN.
fn set_up<'a>(words: &'a [&'a str]) -> Result<(Game, &'a [&'a str]), String> {
    let words = &words[words.iter().position(|word| word.contains('/')).unwrap_or(0)..];
    let mut fields = Vec::new();
    for &word in words.iter().take(6).take_while(|&&word| word != "moves") {
        let field = word.split(';').next().unwrap_or_default().trim_matches('"');
        if fields.len() >= 4 && !is_number(field) {
            break;
        }
        fields.push(field);
        if word.contains(';') {
            break;
        }
    }
    let position = fen::read(&fields.join(" ")).map_err(|error| format!("bad FEN: {error}"))?;
    Ok((Game::new(position), &words[fields.len()..]))
}
