//! The coach, through the real screens: import, review, drills, puzzles and lessons.

use chess_core::engine::{Engine, Search};
use chess_core::pgn::{MAX_FILE_BYTES, PgnGame, Reader};

use assets::tr;
use chess_core::rules::{Color, Role, Square};
use gachamate::{Driver, Key};
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_notes, at_home, fact, go_home, notes, offers, puzzle_on_screen, solve, tap_all,
    tap_now,
};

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

fn label(game: &Driver, id: &str) -> String {
    game.probe()
        .widgets
        .into_iter()
        .find(|widget| widget.id == id)
        .map(|widget| widget.label)
        .unwrap_or_default()
}

#[track_caller]
fn assert_is_taken(game: &Driver, piece: Role, takers: &[Role]) {
    assert!(notes(game, "coach-unprotected") || notes(game, "coach-worth-more"), "{}", fact(game, "note"));
    let note = fact(game, "note");
    let names = |&role: &Role| note.contains(&tr!("piece", piece = role).to_lowercase());
    assert!(names(&piece) && takers.iter().any(names), "{note}");
}

fn press(game: &mut Driver, keys: &[Key]) {
    for &key in keys {
        game.key(key);
        game.settle();
    }
}

fn type_letters(game: &mut Driver, letters: &str) {
    for letter in letters.chars() {
        game.type_char(letter);
        game.settle();
    }
}

/// Steers the board's cursor to each square from the corner nearest the player's left hand, and presses Enter.
fn key_squares(game: &mut Driver, seat: Color, squares: &[Square]) {
    for square in squares {
        let steps = |line: u8| usize::from(if seat == Color::White { line } else { 7 - line });
        let way = [
            (Key::Left, 8),
            (Key::Down, 8),
            (Key::Right, steps(square.file())),
            (Key::Up, steps(square.rank())),
        ];
        way.into_iter().flat_map(|(key, count)| vec![key; count]).for_each(|key| game.key(key));
        press(game, &[Key::Confirm]);
    }
}

fn export(game: &mut Driver) -> PgnGame {
    tap_all(game, &["share", "copy-pgn"]);
    Reader::new(&game.take_exports()[0]).unwrap().next().unwrap().unwrap()
}

