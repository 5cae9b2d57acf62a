//! Seeded random games, played beside cozy-chess and round-tripped through every notation.

use chess_core::notation::{fen, san, uci};
use chess_core::rules::{Game, Move, Position};
use cozy_chess::Board;
use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const STARTS: [&str; 3] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1p2ppp/8/1P2P2P/p2p2p1/8/1PP1PP2/R3K2R w KQkq - 0 1",
    "4k3/1PP3P1/2n2n2/8/8/2N2N2/1p3pp1/3K4 b - - 0 1",
];

pub fn random_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(fen::read(STARTS[seed as usize % STARTS.len()]).unwrap());
        while game.outcome().is_none() {
            let moves = game.position().legal_moves();
            game.play(moves[rng.random_range(0..moves.len())]).unwrap();
        }
        game
    })
}

fn sorted_moves(position: &Position) -> Vec<String> {
    let mut moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves
}

fn sorted_peer_moves(board: &Board) -> Vec<String> {
    let mut moves = Vec::new();
    board.generate_moves(|set| {
        moves.extend(set.into_iter().map(|mv| display_uci_move(board, mv).to_string()));
        false
    });
    moves.sort();
    moves
}

#[test]
fn moves_checks_and_san_agree_with_cozy_chess() {
    for game in random_games(150) {
        let mut board: Board = game.start().to_string().parse().unwrap();
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            assert_eq!(sorted_moves(position), sorted_peer_moves(&board), "{position}");
            assert_eq!(position.perft(1) as usize, position.legal_moves().len(), "{position}");
            assert_eq!(position.checkers().0, board.checkers().0, "{position}");
            assert_eq!(position.halfmove_clock(), u32::from(board.halfmove_clock()), "{position}");
            let peer_move = parse_uci_move(&board, &mv.to_string()).unwrap();
            assert_eq!(
                san::write(position, mv),
                display_san_move(&board, peer_move).to_string(),
                "{position}"
            );
            board.play(peer_move);
        }
    }
}

#[test]
fn every_notation_reads_back_what_it_wrote() {
    for game in random_games(24) {
        for position in game.positions() {
            assert_eq!(fen::read(&fen::write(position)).as_ref(), Ok(position));
            for mv in position.legal_moves() {
                assert_eq!(san::read(position, &san::write(position, mv)), Ok(mv), "{position}");
                assert_eq!(san::read(position, &mv.to_string()), Ok(mv), "{position}");
                assert_eq!(uci::read(position, &mv.to_string()), Ok(mv), "{position}");
            }
        }
    }
}

#[test]
fn undoing_every_move_returns_to_the_start() {
    for mut game in random_games(6) {
        let fresh = Game::new(game.start().clone());
        while game.undo().is_some() {}
        assert_eq!(game, fresh);
    }
}
