//! Reads one line from the GUI. As the protocol asks, unknown words are skipped wherever they stand.

use std::fmt::Display;
use std::str::FromStr;

use chess_core::bot::RATINGS;
use chess_core::rules::Game;

use crate::limits::{Limits, is_number};
use crate::position;

/// The level at which the engine obeys `go`. Those below it are the bots.
pub const FULL_STRENGTH: u8 = 12;
pub const MAX_HASH_MB: usize = 1024;
/// More than any position has moves.
pub const MAX_LINES: usize = 256;
/// Deeper counts would run for years.
const MAX_PERFT_DEPTH: u8 = 12;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Hash(usize),
    Seed(u64),
    Level(u8),
    LimitStrength(bool),
    Elo(u16),
    Likeliest(bool),
    MultiPv(usize),
    Ponder(bool),
    /// A position that is refused still takes the place of the last one.
    Position(Result<Game, String>),
    Go(Limits),
    Perft(u8),
    PonderHit,
    Stop,
    Quit,
}

impl Command {
    /// `None` for a line that asks for nothing.
    pub fn parse(line: &str) -> Result<Option<Command>, String> {
        let words: Vec<&str> = line.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Ok(Some(match word {
                "debug" | "register" => return Ok(None),
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "ucinewgame" => Command::NewGame,
                "setoption" => parse_option(rest)?,
                "position" => Command::Position(position::parse(rest)),
                "go" => match around("perft", rest) {
                    Some((_, depth)) => Command::Perft(ranged("perft", depth, 0, MAX_PERFT_DEPTH)?),
                    None => Command::Go(Limits::parse(rest)),
                },
                "ponderhit" => Command::PonderHit,
                "stop" => Command::Stop,
                "quit" => Command::Quit,
                _ => continue,
            }));
        }
        if words.is_empty() { Ok(None) } else { Err(format!("unknown command `{}`", words.join(" "))) }
    }
}

/// The words before and after `key`.
pub fn around<'a>(key: &str, words: &'a [&'a str]) -> Option<(&'a [&'a str], &'a [&'a str])> {
    let index = words.iter().position(|&word| word == key)?;
    Some((&words[..index], &words[index + 1..]))
}

/// The first number among `words`.
fn ranged<T: FromStr + PartialOrd + Display>(
    name: &str,
    words: &[&str],
    min: T,
    max: T,
) -> Result<T, String> {
    let value = words.iter().find(|word| is_number(word)).and_then(|word| word.parse().ok());
    let value = value.filter(|value| min <= *value && *value <= max);
    value.ok_or_else(|| format!("{name} takes a number from {min} to {max}, not `{}`", words.join(" ")))
}

/// The first `true` or `false` among `words`.
fn checked(name: &str, words: &[&str]) -> Result<bool, String> {
    let choice = words.iter().find_map(|word| word.to_ascii_lowercase().parse().ok());
    choice.ok_or_else(|| format!("{name} takes true or false"))
}

fn parse_option(words: &[&str]) -> Result<Command, String> {
    let (name, value) = around("name", words)
        .and_then(|(_, named)| around("value", named))
        .ok_or("expected `setoption name NAME value VALUE`")?;
    match name.first().map(|word| word.to_ascii_lowercase()).as_deref() {
        Some("hash") => ranged("Hash", value, 1, MAX_HASH_MB).map(Command::Hash),
        Some("seed") => ranged("Seed", value, 0, u64::MAX).map(Command::Seed),
        Some("level") => ranged("Level", value, 1, FULL_STRENGTH).map(Command::Level),
        Some("multipv") => ranged("MultiPV", value, 1, MAX_LINES).map(Command::MultiPv),
        Some("ponder") => checked("Ponder", value).map(Command::Ponder),
        Some("uci_limitstrength") => checked("UCI_LimitStrength", value).map(Command::LimitStrength),
        Some("uci_elo") => ranged("UCI_Elo", value, *RATINGS.start(), *RATINGS.end()).map(Command::Elo),
        Some("likeliest") => checked("Likeliest", value).map(Command::Likeliest),
        _ => Err(format!("unknown option `{}`", name.join(" "))),
    }
}
