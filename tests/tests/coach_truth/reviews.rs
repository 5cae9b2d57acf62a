//! What a review asks, promises and exports.

use assets::tr;
use chess_core::pgn::Reader;
use chess_core::rules::{Color, Role, Square};
use gachamate::Driver;
use gachamate_tests::journey::{
    PHONE, assert_notes, assert_says, assert_shows, at_home, fact, go_home, tap_all,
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
    assert_says(&game, "review-better");
}

#[test]
fn a_drill_that_is_promised_is_made() {
    let mut game = at_home(5, PHONE);
    import(&mut game, "1. g4 d5 0-1", "white");
    finish_review(&mut game);
    assert_shows(&game, &tr!("review-drills-to-come", count = 1));
    go_home(&mut game);
    game.wait(86_400.0);
    tap_all(&mut game, &["coach", "drills"]);
    assert_shows(
        &game,
        &tr!("drill-your-mistake", mistake = tr!("move-plain", piece = Role::Pawn, to = Square::G4)),
    );
}

#[test]
fn the_coachs_line_is_neither_the_players_find_nor_their_game() {
    let mut game = at_the_blunder();
    tap_all(&mut game, &["show", "show"]);
    assert_shows(&game, &tr!("review-is-strongest", side = Color::White));
    game.tap("best");
    assert_shows(&game, &tr!("review-is-strongest", side = Color::Black));

    tap_all(&mut game, &["share", "save-pgn", "share", "copy-pgn", "share", "copy-line"]);
    let read = |pgn: &[u8]| Reader::new(pgn).unwrap().next().unwrap().unwrap();
    let played = read(BLUNDER.as_bytes()).game();
    let exports = game.take_exports().into_iter().map(|pgn| read(&pgn));
    let are_the_game: Vec<_> =
        exports.map(|pgn| (pgn.game() == played, pgn.tag("White") == Some("Ana"))).collect();
    assert_eq!(are_the_game, [(true, true), (true, true), (false, false)]);
}
