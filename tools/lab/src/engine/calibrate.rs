//! Measures how much Win% a player throws away, by a judge's scores, so that bots can be matched to people.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chess_core::bot::Bot;
use chess_core::pgn::Reader;
use chess_core::rules::{Color, Game};

use super::bot_game::{self, bot_at};
use super::{UciPlayer, expected_score, read_text};

/// Level, then the mean loss and the percentage of moves losing 15 or more in its Lichess rating band.
const HUMANS: [(u8, f64, f64); 5] =
    [(3, 8.3, 17.5), (4, 6.4, 12.0), (5, 5.8, 10.4), (6, 5.0, 8.5), (7, 4.6, 7.9)];
const SHORTEST_GAME: usize = 20;
const OPENING_PLIES: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// The bots to measure, each in games against itself
    #[arg(value_parser = bot_at, required_unless_present = "humans")]
    levels: Vec<&'static Bot>,
    /// A PGN of people's games to measure in the same way
    #[arg(long)]
    humans: Vec<PathBuf>,
    /// The judge, as PROGRAM[,OPTION=VALUE...]
    #[arg(long, default_value = "stockfish")]
    judge: String,
    /// The judge's nodes for each position
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// How many games of 20 plies or more to measure
    #[arg(long, default_value_t = 120)]
    games: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut judge = UciPlayer::start(&self.judge)?;
        for file in &self.humans {
            self.measure(&file.display().to_string(), read_games(file)?, &mut judge)?;
        }
        let mut unlike = Vec::new();
        for bot in &self.levels {
            let games = (0..).map(|round| bot_game::play([bot, bot], self.seed.wrapping_add(round)));
            let (mean, blunders) = self.measure(&format!("level {}", bot.level), games, &mut judge)?;
            let humans = HUMANS.iter().find(|humans| humans.0 == bot.level);
            if humans.is_some_and(|humans| {
                (mean / humans.1 - 1.0).abs() > 0.2 || (blunders / humans.2 - 1.0).abs() > 0.3
            }) {
                unlike.push(bot.level);
            }
        }
        ensure!(unlike.is_empty(), "levels {unlike:?} are not within 20% and 30% of their human band");
        Ok(())
    }

    /// Prints the figures, and returns the mean loss and the percentage of moves losing 15 or more.
    fn measure(
        &self,
        name: &str,
        games: impl Iterator<Item = anyhow::Result<Game>>,
        judge: &mut UciPlayer,
    ) -> anyhow::Result<(f64, f64)> {
        let mut losses = Vec::new();
        let is_short =
            |game: &anyhow::Result<Game>| game.as_ref().is_ok_and(|game| game.moves().len() < SHORTEST_GAME);
        for game in games.filter(|game| !is_short(game)).take(self.games) {
            losses.extend(self.losses(&game?, judge)?);
        }
        ensure!(!losses.is_empty(), "{name} has no moves to measure");
        let count = losses.len() as f64;
        let percent_losing =
            |least: f64| 100.0 * losses.iter().filter(|&&loss| loss >= least).count() as f64 / count;
        let (mean, blunders, howlers) =
            (losses.iter().sum::<f64>() / count, percent_losing(15.0), percent_losing(30.0));
        writeln!(
            io::stdout(),
            "{name}\t{count} moves\tmean loss {mean:.2}\t{blunders:.1}% lose 15\t{howlers:.1}% lose 30"
        )?;
        Ok((mean, blunders))
    }

    /// The loss of each move after the opening that was made while the game was still open.
    fn losses(&self, played: &Game, judge: &mut UciPlayer) -> anyhow::Result<Vec<f64>> {
        judge.new_game()?;
        let (mut game, mut chances) = (Game::new(played.start().clone()), Vec::new());
        for &mv in played.moves() {
            game.play_on(mv)?;
            if game.moves().len() >= OPENING_PLIES {
                chances.push((game.position().turn(), self.white_win_percent(&game, judge)?));
            }
        }
        let open = chances.windows(2).filter(|pair| (10.0..=90.0).contains(&pair[0].1));
        let drops =
            open.map(|pair| (pair[0].1 - pair[1].1) * if pair[0].0 == Color::White { 1.0 } else { -1.0 });
        Ok(drops.map(|drop| drop.max(0.0)).collect())
    }

    fn white_win_percent(&self, game: &Game, judge: &mut UciPlayer) -> anyhow::Result<f64> {
        let position = game.position();
        let centipawns = if position.legal_moves().is_empty() {
            if position.in_check() { -1000 } else { 0 }
        } else {
            let (_, score) = judge.go(game, &format!("nodes {}", self.nodes))?;
            score.context("the judge gave no score")?.centipawns().clamp(-1000, 1000)
        };
        Ok(100.0
            * expected_score(f64::from(if position.turn() == Color::White {
                centipawns
            } else {
                -centipawns
            })))
    }
}

fn read_games(file: &Path) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Game>>> {
    Ok(Reader::new(read_text(file)?.as_bytes())?.map(|game| Ok(game?.game())))
}
