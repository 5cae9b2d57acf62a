//! Which positions get labelled.
//!
//! Those of one game are so alike that a network learns them by heart. So each is varied first, by trading
//! pieces off and by playing on at random, which also supplies the endings that few people's games reach.

use chess_core::engine::exchange;
use chess_core::rules::{Bitboard, Color, Move, Position, Role};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

/// How many random moves are looked at for one that hangs nothing.
const TRIES: usize = 10;

/// One position for each of the game's, on average.
pub fn vary(game: &[Position], rng: &mut ChaCha8Rng) -> Vec<Position> {
    let mut varied = Vec::new();
    for (ply, original) in game.iter().enumerate() {
        // The first moves are the same in most games, and a decided game teaches little.
        if ply < 10 && rng.random_ratio(3, 4) || lead(original).abs() > 5 && rng.random_ratio(1, 2) {
            continue;
        }
        let trades = match rng.random_range(0..10) {
            0..4 => 0,
            4..8 => rng.random_range(1..=3),
            _ => rng.random_range(0..=original.occupied().len() / 2),
        };
        let mut position = (0..trades).fold(original.clone(), |position, _| traded(position, rng));
        for _ in 0..rng.random_range(0..=6) {
            if let Some(mv) = sensible_move(&position, rng) {
                position.play(mv);
            }
        }
        varied.push(position);
    }
    varied
}

/// White's, in pawns.
fn lead(position: &Position) -> i32 {
    position.points(Color::White) - position.points(Color::Black)
}

/// Takes off a piece, and then whichever of the other side's leaves the material about the most level.
fn traded(position: Position, rng: &mut ChaCha8Rng) -> Position {
    let (pawns, kings) = (position.by_role(Role::Pawn), position.by_role(Role::King));
    let officers = position.occupied() - pawns - kings;
    let offered: Bitboard = if officers.any() && rng.random_ratio(3, 5) { officers } else { pawns };
    let Some(first) = offered.into_iter().choose(rng) else { return position };
    let Ok(halfway) = position.without(first) else { return position };
    let ahead = if lead(&halfway) > 0 { Color::White } else { Color::Black };
    let gap = 4 * lead(&halfway).abs();
    let miss = |points: i32, rng: &mut ChaCha8Rng| (gap - 4 * points).abs() + rng.random_range(0..8);
    let second = (halfway.by_color(ahead) - kings)
        .into_iter()
        .filter_map(|square| Some((miss(halfway.role_at(square)?.points(), rng), square.index(), square)))
        .min_by_key(|&(miss, index, _)| (miss, index))
        .filter(|&(least, ..)| least < miss(0, rng));
    second.map_or(Ok(halfway.clone()), |(.., square)| halfway.without(square)).unwrap_or(position)
}

/// The best capture if one wins something, or else a random move that hangs nothing.
fn sensible_move(position: &Position, rng: &mut ChaCha8Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let mut tries = (0..TRIES).filter_map(|_| moves.choose(rng).copied());
    winning_capture(position).or_else(|| tries.find(|&mv| is_safe(position, mv)))
}

/// Whether no reply wins more on one square than the move took.
pub fn is_safe(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    winning_capture(&after).map_or(0, |reply| exchange(&after, reply))
        <= 100 * mv.captured().map_or(0, Role::points)
}

/// The capture or promotion that wins most on its square, if any wins something.
pub fn winning_capture(position: &Position) -> Option<Move> {
    let captures =
        position.legal_moves().into_iter().filter(|mv| mv.is_capture() || mv.promotion().is_some());
    let gains = captures.map(|mv| (exchange(position, mv), mv)).filter(|&(gain, _)| gain > 0);
    gains.max_by_key(|&(gain, _)| gain).map(|(_, mv)| mv)
}
