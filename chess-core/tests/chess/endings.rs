use chess_core::rules::{Color, Game, Outcome, PlayError, Reason};

use crate::{START, game, read_move};

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason)
}

#[test]
fn mate_wins_and_stalemate_draws() {
    let mate = Outcome { winner: Some(Color::Black), reason: Reason::Checkmate };
    assert_eq!(game(START, "f3 e5 g4 Qh4#").outcome(), Some(mate));
    let stalemate = Outcome { winner: None, reason: Reason::Stalemate };
    assert_eq!(game("k7/8/8/1Q6/8/8/8/7K w - - 0 1", "Qb6").outcome(), Some(stalemate));
}

#[test]
fn an_en_passant_square_that_nobody_can_use_does_not_make_a_position_different() {
    assert_eq!(reason(&game(START, "d4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8")), None);
    assert_eq!(reason(&game(START, "d4 Nc6 Nc3 Nb8 Nb1 Nc6 Nc3 Nb8 Nb1")), Some(Reason::Threefold));
}

#[test]
fn a_usable_en_passant_square_or_a_lost_castling_right_does() {
    let passing = game("4k3/8/8/8/3p4/8/2P5/4K3 w - - 0 1", "c4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1");
    assert_eq!(passing.repetitions(), 2);
    let castling = game("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "Rb1 Kd8 Ra1 Ke8 Rb1 Kd8 Ra1 Ke8");
    assert_eq!(castling.repetitions(), 2);
}

#[test]
fn material_is_insufficient_only_when_no_mate_is_possible() {
    for (fen, is_draw) in [
        ("k7/8/8/8/8/8/8/7K w", true),
        ("k7/8/8/3n4/8/8/8/7K w", true),
        ("k7/8/3b4/8/8/8/5B2/7K w", true),
        ("k7/8/3b4/2b5/8/8/8/7K w", true),
        ("k7/8/3b4/8/8/8/4B3/7K w", false),
        ("k7/8/3n4/8/8/8/4N3/7K w", false),
        ("k7/8/3b4/8/8/8/4N3/7K w", false),
        ("k7/8/3nn3/8/8/8/8/7K w", false),
        ("k7/8/3p4/8/8/8/8/7K w", false),
    ] {
        assert_eq!(reason(&game(fen, "")), is_draw.then_some(Reason::InsufficientMaterial), "{fen}");
    }
}

#[test]
fn a_flag_loses_only_against_a_side_that_could_mate() {
    for (fen, result) in [
        ("k7/8/8/8/8/8/3R4/7K w", "1/2-1/2"),
        ("k7/3n4/8/8/8/8/3P4/7K w", "0-1"),
        ("k7/3n4/8/8/8/8/3R4/7K w", "0-1"),
        ("k7/3n4/8/8/8/8/3Q4/7K w", "1/2-1/2"),
        ("k7/3b4/8/8/8/8/3R4/7K w", "1/2-1/2"),
        ("k7/3b4/8/8/8/8/3P4/7K w", "0-1"),
        ("k7/3nn3/8/8/8/8/8/7K w", "0-1"),
    ] {
        let mut late = game(fen, "");
        late.flag(Color::White);
        assert_eq!(
            late.outcome().map(|outcome| (outcome.result(), outcome.reason)),
            Some((result, Reason::Timeout)),
            "{fen}"
        );
    }
}

#[test]
fn fifty_moves_are_a_hundred_plies_and_mate_comes_first() {
    let after = |clock: u32, text| reason(&game(&format!("7r/8/8/8/8/1k6/8/K7 b - - {clock} 90"), text));
    assert_eq!(after(49, "Rh7"), None);
    assert_eq!(after(98, "Rh7"), None);
    assert_eq!(after(99, "Rh7"), Some(Reason::FiftyMoves));
    assert_eq!(after(99, "Rh1#"), Some(Reason::Checkmate));
}

#[test]
fn only_an_imported_game_runs_past_a_draw() {
    let mut long = game("7r/8/8/8/8/1k6/8/K7 b - - 149 90", "");
    let mate = read_move(long.position(), "Rh1#");
    assert_eq!(long.play(mate), Err(PlayError::GameOver));
    assert_eq!(long.play_on(mate), Ok(()));
    assert_eq!(reason(&long), Some(Reason::Checkmate));
}

#[test]
fn the_first_ending_stands_until_a_move_is_taken_back() {
    let mut played = game(START, "e4");
    played.resign(Color::Black);
    played.agree_draw();
    assert_eq!(played.outcome(), Some(Outcome { winner: Some(Color::White), reason: Reason::Resignation }));
    assert_eq!(played.play_on(read_move(played.position(), "e5")), Err(PlayError::GameOver));
    played.undo();
    played.agree_draw();
    assert_eq!(played.outcome(), Some(Outcome { winner: None, reason: Reason::Agreement }));
}
