//! A sample as the network sees it.

use chess_core::engine::network::{MATERIAL, input, stage};

use super::model::BIAS_ROW;
use super::sample::Sample;

pub struct Example {
    /// The rows that are on, for the mover and for the opponent.
    views: [[u16; 33]; 2],
    pieces: usize,
    pub material: i32,
    pub target: f32,
}

impl Example {
    pub fn new(sample: &Sample) -> Example {
        let mut kings = [0; 2];
        for (square, kind) in sample.pieces().filter(|(_, kind)| kind % 6 == 5) {
            kings[kind / 6] = square;
        }
        let (mut views, mut pieces, mut material) = ([[BIAS_ROW as u16; 33]; 2], 0, 0);
        for (square, kind) in sample.pieces() {
            views[0][pieces] = input(kind, square, kings[0]) as u16;
            views[1][pieces] = input((kind + 6) % 12, square ^ 56, kings[1]) as u16;
            material += MATERIAL[kind];
            pieces += 1;
        }
        Example { views, pieces, material, target: sample.centipawns().into() }
    }

    /// A row for each piece, and the biases.
    pub fn rows(&self, view: usize) -> &[u16] {
        &self.views[view][..=self.pieces]
    }

    pub fn stage(&self) -> usize {
        stage(self.pieces)
    }
}
