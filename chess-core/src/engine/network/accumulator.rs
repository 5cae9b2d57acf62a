//! Runs the network, redoing only what differs from the last position that it saw.
//!
//! A search asks about one near relation after another. Comparing boards finds the few pieces that differ,
//! so the search need not tell the network of each move that it makes and takes back.

use super::vectors::VectorPath;
use super::weights::{Row, SHIPPED, Weights};
use super::{HIDDEN_ONE, MATERIAL, OUTPUT_CENTIPAWNS, OUTPUT_ONE, input, stage};
use crate::rules::{Bitboard, Color, Position, Role};

/// One side's hidden layer, and the board that it is the sum of.
#[derive(Clone)]
struct Accumulator {
    sums: Row,
    /// The viewer's pieces, then the roles.
    own: Bitboard,
    by_role: [Bitboard; 6],
    /// The kind of piece on each occupied square.
    kinds: [u8; 64],
    occupied: Bitboard,
    pieces: usize,
    material: i32,
}

/// The inputs to switch on, or off.
struct Inputs {
    list: [u16; 32],
    len: usize,
}

impl Inputs {
    const NONE: Inputs = Inputs { list: [0; 32], len: 0 };

    #[inline]
    fn push(&mut self, input: usize) {
        self.list[self.len] = input as u16;
        self.len += 1;
    }
}

impl Accumulator {
    #[inline]
    fn follow(&mut self, position: &Position, viewer: Color, weights: &Weights, path: VectorPath) {
        let (own, occupied) = (position.by_color(viewer), position.occupied());
        let by_role = Role::ALL.map(|role| position.by_role(role));
        let changed =
            by_role.iter().zip(self.by_role).fold(own ^ self.own, |all, (&now, then)| all | now ^ then);
        let king = position.king(viewer).index();
        let (mut added, mut removed) = (Inputs::NONE, Inputs::NONE);
        for square in changed & self.occupied {
            let kind = usize::from(self.kinds[square.index()]);
            self.material -= MATERIAL[kind];
            removed.push(input(kind, square.relative_to(viewer).index(), king));
        }
        for square in changed & occupied {
            let kind =
                position.role_at(square).map_or(0, Role::index) + 6 * usize::from(!own.contains(square));
            self.kinds[square.index()] = kind as u8;
            self.material += MATERIAL[kind];
            added.push(input(kind, square.relative_to(viewer).index(), king));
        }
        (self.own, self.by_role, self.occupied) = (own, by_role, occupied);
        self.pieces = self.pieces + added.len - removed.len;
        (path.update)(
            &mut self.sums,
            &weights.inputs,
            &added.list[..added.len],
            &removed.list[..removed.len],
        );
    }
}

/// The shipped network, ready to run. What it saw before changes its speed, never its answer.
pub struct Network {
    weights: &'static Weights,
    path: VectorPath,
    /// By viewer, and by the wing of the viewer's king, since crossing the middle mirrors every input.
    accumulators: Box<[[Accumulator; 2]; 2]>,
}

impl Network {
    pub fn new(path: VectorPath) -> Network {
        let weights = &*SHIPPED;
        let empty = Accumulator {
            sums: weights.hidden_bias.clone(),
            own: Bitboard::EMPTY,
            by_role: [Bitboard::EMPTY; 6],
            kinds: [0; 64],
            occupied: Bitboard::EMPTY,
            pieces: 0,
            material: 0,
        };
        let wings = [empty.clone(), empty];
        Network { weights, path, accumulators: Box::new([wings.clone(), wings]) }
    }

    /// Centipawns for the side to move.
    pub fn run(&mut self, position: &Position) -> i32 {
        let wing = |viewer| usize::from(position.king(viewer).file() / 4);
        for viewer in Color::ALL {
            self.accumulators[viewer.index()][wing(viewer)].follow(position, viewer, self.weights, self.path);
        }
        let view = |viewer: Color| &self.accumulators[viewer.index()][wing(viewer)];
        let (mover, opponent) = (view(position.turn()), view(!position.turn()));
        let stage = stage(mover.pieces);
        let sum = (self.path.output)([&mover.sums, &opponent.sums], &self.weights.outputs[stage]);
        let one = i64::from(HIDDEN_ONE).pow(2) * i64::from(OUTPUT_ONE);
        let correction = (i64::from(sum) * i64::from(OUTPUT_CENTIPAWNS) / one) as i32;
        with_greed(mover.material + correction + i32::from(self.weights.output_bias[stage]), mover.material)
    }
}

/// The labels level off once a game is won, and there the network alone may rank a rook above a queen. So
/// material beyond a minor piece counts again, as far as the network agrees that its owner is winning.
fn with_greed(centipawns: i32, material: i32) -> i32 {
    const CONVINCED: i32 = 400;
    let surplus = (material.abs() - MATERIAL[Role::Bishop.index()]).max(0) * material.signum();
    centipawns + surplus * (centipawns * material.signum()).clamp(0, CONVINCED) / CONVINCED
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn every_path_following_a_game_agrees_with_the_plain_one_starting_afresh() {
        for path in VectorPath::available() {
            let (mut network, mut dice) = (Network::new(path), Dice::new(1, 0));
            for _ in 0..20 {
                let mut position = Position::default();
                for _ in 0..200 {
                    let Some(mv) = dice.pick(position.legal_moves()) else { break };
                    position.play(mv);
                    let afresh = Network::new(VectorPath::PLAIN).run(&position);
                    assert_eq!(network.run(&position), afresh, "{} in {position}", path.name());
                }
            }
        }
    }
}
