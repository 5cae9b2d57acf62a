//! The rules, notation, engine and bots, through their public interface.

mod advice;
mod bots;
mod endings;
mod engine;
mod evaluation;
mod exact_endings;
mod lines;
mod moves;
mod notation;
mod pasted;
mod random_games;
mod uci_program;

use chess_core::notation::san;
use chess_core::rules::{Game, Move, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn read_move(position: &Position, text: &str) -> Move {
    san::read(position, text).unwrap_or_else(|error| panic!("{text} {error}: {position}"))
}

/// A game from a FEN and moves with spaces between them.
fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    for text in moves.split_whitespace() {
        game.play(read_move(game.position(), text)).unwrap();
    }
    game
}
