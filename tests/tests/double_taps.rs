//! Quick, repeated and stray taps. Every control of every pose is double-tapped by the game's own tests.

use gachamate::{Driver, Key, ProbedWidget};
use gachamate_tests::journey::{DESKTOP, PHONE, at_home, fact, give_gems, offers, tap_all, tap_now};

fn widget(game: &Driver, id: &str) -> ProbedWidget {
    game.probe().widgets.into_iter().find(|widget| widget.id == id).unwrap_or_else(|| panic!("no `{id}`"))
}

fn middle(game: &Driver, id: &str) -> [i32; 2] {
    let widget = widget(game, id);
    [widget.x + widget.w / 2, widget.y + widget.h / 2]
}

/// On the first prize of a ten-pull, with gems for another.
fn among_the_prizes(size: [f32; 2]) -> Driver {
    let mut game = at_home(5, size);
    give_gems(&mut game, 3200);
    tap_all(&mut game, &["summon", "pull-10"]);
    game
}

/// Two players, at a position where a pawn can promote.
fn two_players() -> Driver {
    let mut game = at_home(1, PHONE);
    game.paste("7k/1P6/8/8/8/8/P7/K7 w - - 0 1");
    game.settle();
    tap_all(&mut game, &["close", "two-players", "start"]);
    game
}

#[test]
fn tapping_on_past_the_last_prize_buys_nothing_at_any_pace() {
    for size in [PHONE, DESKTOP, [360.0, 640.0], [844.0, 390.0]] {
        for (pace, across) in [(0.15, 1), (0.5, 50), (2.0, 1), (2.0, 50), (2.0, 99)] {
            let mut game = among_the_prizes(size);
            let (gems, next) = (game.probe().gems, widget(&game, "next"));
            for _ in 0..24 {
                game.tap_at([next.x + next.w * across / 100, next.y + next.h / 2]);
                game.wait(pace);
            }
            assert_eq!(game.probe().gems, gems, "{size:?}, {pace} s apart, {across}% across");
        }
    }
}

#[test]
fn pressing_enter_on_past_the_last_prize_buys_nothing_but_the_keyboard_can_still_pull() {
    for pace in [0.15, 0.5, 2.0] {
        let mut game = among_the_prizes(DESKTOP);
        let gems = game.probe().gems;
        for _ in 0..40 {
            game.key(Key::Confirm);
            game.wait(pace);
        }
        assert!(game.probe().gems == gems && offers(&game, "pull-10"), "{pace} s apart");
        [Key::Down, Key::Confirm].into_iter().for_each(|key| game.key(key));
        assert_eq!(game.probe().gems, gems - 160);
    }
}

#[test]
fn another_pull_waits_for_a_run_of_taps_to_pause() {
    let mut game = among_the_prizes(DESKTOP);
    game.tap("skip");
    let again = middle(&game, "again");

    let mut game = among_the_prizes(DESKTOP);
    let gems = game.probe().gems;
    for _ in 0..24 {
        game.tap_at(again);
        game.wait(0.6);
    }
    assert!(game.probe().gems == gems && offers(&game, "again") && !game.probe().idle);
    game.settle();
    game.tap_at(again);
    assert_eq!(game.probe().gems, gems - 1600);
}

#[test]
fn a_burst_of_taps_pulls_once_and_steady_taps_pull_each_time() {
    for (pace, pulls) in [(0.25, 1), (0.8, 5)] {
        let mut game = at_home(5, PHONE);
        game.prefer_reduced_motion(true);
        give_gems(&mut game, 3200);
        tap_all(&mut game, &["summon", "pull-1"]);
        let (gems, again) = (game.probe().gems, middle(&game, "again"));
        for _ in 0..5 {
            game.tap_at(again);
            game.wait(pace);
        }
        assert_eq!(gems - game.probe().gems, 160 * pulls, "{pace} s apart");
    }
}

#[test]
fn the_promotion_picker_outlasts_a_second_tap_or_enter() {
    let mut game = two_players();
    for square in ["b7", "b8", "b8"] {
        game.tap_at(game.probe().squares[square]);
        game.wait(0.15);
    }
    assert!(offers(&game, "promote-queen"));

    let mut game = two_players();
    let to_the_pawn = [Key::Up].into_iter().chain([Key::Left; 3]).chain([Key::Up; 5]);
    for key in to_the_pawn.chain([Key::Confirm, Key::Up, Key::Confirm, Key::Confirm]) {
        game.key(key);
        game.wait(0.15);
    }
    assert!(offers(&game, "promote-queen"));
    game.settle();
    game.key(Key::Confirm);
    assert!(fact(&game, "fen").starts_with("1Q5k"));
}

#[test]
fn quick_moves_steps_and_undos_all_count() {
    let mut game = two_players();
    let start = fact(&game, "fen");
    for square in ["a2", "a3", "h8", "h7", "a3", "a4", "h7", "h6"] {
        game.tap_at(game.probe().squares[square]);
    }
    assert_eq!(fact(&game, "fen"), "8/1P6/7k/8/P7/8/8/K7 w - - 1 3");
    for id in ["previous", "next", "takeback"] {
        (0..4).for_each(|_| tap_now(&mut game, id));
        assert!(!offers(&game, id), "a tap on `{id}` was lost");
    }
    assert_eq!(fact(&game, "fen"), start);
}
