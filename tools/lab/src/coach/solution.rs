//! Finds whether a position is a puzzle: a winning line with only one good move at each step.

use chess_core::engine::{Engine, Search, exchange};
use chess_core::rules::{Move, Position};

use super::referee::win_percent;

const MOST_OWN_MOVES: usize = 4;

/// The solver must end up with this Win%...
const WINNING: f32 = 68.0;
/// ...and every other move must give up this much. It is far more than a blunder, to allow for the engine's errors.
const MARGIN: f32 = 26.0;

/// The material, in pawns, that a line must win if it does not mate.
const LEAST_GAIN: i32 = 2;

/// The solution at an effort of `nodes` a search, if the position has one.
pub fn find(engine: &mut Engine, start: &Position, nodes: u64) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut line = Vec::new();
    for _ in 0..MOST_OWN_MOVES {
        let legal = position.legal_moves();
        let mates: Vec<Move> =
            legal.iter().copied().filter(|&mv| position.after(mv).is_checkmate()).collect();
        if let Some(&mate) = mates.first().filter(|_| !line.is_empty()) {
            line.push(mate);
            return Some(line);
        }
        let best = engine.run(Search::position(&position).nodes(if mates.is_empty() { nodes } else { 1 }));
        let mv = best.best()?;
        let excluded = if mates.is_empty() { vec![mv] } else { mates };
        let chances = win_percent(best.score);
        let is_clear = chances >= WINNING && legal.len() > excluded.len() && {
            let second = engine.run(Search::position(&position).excluding(&excluded).nodes(nodes));
            chances - win_percent(second.score) >= MARGIN
        };
        if !is_clear {
            return if best.score.is_mate() { None } else { cut_at_gain(start, line) };
        }
        line.push(mv);
        position.play(mv);
        if position.is_checkmate() {
            return Some(line);
        }
        let reply = engine.run(Search::position(&position).nodes(nodes / 4));
        line.push(reply.best()?);
        position.play(reply.best()?);
        if line.len() == 2 * MOST_OWN_MOVES && reply.score.is_mate() {
            return None;
        }
    }
    cut_at_gain(start, line)
}

/// Ends a line on the move that brings the material home, so that the solver sees what was won.
fn cut_at_gain(start: &Position, mut line: Vec<Move>) -> Option<Vec<Move>> {
    let side = start.turn();
    let balance = |position: &Position| position.points(side) - position.points(!side);
    let mut position = start.clone();
    let mut gains = Vec::new();
    for (ply, &mv) in line.iter().enumerate() {
        position.play(mv);
        if ply % 2 == 0 && (mv.is_capture() || mv.promotion().is_some()) {
            let replies = position.legal_moves().into_iter().map(|reply| exchange(&position, reply) / 100);
            gains.push((ply, balance(&position) - balance(start) - replies.max().unwrap_or(0).max(0)));
        }
    }
    let most = gains.iter().map(|&(_, gain)| gain).max()?;
    let &(ply, _) = gains.iter().find(|&&(_, gain)| gain >= LEAST_GAIN.max(most - 1))?;
    line.truncate(ply + 1);
    Some(line)
}

#[cfg(test)]
mod tests {
    use chess_core::notation::uci;

    use super::{Engine, find};

    fn solution(fen: &str) -> Option<String> {
        find(&mut Engine::default(), &fen.parse().unwrap(), 20_000).map(|line| uci::write_line(&line))
    }

    #[test]
    fn a_fork_is_followed_until_the_rook_falls() {
        let found = solution("6k1/p4pp1/7p/8/3n4/P6P/5PP1/2R3K1 b - - 0 1").unwrap();
        assert!(found.starts_with("d4e2 ") && found.ends_with(" e2c1") && found.len() == 14, "{found}");
    }

    #[test]
    fn two_ways_to_win_make_no_puzzle() {
        assert_eq!(solution("6k1/5pp1/7p/3q4/8/2N4P/5PP1/3R2K1 w - - 0 1"), None);
    }
}