#[test]
fn a_pasted_game_is_reviewed_retried_and_exported_and_pays_nothing() {
    let gems = at_home(5, PHONE).probe().gems;
    let mut game = reviewing(PHONE);
    while !offers(&game, "retry") || fact(&game, "ply") != "5" {
        game.tap("continue");
    }
    assert_notes(&game, "coach-title-blunder");
    assert_is_taken(&game, Role::Queen, &[Role::Bishop, Role::Knight]);
    assert_notes(&game, "review-challenge");
    game.tap("retry");
    assert_notes(&game, "drill-your-mistake");
    game.play("d1h5");
    assert_is_taken(&game, Role::Queen, &[Role::Knight]);
    game.play("e4e5");
    game.tap("continue");
    assert_notes(&game, "coach-better-was");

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
    assert_is_taken(&game, Role::Bishop, &[Role::Pawn, Role::Knight]);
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
        let (is_due, gems) = (label(&game, "drills") == tr!("progress-practise-now"), game.probe().gems);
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
fn a_hint_comes_in_three_steps_and_counts_as_a_miss() {
    let mut game = reviewing(PHONE);
    game.wait(DAY);
    go_home(&mut game);
    let gems = game.probe().gems;
    tap_all(&mut game, &["coach", "drills", "hint"]);
    assert!(!notes(&game, "coach-hint-piece"), "the first step says only what to look for");
    game.tap("hint");
    assert!(notes(&game, "coach-hint-piece") && !notes(&game, "coach-hint-move"));
    game.tap("hint");
    assert!(notes(&game, "coach-hint-move") && !offers(&game, "hint"));
    game.play("e4e5");
    game.tap("continue");
    assert_eq!((game.probe().gems, label(&game, "drills")), (gems, tr!("progress-practise-latest")));
}

#[test]
fn an_imported_game_keeps_its_tags_within_a_limit() {
    let filler: String = (0..40).map(|n| format!("[Aside{n} \"{}\"]\n", "é".repeat(300))).collect();
    let tags = "[event \"Cup \\\"24\\\" 🏆\"]\n[Date \"1858.??.??\"]\n[Round \"3.1\"]\n[WhiteElo \"812\"]\n[ECO \"A00\"]\n";
    let mut game = at_home(5, DESKTOP);
    game.paste(&format!("{tags}{filler}\n1. f3 e5 2. g4 Qh4#"));
    game.settle();
    game.tap("white");
    game.restart();
    game.settle();
    tap_all(&mut game, &["coach", "history"]);
    assert_eq!(
        label(&game, "game-1"),
        tr!("history-lost", opponent = "Black"),
        "a mate needs no written result"
    );
    game.tap("game-1");
    let exported = export(&mut game);
    assert_eq!(
        ["Event", "Date", "Round", "WhiteElo", "ECO"].map(|name| exported.tag(name).unwrap_or_default()),
        ["Cup \"24\" 🏆", "1858.??.??", "3.1", "812", "A00"]
    );
    let bytes: usize = exported.tags().map(|(name, value)| name.len() + value.len()).sum();
    assert!((1024..2200).contains(&bytes), "{bytes}");
}

#[test]
fn a_file_beyond_a_limit_is_refused_at_once_and_the_limit_named() {
    let mut game = at_home(5, PHONE);
    game.drop_file("huge.pgn", &vec![b' '; MAX_FILE_BYTES + 1]);
    assert!(fact(&game, "note").contains(&tr!("pgn-too-large", megabytes = 64)), "{}", fact(&game, "note"));
    let nested = |depth| format!("1. e4 {}{} e5 *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    game.drop_file("deep.pgn", nested(201).as_bytes());
    game.wait(0.0);
    assert!(fact(&game, "note").contains(&tr!("pgn-too-deep", limit = 200)), "{}", fact(&game, "note"));
    game.drop_file("deep.pgn", nested(200).as_bytes());
    game.settle();
    assert!(offers(&game, "white"));
}

#[test]
fn the_wheel_reaches_the_last_lesson_in_a_short_window() {
    let mut game = at_home(5, [640.0, 400.0]);
    tap_all(&mut game, &["journey", "lesson-stop-pawns"]);
    assert_eq!(fact(&game, "lesson"), "stop-pawns");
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
    game.tap("continue");
    assert_eq!(game.probe().screen, "home", "the dialog's button is pressed, not the one under it");
    game.restart();
    game.settle();
    tap_all(&mut game, &["coach", "history", "game-1"]);
    assert_eq!(finish(&mut game), 0);
}

#[test]
fn a_clean_solve_pays_and_a_restart_does_not_undo_a_miss() {
    let mut game = at_home(5, PHONE);
    let gems = game.probe().gems;
    game.tap("train");
    game.tap("puzzles");
    solve(&mut game);
    let paid = game.probe().gems;
    assert!(notes(&game, "exercise-well-done") && paid > gems);

    tap_all(&mut game, &["themes", "theme-fork"]);
    let second = puzzle_on_screen(&game);
    assert!(second.themes().iter().any(|theme| theme.key() == "fork"));
    game.tap("hint");
    game.restart();
    game.settle();
    game.tap("train");
    game.tap("puzzles");
    assert_eq!(puzzle_on_screen(&game), second);
    solve(&mut game);
    assert_notes(&game, "puzzle-solved-late");
    assert_eq!(game.probe().gems, paid);
    tap_all(&mut game, &["continue", "reveal", "analyse"]);
    assert_eq!(game.probe().screen, "analysis");
}

#[test]
fn a_large_file_is_read_over_many_frames_and_a_bad_game_is_named() {
    let mut game = at_home(5, DESKTOP);
    let file =
        format!("[White \"x\"]\n1. e4 e4 *\n\n{}", "[White \"y\"]\n1. d4 d5 2. c4 *\n\n".repeat(10_000));
    game.drop_file("many.pgn", file.as_bytes());
    game.wait(0.0);
    let mut listed = 0;
    while listed < 10_000 {
        let count = fact(&game, "games").split(' ').next().unwrap().replace(',', "").parse().unwrap();
        assert!((1..1_000).contains(&(count - listed)), "one frame went from {listed} games to {count}");
        listed = count;
        game.wait(0.016);
    }
    game.settle();
    assert!(fact(&game, "games").starts_with(&tr!("import-tally", games = 10_000, unreadable = 1)));
    game.tap("game-1");
    let cause = tr!("pgn-illegal", text = "e4");
    assert_eq!(
        fact(&game, "note"),
        tr!("pgn-fault-at-move", game = 1, line = 2, side = Color::Black, number = 1, cause = cause)
    );
    game.drop_file("notes.txt", b"Buy milk");
    game.settle();
    assert_notes(&game, "import-no-games");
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
    assert_notes(&game, "review-your-accuracy");
    go_home(&mut game);
    tap_all(&mut game, &["coach", "history"]);
    assert_eq!(
        (label(&game, "game-1"), offers(&game, "game-2")),
        (tr!("history-lost", opponent = "Bo"), false)
    );
}

#[test]
fn a_review_and_its_retry_are_gone_through_by_keyboard_alone() {
    let mut game = at_home(5, DESKTOP);
    game.paste(BLUNDER);
    game.settle();
    press(&mut game, &[Key::Next, Key::Next, Key::Confirm]);
    assert_eq!(game.probe().screen, "review");
    for _ in 0..3 {
        if fact(&game, "ply") != "5" {
            type_letters(&mut game, "n");
        }
    }
    type_letters(&mut game, "rhh");
    assert_notes(&game, "coach-hint-piece");
    key_squares(&mut game, Color::White, &[Square::E4, Square::E5]);
    assert_notes(&game, "drill-right");
    press(&mut game, &[Key::Confirm]);
    type_letters(&mut game, "e");

    press(&mut game, &[Key::Next, Key::Confirm]);
    assert_eq!(game.take_exports().len(), 1);
    press(&mut game, &[Key::Back, Key::Back]);
    assert_eq!(game.probe().screen, "home");
}

#[test]
fn puzzles_and_lessons_are_played_by_keyboard_once_open() {
    let mut game = at_home(5, DESKTOP);
    game.tap("train");
    game.tap("puzzles");
    for _ in 0..2 {
        let puzzle = puzzle_on_screen(&game);
        for mv in puzzle.solution().iter().step_by(2) {
            key_squares(&mut game, puzzle.position().turn(), &[mv.from(), mv.to()]);
            mv.promotion().into_iter().for_each(|_| press(&mut game, &[Key::Confirm]));
        }
        assert_notes(&game, "exercise-well-done");
        press(&mut game, &[Key::Confirm]);
    }
    go_home(&mut game);
    press(&mut game, &[Key::Confirm, Key::Confirm]);
    assert_eq!(fact(&game, "lesson"), "rook");
    key_squares(&mut game, Color::White, &[Square::B6]);
    assert_notes(&game, "exercise-well-done");
    press(&mut game, &[Key::Confirm]);
    assert_eq!(fact(&game, "answer"), "b2g2");
}
