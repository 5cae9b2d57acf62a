//! Writes a game in PGN's export format.

use std::fmt::Write;

use super::{GameResult, tag};
use crate::notation::san;
use crate::rules::{Color, Game, Position};

const LINE_WIDTH: usize = 79;

/// The tags that come first in every game, with what stands for an unknown value.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// Writes a game with the seven standard tags and any others in `tags`.
///
/// `Result`, `SetUp` and `FEN` come from the other arguments. A value may hold any text: a line break in it is
/// written as `\n`, which [`super::Reader`] turns back.
pub fn write(tags: &[(&str, &str)], game: &Game, result: GameResult) -> String {
    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let _ = writeln!(text, "[{name} \"{}\"]", tag::escape(value));
    };
    for (name, unknown) in ROSTER {
        add(name, tags.iter().find(|tag| tag.0 == name).map_or(unknown, |tag| tag.1));
    }
    add("Result", &result.to_string());
    if *game.start() != Position::default() {
        add("SetUp", "1");
        add("FEN", &game.start().to_string());
    }
    let is_written =
        |name| ROSTER.iter().any(|tag| tag.0 == name) || ["Result", "SetUp", "FEN"].contains(&name);
    for &(name, value) in tags.iter().filter(|tag| !is_written(tag.0)) {
        add(name, value);
    }
    text.push('\n');
    wrap(&mut text, numbered_moves(game).chain([result.to_string()]));
    text
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> + '_ {
    game.positions().iter().zip(game.moves()).enumerate().map(|(ply, (position, &mv))| {
        let (number, san) = (position.move_number(), san::write(position, mv));
        match position.turn() {
            Color::White => format!("{number}. {san}"),
            Color::Black if ply == 0 => format!("{number}... {san}"),
            Color::Black => san,
        }
    })
}

fn wrap(text: &mut String, words: impl Iterator<Item = String>) {
    let mut width = 0;
    for word in words {
        if width + 1 + word.len() > LINE_WIDTH {
            text.push('\n');
            width = 0;
        } else if width > 0 {
            text.push(' ');
            width += 1;
        }
        text.push_str(&word);
        width += word.len();
    }
    text.push('\n');
}
