mod advice;
mod assessments;
mod figures;
mod moments;
mod positional;
mod praise;
mod schedule;
mod tactics;

use super::assessment::Line;
use super::{Assessment, Eval, Judgement, Placed, Report, assess, judge};
use crate::engine::Engine;
use crate::notation::san;
use crate::rules::{Game, Move, Position, Role, Square};

fn play(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_on(san::read(game.position(), text).unwrap_or_else(|why| panic!("{text} {why}"))).unwrap();
    }
    game
}

/// An empty FEN stands for the usual start.
fn game(fen: &str, moves: &str) -> Game {
    play(if fen.is_empty() { Position::default() } else { fen.parse().unwrap() }, moves)
}

fn read(position: &Position, text: &str) -> Move {
    san::read(position, text).unwrap()
}

fn placed(role: Role, square: Square) -> Placed {
    Placed { role, square }
}

fn reviewed(game: &Game) -> Report {
    let mut engine = Engine::default();
    Report::new(game, &(0..=game.moves().len()).map(|ply| assess(&mut engine, game, ply)).collect::<Vec<_>>())
}

/// The last move, as the engine judges it.
fn judged(fen: &str, moves: &str) -> Judgement {
    let game = game(fen, moves);
    let (index, mut engine) = (game.moves().len() - 1, Engine::default());
    judge(&game, index, &assess(&mut engine, &game, index), &assess(&mut engine, &game, index + 1))
}

/// The last move, judged from White's score and the line after it, and the same for the best other move.
fn given(game: &Game, after: (i32, &str), other: (i32, &str)) -> Judgement {
    let index = game.moves().len() - 1;
    let line = |ply, (centipawns, moves)| Line {
        eval: Eval::Centipawns(centipawns),
        moves: play(game.position_after(ply).clone(), moves).moves().to_vec(),
    };
    judge(game, index, &level(0), &Assessment::new(&line(index + 1, after), Some(&line(index, other))))
}

fn level(centipawns: i32) -> Assessment {
    Assessment::new(&Line { eval: Eval::Centipawns(centipawns), moves: Vec::new() }, None)
}
