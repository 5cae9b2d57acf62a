//! Answers one `go` on a thread of its own, so that `stop` and `isready` are still heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use chess_core::bot::Bot;
use chess_core::engine::{Analysis, Engine, Search, TimeBudget};
use chess_core::notation::uci;
use chess_core::rules::{Game, Move};

use crate::command::Limits;
use crate::say;

pub struct Task {
    pub game: Game,
    pub limits: Limits,
    pub excluded: Vec<Move>,
    /// `None` for the full engine.
    pub bot: Option<&'static Bot>,
    pub seed: u64,
}

impl Task {
    fn budget(&self) -> Option<TimeBudget> {
        let (limits, side) = (&self.limits, self.game.position().turn().index());
        let on_clock = |left| TimeBudget::on_clock(left, limits.increments[side], limits.moves_to_go);
        limits.move_time.map(TimeBudget::fixed).or(limits.clocks[side].map(on_clock))
    }

    fn is_endless(&self) -> bool {
        self.limits.is_infinite
            || self.budget().is_none() && self.limits.nodes.is_none() && self.limits.depth.is_none()
    }

    fn search(&self, engine: &mut Engine, stop: &AtomicBool, start: Instant) -> Option<Move> {
        let elapsed = || start.elapsed();
        let report = |analysis: &Analysis| say(&describe(analysis, start.elapsed()));
        let search = Search::game(&self.game).excluding(&self.excluded).stop_flag(stop).reporting(&report);
        let search =
            search.nodes(self.limits.nodes.unwrap_or(u64::MAX)).depth(self.limits.depth.unwrap_or(u8::MAX));
        let analysis = engine.run(match self.budget() {
            Some(budget) => search.time(budget, &elapsed),
            None => search,
        });
        report(&analysis);
        analysis.best()
    }
}

fn describe(analysis: &Analysis, elapsed: Duration) -> String {
    let Analysis { score, depth, nodes, line, .. } = analysis;
    let score = score.mate().map_or(format!("cp {}", score.centipawns()), |moves| format!("mate {moves}"));
    let rate = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let pv = if line.is_empty() { String::new() } else { format!(" pv {}", uci::write_line(line)) };
    format!("info depth {depth} score {score} nodes {nodes} nps {rate} time {}{pv}", elapsed.as_millis())
}

pub struct Thinker {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl Thinker {
    pub fn start(task: Task, mut engine: Engine) -> Thinker {
        let (stop, start, is_endless) = (Arc::new(AtomicBool::new(false)), Instant::now(), task.is_endless());
        let flag = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let best = match task.bot {
                Some(bot) => bot.reply(&task.game, task.seed).map(|reply| reply.mv),
                None => task.search(&mut engine, &flag, start),
            };
            // The protocol forbids answering `go infinite` before `stop`, even with a mate in hand.
            while task.limits.is_infinite && !flag.load(Ordering::Relaxed) {
                thread::park();
            }
            say(&format!("bestmove {}", best.map_or("0000".to_owned(), |mv| mv.to_string())));
            engine
        });
        Thinker { thread, stop, is_endless }
    }

    /// Ends the search now, and gives the engine back.
    pub fn stop(self) -> Option<Engine> {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
        self.thread.join().ok()
    }

    /// Waits for the search if it will end by itself, and gives the engine back.
    pub fn finish(self) -> Option<Engine> {
        if self.is_endless { self.stop() } else { self.thread.join().ok() }
    }
}
