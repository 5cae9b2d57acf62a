use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chess_core::engine::{Analysis, Engine, Score, Search, TimeBudget, exchange};
use chess_core::rules::Game;

use crate::random_games::random_games;
use crate::{START, game, position, read_move};

fn analyse(fen: &str) -> Analysis {
    Engine::default().run(Search::position(&position(fen)).nodes(60_000))
}

#[test]
fn it_finds_a_smothered_mate_and_shows_the_whole_line() {
    let fen = "4r2k/pp4pp/8/6N1/2Q5/8/6PP/7K w";
    let analysis = analyse(fen);
    assert_eq!((analysis.score.mate(), analysis.line.len()), (Some(4), 7));
    assert!(analysis.line.iter().fold(position(fen), |board, &mv| board.after(mv)).is_checkmate());
}

#[test]
fn it_underpromotes_rather_than_stalemate() {
    assert_eq!(analyse("8/k1P5/2K5/8/8/8/8/8 w").best().unwrap().to_string(), "c7c8r");
}

#[test]
fn a_finished_position_has_a_score_and_no_move() {
    let (mated, stalemated) = (analyse("k6R/8/K7/8/8/8/8/8 b"), analyse("k7/8/1Q6/8/8/8/8/7K b"));
    assert_eq!((mated.score.mate(), mated.best()), (Some(0), None));
    assert_eq!((stalemated.score, stalemated.best()), (Score::DRAW, None));
}

#[test]
fn a_losing_side_claims_the_third_repetition() {
    let played = game("k7/8/8/8/8/8/3Q4/6RK w", "Qe2 Kb8 Qd2 Ka8 Qe2 Kb8 Qd2");
    let analysis = Engine::default().run(Search::game(&played).nodes(5_000));
    assert_eq!((analysis.best().unwrap().to_string().as_str(), analysis.score), ("b8a8", Score::DRAW));
}

#[test]
fn excluding_the_best_move_gives_the_second_best() {
    let board = position("6k1/5ppp/8/1q3r2/3N4/7P/5PPK/8 w");
    let mut engine = Engine::default();
    let first = engine.run(Search::position(&board).nodes(5_000));
    let second = engine.run(Search::position(&board).nodes(5_000).excluding(&first.line[..1]));
    assert_eq!(first.best(), Some(read_move(&board, "Nxb5")));
    assert!(second.best().is_some() && second.best() != first.best() && second.score < first.score);
    assert_eq!(
        engine.run(Search::position(&board).nodes(5_000).excluding(&board.legal_moves())).best(),
        None
    );
}

#[test]
fn a_cleared_engine_repeats_itself_and_keeps_to_its_nodes() {
    let (start, mut engine) = (Game::default(), Engine::default());
    let first = engine.run(Search::game(&start).nodes(20_000));
    engine.clear();
    assert_eq!(engine.run(Search::game(&start).nodes(20_000)), first);
    assert!((20_000..20_100).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn the_clock_and_the_stop_flag_end_a_search_with_a_move() {
    let (start, ticks) = (position(START), Cell::new(0));
    let elapsed = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let timed = Engine::default()
        .run(Search::position(&start).time(TimeBudget::fixed(Duration::from_millis(30)), &elapsed));
    assert!(timed.best().is_some() && (30..34).contains(&ticks.get()));
    let stopped = Engine::default().run(Search::position(&start).stop_flag(&AtomicBool::new(true)));
    assert!(stopped.best().is_some() && stopped.nodes < 1_000);
}

#[test]
fn every_line_is_legal_even_with_a_tiny_table() {
    let mut engine = Engine::with_hash(0);
    for played in random_games(6) {
        for ply in (0..played.moves().len()).step_by(5) {
            let analysis = engine.run(Search::game_after(&played, ply).nodes(1_500));
            let mut replay = Game::new(played.position_after(ply).clone());
            assert!(!analysis.line.is_empty());
            assert!(analysis.line.iter().all(|&mv| replay.play_on(mv).is_ok()), "{}", replay.start());
        }
    }
}

#[test]
fn an_exchange_counts_hidden_attackers_and_lets_each_side_stop() {
    for (fen, text, expected) in [
        ("k7/8/8/3p4/8/8/8/3R3K w", "Rxd5", 100),
        ("k2r4/8/8/3p4/8/8/3R4/3R3K w", "Rxd5", 100),
        ("k2r4/3r4/8/3p4/8/8/3R4/3R3K w", "Rxd5", -400),
        ("k7/8/4p3/3n4/4P3/8/8/3Q3K w", "exd5", 300),
        ("k7/8/4p3/8/8/2N5/8/7K w", "Nd5", -300),
        ("8/8/3k4/3p4/8/1B6/8/3R3K w", "Rxd5+", 100),
        ("k7/8/8/3pP3/8/8/8/7K w - d6", "exd6", 100),
        ("k6r/4P3/8/8/8/8/8/6K1 w", "e8=Q+", -100),
    ] {
        assert_eq!(exchange(&position(fen), read_move(&position(fen), text)), expected, "{text} in {fen}");
    }
}

#[test]
fn scores_order_mates_by_length_and_display_plainly() {
    let scores = [
        Score::from_mate(-2),
        Score::from_mate(-5),
        Score::from_centipawns(-7),
        Score::from_mate(3),
        Score::from_mate(1),
    ];
    assert!(scores.is_sorted());
    assert_eq!(scores.map(|score| score.to_string()), ["#-2", "#-5", "-0.07", "#3", "#1"]);
    assert_eq!(Score::from_centipawns(i32::MAX).mate(), None);
}
