//! Answers one `go`.

use std::thread;
use std::time::{Duration, Instant};

use chess_core::bot::Bot;
use chess_core::engine::{Analysis, Engine, Score, Search};
use chess_core::notation::uci;
use chess_core::rules::{Game, Move, Position};

use crate::limits::Limits;
use crate::signals::Signals;
use crate::{complain, say};

/// A count this shallow ends too soon to be worth interrupting.
const UNBROKEN_PERFT_DEPTH: u8 = 4;

pub struct Task {
    /// `None` if the last position was refused.
    pub game: Option<Game>,
    pub limits: Limits,
    /// `None` for the full engine.
    pub bot: Option<Bot>,
    /// The bot plays the human model's top move, and does not draw one.
    pub plays_likeliest: bool,
    pub seed: u64,
    pub lines: usize,
    pub names_ponder_move: bool,
}

impl Task {
    pub fn answer(&self, engine: &mut Engine, signals: &Signals) {
        let line = self.game.as_ref().map_or_else(Vec::new, |game| match self.bot {
            Some(bot) if self.plays_likeliest => Vec::from_iter(bot.likeliest(game, &self.excluded(game))),
            Some(bot) => bot
                .reply_excluding(game, self.seed, &self.excluded(game))
                .iter()
                .map(|reply| reply.mv)
                .collect(),
            None => self.search(game, engine, signals),
        });
        while signals.is_held() {
            thread::park();
        }
        say(&match line[..] {
            [] => "bestmove 0000".to_owned(),
            [best, reply, ..] if self.names_ponder_move => format!("bestmove {best} ponder {reply}"),
            [best, ..] => format!("bestmove {best}"),
        });
    }

    /// The moves that `searchmoves` leaves out: none, if it names no legal one.
    fn excluded(&self, game: &Game) -> Vec<Move> {
        let read = |text: &String| {
            uci::read(game.position(), text).inspect_err(|error| complain(&format!("`{text}` {error}"))).ok()
        };
        let wanted: Vec<Move> = self.limits.search_moves.iter().filter_map(read).collect();
        game.position()
            .legal_moves()
            .into_iter()
            .filter(|mv| !wanted.is_empty() && !wanted.contains(mv))
            .collect()
    }

    fn search(&self, game: &Game, engine: &mut Engine, signals: &Signals) -> Vec<Move> {
        let (limits, excluded, start) = (&self.limits, self.excluded(game), Instant::now());
        let charged = || signals.charged(start);
        let report = |analysis: &Analysis| say(&describe(analysis, start.elapsed()));
        let search = Search::game(game)
            .excluding(&excluded)
            .lines(self.lines)
            .stop_flag(&signals.stop)
            .reporting(&report)
            .nodes(limits.nodes.unwrap_or(u64::MAX))
            .depth(limits.depth().unwrap_or(u8::MAX))
            .mate(limits.mate.unwrap_or(0));
        let analysis = engine.run(match limits.budget(game.position().turn()) {
            Some(budget) => search.time(budget, &charged),
            None => search,
        });
        report(&analysis);
        analysis.line
    }
}

/// An `info` line for each line of play, or one with no `pv` if there is no move.
fn describe(analysis: &Analysis, elapsed: Duration) -> String {
    let Analysis { depth, nodes, .. } = analysis;
    let rate = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let effort = format!("nodes {nodes} nps {rate} time {}", elapsed.as_millis());
    if analysis.best().is_none() {
        return format!("info depth {depth} score {} {effort}", write_score(analysis.score));
    }
    let lines = analysis.lines().zip(1..).map(|((score, moves), rank)| {
        let (score, moves) = (write_score(score), uci::write_line(moves));
        format!("info depth {depth} multipv {rank} score {score} {effort} pv {moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn write_score(score: Score) -> String {
    score.mate().map_or(format!("cp {}", score.centipawns()), |moves| format!("mate {moves}"))
}

pub fn perft(position: &Position, depth: u8, signals: &Signals) {
    let mut total = u64::from(depth == 0);
    for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
        let Some(leaves) = count(&position.after(mv), depth - 1, signals) else {
            return say("info string perft was stopped");
        };
        say(&format!("{mv}: {leaves}"));
        total += leaves;
    }
    say(&format!("\nNodes searched: {total}"));
}

fn count(position: &Position, depth: u8, signals: &Signals) -> Option<u64> {
    match depth {
        ..=UNBROKEN_PERFT_DEPTH => Some(position.perft(depth)),
        _ if signals.is_stopped() => None,
        _ => {
            position.legal_moves().into_iter().map(|mv| count(&position.after(mv), depth - 1, signals)).sum()
        }
    }
}
