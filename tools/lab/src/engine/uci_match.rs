//! A match between two UCI engines. Games run one at a time and are played to the end, with each opening
//! played from both sides. An illegal move or a crash ends the match with an error.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use chess_core::rules::{Color, Game, Outcome, Reason};

use super::epd;
use super::tally::Tally;
use super::uci_player::UciPlayer;

#[derive(clap::Args)]
pub struct Args {
    /// The engine whose score is shown, as PROGRAM[,OPTION=VALUE...]
    first: String,
    /// Its opponent, such as "stockfish,Skill Level=8"
    second: String,
    /// A file with a FEN on each line
    #[arg(long)]
    openings: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Seconds on each clock, and seconds added each move
    #[arg(long, default_value = "4+0.04", value_parser = parse_clock)]
    clock: Clock,
    /// Nodes for each move, instead of a clock
    #[arg(long, conflicts_with = "clock")]
    nodes: Option<u64>,
}

#[derive(Clone, Copy)]
struct Clock {
    start: Duration,
    increment: Duration,
}

fn parse_clock(text: &str) -> anyhow::Result<Clock> {
    let (start, increment) = text.split_once('+').context("expected SECONDS+SECONDS")?;
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok(Clock { start: seconds(start)?, increment: seconds(increment)? })
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let openings = epd::read(&self.openings)?;
        let (mut first, mut second) = (UciPlayer::start(&self.first)?, UciPlayer::start(&self.second)?);
        let (mut tally, mut flags) = (Tally::default(), [0, 0]);
        for round in 0..self.games as usize {
            let side = Color::ALL[round % 2];
            let players =
                if side == Color::White { [&mut first, &mut second] } else { [&mut second, &mut first] };
            let mut game = Game::new(openings[round / 2 % openings.len()].legal_position()?);
            let outcome = self.play(&mut game, players)?;
            tally.record(side, outcome.winner);
            if outcome.reason == Reason::Timeout {
                flags[usize::from(game.position().turn() != side)] += 1;
            }
            eprintln!("game {}\tas {side}\t{}\t{:?}\t{tally}", round + 1, outcome.result(), outcome.reason);
        }
        Ok(writeln!(io::stdout(), "{tally}\tflags fallen: {} and {}", flags[0], flags[1])?)
    }

    fn play(&self, game: &mut Game, mut players: [&mut UciPlayer; 2]) -> anyhow::Result<Outcome> {
        players.iter_mut().try_for_each(|player| player.new_game())?;
        let mut left = [self.clock.start; 2];
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome);
            }
            let (turn, start) = (game.position().turn(), Instant::now());
            let (mv, _) = players[turn.index()].go(game, &self.limits(left))?;
            let spent = if self.nodes.is_some() { Duration::ZERO } else { start.elapsed() };
            match left[turn.index()].checked_sub(spent) {
                Some(rest) => {
                    left[turn.index()] = rest + self.clock.increment;
                    game.play(mv)?;
                }
                None => game.flag(turn),
            }
        }
    }

    fn limits(&self, left: [Duration; 2]) -> String {
        let ([white, black], increment) =
            (left.map(|time| time.as_millis()), self.clock.increment.as_millis());
        match self.nodes {
            Some(nodes) => format!("nodes {nodes}"),
            None => format!("wtime {white} btime {black} winc {increment} binc {increment}"),
        }
    }
}
