//! Asks the engine about one position of a game, and about the move that led to it.
//!
//! Effort is counted in nodes, so that every device gives the same review. Most moves get a glance. One that looks
//! wrong is searched again beside the best other move, from the position that both were made in.

use super::assessment::{LINE_PLIES, Line};
use super::case::Case;
use super::{Assessment, Eval, draws, mates};
use crate::engine::{Engine, Search};
use crate::rules::{Game, Move, Position};

const GLANCE_NODES: u64 = 7_000;
const LOOK_NODES: u64 = 22_000;
const STUDY_NODES: u64 = 110_000;
/// For a hint or a threat, which is one search that the player waits for.
const ADVICE_NODES: u64 = 150_000;
/// For each move that is added to a short line.
const STEP_NODES: u64 = 2_000;

/// A glance that shows a loss of this much Win% is followed by a look.
const SUSPECT_LOSS: f32 = 2.5;
/// A look that shows this much is followed by a study, unless the cause is plain.
const LIKELY_LOSS: f32 = 4.0;
/// No deeper search brings a loss like this back under a blunder.
const CERTAIN_LOSS: f32 = 22.0;

/// Assesses the position after `ply` moves of a game, or the last one if there are fewer.
///
/// The engine is cleared first. The answer depends on nothing but that position, those before it and the size of the
/// engine's table, so positions can be assessed in any order, during a match or after it.
pub fn assess(engine: &mut Engine, game: &Game, ply: usize) -> Assessment {
    assess_in_passes(engine, game, ply, &[LOOK_NODES, STUDY_NODES])
}

/// Like [`assess`], but no fault is confirmed. It is for simulations, and not to be shown to a player.
pub fn glance(engine: &mut Engine, game: &Game, ply: usize) -> Assessment {
    assess_in_passes(engine, game, ply, &[])
}

fn assess_in_passes(engine: &mut Engine, game: &Game, ply: usize, passes: &[u64]) -> Assessment {
    engine.clear();
    let ply = ply.min(game.moves().len());
    let mut searcher = Searcher { engine, game };
    let mut own = searcher.best(ply, if ply == 0 { LOOK_NODES } else { GLANCE_NODES });
    let Some(index) = ply.checked_sub(1).filter(|&index| game.position_after(index).count_moves() > 1) else {
        return Assessment::new(&own, None);
    };
    let mut other = searcher.best_other(index, GLANCE_NODES);
    for (&nodes, is_needed) in passes.iter().zip([is_suspect, is_in_doubt]) {
        if !is_needed(&Case::new(game, index, own.clone(), other.clone())) {
            break;
        }
        other = searcher.best_other(index, nodes);
        // With one move to search and not thirty, half the nodes go about as deep.
        own = searcher.after_played(index, nodes / 2);
        searcher.lengthen(game.position_after(index), &mut other);
        searcher.lengthen(game.position_after(ply), &mut own);
    }
    Assessment::new(&own, Some(&other))
}

/// A deeper assessment of a game's current position alone, for a [`super::Hint`].
pub fn assess_for_hint(engine: &mut Engine, game: &Game) -> Assessment {
    engine.clear();
    let (mut searcher, position) = (Searcher { engine, game }, game.position());
    let mut line = searcher.best(game.moves().len(), ADVICE_NODES);
    searcher.lengthen(position, &mut line);
    Assessment::new(&line, None)
}

/// What the other side would do if the side to move could pass, for a [`super::Threat`].
pub fn assess_for_threat(engine: &mut Engine, position: &Position) -> Assessment {
    assess_for_hint(engine, &Game::new(position.passed().unwrap_or_else(|| position.clone())))
}

fn is_suspect(case: &Case) -> bool {
    case.drop() >= SUSPECT_LOSS
        || case.wastes_material()
        || case.piece_left().is_some()
        || case.changes_mate()
        || case.is_find()
}

fn is_in_doubt(case: &Case) -> bool {
    let is_settled = case.drop() >= CERTAIN_LOSS && case.has_plain_cause();
    // Praise for a sacrifice needs as much proof as blame does.
    let is_sacrifice = case.drop() < LIKELY_LOSS && !case.is_decided() && case.piece_left().is_some();
    case.drop() >= LIKELY_LOSS && !is_settled || is_sacrifice || case.changes_mate()
}

struct Searcher<'a> {
    engine: &'a mut Engine,
    game: &'a Game,
}

impl Searcher<'_> {
    fn run(&mut self, ply: usize, excluded: &[Move], nodes: u64) -> Line {
        let found = self.engine.run(Search::game_after(self.game, ply).excluding(excluded).nodes(nodes));
        Line { eval: Eval::of(found.score, self.game.position_after(ply).turn()), moves: found.line }
    }

    fn best(&mut self, ply: usize, nodes: u64) -> Line {
        let line = self.run(ply, &[], nodes);
        self.by_the_rules(ply, line)
    }

    /// The best line that starts with any move but the one at `index`.
    fn best_other(&mut self, index: usize, nodes: u64) -> Line {
        let (position, played) = (self.game.position_after(index), self.game.moves()[index]);
        let line = self.run(index, &[played], nodes);
        let corrected = mates::corrected(position, line.clone());
        if corrected.moves.first() == Some(&played) { line } else { corrected }
    }

    /// The best line after the move at `index`, searched from the position before it.
    fn after_played(&mut self, index: usize, nodes: u64) -> Line {
        let (position, played) = (self.game.position_after(index), self.game.moves()[index]);
        let others: Vec<Move> = position.legal_moves().iter().copied().filter(|&mv| mv != played).collect();
        let Line { eval, moves } = self.run(index, &others, nodes);
        let eval = match eval {
            Eval::Mate { winner, moves } if winner == position.turn() => {
                Eval::Mate { winner, moves: moves - 1 }
            }
            eval => eval,
        };
        self.by_the_rules(index + 1, Line { eval, moves: moves.into_iter().skip(1).collect() })
    }

    /// The engine does not ask whether its root is drawn already, and may prune a short mate.
    fn by_the_rules(&self, ply: usize, line: Line) -> Line {
        match draws::on_board(&self.game.positions()[..=ply]) {
            Some(_) => Line { eval: Eval::Centipawns(0), ..line },
            None => mates::corrected(self.game.position_after(ply), line),
        }
    }

    /// A search that ends in the middle of changing its mind gives only a move or two, which proves nothing.
    fn lengthen(&mut self, start: &Position, line: &mut Line) {
        let mut end = line.moves.iter().fold(start.clone(), |position, &mv| position.after(mv));
        while line.moves.len() < LINE_PLIES {
            let Some(mv) = self.engine.run(Search::position(&end).nodes(STEP_NODES)).best() else { break };
            end.play(mv);
            line.moves.push(mv);
        }
    }
}
