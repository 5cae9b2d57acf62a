use chess_core::engine::{Engine, Score, Search, evaluate};
use chess_core::rules::{Color, Game, Position, Role};

use crate::random_games::random_games;
use crate::{START, position};

fn mirrored(board: &Position) -> Position {
    let fen = board.to_string();
    let rows: Vec<&str> = fen.split(' ').next().unwrap().split('/').rev().collect();
    let swap_case = |letter: char| {
        if letter.is_uppercase() { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() }
    };
    let turn = if board.turn() == Color::White { 'b' } else { 'w' };
    position(&format!("{} {turn}", rows.join("/").chars().map(swap_case).collect::<String>()))
}

#[test]
fn it_favours_neither_colour() {
    for board in random_games(12).flat_map(|game| game.positions().to_vec()) {
        assert_eq!(evaluate(&board), evaluate(&mirrored(&board)), "{board}");
    }
}

#[test]
fn the_start_is_about_level() {
    assert!((0..80).contains(&evaluate(&position(START)).centipawns()));
}

#[test]
fn each_further_piece_down_scores_worse() {
    for fen in [
        START,
        "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
        "r4rk1/1b2qppp/p3pn2/1p6/3P4/1B3N2/PP2QPPP/2R2RK1 w - - 2 17",
    ] {
        let mut board = position(fen);
        let officers = board.by_color(board.turn()) - board.by_role(Role::Pawn) - board.by_role(Role::King);
        for square in officers {
            let poorer = board.without(square).unwrap();
            assert!(evaluate(&poorer) < evaluate(&board) - 50, "{square} in {board}");
            board = poorer;
        }
    }
}

#[test]
fn a_queen_down_is_worse_than_a_rook_down_and_that_than_a_knight() {
    for fen in [
        "6k1/5ppp/8/1X6/8/7P/5PPK/8 w",
        "r5k1/5ppp/8/1X6/8/7P/5PPK/8 w",
        "r5k1/pp3ppp/8/1X6/8/7P/P4PPK/4R3 w",
    ] {
        let scores = ["q", "r", "n"].map(|piece| evaluate(&position(&fen.replace('X', piece))));
        assert!(scores.is_sorted_by(|worse, better| worse < better), "{scores:?} in {fen}");
    }
}

#[test]
fn no_amount_of_material_scores_as_a_mate() {
    assert!(!evaluate(&position("6nk/6pp/8/8/8/2QQQQQ1/2QQQQNN/KRRBB3 w")).is_mate());
}

#[test]
fn pieces_that_cannot_mate_are_no_lead() {
    for fen in ["8/8/3k4/8/8/2NN4/8/7K w", "8/8/3k4/8/8/2B1B3/8/7K b", "8/8/3k4/8/8/2B5/8/7K w"] {
        assert_eq!(evaluate(&position(fen)), Score::DRAW, "{fen}");
    }
    assert!(evaluate(&position("8/p7/3k4/8/8/2B5/8/7K w")) <= Score::DRAW);
}

#[test]
fn a_bare_king_is_mated_by_a_pawn_by_two_bishops_and_by_bishop_and_knight() {
    for fen in ["4k3/8/8/8/8/8/4P3/4K3 w", "8/8/3k4/8/8/8/8/2B1KB2 w", "8/8/3k4/8/8/8/8/1N2KB2 w"] {
        let (mut game, mut engine) = (Game::new(position(fen)), Engine::default());
        while game.outcome().is_none() {
            game.play(engine.run(Search::game(&game).nodes(100_000)).line[0]).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Color::White), "{fen}");
    }
}
