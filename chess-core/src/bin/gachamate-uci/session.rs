//! The engine's state between commands.

use chess_core::bot::Bot;
use chess_core::engine::Engine;
use chess_core::notation::uci;
use chess_core::rules::{Game, Move};

use crate::command::{Command, FULL_STRENGTH, Limits, MAX_HASH_MB};
use crate::say;
use crate::thinker::{Task, Thinker};

const DEFAULT_HASH_MB: usize = 16;

pub struct Session {
    game: Game,
    hash_mb: usize,
    seed: u64,
    level: u8,
    /// Lent to the thinker while there is one.
    engine: Option<Engine>,
    thinker: Option<Thinker>,
}

impl Default for Session {
    fn default() -> Session {
        Session {
            game: Game::default(),
            hash_mb: DEFAULT_HASH_MB,
            seed: 0,
            level: FULL_STRENGTH,
            engine: None,
            thinker: None,
        }
    }
}

impl Session {
    pub fn obey(&mut self, command: Command) -> Result<(), String> {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => {
                if self.thinker.is_none() {
                    self.engine = Some(self.take_engine());
                }
                say("readyok");
            }
            Command::NewGame => self.renew(self.hash_mb),
            Command::Hash(megabytes) => self.renew(megabytes),
            Command::Seed(seed) => self.seed = seed,
            Command::Level(level) => self.level = level,
            Command::Position(game) => self.game = game,
            Command::Go(limits) => self.go(limits)?,
            Command::Perft(depth) => self.perft(depth),
            Command::Stop | Command::Quit => self.stop(),
        }
        Ok(())
    }

    /// Ends any search now.
    pub fn stop(&mut self) {
        if let Some(thinker) = self.thinker.take() {
            self.engine = thinker.stop();
        }
    }

    /// Lets any search reach its limit, so that commands can be piped in. One with no limit is stopped.
    pub fn finish(&mut self) {
        if let Some(thinker) = self.thinker.take() {
            self.engine = thinker.finish();
        }
    }

    fn renew(&mut self, hash_mb: usize) {
        self.finish();
        (self.engine, self.hash_mb) = (None, hash_mb);
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::with_hash(self.hash_mb * 1024))
    }

    fn go(&mut self, limits: Limits) -> Result<(), String> {
        let position = self.game.position();
        let read = |text: &String| uci::read(position, text).map_err(|error| format!("`{text}` {error}"));
        let wanted = limits.search_moves.iter().map(read).collect::<Result<Vec<Move>, String>>()?;
        let excluded = position
            .legal_moves()
            .into_iter()
            .filter(|mv| !wanted.is_empty() && !wanted.contains(mv))
            .collect();
        self.finish();
        let bot = Bot::at(self.level).filter(|_| self.level < FULL_STRENGTH);
        let task = Task { game: self.game.clone(), limits, excluded, bot, seed: self.seed };
        self.thinker = Some(Thinker::start(task, self.take_engine()));
        Ok(())
    }

    fn perft(&mut self, depth: u8) {
        self.finish();
        let position = self.game.position();
        let mut total = u64::from(depth == 0);
        for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
            let leaves = position.after(mv).perft(depth - 1);
            say(&format!("{mv}: {leaves}"));
            total += leaves;
        }
        say(&format!("\nNodes searched: {total}"));
    }
}

fn introduce() {
    say(concat!("id name Gachamate ", env!("CARGO_PKG_VERSION")));
    say("id author the Gachamate project");
    say(&format!("option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {MAX_HASH_MB}"));
    say(&format!("option name Seed type spin default 0 min 0 max {}", i32::MAX));
    say(&format!("option name Level type spin default {FULL_STRENGTH} min 1 max {FULL_STRENGTH}"));
    say("uciok");
}
