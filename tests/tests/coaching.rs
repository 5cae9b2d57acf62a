//! The coach, through the real screens: import, review, drills, puzzles and lessons.

use chess_core::engine::{Engine, Search};
use chess_core::pgn::Reader;
use chess_core::puzzle::Puzzle;
use gachamate::{Driver, Key};
use gachamate_tests::journey::{DESKTOP, PHONE, at_home, fact, offers, tap_all, tap_now};

const DAY: f32 = 86_400.0;

/// White's third move hangs the queen.
const BLUNDER: &str = "[White \"Ana \\\"Ace\\\" {1}\"]\n[Black \"Bo\"]\n[Date \"2024.02.29\"]\n\n1. e4 d5 2. d3 Nf6 3. Qg4 Bxg4 0-1";

fn reviewing(size: [f32; 2]) -> Driver {
    let mut game = at_home(5, size);
    game.paste(BLUNDER);
    game.settle();
    game.tap("white");
    game
}

fn go_home(game: &mut Driver) {
    while game.probe().screen != "home" {
        game.key(Key::Back);
        game.settle();
    }
}

fn label(game: &Driver, id: &str) -> String {
    game.probe()
        .widgets
        .into_iter()
        .find(|widget| widget.id == id)
        .map(|widget| widget.label)
        .unwrap_or_default()
}

fn on_screen(game: &Driver) -> Puzzle {
    let fen = fact(game, "fen");
    let mut puzzles =
        assets::puzzles::PUZZLES.lines().filter(|line| line.contains(fen.split(' ').next().unwrap()));
    puzzles.next().unwrap().parse().unwrap()
}

fn solve(game: &mut Driver, puzzle: &Puzzle) {
    for mv in puzzle.solution().iter().step_by(2) {
        game.play(&format!("{}{}", mv.from(), mv.to()));
        mv.promotion().into_iter().for_each(|role| game.tap(&format!("promote-{role}")));
    }
}

#[test]
fn a_pasted_game_is_reviewed_retried_and_exported_and_pays_nothing() {
    let gems = at_home(5, PHONE).probe().gems;
    let mut game = reviewing(PHONE);
    while !offers(&game, "retry") || fact(&game, "ply") != "5" {
        game.tap("continue");
    }
    assert_eq!(
        fact(&game, "note"),
        "3. Qg4 is a blunder. It hangs the queen on g4. Can you find a better move?"
    );
    game.tap("retry");
    game.play("d1h5");
    assert!(fact(&game, "note").contains("hangs the queen on h5"), "{}", fact(&game, "note"));
    game.play("e4e5");
    game.tap("continue");
    assert!(fact(&game, "note").contains("Better was"));

    tap_all(&mut game, &["share", "save-pgn", "share", "copy-fen"]);
    let exports = game.take_exports();
    let [original, exported] =
        [BLUNDER.as_bytes(), &exports[0]].map(|pgn| Reader::new(pgn).unwrap().next().unwrap().unwrap());
    assert_eq!((exported.game(), exported.result()), (original.game(), original.result()));
    assert_eq!((exported.tag("White"), exported.tag("Date")), (Some("Ana \"Ace\" {1}"), Some("2024.02.29")));
    assert_eq!(exports[1], original.game().position_after(5).to_string().into_bytes());

    while !offers(&game, "stay") {
        game.tap("continue");
    }
    assert_eq!(game.probe().gems, gems);
}

#[test]
fn moves_of_ones_own_branch_off_and_leave_the_game_as_it_was() {
    let mut game = reviewing(DESKTOP);
    game.tap("move-2");
    let fen = fact(&game, "fen");
    game.play("f1a6");
    assert!(fact(&game, "note").contains("hangs the bishop on a6"), "{}", fact(&game, "note"));
    game.key(Key::Back);
    game.settle();
    assert_eq!((fact(&game, "fen"), label(&game, "move-5")), (fen, "Qg4??".to_owned()));
    game.tap("graph");
    assert_eq!(fact(&game, "ply"), "3", "the middle of the graph is the middle of the game");
}

#[test]
fn a_drill_comes_back_on_schedule_and_each_stage_pays_once() {
    let mut game = reviewing(DESKTOP);
    let mut sit = |days: f32, moves: &[&str]| {
        game.wait(days * DAY);
        game.restart();
        game.settle();
        game.tap("coach");
        let (is_due, gems) = (label(&game, "drills") == "Practise now", game.probe().gems);
        game.tap("drills");
        moves.iter().for_each(|squares| game.play(squares));
        assert!(offers(&game, "continue"), "{}", fact(&game, "note"));
        (is_due, game.probe().gems > gems)
    };
    assert_eq!(sit(0.0, &["e4e5"]), (false, false), "practice");
    assert_eq!(sit(1.0, &["e4e5"]), (true, true));
    assert_eq!(sit(2.0, &["e4e5"]), (false, false));
    assert_eq!(sit(1.0, &["d1g4", "e4e5"]), (true, false), "a miss");
    assert_eq!(sit(1.0, &["e4e5"]), (true, false), "the first stage again");
    assert_eq!(sit(3.0, &["e4e5"]), (true, true));
}

