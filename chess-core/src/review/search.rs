//! Asks the engine about one position of a game.

use super::assessment::LINE_PLIES;
use super::{Assessment, Eval};
use crate::engine::{Engine, Search};
use crate::rules::{Color, Game, Move, Position, Reason};

/// The effort for one position. It is in nodes, so that every device gives the same review.
const NODES: u64 = 50_000;

/// Assesses the position after `ply` moves of a game, or the last one if there are fewer.
///
/// The answer depends on nothing but that position and those before it, so positions can be assessed in any
/// order, during a match or after it.
pub fn assess(game: &Game, ply: usize) -> Assessment {
    let ends_drawn = game.outcome().is_some_and(|outcome| {
        matches!(outcome.reason, Reason::InsufficientMaterial | Reason::Threefold | Reason::FiftyMoves)
    });
    if ends_drawn && ply >= game.moves().len() {
        return Assessment::new(Eval::Centipawns(0), &[]);
    }
    let turn = game.position_after(ply).turn();
    let mut engine = Engine::default();
    let analysis = engine.run(Search::game_after(game, ply).nodes(NODES));
    let eval = match analysis.score.mate() {
        Some(moves) => {
            Eval::Mate { winner: if moves > 0 { turn } else { !turn }, moves: moves.unsigned_abs() }
        }
        None if turn == Color::White => Eval::Centipawns(analysis.score.centipawns()),
        None => Eval::Centipawns(-analysis.score.centipawns()),
    };
    Assessment::new(eval, &extended(&mut engine, game.position_after(ply), analysis.line))
}

/// A search that ends in the middle of changing its mind gives only a move or two, which proves nothing.
fn extended(engine: &mut Engine, position: &Position, mut line: Vec<Move>) -> Vec<Move> {
    if (1..LINE_PLIES).contains(&line.len()) {
        let end = line.iter().fold(position.clone(), |position, &mv| position.after(mv));
        line.extend(engine.run(Search::position(&end).nodes(NODES >> (line.len() + 1))).line);
    }
    line
}
