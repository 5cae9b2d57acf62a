use chess_core::advice::{Danger, Refusal, danger, hanging_pieces, premove_targets, refusal};
use chess_core::openings;
use chess_core::rules::{Bitboard, Color, Role, Square};

use crate::random_games::random_games;
use crate::{START, game, position, read_move};

fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
}

#[test]
fn a_move_is_refused_exactly_when_it_is_illegal() {
    for board in random_games(9).flat_map(|game| game.positions().to_vec()) {
        let moves = board.legal_moves();
        for from in board.occupied() {
            let legal: Bitboard = moves.iter().filter(|mv| mv.from() == from).map(|mv| mv.to()).collect();
            let allowed: Bitboard =
                Square::ALL.into_iter().filter(|&to| refusal(&board, from, to).is_none()).collect();
            assert_eq!(allowed, legal, "{from} in {board}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (fen, text, expected) in [
        (START, "e4e5", Refusal::NoPiece),
        (START, "e7e5", Refusal::NotYourPiece),
        (START, "g1e2", Refusal::OwnPieceThere),
        (START, "g1g3", Refusal::NotHowItMoves(Role::Knight)),
        (START, "a1a8", Refusal::PathBlocked(Square::A2)),
        (START, "e2d3", Refusal::NothingToTake),
        (START, "e1g1", Refusal::CastlingBlocked(Square::F1)),
        ("k7/8/8/4p3/4P3/8/8/7K w", "e4e5", Refusal::PawnBlocked),
        ("k7/8/8/3b4/8/8/6R1/7K w", "g2g8", Refusal::Pinned { role: Role::Rook, by: Square::D5 }),
        ("k7/8/8/3b4/8/8/1R6/7K w", "b2b3", Refusal::MustAnswerCheck(Square::D5)),
        ("k5r1/8/8/8/8/8/8/7K w", "h1g1", Refusal::KingWouldBeAttacked(Square::G8)),
        ("k7/8/8/8/8/8/8/4K2R w -", "e1g1", Refusal::CastlingRightLost),
        ("k3r3/8/8/8/8/8/8/4K2R w K", "e1g1", Refusal::CastlingOutOfCheck(Square::E8)),
        ("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", Refusal::CastlingThroughCheck(Square::F8)),
    ] {
        let (from, to) = (text[..2].parse().unwrap(), text[2..].parse().unwrap());
        assert_eq!(refusal(&position(fen), from, to), Some(expected), "{text} in {fen}");
    }
}

#[test]
fn every_move_could_have_been_premoved() {
    assert_eq!(premove_targets(&position(START), Square::E7), squares("d6 e6 f6 e5"));
    for played in random_games(9) {
        for pair in played.positions().windows(2) {
            for mv in pair[1].legal_moves() {
                assert!(premove_targets(&pair[0], mv.from()).contains(mv.to()), "{mv} in {}", pair[0]);
            }
        }
    }
}

#[test]
fn a_piece_hangs_if_it_is_undefended_or_attacked_by_less() {
    let board = position("3r2k1/1b6/2p5/1R1N4/B3P3/8/8/6K1 w");
    assert_eq!(hanging_pieces(&board, Color::White), squares("b5 d5"));
    assert_eq!(hanging_pieces(&board, Color::Black), squares("b7"));
}

#[test]
fn the_guard_warns_of_mate_and_of_a_dropped_piece() {
    let warning = |moves, text| {
        let played = game(START, moves);
        danger(played.position(), read_move(played.position(), text))
    };
    assert!(
        matches!(warning("e4 e5 Bc4 Nc6 Qh5", "Nf6"), Some(Danger::AllowsMate(mate)) if mate.to() == Square::F7)
    );
    assert!(
        matches!(warning("e4 e5 Nf3", "Qg5"), Some(Danger::DropsPiece(reply)) if reply.to() == Square::G5)
    );
    assert_eq!(warning("e4 e5 Nf3 Nc6 Bb5 a6", "h3").unwrap().reply().to(), Square::B5);
    assert_eq!(warning("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"), None, "an even trade");
    assert_eq!(warning("e4 e5", "f4"), None, "a gambit");
    assert_eq!(warning("e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#"), None);
}

#[test]
fn the_guard_is_silent_when_every_move_loses_as_much() {
    let forked = position("6k1/8/8/8/8/8/2n5/R3K3 w");
    assert!(forked.legal_moves().into_iter().all(|mv| danger(&forked, mv).is_none()));
}

#[test]
fn an_opening_is_named_in_any_order_of_moves_and_keeps_its_name() {
    assert_eq!(openings::name(&game(START, "")), None);
    assert_eq!(openings::name(&game(START, "c4 e6 Nc3 Nf6 d4 Bb4 h4 h5")), Some("Nimzo-Indian Defense"));
    for opening in openings::all() {
        let moves: Vec<String> = opening.moves().iter().map(ToString::to_string).collect();
        assert_eq!(openings::name(&game(START, &moves.join(" "))), Some(opening.name()));
    }
}
