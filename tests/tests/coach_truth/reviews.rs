//! What a review asks, promises and exports.

use assets::tr;
use chess_core::pgn::Reader;
use chess_core::rules::{Role, Square};
use gachamate::Driver;
use gachamate_tests::journey::{
    PHONE, assert_notes, assert_says, assert_shows, at_home, fact, go_home, offers, tap_all, tap_now,
};

use super::{BLUNDER, finish_review, import};

fn at_the_blunder() -> Driver {
    let mut game = at_home(5, PHONE);
    import(&mut game, BLUNDER, "white");
    while fact(&game, "ply") != "5" {
        game.tap("continue");
    }
    game
}

#[test]
fn a_better_move_is_asked_for_on_a_board_where_it_can_be_played() {
    let mut game = at_the_blunder();
    assert_says(&game, "review-challenge");
    assert!(fact(&game, "fen").contains(" w "));
    game.play("e4e5");
    assert_notes(&game, "drill-right");
    game.tap("continue");
    assert_says(&game, "coach-better-was");
}

#[test]
fn a_drill_that_is_promised_is_made() {
    let mut game = at_home(5, PHONE);
    import(&mut game, "1. e4 e5 2. Ba6 Nxa6 0-1", "white");
    finish_review(&mut game);
    assert_shows(&game, &tr!("review-drills-to-come", count = 1));
    go_home(&mut game);
    game.wait(86_400.0);
    tap_all(&mut game, &["coach", "drills"]);
    assert_shows(
        &game,
        &tr!("drill-your-mistake", mistake = tr!("coach-move", piece = Role::Bishop, square = Square::A6)),
    );
}

#[test]
fn the_coachs_line_is_neither_the_players_find_nor_their_game() {
    let mut game = at_the_blunder();
    tap_all(&mut game, &["show", "show"]);
    for _ in 0..2 {
        assert!(!fact(&game, "note").to_lowercase().contains("you"), "{}", fact(&game, "note"));
        game.tap("best");
    }

    tap_all(&mut game, &["share", "save-pgn", "share", "copy-pgn", "share", "copy-line"]);
    let read = |pgn: &[u8]| Reader::new(pgn).unwrap().next().unwrap().unwrap();
    let played = read(BLUNDER.as_bytes()).game();
    let exports = game.take_exports().into_iter().map(|pgn| read(&pgn));
    let are_the_game: Vec<_> =
        exports.map(|pgn| (pgn.game() == played, pgn.tag("White") == Some("Ana"))).collect();
    assert_eq!(are_the_game, [(true, true), (true, true), (false, false)]);
}

#[test]
fn a_missed_mate_is_put_right_only_by_mating() {
    let mut game = at_home(5, PHONE);
    let start = "[FEN \"2r3k1/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1\"]\n";
    import(&mut game, &format!("{start}1. h3 h6 *"), "white");
    tap_all(&mut game, &["continue", "retry"]);
    assert_shows(&game, &tr!("coach-task-mate", moves = 2));
    game.play("g2g3");
    assert_notes(&game, "coach-try-no-mate");
    game.play("e2e8");
    assert!(!offers(&game, "continue"), "the mate is still to be given");
    game.play("h2h3");
    assert_notes(&game, "exercise-no-check");
    game.play("e1e8");
    assert_notes(&game, "drill-mated");
}

#[test]
fn the_first_key_moment_is_offered_before_the_rest_is_analysed() {
    let mut game = at_home(5, PHONE);
    game.paste("1. e4 d5 2. d3 Nf6 3. Qg4 Bxg4 4. h3 Bd7 5. e5 Ng8 6. d4 e6 7. Nf3 c5 8. c3 Nc6 9. Bd3 Qb6 10. O-O cxd4 *");
    game.settle();
    tap_now(&mut game, "white");
    (0..7).for_each(|_| assert!(game.answer_job()));
    game.wait(1.0);
    tap_now(&mut game, "continue");
    assert!(!game.world().open.review.as_ref().unwrap().subject.study.is_complete());
    assert_eq!(fact(&game, "ply"), "5");
    game.settle();
    finish_review(&mut game);
    assert_says(&game, "coach-topic-hanging-pieces");
}
