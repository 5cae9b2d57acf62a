use std::collections::HashSet;

use chess_core::engine::{Engine, Search};
use chess_core::rules::Game;

use crate::random_games::random_games;
use crate::{START, game, position, read_move};

#[test]
fn several_lines_come_best_first() {
    let board = position("6k1/5ppp/8/1q3n2/3N4/7P/5PPK/8 w");
    let analysis = Engine::default().run(Search::position(&board).lines(3).nodes(20_000));
    let first_moves: Vec<_> = analysis.lines().map(|(_, moves)| moves[0]).collect();
    assert_eq!(first_moves.len(), 3);
    assert_eq!(first_moves[0], read_move(&board, "Nxb5"));
    assert!(analysis.score > analysis.alternatives[0].score + 300);
}

#[test]
fn lines_are_legal_distinct_and_in_order_wherever_a_search_is_cut() {
    let mut engine = Engine::with_hash(64);
    for played in random_games(4) {
        for ply in (0..played.moves().len()).step_by(9) {
            let board = played.position_after(ply);
            for nodes in [1, 700, 1_500] {
                let analysis = engine.resume(Search::game_after(&played, ply).lines(4).nodes(nodes));
                let first_moves: HashSet<_> = analysis.lines().map(|(_, moves)| moves[0]).collect();
                assert_eq!(first_moves.len(), board.legal_moves().len().min(4), "{board}");
                assert!(analysis.lines().map(|(score, _)| -score).is_sorted(), "{board}");
                for (_, moves) in analysis.lines() {
                    let mut replay = Game::new(board.clone());
                    assert!(moves.iter().all(|&mv| replay.play_on(mv).is_ok()), "{board}");
                }
            }
        }
    }
}

#[test]
fn slices_get_about_as_deep_as_one_long_search() {
    let played = game(START, "e4 e5 Nf3 Nc6 Bb5 a6");
    let search = |nodes| Search::game(&played).lines(3).nodes(nodes);
    let mut engine = Engine::default();
    let slices: Vec<_> = (0..40).map(|_| engine.resume(search(10_000))).collect();
    assert!(slices.is_sorted_by_key(|slice| slice.depth));
    assert!((400_000..404_000).contains(&slices[39].nodes));
    assert!(slices[39].depth + 1 >= Engine::default().run(search(400_000)).depth);
}

#[test]
fn another_question_starts_afresh() {
    let (start, later) = (Game::default(), game(START, "e4"));
    let mut engine = Engine::default();
    let best = engine.resume(Search::game(&start).nodes(5_000)).line;
    for other in
        [Search::game(&start).excluding(&best[..1]), Search::game(&later), Search::game(&later).lines(2)]
    {
        assert!(engine.resume(other.nodes(5_000)).nodes < 5_100);
    }
}

#[test]
fn a_sure_mate_is_final_and_resuming_it_costs_nothing() {
    let (board, mut engine) = (position("6k1/5ppp/8/8/8/8/8/R3K3 w"), Engine::default());
    let solved = engine.resume(Search::position(&board).nodes(100_000));
    assert!(solved.is_final);
    assert_eq!(engine.resume(Search::position(&board).nodes(100_000)), solved);
    assert!(!engine.resume(Search::position(&board).lines(2).nodes(5_000)).is_final);
}
