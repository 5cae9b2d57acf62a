//! Asks the engine about one position of a game.

use super::{Assessment, Eval};
use crate::engine::{Engine, Search};
use crate::rules::{Color, Game, Reason};

/// The effort for one position. It is in nodes, so that every device gives the same review.
const NODES: u64 = 70_000;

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
    let analysis = Engine::default().run(Search::game_after(game, ply).nodes(NODES));
    let eval = match analysis.score.mate() {
        Some(moves) => {
            Eval::Mate { winner: if moves > 0 { turn } else { !turn }, moves: moves.unsigned_abs() }
        }
        None if turn == Color::White => Eval::Centipawns(analysis.score.centipawns()),
        None => Eval::Centipawns(-analysis.score.centipawns()),
    };
    Assessment::new(eval, &analysis.line)
}
