//! `lab mine`: finds puzzles in the bots' games.
//!
//! A game holds a sound tactic only now and then. So at each turn the miner tries the move that the bot played,
//! and then the other moves that look safe, which is the kind of slip that a tactic punishes.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use anyhow::Result;
use chess_core::bot::Bot;
use chess_core::engine::Engine;
use chess_core::puzzle::{Puzzle, Theme};
use chess_core::rules::{Game, Move, Position};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::referee::{Referee, RefereeArgs};
use super::{difficulty, forcing, leads, puzzles, solution};

/// Each stage costs many times the one before, and sees only what that one lets through. Stockfish is the last.
const DRAFT_NODES: u64 = 800;
const FINAL_NODES: u64 = 30_000;

/// A game is given up once a side is this many pawns ahead, since every move wins there.
const LOPSIDED: i32 = 10;
const LONGEST_GAME: usize = 140;

/// Neighbouring turns offer the same tactic again and again.
const PLIES_BETWEEN_PUZZLES: usize = 12;
const DRAFTS_PER_TURN: usize = 2;

/// A puzzle is kept while any of its themes is short of its quota, so that rare themes are not drowned.
fn quota(theme: Theme) -> usize {
    match theme {
        Theme::HangingPiece => 450,
        Theme::Fork => 400,
        Theme::MateIn1 => 375,
        Theme::MateIn2 | Theme::Skewer => 150,
        Theme::Promotion => 90,
        Theme::Sacrifice | Theme::Endgame => 0,
        _ => 110,
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Count the shipped puzzles as found already, and print only the rest
    #[arg(long)]
    top_up: bool,
    #[command(flatten)]
    referee: RefereeArgs,
}

struct Miner {
    engine: Engine,
    referee: Referee,
    rng: ChaCha8Rng,
    kept: HashMap<Theme, usize>,
    seen: HashSet<u64>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut miner = Miner {
            engine: Engine::default(),
            referee: Referee::start(&self.referee, 2)?,
            rng: ChaCha8Rng::seed_from_u64(self.seed),
            kept: HashMap::new(),
            seen: HashSet::new(),
        };
        if self.top_up {
            puzzles::shipped()?.iter().for_each(|puzzle| miner.keep(puzzle));
        }
        while Theme::all().any(|theme| miner.is_short(theme)) {
            miner.mine_game()?;
        }
        Ok(())
    }
}

fn lead(position: &Position) -> i32 {
    position.points(position.turn()) - position.points(!position.turn())
}

impl Miner {
    fn mine_game(&mut self) -> Result<()> {
        let bot = Bot::dial(self.rng.random_range(800..=1200));
        let (mut game, seed) = (Game::default(), self.rng.random());
        let mut resume_at = PLIES_BETWEEN_PUZZLES;
        while game.moves().len() < LONGEST_GAME && lead(game.position()).abs() < LOPSIDED {
            let Some(reply) = bot.reply(&game, seed).filter(|_| game.outcome().is_none()) else { break };
            let ply = game.moves().len();
            if ply >= resume_at
                && let Some(puzzle) = self.dig(game.position(), reply.mv)
            {
                if puzzles::is_fit_to_ship(&mut self.referee, &puzzle)? {
                    self.keep(&puzzle);
                    writeln!(io::stdout(), "{puzzle}")?;
                }
                resume_at = ply + PLIES_BETWEEN_PUZZLES;
            }
            game.play(reply.mv)?;
        }
        Ok(())
    }

    fn dig(&mut self, before: &Position, played: Move) -> Option<Puzzle> {
        let mut slips = before.legal_moves();
        slips.shuffle(&mut self.rng);
        slips.sort_by_key(|&mv| mv != played);
        let short: Vec<Theme> = Theme::all().filter(|&theme| self.is_short(theme)).collect();
        let has_tactic = |position: &Position| {
            position.legal_moves().into_iter().any(|mv| {
                short.iter().any(|&theme| leads::suggests(theme, position, mv))
                    && forcing::is_tactic(position, mv)
            })
        };
        let promising = slips.into_iter().map(|mv| (mv, before.after(mv))).filter(|(mv, position)| {
            lead(position) <= 1
                && if forcing::has_capture(position) {
                    *mv == played && short.contains(&Theme::HangingPiece)
                } else {
                    has_tactic(position)
                }
        });
        promising.take(DRAFTS_PER_TURN).find_map(|(mv, position)| self.prove(&position, mv))
    }

    fn prove(&mut self, position: &Position, last: Move) -> Option<Puzzle> {
        // The collection stores no counters, so the puzzle must stand without them.
        let position: Position = position.to_string().rsplitn(3, ' ').last()?.parse().ok()?;
        let draft = self.wanted(&position, last, DRAFT_NODES)?;
        self.seen.insert(position.key()).then_some(())?;
        let line =
            self.wanted(&position, last, if draft.len() == 1 { FINAL_NODES / 2 } else { FINAL_NODES })?;
        let rating = difficulty::estimate(&position, &line);
        Some(Puzzle::new(position, (last.from(), last.to()), line, rating))
    }

    fn keep(&mut self, puzzle: &Puzzle) {
        self.seen.insert(puzzle.position().key());
        puzzle.themes().iter().for_each(|&theme| *self.kept.entry(theme).or_default() += 1);
    }

    fn wanted(&mut self, position: &Position, last: Move, nodes: u64) -> Option<Vec<Move>> {
        let line = solution::find(&mut self.engine, position, nodes)?;
        let themes = Theme::of(position, &line);
        let is_recapture = last.is_capture() && line[0].to() == last.to();
        let is_dull = line.len() == 1 && (is_recapture || themes.contains(&Theme::Advantage));
        (!is_dull && themes.iter().any(|&theme| self.is_short(theme))).then_some(line)
    }

    fn is_short(&self, theme: Theme) -> bool {
        self.kept.get(&theme).copied().unwrap_or(0) < quota(theme)
    }
}
