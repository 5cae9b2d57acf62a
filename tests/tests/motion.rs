//! The system's wish for less motion, and the switch in Settings.

use gachamate::Driver;
use gachamate_tests::journey::{DESKTOP, at_home, offers, tap_all, tap_now};

/// Whether a pull takes its time, or shows its prize at once.
fn a_pull_is_slow(game: &mut Driver) -> bool {
    game.tap("summon");
    tap_now(game, "pull-1");
    game.wait(0.1);
    let is_slow = !offers(game, "done");
    game.settle();
    tap_all(game, &["done", "back"]);
    is_slow
}

#[test]
fn motion_follows_the_system_until_the_switch_says_otherwise() {
    let mut game = at_home(5, DESKTOP);
    let switch = |game: &mut Driver| tap_all(game, &["settings", "reduced-motion", "back"]);
    assert!(a_pull_is_slow(&mut game));
    game.prefer_reduced_motion(true);
    assert!(!a_pull_is_slow(&mut game));

    switch(&mut game);
    game.restart();
    game.prefer_reduced_motion(true);
    game.settle();
    assert!(a_pull_is_slow(&mut game), "the player's choice is kept, and outranks the system's");

    switch(&mut game);
    assert!(!a_pull_is_slow(&mut game));
    game.prefer_reduced_motion(false);
    assert!(a_pull_is_slow(&mut game), "agreeing with the system goes back to following it");
    switch(&mut game);
    assert!(!a_pull_is_slow(&mut game));
}
