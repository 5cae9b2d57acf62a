//! Checks that the bots do what any player of their level would, and that they answer quickly.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use chess_core::bot::Bot;
use chess_core::engine::{Engine, Search};
use chess_core::rules::{Color, Game, Move, Position};

use super::bot_game::{self, or_everyone, parse_bot};
use crate::human::corpus::{self, Rated};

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
/// A bot may find an obvious move this many percentage points more or less often than people.
const TOLERANCE: f64 = 15.0;

#[derive(clap::Args)]
pub struct Args {
    /// The bots to check, as levels, ids or ratings; by default every character
    #[arg(value_parser = parse_bot)]
    bots: Vec<Bot>,
    /// How many recaptures, and how many mates in one, to try. They come from games between weak bots
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
    /// Take them from these rated games instead, as for `human-match`, and compare with the people who played
    #[arg(long)]
    people: Option<PathBuf>,
}

/// A game that has reached a position with an obvious move.
struct Trial {
    game: Game,
    /// Each move that counts as finding it.
    obvious: Vec<Move>,
    was_found: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let people = self.people.as_deref().map(corpus::held_out).transpose()?;
        let (mut faulty, count) = (Vec::new(), usize::from(self.positions));
        for bot in or_everyone(&self.bots) {
            let peers = people.as_ref().filter(|_| chess_core::human::RATINGS.contains(&bot.rating));
            let trials = match peers {
                Some(games) => collect_trials(
                    corpus::turns(games, bot.rating - 100..bot.rating + 100)
                        .map(|(rated, ply)| (rated.until(ply), rated.game.moves()[ply])),
                    count,
                ),
                None => collect_trials((0..).map_while(weak_game).flat_map(turns_of), count),
            };
            write!(io::stdout(), "{}", bot.key())?;
            let mut is_sloppy = false;
            for (name, trials) in ["recaptures", "mates in one"].into_iter().zip(trials) {
                let found = percent_found(bot, &trials);
                write!(io::stdout(), "\t{name} {found:.1}%")?;
                if peers.is_some() {
                    let theirs = 100.0 * trials.iter().filter(|trial| trial.was_found).count() as f64
                        / trials.len() as f64;
                    write!(io::stdout(), ", people {theirs:.1}% of {}", trials.len())?;
                    is_sloppy |= (found - theirs).abs() > TOLERANCE;
                }
            }
            let ((won, slowest), endings, openings) =
                (endings_won(bot)?, 2 * BARE_KINGS.len(), distinct_openings(bot)?);
            writeln!(
                io::stdout(),
                "\tbare kings {won} of {endings}\t{openings} openings in {OPENING_TRIALS} games\tslowest move {} ms",
                slowest.as_millis(),
            )?;
            if is_sloppy || bot.rating >= 1200 && won < endings || openings < OPENING_TRIALS as usize / 4 {
                faulty.push(bot.key());
            }
        }
        ensure!(faulty.is_empty(), "{faulty:?} fall short");
        Ok(())
    }
}

fn weak_game(seed: u64) -> Option<Rated> {
    let game = bot_game::play([Bot::dial(500), Bot::dial(800)], seed).ok()?;
    Some(Rated { ratings: [500, 800], points: None, game })
}

fn turns_of(rated: Rated) -> impl Iterator<Item = (Game, Move)> {
    (0..rated.game.moves().len()).map(move |ply| (rated.until(ply), rated.game.moves()[ply]))
}

/// Up to `count` recaptures and as many mates, from games and the move that came next in each.
fn collect_trials(turns: impl Iterator<Item = (Game, Move)>, count: usize) -> [Vec<Trial>; 2] {
    let (mut recaptures, mut mates, mut engine) = (Vec::new(), Vec::new(), Engine::default());
    for (game, played) in turns {
        let mating = moves_where(game.position(), |mv| game.position().after(mv).is_checkmate());
        let (trials, obvious) = match mating.is_empty() {
            false => (&mut mates, Some(mating)),
            true if recaptures.len() < count => (&mut recaptures, plain_recaptures(&game, &mut engine)),
            true => continue,
        };
        if let Some(obvious) = obvious.filter(|_| trials.len() < count) {
            trials.push(Trial { was_found: obvious.contains(&played), game, obvious });
        }
        if recaptures.len() == count && mates.len() == count {
            break;
        }
    }
    [recaptures, mates]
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

fn percent_found(bot: Bot, trials: &[Trial]) -> f64 {
    let is_found = |(trial, seed): &(&Trial, u64)| {
        bot.reply(&trial.game, *seed).is_some_and(|reply| trial.obvious.contains(&reply.mv))
    };
    100.0 * trials.iter().zip(0..).filter(is_found).count() as f64 / trials.len() as f64
}

/// How many bare kings the bot mates with a queen or a rook, against a master's defence. A whole game is
/// played too, so that the slowest move is taken from every phase.
fn endings_won(bot: Bot) -> anyhow::Result<(usize, Duration)> {
    let bots = [bot, Bot::dial(2300)];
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
fn distinct_openings(bot: Bot) -> anyhow::Result<usize> {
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
