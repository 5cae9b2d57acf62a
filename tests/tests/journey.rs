//! The Journey and the trainers, by touch.

use assets::journey::CHAPTERS;
use assets::tr;
use gachamate::Driver;
use gachamate_tests::journey::{
    PHONE, assert_notes, assert_says, assert_shows, at_home, fact, go_home, offers, play_to_the_end,
    puzzle_on_screen, tap_all,
};
use model::journey::{self, Stop};

const DAY: f32 = 86_400.0;

fn follow_route(game: &mut Driver) {
    for square in fact(game, "route").split(' ') {
        game.tap_at(game.probe().squares[square]);
        game.settle();
    }
}

fn finish_lesson(game: &mut Driver) {
    while !offers(game, "onward") {
        game.solve();
        game.tap("continue");
    }
}

fn restart(game: &mut Driver) {
    game.restart();
    game.settle();
}

#[test]
fn a_new_player_goes_through_the_first_two_chapters_by_the_main_button() {
    let mut game = Driver::new(7, PHONE);
    game.settle();
    follow_route(&mut game);
    game.tap("next");
    while !offers(&game, "new") {
        game.tap(["pull-10", "done", "skip"].into_iter().find(|id| offers(&game, id)).unwrap());
    }
    assert!(game.probe().skins > 5, "the gift and the ten-pull come first");
    game.tap("new");
    while journey::next_stop(&game.world().profile).chapter().index < 2 {
        let gems = game.probe().gems;
        match game.probe().screen.as_str() {
            "lesson" => finish_lesson(&mut game),
            "ride" | "rogue" => follow_route(&mut game),
            "drill" => {
                game.solve();
                game.tap("continue");
                continue;
            }
            "match" => {
                play_to_the_end(&mut game);
                game.tap("home");
            }
            _ => {
                game.tap("today");
                continue;
            }
        }
        assert!(game.probe().gems > gems, "a stop paid nothing");
        if offers(&game, "onward") {
            game.tap("onward");
        }
    }
    let profile = &game.world().profile;
    assert!(CHAPTERS[..2].iter().flat_map(Stop::all_of).all(|stop| stop.stars(profile) > 0));
}

#[test]
fn a_placement_goes_on_after_each_reload_and_sets_the_start() {
    let mut game = at_home(7, PHONE);
    tap_all(&mut game, &["today", "placement"]);
    for _ in 0..2 {
        let asked = fact(&game, "fen");
        restart(&mut game);
        assert_eq!(fact(&game, "fen"), asked);
        game.solve();
        restart(&mut game);
        assert_ne!(fact(&game, "fen"), asked);
    }
    tap_all(&mut game, &["reveal", "continue", "reveal", "continue"]);
    assert_shows(&game, &tr!("placement-result", number = 4));
    game.tap("onward");
    assert_eq!((fact(&game, "lesson").as_str(), game.world().profile.rating().points), ("threats", 600));
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_asked_again() {
    let mut game = at_home(7, PHONE);
    tap_all(&mut game, &["journey", "chapters", "chapter-4", "lesson-scholars-mate"]);
    let asked = fact(&game, "fen");
    ["g8", "f6"].into_iter().for_each(|square| game.tap_at(game.probe().squares[square]));
    let mut saw_mate = false;
    while !game.probe().idle {
        game.answer_job();
        game.wait(0.1);
        saw_mate |= fact(&game, "fen").starts_with("r1bqkb1r/pppp1Qpp/");
    }
    assert!(saw_mate && fact(&game, "fen") == asked);
    assert_notes(&game, "coach-trap-scholars-mate");
    for _ in 0..6 {
        game.solve();
        game.tap("continue");
    }
    assert_says(&game, "lesson-once-more");
    assert_eq!(fact(&game, "fen"), asked);
}

#[test]
fn an_ending_starts_anew_each_time_and_its_hints_give_the_method() {
    let mut game = at_home(7, PHONE);
    tap_all(&mut game, &["train", "endings", "ending-queen-mate", "hint"]);
    assert_notes(&game, "method-shrink-box");
    let first = fact(&game, "fen");
    game.solve();
    assert_notes(&game, "exercise-mated");
    game.tap("continue");
    assert_ne!(fact(&game, "fen"), first);
}

#[test]
fn a_missed_puzzle_shows_its_refutation_and_returns_marked_on_another_day() {
    let mut game = at_home(7, PHONE);
    tap_all(&mut game, &["train", "puzzles", "themes", "theme-fork"]);
    let missed = puzzle_on_screen(&game);
    let wrong = game.probe().moves.into_iter().find(|mv| !fact(&game, "answer").starts_with(mv)).unwrap();
    game.take_events();
    game.play(&wrong);
    let is_refuted = |event: &model::Event| {
        matches!(event, model::Event::Practice(model::activities::practice::Event::Wrong(Some(_))))
    };
    assert!(game.take_events().iter().any(is_refuted));
    game.solve();
    game.wait(DAY);
    let has_returned = (0..15).any(|_| {
        game.tap("continue");
        let is_back = puzzle_on_screen(&game) == missed;
        assert_eq!(game.says("puzzle-repeat"), is_back);
        game.solve();
        is_back
    });
    assert!(has_returned && game.world().profile.training.puzzles_missed.is_empty());
}

#[test]
fn the_daily_puzzle_is_everyones_and_pays_once_and_a_run_ends_on_three_strikes() {
    let [mut game, mut other] = [7, 8].map(|seed| at_home(seed, PHONE));
    [&mut game, &mut other].into_iter().for_each(|game| tap_all(game, &["train", "daily-puzzle"]));
    assert_eq!(fact(&game, "fen"), fact(&other, "fen"));
    let gems = game.probe().gems;
    for _ in 0..2 {
        game.solve();
        assert_eq!(game.probe().gems, gems + 50);
        tap_all(&mut game, &["continue", "daily-puzzle"]);
    }
    tap_all(&mut game, &["back", "strikes"]);
    for _ in 0..3 {
        game.solve();
        tap_all(&mut game, &["continue", "reveal", "continue"]);
    }
    assert_says(&game, "strikes-record");
    assert_eq!(game.world().profile.training.best_run, 3);
}

#[test]
fn a_line_is_taught_then_asked_and_a_review_says_where_a_game_left_it() {
    let mut game = at_home(7, PHONE);
    tap_all(&mut game, &["today", "rated", "rating-600", "train", "openings", "learn-italian"]);
    assert_notes(&game, "opening-new");
    game.solve();
    go_home(&mut game);
    game.wait(DAY);
    tap_all(&mut game, &["train", "openings", "learn-italian"]);
    assert_notes(&game, "opening-recall");
    game.play("d2d4");
    assert_notes(&game, "opening-other");
    game.paste("[White \"Ana\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Nf3 Nc6 3. h3 Nf6 4. Qe2 d6 5. Qa6 bxa6 0-1");
    game.settle();
    game.tap("white");
    assert!(fact(&game, "note").contains("move 3, where it has bishop to c4"), "{}", fact(&game, "note"));
    while !offers(&game, "stay") {
        game.tap("continue");
    }
    game.tap("lesson");
    assert_eq!(fact(&game, "lesson"), "safe-move");
}
