//! Writes a game in PGN's export format.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use super::{GameResult, movetext, tag};
use crate::notation::san;
use crate::rules::{Color, Game, Position};
use crate::tree::{Node, Tree};

const LINE_WIDTH: usize = 79;

/// The tags that come first in every game, with what stands for an unknown value.
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// Writes a game with the seven standard tags, any others in ASCII order, and an empty line after it.
/// Of two tags with one name, the first counts.
///
/// `Result`, `SetUp` and `FEN` come from the other arguments, and mate or stalemate on the board overrules `result`.
/// A value may hold any text: a line break in it is written as `\n`, which [`super::Reader`] turns back.
pub fn write(tags: &[(&str, &str)], game: &Game, result: GameResult) -> String {
    write_parts(tags, [game.start(), game.position()], numbered_moves(game), result)
}

/// As [`write()`], with every variation, comment, glyph, clock and shape. A brace in a comment becomes a bracket.
pub fn write_tree(tags: &[(&str, &str)], tree: &Tree, result: GameResult) -> String {
    let start = tree.at(Tree::ROOT).position();
    let end = tree.main_nodes().last().map_or(start, Node::position);
    write_parts(tags, [start, end], movetext::words(tree).into_iter(), result)
}

fn write_parts(
    tags: &[(&str, &str)],
    [start, end]: [&Position; 2],
    words: impl Iterator<Item = String>,
    result: GameResult,
) -> String {
    let result = match (end, end.turn()) {
        (end, Color::Black) if end.is_checkmate() => GameResult::WhiteWins,
        (end, Color::White) if end.is_checkmate() => GameResult::BlackWins,
        (end, _) if end.is_stalemate() => GameResult::Draw,
        _ => result,
    };
    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        let _ = writeln!(text, "[{name} \"{}\"]", tag::escape(value));
    };
    let mut taken = HashSet::from(["", "result", "setup", "fen"].map(str::to_owned));
    for (name, unknown) in ROSTER {
        add(name, tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map_or(unknown, |tag| tag.1));
        taken.insert(name.to_ascii_lowercase());
    }
    add("Result", &result.to_string());
    let (fen, mut others) = (start.to_string(), BTreeMap::new());
    if *start != Position::default() {
        others.extend([("SetUp".to_owned(), "1"), ("FEN".to_owned(), fen.as_str())]);
    }
    for &(name, value) in tags {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if taken.insert(name.to_ascii_lowercase()) {
            others.insert(name, value);
        }
    }
    others.iter().for_each(|(name, value)| add(name, value));
    text.push('\n');
    wrap(&mut text, words.chain([result.to_string()]));
    text.push('\n');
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
        if width > 0 && width + 1 + word.len() > LINE_WIDTH {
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
