//! A labelled position, as it is kept on disk.

use chess_core::rules::{Color, Position};

/// A position turned so that White is to move, and its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample([u8; Sample::BYTES]);

impl Sample {
    /// Eight for the occupied squares, half a byte for each of 32 pieces, and two for the score.
    pub const BYTES: usize = 26;

    pub fn new(position: &Position, centipawns: i16) -> Sample {
        let flip = if position.turn() == Color::White { 0 } else { 56 };
        let mut pieces: Vec<(usize, u8)> = position
            .pieces()
            .map(|(square, piece)| {
                (square.index() ^ flip, 6 * u8::from(piece.color != position.turn()) + piece.role as u8)
            })
            .collect();
        pieces.sort_unstable();
        let mut bytes = [0; Sample::BYTES];
        for (index, (square, kind)) in pieces.into_iter().enumerate() {
            bytes[square / 8] |= 1 << (square % 8);
            bytes[8 + index / 2] |= kind << (index % 2 * 4);
        }
        bytes[24..].copy_from_slice(&centipawns.to_le_bytes());
        Sample(bytes)
    }

    pub fn from_bytes(bytes: [u8; Sample::BYTES]) -> Sample {
        Sample(bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// For the side to move.
    pub fn centipawns(&self) -> i16 {
        i16::from_le_bytes([self.0[24], self.0[25]])
    }

    /// Each piece's square and kind: 0 to 5 are the mover's pawn to king, and 6 to 11 the opponent's.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, usize)> {
        let occupied = u64::from_le_bytes(std::array::from_fn(|index| self.0[index]));
        let kind = |index: usize| usize::from(self.0[8 + index / 2] >> (index % 2 * 4) & 15);
        let squares = chess_core::rules::Bitboard(occupied).into_iter().enumerate();
        squares.map(move |(index, square)| (square.index(), kind(index)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_is_seen_from_the_side_to_move() {
        let sample = |fen: &str| Sample::new(&fen.parse().unwrap(), -321);
        let black = sample("4k3/p7/8/8/8/8/8/4K2R b");
        assert_eq!(black, sample("4k2r/8/8/8/8/8/P7/4K3 w"));
        assert_eq!(black.pieces().collect::<Vec<_>>(), [(4, 5), (8, 0), (60, 11), (63, 9)]);
        assert_eq!(black.centipawns(), -321);
    }
}
