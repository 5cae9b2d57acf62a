//! A match between two UCI engines. Games run one at a time and are played to the end unless adjudicated, with each opening
//! played from both sides. An illegal move or a crash ends the match with an error. A fallen
//! flag is counted but the game goes on, so that a hiccup of the machine hands nobody a point.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use chess_core::rules::{Color, Game, Outcome};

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
    /// Stop once it is clear whether the first engine is stronger by this much, or no stronger
    #[arg(long, value_name = "ELO")]
    sequential: Option<f64>,
    /// End a game early when both engines agree that it is won, or dead level
    #[arg(long)]
    adjudicate: bool,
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
            let (outcome, fallen) = self.play(&mut game, players)?;
            tally.record(side, outcome.winner);
            flags = [flags[0] + fallen[side.index()], flags[1] + fallen[(!side).index()]];
            eprintln!(
                "game {}\tas {side}\t{}\t{:?}\t{tally}\tflags {flags:?}",
                round + 1,
                outcome.result(),
                outcome.reason
            );
            let verdict = self.sequential.and_then(|elo| tally.is_stronger_by(elo));
            if let Some(is_stronger) = verdict.filter(|_| side == Color::Black) {
                writeln!(io::stdout(), "{}", if is_stronger { "stronger" } else { "no stronger" })?;
                break;
            }
        }
        Ok(writeln!(io::stdout(), "{tally}\tflags fallen: {} and {}", flags[0], flags[1])?)
    }

    /// The outcome, and how often White's and Black's flag fell.
    fn play(&self, game: &mut Game, mut players: [&mut UciPlayer; 2]) -> anyhow::Result<(Outcome, [u32; 2])> {
        players.iter_mut().try_for_each(|player| player.new_game())?;
        let (mut left, mut fallen) = ([self.clock.start; 2], [0; 2]);
        let mut scores = Vec::new();
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok((outcome, fallen));
            }
            let (turn, start) = (game.position().turn().index(), Instant::now());
            let (mv, score) = players[turn].go(game, &self.limits(left))?;
            let spent = if self.nodes.is_some() { Duration::ZERO } else { start.elapsed() };
            fallen[turn] += u32::from(spent > left[turn]);
            left[turn] = left[turn].saturating_sub(spent) + self.clock.increment;
            game.play(mv)?;
            scores.push(score.map(|score| if turn == 0 { score } else { -score }.centipawns()));
            if self.adjudicate {
                adjudicate(game, &scores);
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

/// Ends the game if the latest scores, which are White's, leave no doubt.
fn adjudicate(game: &mut Game, scores: &[Option<i32>]) {
    let Some(latest) = scores.last_chunk::<6>() else { return };
    let all = |holds: fn(i32) -> bool| latest.iter().all(|score| score.is_some_and(holds));
    if all(|score| score >= 500) {
        game.resign(Color::Black);
    } else if all(|score| score <= -500) {
        game.resign(Color::White);
    } else if scores.len() >= 70 && all(|score| score.abs() <= 8) {
        game.agree_draw();
    }
}
