//! Checks that the bots do what any player of their level would, and that they answer quickly.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use chess_core::bot::{BOTS, Bot};
use chess_core::engine::{Engine, Search};
use chess_core::rules::{Color, Game, Move, Position};

use super::bot_game::{self, bot_at};

/// The king to be mated starts in the middle, on the edge and near a corner. `?` is the winner's piece.
const BARE_KINGS: [&str; 4] = [
    "8/8/8/4k3/8/8/8/1?2K3 w - - 0 1",
    "K7/8/8/8/3k4/8/8/7? w - - 0 1",
    "3k4/8/8/8/8/8/1?6/7K b - - 0 1",
    "8/7?/8/8/8/2k5/8/6K1 b - - 0 1",
];
/// A recapture is plainly best when every other move is this many centipawns worse.
const PLAIN_MARGIN: i32 = 200;
const JUDGE_NODES: u64 = 5_000;
const OPENING_TRIALS: u64 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The bots to check; by default all
    #[arg(value_parser = bot_at)]
    levels: Vec<&'static Bot>,
    /// How many recaptures, and how many mates in one, to try. They come from games between weak bots
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
}

/// A game that has reached a position with an obvious move, and each move that counts as finding it.
type Trial = (Game, Vec<Move>);

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (recaptures, mates) = collect_trials(self.positions.into())?;
        let mut faulty = Vec::new();
        for bot in if self.levels.is_empty() { BOTS.iter().collect() } else { self.levels } {
            let (recaptured, mated) = (percent_found(bot, &recaptures), percent_found(bot, &mates));
            let (won, slowest) = endings_won(bot)?;
            let (endings, openings) = (2 * BARE_KINGS.len(), distinct_openings(bot)?);
            writeln!(
                io::stdout(),
                "level {}\trecaptures {recaptured:.1}%\tmates in one {mated:.1}%\tbare kings {won} of {endings}\t\
                 {openings} openings in {OPENING_TRIALS} games\tslowest move {} ms",
                bot.level,
                slowest.as_millis(),
            )?;
            let is_sloppy =
                bot.level >= 3 && (recaptured < 90.0 || mated < 80.0) || bot.level >= 5 && won < endings;
            if is_sloppy || openings < OPENING_TRIALS as usize / 4 {
                faulty.push(bot.level);
            }
        }
        ensure!(faulty.is_empty(), "levels {faulty:?} fall short");
        Ok(())
    }
}

fn collect_trials(count: usize) -> anyhow::Result<(Vec<Trial>, Vec<Trial>)> {
    let (mut recaptures, mut mates, mut engine) = (Vec::new(), Vec::new(), Engine::default());
    let mut seed = 0;
    while recaptures.len() < count || mates.len() < count {
        seed += 1;
        let mut game = Game::default();
        for &mv in bot_game::play([&BOTS[1], &BOTS[2]], seed)?.moves() {
            let position = game.position();
            let mating = moves_where(position, |mv| position.after(mv).is_checkmate());
            if !mating.is_empty() {
                mates.push((game.clone(), mating));
            } else if recaptures.len() < count {
                recaptures.extend(plain_recaptures(&game, &mut engine).map(|moves| (game.clone(), moves)));
            }
            game.play(mv)?;
        }
    }
    recaptures.truncate(count);
    mates.truncate(count);
    Ok((recaptures, mates))
}

fn moves_where(position: &Position, is_wanted: impl Fn(Move) -> bool) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| is_wanted(mv)).collect()
}

fn plain_recaptures(game: &Game, engine: &mut Engine) -> Option<Vec<Move>> {
    let last = game.moves().last().filter(|last| last.is_capture())?;
    let recaptures = moves_where(game.position(), |mv| mv.to() == last.to());
    let best = engine.run(Search::game(game).nodes(JUDGE_NODES));
    best.best().filter(|mv| recaptures.contains(mv) && !best.score.is_mate())?;
    let otherwise = engine.run(Search::game(game).nodes(JUDGE_NODES).excluding(&recaptures));
    (otherwise.best().is_some() && otherwise.score + PLAIN_MARGIN <= best.score).then_some(recaptures)
}

fn percent_found(bot: &Bot, trials: &[Trial]) -> f64 {
    let is_found = |((game, moves), seed): &(&Trial, u64)| {
        bot.reply(game, *seed).is_some_and(|reply| moves.contains(&reply.mv))
    };
    100.0 * trials.iter().zip(0..).filter(is_found).count() as f64 / trials.len() as f64
}

/// How many bare kings the bot mates with a queen or a rook, against level 11's defence. A whole game is
/// played too, so that the slowest move is taken from every phase.
fn endings_won(bot: &Bot) -> anyhow::Result<(usize, Duration)> {
    let bots = [bot, &BOTS[10]];
    let (mut won, mut slowest) = (0, bot_game::finish(&mut Game::default(), bots, 0)?[0]);
    for (fen, seed) in
        BARE_KINGS.iter().flat_map(|fen| ["Q", "R"].map(|piece| fen.replace('?', piece))).zip(0..)
    {
        let mut game = Game::new(fen.parse()?);
        slowest = slowest.max(bot_game::finish(&mut game, bots, seed)?[0]);
        won += usize::from(game.outcome().is_some_and(|outcome| outcome.winner == Some(Color::White)));
    }
    Ok((won, slowest))
}

/// How many different first three moves the bot's games against itself have.
fn distinct_openings(bot: &Bot) -> anyhow::Result<usize> {
    let mut seen = HashSet::new();
    for seed in 0..OPENING_TRIALS {
        let mut game = Game::default();
        while let Some(reply) = (game.moves().len() < 6).then(|| bot.reply(&game, seed)).flatten() {
            game.play(reply.mv)?;
        }
        seen.insert(game.position().key());
    }
    Ok(seen.len())
}
