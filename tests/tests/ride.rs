//! Knight Ride, played through the real screens.

use gachamate::{Driver, Key};
use gachamate_tests::journey::{DESKTOP, PHONE, at_home, fact, offers, tap_all};

const SIZES: [[f32; 2]; 4] = [DESKTOP, PHONE, [360.0, 640.0], [844.0, 390.0]];
const DAY: f32 = 86_400.0;

/// `kind` is the lobby's tab.
fn riding(seed: u64, size: [f32; 2], kind: &str) -> Driver {
    let mut game = at_home(seed, size);
    tap_all(&mut game, &["ride", kind, "start"]);
    game
}

fn hop(game: &mut Driver, square: &str) {
    game.tap_at(game.probe().squares[square]);
    game.settle();
}

fn ride_best_route(game: &mut Driver) {
    fact(game, "route").split(' ').for_each(|square| hop(game, square));
}

fn coordinates(square: &str) -> [i32; 2] {
    [0, 1].map(|index| i32::from(square.as_bytes()[index]))
}

/// Hops to and fro until no move is left.
fn dawdle(game: &mut Driver) {
    let (start, target) = (fact(game, "hero"), fact(game, "target"));
    let away =
        game.probe().moves.iter().map(|mv| mv[2..].to_owned()).find(|square| *square != target).unwrap();
    for square in [&away, &start].into_iter().cycle() {
        if game.probe().moves.is_empty() {
            return;
        }
        hop(game, square);
    }
}

/// Rides to the flag in the fewest moves.
fn ride_straight(game: &mut Driver) {
    let mut routes = std::collections::VecDeque::from([vec![fact(game, "hero")]]);
    let (squares, target) = (game.probe().squares, fact(game, "target"));
    while let Some(route) = routes.pop_front() {
        let last = &route[route.len() - 1];
        if *last == target {
            return route[1..].iter().for_each(|square| hop(game, square));
        }
        let [file, rank] = coordinates(last);
        let is_leap =
            |square: &&String| ((coordinates(square)[0] - file) * (coordinates(square)[1] - rank)).abs() == 2;
        routes.extend(
            squares.keys().filter(is_leap).map(|square| [&route[..], std::slice::from_ref(square)].concat()),
        );
    }
}

#[test]
fn a_first_launch_teaches_a_level_and_ends_on_the_gift() {
    for size in SIZES {
        let mut game = Driver::new(1, size);
        game.settle();
        assert_eq!((game.probe().screen.as_str(), game.probe().moves), ("ride", vec!["b3d4".to_owned()]));
        ride_best_route(&mut game);
        game.tap("next");
        assert_eq!((game.probe().screen.as_str(), game.probe().skins), ("summon", 1));
    }
}

#[test]
fn levels_pay_and_add_up_to_a_high_score() {
    for size in SIZES {
        let mut game = riding(2, size, "kind-1");
        let mut total = 0;
        for _ in 0..3 {
            let gems = game.probe().gems;
            total += fact(&game, "par").parse::<u32>().unwrap();
            ride_best_route(&mut game);
            assert!(game.probe().gems > gems);
            game.tap("next");
        }
        assert_eq!(fact(&game, "score"), total.to_string());
        tap_all(&mut game, &["retire", "confirm", "again"]);
        assert_eq!((fact(&game, "score"), fact(&game, "lives")), ("0".into(), "3".into()));
    }
}

#[test]
fn the_next_level_is_dealt_while_this_one_is_ridden() {
    let mut game = riding(3, DESKTOP, "kind-1");
    ride_best_route(&mut game);
    let next = game.probe().widgets.into_iter().find(|widget| widget.id == "next").unwrap();
    game.tap_at([next.x + 5, next.y + 5]);
    assert!(!game.probe().moves.is_empty(), "no job was answered since the tap");
}

#[test]
fn a_kill_resumes_the_same_level_and_pays_nothing_twice() {
    let mut game = riding(4, PHONE, "kind-0");
    let route = fact(&game, "route");
    let (first, rest) = route.split_once(' ').unwrap();
    hop(&mut game, first);
    let before = game.probe().facts;
    game.restart();
    game.settle();
    game.tap("ride");
    assert_eq!(game.probe().facts, before);

    rest.split(' ').for_each(|square| hop(&mut game, square));
    let gems = game.probe().gems;
    let mut next_levels = Vec::new();
    for _ in 0..2 {
        game.restart();
        game.settle();
        game.tap("ride");
        next_levels.push(fact(&game, "level"));
    }
    assert!(next_levels[0] == next_levels[1] && next_levels[0] != before["level"]);
    assert_eq!((game.probe().gems, fact(&game, "score")), (gems, before["par"].clone()));
}

#[test]
fn running_out_of_moves_ends_the_run_for_good() {
    let mut game = riding(5, DESKTOP, "kind-1");
    dawdle(&mut game);
    assert!(offers(&game, "again"));
    game.restart();
    game.settle();
    game.tap("ride");
    assert!(offers(&game, "start"));
}

#[test]
fn missed_quotas_end_a_gauntlet() {
    let mut game = riding(6, PHONE, "kind-0");
    for _ in 0..8 {
        if !offers(&game, "again") {
            ride_straight(&mut game);
            game.tap("next");
        }
    }
    assert!(fact(&game, "lives") == "0" && offers(&game, "again"));
    game.tap("play");
    assert_eq!(game.probe().screen, "match");
}

#[test]
fn the_best_route_can_be_watched_and_stepped_through() {
    let mut game = riding(7, DESKTOP, "kind-1");
    ride_straight(&mut game);
    let (gems, route) = (game.probe().gems, fact(&game, "route"));
    game.tap("best-route");
    assert_eq!(fact(&game, "hero"), fact(&game, "target"));
    game.tap("previous");
    assert_eq!(route.rsplit(' ').nth(1), Some(fact(&game, "hero").as_str()));
    tap_all(&mut game, &["forward", "done"]);
    assert!(offers(&game, "next") && game.probe().gems == gems);
}

#[test]
fn the_daily_ride_is_the_same_for_everyone_and_scored_once() {
    let mut game = riding(8, DESKTOP, "kind-2");
    assert_eq!(fact(&game, "level"), fact(&riding(9, PHONE, "kind-2"), "level"));
    for _ in 0..5 {
        ride_best_route(&mut game);
        game.tap("next");
    }
    game.tap("copy");
    let line = String::from_utf8(game.take_exports().remove(0)).unwrap();
    assert!(
        line.starts_with("Gachamate Daily Ride 2026-01-01: ") && line.matches("★★★").count() == 5,
        "{line}"
    );

    tap_all(&mut game, &["home", "ride", "kind-2"]);
    assert!(!offers(&game, "start"));
    game.wait(DAY);
    assert!(offers(&game, "start"));
}

#[test]
fn the_guided_level_can_be_ridden_by_keyboard_alone() {
    let mut game = Driver::new(1, DESKTOP);
    game.settle();
    game.key(Key::Up);
    let mut cursor = coordinates(&fact(&game, "hero"));
    for square in fact(&game, "route").split(' ').map(coordinates) {
        for (axis, keys) in [[Key::Left, Key::Right], [Key::Down, Key::Up]].into_iter().enumerate() {
            let way = square[axis] - cursor[axis];
            (0..way.abs()).for_each(|_| game.key(keys[usize::from(way > 0)]));
        }
        game.key(Key::Confirm);
        cursor = square;
    }
    game.settle();
    game.key(Key::Confirm);
    game.settle();
    assert_eq!(game.probe().screen, "summon");
}
