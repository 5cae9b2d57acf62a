//! Reads one line from the GUI.

use std::str::FromStr;
use std::time::Duration;

use chess_core::notation::{fen, uci};
use chess_core::rules::Game;

/// The level at which the engine obeys `go`. Those below it are the bots.
pub const FULL_STRENGTH: u8 = 12;
pub const MAX_HASH_MB: usize = 1024;
/// Deeper counts would run for days, and cannot be stopped.
const MAX_PERFT_DEPTH: u8 = 12;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Hash(usize),
    Seed(u64),
    Level(u8),
    Position(Game),
    Go(Limits),
    Perft(u8),
    Stop,
    Quit,
}

/// The words after `go`. Clocks and increments are White's, then Black's.
#[derive(Default)]
pub struct Limits {
    pub clocks: [Option<Duration>; 2],
    pub increments: [Duration; 2],
    pub moves_to_go: Option<u32>,
    pub move_time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    pub is_infinite: bool,
    pub search_moves: Vec<String>,
}

impl Command {
    /// `None` for a line that asks for nothing.
    pub fn parse(line: &str) -> Result<Option<Command>, String> {
        let words: Vec<&str> = line.trim_start_matches('\u{FEFF}').split_whitespace().collect();
        Ok(Some(match words.as_slice() {
            [] | ["debug", ..] => return Ok(None),
            ["uci"] => Command::Uci,
            ["isready"] => Command::IsReady,
            ["ucinewgame"] => Command::NewGame,
            ["setoption", "name", name, "value", value] => parse_option(name, value)?,
            ["setoption", ..] => return Err("expected `setoption name (Hash | Seed | Level) value N`".into()),
            ["position", rest @ ..] => Command::Position(parse_position(rest)?),
            ["go", "perft", depth] => Command::Perft(ranged("perft", depth, 0, MAX_PERFT_DEPTH)?),
            ["go", rest @ ..] => Command::Go(parse_limits(rest)?),
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            _ => return Err(format!("unknown command `{}`", words.join(" "))),
        }))
    }
}

fn ranged<T: FromStr + PartialOrd + std::fmt::Display>(
    name: &str,
    text: &str,
    min: T,
    max: T,
) -> Result<T, String> {
    let value = text.parse().ok().filter(|value| min <= *value && *value <= max);
    value.ok_or_else(|| format!("{name} takes a number from {min} to {max}, not `{text}`"))
}

fn parse_option(name: &str, value: &str) -> Result<Command, String> {
    match name.to_ascii_lowercase().as_str() {
        "hash" => ranged("Hash", value, 1, MAX_HASH_MB).map(Command::Hash),
        "seed" => ranged("Seed", value, 0, u64::MAX).map(Command::Seed),
        "level" => ranged("Level", value, 1, FULL_STRENGTH).map(Command::Level),
        _ => Err(format!("unknown option `{name}`")),
    }
}

fn parse_position(words: &[&str]) -> Result<Game, String> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = match start {
        ["startpos"] => Game::default(),
        ["fen", fields @ ..] => {
            Game::new(fen::read(&fields.join(" ")).map_err(|error| format!("bad FEN: {error}"))?)
        }
        _ => return Err("expected `position (startpos | fen FEN) [moves MOVE...]`".into()),
    };
    for text in moves.iter().skip(1) {
        let mv = uci::read(game.position(), text).map_err(|error| format!("`{text}` {error}"))?;
        game.play_on(mv).map_err(|error| format!("`{text}`: {error}"))?;
    }
    Ok(game)
}

fn parse_limits(words: &[&str]) -> Result<Limits, String> {
    let mut limits = Limits::default();
    let mut words = words.iter().copied().peekable();
    while let Some(name) = words.next() {
        let mut number = || {
            let text = words.next().unwrap_or_default();
            // Some GUIs send a negative time once a flag has fallen.
            let value = text.parse::<i64>().map_err(|_| format!("`{name}` takes a number, not `{text}`"));
            value.map(|value| value.max(0) as u64)
        };
        match name {
            "wtime" | "btime" => {
                limits.clocks[usize::from(name == "btime")] = Some(Duration::from_millis(number()?))
            }
            "winc" | "binc" => {
                limits.increments[usize::from(name == "binc")] = Duration::from_millis(number()?)
            }
            "movestogo" => limits.moves_to_go = u32::try_from(number()?).ok().filter(|&moves| moves > 0),
            "movetime" => limits.move_time = Some(Duration::from_millis(number()?)),
            "nodes" => limits.nodes = Some(number()?),
            "depth" => limits.depth = Some(number()?.min(255) as u8),
            "mate" => limits.depth = Some((number()?.min(40) * 6) as u8),
            "infinite" => limits.is_infinite = true,
            "searchmoves" => {
                let is_move = |word: &&str| word.contains(|letter: char| letter.is_ascii_digit());
                limits.search_moves.extend(std::iter::from_fn(|| words.next_if(is_move)).map(str::to_owned));
            }
            _ => return Err(format!("`go` does not take `{name}`")),
        }
    }
    Ok(limits)
}
