//! The engine's state between commands.

use chess_core::bot::{Bot, RATINGS};
use chess_core::engine::Engine;
use chess_core::rules::Game;

use crate::command::{Command, FULL_STRENGTH, MAX_HASH_MB, MAX_LINES};
use crate::limits::Limits;
use crate::say;
use crate::signals::Signals;
use crate::task::{self, Task};
use crate::thinker::Thinker;

const DEFAULT_HASH_MB: usize = 16;
const DEFAULT_ELO: u16 = 1200;

pub struct Session {
    /// `None` while the last position sent is one that was refused.
    game: Option<Game>,
    seed: u64,
    level: u8,
    limits_strength: bool,
    elo: u16,
    plays_likeliest: bool,
    lines: usize,
    may_ponder: bool,
    thinker: Thinker,
}

impl Default for Session {
    fn default() -> Session {
        let thinker = Thinker::start(Engine::with_hash(DEFAULT_HASH_MB * 1024));
        Session {
            game: Some(Game::default()),
            seed: 0,
            level: FULL_STRENGTH,
            limits_strength: false,
            elo: DEFAULT_ELO,
            plays_likeliest: false,
            lines: 1,
            may_ponder: false,
            thinker,
        }
    }
}

impl Session {
    pub fn obey(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => {
                self.thinker.catch_up();
                say("readyok");
            }
            Command::NewGame => self.thinker.queue(Engine::clear),
            Command::Hash(megabytes) => {
                self.thinker.queue(move |engine| *engine = Engine::with_hash(megabytes * 1024))
            }
            Command::Seed(seed) => self.seed = seed,
            Command::Level(level) => self.level = level,
            Command::LimitStrength(limits) => self.limits_strength = limits,
            Command::Elo(elo) => self.elo = elo,
            Command::Likeliest(plays) => self.plays_likeliest = plays,
            Command::MultiPv(lines) => self.lines = lines,
            Command::Ponder(may_ponder) => self.may_ponder = may_ponder,
            Command::Position(game) => {
                self.game = None;
                self.game = Some(game?);
            }
            Command::Go(limits) => self.go(limits),
            Command::Perft(depth) => self.perft(depth)?,
            Command::PonderHit => self.thinker.ponder_hit(),
            Command::Stop | Command::Quit => self.thinker.stop(|_| true),
        }
        Ok(())
    }

    /// Ends any search now. A count is worth nothing unfinished, and scripts send `quit` straight after it.
    pub fn quit(self) {
        self.thinker.stop(|search| !search.is_perft);
        self.finish();
    }

    /// Lets any search reach its limit.
    pub fn finish(self) {
        self.thinker.finish();
    }

    fn go(&mut self, limits: Limits) {
        let signals =
            Signals { is_infinite: limits.is_infinite, is_ponder: limits.is_ponder, ..Signals::default() };
        let rated = self.limits_strength.then(|| Bot::dial(self.elo));
        let bot = rated.or(Bot::at(self.level).filter(|_| self.level < FULL_STRENGTH));
        let task = Task {
            game: self.game.clone(),
            limits,
            bot,
            plays_likeliest: self.limits_strength && self.plays_likeliest,
            seed: self.seed,
            lines: self.lines,
            names_ponder_move: self.may_ponder,
        };
        self.thinker.search(signals, move |engine, signals| task.answer(engine, signals));
    }

    fn perft(&mut self, depth: u8) -> Result<(), String> {
        let position = self.game.as_ref().ok_or("the last position was refused")?.position().clone();
        let signals = Signals { is_perft: true, ..Signals::default() };
        self.thinker.search(signals, move |_, signals| task::perft(&position, depth, signals));
        Ok(())
    }
}

fn introduce() {
    say(concat!("id name Gachamate ", env!("CARGO_PKG_VERSION")));
    say("id author the Gachamate project");
    say(&format!("option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {MAX_HASH_MB}"));
    say(&format!("option name Seed type spin default 0 min 0 max {}", i32::MAX));
    say(&format!("option name Level type spin default {FULL_STRENGTH} min 1 max {FULL_STRENGTH}"));
    say(&format!("option name MultiPV type spin default 1 min 1 max {MAX_LINES}"));
    say("option name Ponder type check default false");
    say("option name UCI_LimitStrength type check default false");
    say(&format!(
        "option name UCI_Elo type spin default {DEFAULT_ELO} min {} max {}",
        RATINGS.start(),
        RATINGS.end()
    ));
    say("option name Likeliest type check default false");
    say("uciok");
}
