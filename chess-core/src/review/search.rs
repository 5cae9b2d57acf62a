//! Asks the engine about one position of a game.

use super::assessment::LINE_PLIES;
use super::forecast::{CLEAR_GAIN, Forecast};
use super::material::exchange;
use super::{Assessment, Eval};
use crate::engine::{Analysis, Engine, Search};
use crate::rules::{Color, Game, Move, Position, Reason};

/// The effort for one search. It is in nodes, so that every device gives the same review.
const NODES: u64 = 50_000;

/// Assesses the position after `ply` moves of a game, or the last one if there are fewer.
///
/// The answer depends on nothing but that position and those before it, so positions can be assessed in any
/// order, during a match or after it.
pub fn assess(game: &Game, ply: usize) -> Assessment {
    assess_with(game, ply, NODES)
}

/// Like [`assess`], with this many nodes for each search.
pub fn assess_with(game: &Game, ply: usize, nodes: u64) -> Assessment {
    let ends_drawn = game.outcome().is_some_and(|outcome| {
        matches!(outcome.reason, Reason::InsufficientMaterial | Reason::Threefold | Reason::FiftyMoves)
    });
    if ends_drawn && ply >= game.moves().len() {
        return Assessment::new(Eval::Centipawns(0), &[]);
    }
    let (position, mut engine) = (game.position_after(ply), Engine::default());
    let first = engine.run(Search::game_after(game, ply).nodes(nodes));
    let quick =
        Assessment::new(eval(&first, position.turn()), &extended(&mut engine, position, first.line, nodes));
    let earlier = game.position_after(ply.min(game.moves().len()).saturating_sub(1));
    if !needs_proof(earlier, position, &quick) {
        return quick;
    }

    let second = engine.run(Search::game_after(game, ply).nodes(nodes));
    Assessment::new(eval(&second, position.turn()), &played_out(&mut engine, position, second.best(), nodes))
}

fn eval(analysis: &Analysis, turn: Color) -> Eval {
    match analysis.score.mate() {
        Some(moves) => {
            Eval::Mate { winner: if moves > 0 { turn } else { !turn }, moves: moves.unsigned_abs() }
        }
        None if turn == Color::White => Eval::Centipawns(analysis.score.centipawns()),
        None => Eval::Centipawns(-analysis.score.centipawns()),
    }
}

/// Whether the line wins material by more than a plain capture, in a game that is still open.
fn needs_proof(earlier: &Position, position: &Position, assessment: &Assessment) -> bool {
    let forecast = Forecast::new(earlier, position, assessment);
    let is_plain = forecast.line.first().is_some_and(|&mv| exchange(position, mv) >= CLEAR_GAIN);
    forecast.gain > 0 && !is_plain && matches!(assessment.eval(), Eval::Centipawns(-1000..=1000))
}

/// The end of a search's line is little more than a guess, so each move gets a search of its own.
fn played_out(engine: &mut Engine, position: &Position, first: Option<Move>, nodes: u64) -> Vec<Move> {
    let mut position = position.clone();
    let next = |&mv: &Move| {
        position.play(mv);
        engine.run(Search::position(&position).nodes(nodes / 5)).best()
    };
    std::iter::successors(first, next).take(LINE_PLIES).collect()
}

/// A search that ends in the middle of changing its mind gives only a move or two, which proves nothing.
fn extended(engine: &mut Engine, position: &Position, mut line: Vec<Move>, nodes: u64) -> Vec<Move> {
    if (1..LINE_PLIES).contains(&line.len()) {
        let end = line.iter().fold(position.clone(), |position, &mv| position.after(mv));
        line.extend(engine.run(Search::position(&end).nodes(nodes >> (line.len() + 1))).line);
    }
    line
}