#[test]
fn going_through_a_match_pays_once() {
    let mut game = at_home(5, PHONE);
    game.tap("play");
    while fact(&game, "result") == "*" {
        let position = fact(&game, "fen").parse().unwrap();
        let best = Engine::default().run(Search::position(&position).nodes(20_000)).best().unwrap();
        game.wait(8.0);
        game.play(&format!("{}{}", best.from(), best.to()));
        best.promotion().into_iter().for_each(|role| game.tap(&format!("promote-{role}")));
    }
    game.tap("review");
    let finish = |game: &mut Driver| {
        let gems = game.probe().gems;
        while !offers(game, "stay") {
            game.tap("continue");
        }
        game.probe().gems - gems
    };
    assert!(finish(&mut game) > 0);
    game.restart();
    game.settle();
    tap_all(&mut game, &["coach", "history", "game-1"]);
    assert_eq!(finish(&mut game), 0);
}

#[test]
fn a_clean_solve_pays_and_a_restart_does_not_undo_a_miss() {
    let mut game = at_home(5, PHONE);
    let gems = game.probe().gems;
    game.tap("puzzles");
    let first = on_screen(&game);
    solve(&mut game, &first);
    let paid = game.probe().gems;
    assert!(fact(&game, "note").starts_with("Solved") && paid > gems);

    tap_all(&mut game, &["themes", "theme-fork"]);
    let second = on_screen(&game);
    assert!(second.themes().iter().any(|theme| theme.key() == "fork"));
    game.tap("hint");
    game.restart();
    game.settle();
    game.tap("puzzles");
    assert_eq!(on_screen(&game), second);
    solve(&mut game, &second);
    assert!(fact(&game, "note").starts_with("You got there"));
    assert_eq!(game.probe().gems, paid);
    tap_all(&mut game, &["continue", "reveal", "analyse"]);
    assert_eq!(game.probe().screen, "review");
}

#[test]
fn a_large_file_is_read_over_many_frames_and_a_bad_game_is_named() {
    let mut game = at_home(5, DESKTOP);
    let file =
        format!("[White \"x\"]\n1. e4 e4 *\n\n{}", "[White \"y\"]\n1. d4 d5 2. c4 *\n\n".repeat(10_000));
    game.drop_file("many.pgn", file.as_bytes());
    assert!(!game.probe().idle && !fact(&game, "games").starts_with("10,000"));
    game.settle();
    assert_eq!(fact(&game, "games"), "10,000 games, 1 unreadable · many.pgn");
    game.tap("game-1");
    assert_eq!(fact(&game, "note"), "Game 1, line 2, Black's move 1: \"e4\" is illegal in this position.");
    game.drop_file("notes.txt", b"Buy milk");
    game.settle();
    assert!(fact(&game, "note").contains("holds no chess game"));
}

#[test]
fn a_review_that_is_left_half_done_is_taken_up_again_and_a_game_is_filed_once() {
    let mut game = at_home(5, DESKTOP);
    game.paste(BLUNDER);
    game.settle();
    tap_now(&mut game, "white");
    game.answer_job();
    game.restart();
    game.settle();
    game.paste(BLUNDER);
    game.settle();
    game.tap("white");
    assert!(fact(&game, "note").starts_with("Your accuracy"));
    go_home(&mut game);
    tap_all(&mut game, &["coach", "history"]);
    assert_eq!((label(&game, "game-1"), offers(&game, "game-2")), ("Lost to Bo".to_owned(), false));
}

#[test]
fn every_lesson_can_be_played_through() {
    let steps = [
        "b2b6 b6g6 g6g3",
        "c1g5 g5e7 e7b4",
        "d1d5 d5b7 b7g7 g7g3",
        "e2e3 e3d4 d4c4",
        "b1c3 c3d5 d5f6",
        "e2e3 e2e4",
        "e4d5",
        "a2e2",
        "b5e8",
        "c1c8",
        "b7e7",
        "e1g1",
        "e1c1",
        "e5d6",
        "c7c8",
    ];
    let mut game = at_home(5, PHONE);
    tap_all(&mut game, &["coach", "lessons", "lesson-rook"]);
    for step in steps {
        for squares in step.split(' ') {
            assert!(!offers(&game, "continue"), "{step} was done before {squares}");
            game.play(squares);
        }
        if offers(&game, "promote-queen") {
            game.tap("promote-queen");
        }
        game.tap("continue");
    }
    assert_eq!(game.probe().screen, "lessons");
}

#[test]
fn a_review_can_be_gone_through_by_keyboard_alone() {
    let mut game = at_home(5, DESKTOP);
    game.paste(BLUNDER);
    let mut press = |keys: &[Key]| {
        for &key in keys {
            game.settle();
            game.key(key);
        }
        game.settle();
        game.probe()
    };
    assert_eq!(press(&[Key::Next, Key::Next, Key::Confirm]).screen, "review");
    assert_ne!(press(&[Key::Confirm]).facts["ply"], "0");
    assert_eq!(press(&[Key::Back, Key::Back]).screen, "home");
}
