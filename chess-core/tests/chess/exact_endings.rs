use chess_core::engine::endings::{Verdict, probe};
use chess_core::engine::{Engine, Score, Search};
use chess_core::rules::{Color, Position, Role};

use crate::{START, position};

/// Every legal position with the white king on the queen's wing, the black king and this white piece.
fn positions(letter: char) -> impl Iterator<Item = Position> {
    (0..2 * 64 * 64 * 64).filter_map(move |index: usize| {
        let (king, piece, prey) = (index % 64, index / 64 % 64, index / 4096 % 64);
        if king % 8 >= 4 || king == piece || king == prey || piece == prey {
            return None;
        }
        let mut board = ['1'; 64];
        (board[king], board[piece], board[prey]) = ('K', letter, 'k');
        let rows: Vec<String> = board.chunks(8).map(String::from_iter).collect();
        let fen =
            (2..=8).rev().fold(rows.join("/"), |fen, run| fen.replace(&"1".repeat(run), &run.to_string()));
        format!("{fen} {}", ["w", "b"][index >> 18]).parse().ok()
    })
}

fn moves_to_win(board: &Position) -> Option<u8> {
    match probe(board)? {
        Verdict::Draw => None,
        Verdict::Mates { moves, .. } | Verdict::Promotes { moves, .. } => Some(moves),
    }
}

/// The answer that the rules and the table's answers one ply on imply.
fn looked_ahead(board: &Position) -> Option<u8> {
    let moves = board.legal_moves();
    let after = moves.iter().map(|&mv| {
        moves_to_win(&board.after(mv)).map(|moves| if mv.promotion().is_some() { 0 } else { moves })
    });
    match board.turn() {
        Color::White => after.flatten().min().map(|moves| moves + 1),
        Color::Black if board.is_stalemate() => None,
        Color::Black => after.into_iter().try_fold(0, |longest, moves| Some(longest.max(moves?))),
    }
}

#[test]
fn every_answer_follows_from_the_rules_and_the_longest_are_the_known_ones() {
    for (role, longest) in [(Role::Queen, 10), (Role::Rook, 16), (Role::Pawn, 19)] {
        let checked = positions(role.letter()).map(|board| {
            assert_eq!(moves_to_win(&board), looked_ahead(&board), "{board}");
            moves_to_win(&board)
        });
        assert_eq!(checked.max(), Some(Some(longest)), "{role:?}");
    }
}

#[test]
fn the_opposition_decides_for_either_colour() {
    assert_eq!(probe(&position("8/4k3/8/4K3/4P3/8/8/8 w")), Some(Verdict::Draw));
    assert_eq!(probe(&position("8/8/8/4p3/4k3/8/4K3/8 b")), Some(Verdict::Draw));
    let verdict = probe(&position("8/8/8/4p3/4k3/8/4K3/8 w"));
    assert!(matches!(verdict, Some(Verdict::Promotes { winner: Color::Black, .. })));
}

#[test]
fn other_material_has_no_verdict() {
    for fen in [START, "4k3/8/8/8/8/8/8/4K3 w", "4k3/8/8/8/8/8/8/3NK3 w", "4k3/8/8/8/8/8/3PP3/4K3 w"] {
        assert_eq!(probe(&position(fen)), None, "{fen}");
    }
}

#[test]
fn the_search_knows_a_pawn_ending_at_a_glance() {
    let glance = |fen| Engine::default().run(Search::position(&position(fen)).depth(2)).score;
    assert_eq!(glance("8/4k3/8/4K3/4P3/8/8/8 w"), Score::DRAW);
    assert!(glance("8/4k3/8/4K3/4P3/8/8/8 b").centipawns() < -500);
}
