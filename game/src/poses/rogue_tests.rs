//! Rogue Pawn's screens on set boards.

use assets::{message, tr};

use super::newcomer;
use super::rogue::{DOOMED, LAST, MIDWAY, STANDOFF, playing, resumed, stepping};
use crate::app::ProbedWidget;
use crate::driver::Driver;
use crate::input::{Key, Viewport};

const SIZES: [[f32; 2]; 5] =
    [[390.0, 844.0], [360.0, 640.0], [1280.0, 720.0], [844.0, 390.0], [640.0, 360.0]];
const TRAP: &str = "G....K/....../....../..n.../....../P..... hunt 12;left";

fn at_home(size: [f32; 2]) -> Driver {
    newcomer(Viewport { size: size.into(), insets: [0.0; 4] })
}

fn on_phone(run: &str) -> Driver {
    resumed(at_home(SIZES[1]), run)
}

fn widget(game: &Driver, id: &str) -> Option<ProbedWidget> {
    game.probe().widgets.into_iter().find(|widget| widget.id == id)
}

/// Presses `first`, and checks that `second` comes up somewhere else.
fn assert_apart(game: &mut Driver, first: &str, second: &str) {
    let a = widget(game, first).unwrap();
    game.tap(first);
    let b = widget(game, second).unwrap();
    let overlaps = a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
    assert!(!overlaps, "{b:?} lies under {a:?}");
}

#[test]
fn provoking_on_the_last_heart_asks_first() {
    let mut game = on_phone(STANDOFF);
    assert!(game.says("rogue-provoke") && game.says("rogue-standoff-last-heart"));
    game.tap("provoke");
    game.key(Key::Confirm);
    game.settle();
    assert!(game.probe().facts["hearts"] == "1" && widget(&game, "confirm").is_none());
    game.tap("provoke");
    game.tap("confirm");
    assert!(game.probe().facts["hearts"] == "0" && game.says("rogue-fallen"));
}

#[test]
fn provoking_with_a_shield_costs_only_that() {
    let mut game = on_phone(&STANDOFF.replace("1 0 0 wait", "1 1 0"));
    assert!(game.says("rogue-standoff-shield"));
    game.tap("provoke");
    assert!(game.probe().facts["hearts"] == "1" && game.says("rogue-struck"));
}

#[test]
fn a_second_frost_is_kept_while_the_first_lasts() {
    let mut game =
        on_phone("1 1 1 0 3 0 0 frost frost;G....K/....../....n./....../....../..P... hunt 9;left");
    assert!(game.probe().texts.contains(&tr!("rogue-par-explained", par = 9)));
    game.tap("frost");
    assert!(game.says("rogue-par-at-risk"));
    game.tap("use");
    game.tap("frost");
    assert!(
        game.says("rogue-par-forfeited")
            && game.says("rogue-already-frozen")
            && widget(&game, "use").is_none()
    );
}

#[test]
fn a_trapped_pawn_is_told_of_a_power_only_if_it_helps() {
    let game = on_phone(&format!("1 1 1 0 3 0 0 frost rewind;{TRAP}"));
    assert!(game.says("rogue-all-attacked") && game.says("rogue-strike-heart"));
    let texts = on_phone(&format!("1 1 1 0 3 0 0 frost sling;{TRAP}")).probe().texts;
    assert!(texts.iter().any(|text| text.ends_with(&tr!("rogue-way-out", power = message!("boon-sling")))));
}

#[test]
fn the_rules_explain_par_and_provoking() {
    let mut game = on_phone(MIDWAY);
    game.tap("menu");
    game.tap("rules");
    game.scroll(1e4);
    game.settle();
    assert!(game.says("rogue-rule-par") && game.says("rogue-rule-standoff"));
}

#[test]
fn nothing_costly_comes_up_under_the_last_button() {
    for size in SIZES {
        let mut game = resumed(at_home(size), STANDOFF);
        game.tap("wait");
        assert_apart(&mut game, "use", "provoke");
        assert_apart(&mut game, "provoke", "confirm");
        game.tap("cancel");
        game.tap("menu");
        assert_apart(&mut game, "give-up", "confirm");

        let mut game = resumed(at_home(size), "1 1 1 0 3 0 0 frost;G..nK/#..../P#... hunt 9;left");
        game.tap("frost");
        assert_apart(&mut game, "use", "pass");
    }
}

#[test]
fn tapping_on_where_the_way_to_a_courtyard_was_picks_no_board() {
    for size in SIZES {
        let mut lobby = at_home(size);
        lobby.tap("train");
        lobby.tap("rogue");
        let ways = [
            (lobby, "start"),
            (playing(at_home(size), MIDWAY, 99), "next"),
            (playing(at_home(size), LAST, 99), "again"),
            (stepping(resumed(at_home(size), DOOMED), "c2"), "again"),
        ];
        for (mut game, id) in ways {
            let way = widget(&game, id).unwrap();
            game.tap(id);
            for (across, down) in (0..=4).flat_map(|across| [(across, 2), (across, way.h - 2)]) {
                game.wait(1.0);
                game.tap_at([way.x + 2 + (way.w - 4) * across / 4, way.y + down]);
                game.settle();
            }
            game.key(Key::Confirm);
            game.settle();
            assert!(widget(&game, "left").is_some_and(|card| card.enabled), "{way:?} at {size:?}");
        }
    }
}
