//! Which positions get labelled: some of a game's own, a playout from it, and an ending made from it.

use chess_core::rules::{Color, Position, Role};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::teacher::Leaf;

const PLAYOUT_STEPS: u32 = 24;
const ENDING_STEPS: u32 = 8;
/// A playout ends once it is this many centipawns from its aim, or has shuffled for this many plies.
const LOST_AIM: i32 = 700;
const SHUFFLING: u32 = 16;

/// A position to ask about, and how to go on from the answer.
pub struct Walk {
    pub position: Position,
    steps_left: u32,
    /// White's score that the playout stays near, since a decided game teaches little.
    aim: i32,
}

impl Walk {
    pub fn all_from(game: &[Position], rng: &mut ChaCha8Rng) -> Vec<Walk> {
        let mut walks = Vec::new();
        for (ply, position) in game.iter().enumerate() {
            // The first moves are the same in most games.
            if rng.random_ratio(1, if ply < 8 { 24 } else { 4 }) {
                walks.push(Walk { position: position.clone(), steps_left: 0, aim: 0 });
            }
        }
        let is_close = |at: &&Position| (at.points(Color::White) - at.points(Color::Black)).abs() <= 3;
        let close: Vec<&Position> = game.iter().skip(6).filter(is_close).collect();
        let playout = close.choose(rng).map(|&start| (start.clone(), PLAYOUT_STEPS));
        let ending =
            close[close.len() * 2 / 3..].choose(rng).map(|start| (thinned(start, rng), ENDING_STEPS));
        for (position, steps_left) in playout.into_iter().chain(ending) {
            walks.push(Walk { position, steps_left, aim: rng.random_range(-250..=250) });
        }
        walks
    }

    pub fn step(self, leaves: &[Leaf]) -> Option<Walk> {
        let miss = |leaf: &&Leaf| (leaf.for_white() - self.aim).abs();
        let next = leaves
            .iter()
            .filter(|leaf| leaf.is_deepest)
            .min_by_key(miss)
            .filter(|leaf| miss(leaf) < LOST_AIM)?;
        let steps_left = self.steps_left.checked_sub(1)?;
        let position = next.position.clone();
        (position.halfmove_clock() < SHUFFLING).then_some(Walk { position, steps_left, ..self })
    }
}

/// Takes pieces off, mostly from whoever has more, since few people's games reach a close ending.
fn thinned(start: &Position, rng: &mut ChaCha8Rng) -> Position {
    let mut position = start.clone();
    let (officers_left, pawns_left) = (rng.random_range(0..=5), rng.random_range(0..=12));
    for _ in 0..40 {
        let pawns = position.by_role(Role::Pawn);
        let officers = position.occupied() - pawns - position.by_role(Role::King);
        let spare = match (officers.len() > officers_left, pawns.len() > pawns_left) {
            (true, _) => officers,
            (false, true) => pawns,
            (false, false) => break,
        };
        let lead = position.points(Color::White) - position.points(Color::Black) + rng.random_range(-1..=2);
        let side = if lead > 0 { Color::White } else { Color::Black };
        let own = spare & position.by_color(side);
        let square = if own.any() { own } else { spare }.into_iter().choose(rng);
        position = square.and_then(|square| position.without(square).ok()).unwrap_or(position);
    }
    position
}
