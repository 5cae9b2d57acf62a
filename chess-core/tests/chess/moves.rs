use chess_core::notation::uci;
use chess_core::rules::{Game, MoveKind, PlayError, Role, SetupError, Square, Wing};

use crate::{START, game, position, read_move};

fn allows(game: &Game, text: &str) -> bool {
    uci::read(game.position(), text).is_ok()
}

#[test]
fn the_start_has_its_known_move_counts() {
    let counts = [0, 1, 2, 3, 4, 5].map(|depth| position(START).perft(depth));
    assert_eq!(counts, [1, 20, 400, 8_902, 197_281, 4_865_609]);
}

#[test]
fn en_passant_may_not_uncover_a_rook_along_the_rank() {
    let pinned = game("8/8/8/8/1R3p1k/8/4P3/K7 w - - 0 1", "e4");
    assert!(!allows(&pinned, "f4e3"));
    assert_eq!(pinned.position().en_passant(), None);
    assert!(allows(&game("8/8/8/7k/1R3p2/8/4P3/K7 w - - 0 1", "e4"), "f4e3"));
}

#[test]
fn only_en_passant_answers_a_pawn_check_on_the_skipped_square() {
    let checked = game("8/8/8/1k6/3p4/7r/2P5/K7 w - - 0 1", "c4+");
    assert!(allows(&checked, "d4c3"));
    assert!(!allows(&checked, "h3c3"));
}

#[test]
fn a_rook_taken_at_home_loses_its_castling_right() {
    let by_rook = game("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1", "Rxa1+");
    assert_eq!(by_rook.position().to_string(), "4k2r/8/8/8/8/8/8/r3K2R w Kk - 0 2");
    let by_king = game("8/8/8/8/8/8/1k6/R3K3 b Q - 0 1", "Kxa1");
    assert_eq!(by_king.position().to_string(), "8/8/8/8/8/8/8/k3K3 w - - 0 2");
    let replaced = game("r3k3/8/8/r7/8/8/6B1/7K w q - 0 1", "Bxa8 Rxa8 Kg1");
    assert!(!allows(&replaced, "e8c8"));
}

#[test]
fn a_move_says_what_it_is_and_what_it_took() {
    let board = position("1r2k3/P7/8/3pP3/8/8/8/R3K3 w Q d6 0 2");
    let [passing, castle, promote] = ["exd6", "O-O-O", "axb8=N"].map(|text| read_move(&board, text));
    assert_eq!((passing.kind(), passing.captured_square()), (MoveKind::EnPassant, Some(Square::D5)));
    assert_eq!((castle.kind(), castle.to()), (MoveKind::Castle(Wing::Queen), Square::C1));
    assert_eq!(castle.rook_path(), Some((Square::A1, Square::D1)));
    assert_eq!((promote.captured(), promote.promotion()), (Some(Role::Rook), Some(Role::Knight)));
}

#[test]
fn a_game_refuses_a_move_from_another_position() {
    let mut opened = game(START, "e4");
    assert_eq!(opened.play(read_move(&position(START), "d4")), Err(PlayError::Illegal));
    assert_eq!(opened.moves().len(), 1);
}

#[test]
fn odds_remove_a_piece_and_its_castling_right_but_never_a_king() {
    let odds = position(START).without(Square::A8).unwrap();
    assert_eq!(odds.to_string(), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
    assert!(matches!(odds.without(Square::E1), Err(SetupError::NoKing(_))));
}
