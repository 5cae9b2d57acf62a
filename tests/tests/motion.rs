//! The system's wish for less motion, and the switch in Settings.

use gachamate::Driver;
use gachamate_tests::journey::{DESKTOP, at_home, tap_all};

/// Whether a rook in a lesson slides to its square, or is there at once.
fn pieces_slide(game: &mut Driver) -> bool {
    tap_all(game, &["coach", "lessons", "lesson-rook"]);
    game.tap_at(game.probe().squares["b5"]);
    game.wait(0.02);
    game.wait(0.02);
    let is_sliding = !game.probe().idle;
    game.settle();
    tap_all(game, &["back"; 3]);
    is_sliding
}

#[test]
fn motion_follows_the_system_until_the_switch_says_otherwise() {
    let mut game = at_home(5, DESKTOP);
    let switch = |game: &mut Driver| tap_all(game, &["settings", "reduced-motion", "back"]);
    assert!(pieces_slide(&mut game));
    game.prefer_reduced_motion(true);
    assert!(!pieces_slide(&mut game));

    switch(&mut game);
    game.restart();
    game.prefer_reduced_motion(true);
    game.settle();
    assert!(pieces_slide(&mut game), "the player's choice is kept, and outranks the system's");

    switch(&mut game);
    assert!(!pieces_slide(&mut game));
    game.prefer_reduced_motion(false);
    assert!(pieces_slide(&mut game), "agreeing with the system goes back to following it");
    switch(&mut game);
    assert!(!pieces_slide(&mut game));
}
