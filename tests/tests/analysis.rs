//! The analysis board, through the real screens.

use assets::tr;
use chess_core::pgn::Reader;
use chess_core::rules::{Color, Square};
use gachamate::{Driver, Key};
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_notes, assert_says, assert_shows, at_home, fact, go_home, offers, tap_all,
};

const NOTED: &str = "[White \"Ana\"]\n[Black \"Bo\"]\n\n1. e4 {Best by test. [%clk 0:04:58]} e5 $1 (1... c5 {Sharper} 2. Nf3) 2. Nf3 *";

fn analysing(size: [f32; 2], moves: &str) -> Driver {
    let mut game = at_home(5, size);
    game.tap("train");
    game.tap("analysis");
    moves.split_whitespace().for_each(|mv| game.play(mv));
    game
}

/// On one line, without the tags.
fn copied(game: &mut Driver, menu: &str) -> String {
    tap_all(game, &[menu, "copy-pgn"]);
    let pgn = String::from_utf8(game.take_exports().remove(0)).unwrap();
    assert!(Reader::new(pgn.as_bytes()).unwrap().next().unwrap().is_ok());
    pgn.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn drag(game: &mut Driver, from: [i32; 2], to: [i32; 2]) {
    game.press(from);
    game.move_to([from[0].midpoint(to[0]), from[1].midpoint(to[1])]);
    game.move_to(to);
    game.release(to);
    game.settle();
}

fn square(game: &Driver, name: &str) -> [i32; 2] {
    game.probe().squares[name]
}

fn middle(game: &Driver, id: &str) -> [i32; 2] {
    let widget = game.probe().widgets.into_iter().find(|widget| widget.id == id).unwrap();
    [widget.x + widget.w / 2, widget.y + widget.h / 2]
}

fn restart(game: &mut Driver) {
    game.restart();
    game.settle();
    game.tap("train");
    game.tap("analysis");
}

#[test]
fn variations_comments_signs_and_arrows_outlast_a_restart() {
    for size in [PHONE, DESKTOP, [360.0, 640.0], [640.0, 360.0]] {
        let mut game = analysing(size, "e2e4 e7e5");
        game.tap("previous");
        game.play("c7c5");
        game.tap("annotate");
        "Go for itt".chars().for_each(|letter| game.type_char(letter));
        game.key(Key::Erase);
        game.paste(", ça va");
        tap_all(&mut game, &["glyph-2", "glyph-5", "done", "pen", "brush-1"]);
        let [from, to] = ["g1", "f3"].map(|name| square(&game, name));
        drag(&mut game, from, to);
        game.tap_at(square(&game, "d4"));
        let fen = fact(&game, "fen");

        restart(&mut game);
        assert_eq!(fact(&game, "fen"), fen);
        let pgn = copied(&mut game, "menu");
        for kept in ["1. e4 e5 (1... c5 $5 {", "Go for it, ça va", "[%cal Rg1f3]", "[%csl Rd4]"] {
            assert!(pgn.contains(kept), "{kept} in {pgn}");
        }
    }
}

#[test]
fn a_variation_is_promoted_and_a_move_is_deleted_only_when_confirmed() {
    let mut game = analysing(DESKTOP, "e2e4 e7e5 g1f3");
    game.tap("move-1");
    game.play("c7c5");
    tap_all(&mut game, &["annotate", "main-line", "delete", "cancel"]);
    assert_eq!(copied(&mut game, "menu"), "1. e4 c5 (1... e5 2. Nf3) *");
    tap_all(&mut game, &["annotate", "delete", "confirm"]);
    assert_eq!(copied(&mut game, "menu"), "1. e4 e5 2. Nf3 *");
}

#[test]
fn three_lines_deepen_and_come_to_rest_and_a_tap_plays_one() {
    let mut game = analysing(PHONE, "e2e4");
    let seen = |game: &Driver| {
        let insight = &game.world().open.analysis.as_ref().unwrap().insight;
        (insight.depth, insight.lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>())
    };
    let (first_depth, _) = seen(&game);
    while game.answer_job() {}
    let (depth, moves) = seen(&game);
    assert!(depth > first_depth && !game.world().jobs.any_out());
    assert!(moves.len() == 3 && moves[0] != moves[1] && moves[1] != moves[2] && moves[0] != moves[2]);
    let second = fact(&game, "fen").parse::<chess_core::rules::Position>().unwrap().after(moves[1]);
    game.tap("lines");
    assert_eq!(fact(&game, "fen"), second.to_string());
}

#[test]
fn the_coach_shows_the_threat_and_judges_each_move() {
    let mut game = analysing(PHONE, "e2e4 e7e5 f1c4 b8c6 d1h5");
    game.tap("threat");
    assert_notes(&game, "coach-threat");
    assert!(fact(&game, "note").contains(&Square::F7.to_string()));
    game.play("g8f6");
    assert_notes(&game, "coach-title-blunder");
    game.play("h5f7");
    assert_says(&game, "analysis-checkmate");
}

#[test]
fn the_editor_says_why_a_position_is_impossible_and_plays_from_one_that_is_not() {
    let mut game = analysing(PHONE, "");
    tap_all(&mut game, &["menu", "edit", "clear"]);
    assert_shows(&game, &tr!("coach-setup-no-king", side = Color::White));
    assert!(!offers(&game, "done"));
    for (piece, name) in [("white-king", "e1"), ("white-rook", "h1"), ("black-queen", "b4")] {
        game.tap(piece);
        game.tap_at(square(&game, name));
        game.settle();
    }
    let [tray, h8, b4, e8] =
        [middle(&game, "black-king"), square(&game, "h8"), square(&game, "b4"), square(&game, "e8")];
    drag(&mut game, tray, h8);
    drag(&mut game, b4, tray);

    restart(&mut game);
    assert_shows(&game, &tr!("coach-setup-waiting-side-in-check", side = Color::Black));
    drag(&mut game, h8, e8);
    tap_all(&mut game, &["castling", "castle-0", "close", "turn-1", "done"]);
    let fen = fact(&game, "fen");
    assert!(fen.starts_with("4k3/8/8/8/8/8/8/4K2R b K "), "{fen}");
    tap_all(&mut game, &["menu", "play-on", "start"]);
    assert_eq!((game.probe().screen.as_str(), fact(&game, "fen")), ("match", fen));
}

#[test]
fn a_board_that_was_worked_on_is_never_lost_to_another() {
    let mut game = analysing(PHONE, "d2d4 d7d5");
    go_home(&mut game);
    game.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    game.settle();
    game.tap("analyse");
    assert!(fact(&game, "fen").starts_with("4k3/"));
    restart(&mut game);
    tap_all(&mut game, &["menu", "earlier"]);
    assert!(!offers(&game, "board-2"));
    tap_all(&mut game, &["delete-1", "cancel", "board-1"]);
    assert_eq!(copied(&mut game, "menu"), "1. d4 d5 *");
    tap_all(&mut game, &["menu", "earlier", "delete-1", "confirm"]);
    assert_says(&game, "analysis-no-earlier");
}

#[test]
fn an_imported_games_notes_survive_the_board_and_the_review() {
    let mut game = at_home(5, DESKTOP);
    let mut exported = |taps: &[&str], menu| {
        game.paste(NOTED);
        game.settle();
        tap_all(&mut game, taps);
        copied(&mut game, menu)
    };
    let all = [
        exported(&["analyse"], "menu"),
        exported(&["white"], "share"),
        exported(&["white", "share", "to-analysis"], "menu"),
    ];
    for kept in ["Best by test.", "[%clk 0:04:58]", "e5 $1", "(1... c5 {", "Sharper"] {
        assert!(all.iter().all(|pgn| pgn.contains(kept)), "{kept} in {all:#?}");
    }
}
