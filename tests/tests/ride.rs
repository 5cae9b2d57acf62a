//! Knight Ride, played through the real screens.

use assets::tr;
use gachamate::{Driver, Key};
use gachamate_tests::journey::{
    DESKTOP, PHONE, assert_says, assert_shows, at_home, fact, offers, says, shows, tap_all,
};

const SIZES: [[f32; 2]; 4] = [DESKTOP, PHONE, [360.0, 640.0], [844.0, 390.0]];
const DAY: f32 = 86_400.0;
const HOUR: i32 = 3600;
/// Noon on 1 January 2026, UTC, when a driver starts.
const START: i64 = 1_767_268_800;

/// `kind` is the lobby's tab.
fn riding(seed: u64, size: [f32; 2], kind: &str) -> Driver {
    let mut game = at_home(seed, size);
    tap_all(&mut game, &["train", "ride", kind, "start"]);
    game
}

fn january(date: u32) -> String {
    tr!("date-short", date = date, month = 1)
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
    game.tap("train");
    game.tap("ride");
    assert_eq!(game.probe().facts, before);

    rest.split(' ').for_each(|square| hop(&mut game, square));
    let gems = game.probe().gems;
    let mut next_levels = Vec::new();
    for _ in 0..2 {
        game.restart();
        game.settle();
        game.tap("train");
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
    game.tap("train");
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
    assert!(line.contains("2026-01-01") && line.matches("★★★").count() == 5, "{line}");

    tap_all(&mut game, &["home", "train", "ride", "kind-2"]);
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

#[test]
fn running_out_of_moves_offers_the_best_route() {
    for size in SIZES {
        let mut game = riding(5, size, "kind-1");
        dawdle(&mut game);
        let gems = game.probe().gems;
        game.tap("best-route");
        assert_eq!(fact(&game, "hero"), fact(&game, "target"));
        game.tap("done");
        assert!(offers(&game, "again"));
        assert_eq!((game.probe().gems, fact(&game, "score")), (gems, "0".into()));
    }
}

#[test]
fn neither_retire_nor_a_replays_end_comes_up_under_the_last_button() {
    let assert_apart = |game: &mut Driver, first: &str, second: &str| {
        let find =
            |game: &Driver, id| game.probe().widgets.into_iter().find(|widget| widget.id == id).unwrap();
        let a = find(game, first.to_owned());
        game.tap(first);
        let b = find(game, second.to_owned());
        let overlaps = a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
        assert!(!overlaps, "{b:?} lies under {a:?}");
    };
    for size in SIZES {
        let mut game = at_home(7, size);
        tap_all(&mut game, &["train", "ride", "kind-1"]);
        assert_apart(&mut game, "start", "retire");
        ride_best_route(&mut game);
        assert_apart(&mut game, "next", "retire");
        ride_straight(&mut game);
        assert_apart(&mut game, "best-route", "done");
        assert_apart(&mut game, "done", "next");
        assert_apart(&mut game, "next", "retire");
        assert_apart(&mut game, "retire", "confirm");
    }
}

#[test]
fn retiring_from_the_daily_ride_warns_and_is_told_as_it_was() {
    let mut game = riding(8, PHONE, "kind-2");
    ride_best_route(&mut game);
    tap_all(&mut game, &["next", "retire"]);
    assert_says(&game, "ride-retire-daily");
    tap_all(&mut game, &["confirm", "home", "train", "ride", "kind-2"]);
    assert_shows(&game, &tr!("ride-daily-spent", done = 1, levels = 5));
    assert!(!offers(&game, "start"));
}

#[test]
fn a_daily_ride_over_midnight_keeps_its_date_and_leaves_the_new_day_open() {
    let mut game = at_home(8, PHONE);
    game.set_zone(-8 * HOUR);
    game.set_clock(START + i64::from(20 * HOUR) - 120);
    tap_all(&mut game, &["train", "ride", "kind-2", "start"]);
    assert_eq!(fact(&game, "level"), fact(&riding(9, PHONE, "kind-2"), "level"));
    game.wait(180.0);
    assert_shows(&game, &tr!("ride-daily-of", date = january(1)));
    tap_all(&mut game, &["back", "train", "ride"]);
    assert_shows(&game, &tr!("ride-other-day", date = january(1)));
    game.tap("resume");
    for _ in 0..5 {
        ride_best_route(&mut game);
        game.tap("next");
    }
    assert!(
        shows(&game, &tr!("ride-daily-of", date = january(1)))
            && !says(&game, "ride-todays-score")
            && !says(&game, "ride-todays-ride")
    );
    tap_all(&mut game, &["home", "train", "ride", "kind-2", "start"]);
    assert_shows(&game, &tr!("ride-daily-of", date = january(2)));
}

#[test]
fn todays_ride_replaces_an_earlier_one_only_when_asked() {
    let mut game = riding(8, DESKTOP, "kind-2");
    let earlier = fact(&game, "level");
    game.wait(DAY);
    game.restart();
    game.settle();
    tap_all(&mut game, &["train", "ride", "start", "cancel", "resume"]);
    assert_eq!(fact(&game, "level"), earlier);
    tap_all(&mut game, &["modes", "start", "confirm"]);
    assert!(fact(&game, "level") != earlier && shows(&game, &tr!("ride-daily-of", date = january(2))));
}

/// From the Daily tab, and back to it.
fn spend_the_try(game: &mut Driver) {
    tap_all(game, &["start", "retire", "confirm", "home", "train", "ride", "kind-2"]);
    assert!(!offers(game, "start"));
}

#[test]
fn each_date_has_one_try_whatever_the_zone() {
    let mut game = at_home(8, PHONE);
    tap_all(&mut game, &["train", "ride", "kind-2"]);
    spend_the_try(&mut game);
    game.set_zone(14 * HOUR);
    assert_shows(&game, &january(2));
    spend_the_try(&mut game);
    for zone in [-8, 14] {
        game.set_zone(zone * HOUR);
        assert!(offers(&game, "copy") && !offers(&game, "start"));
    }
}

#[test]
fn a_clock_that_was_ahead_costs_only_the_date_ridden() {
    for ahead in [1, 30, 365] {
        let mut game = at_home(8, PHONE);
        game.set_clock(START + ahead * DAY as i64);
        tap_all(&mut game, &["train", "ride", "kind-2"]);
        spend_the_try(&mut game);
        game.set_clock(START);
        spend_the_try(&mut game);
        let is_shut = |day: &i64| {
            game.set_clock(START + day * DAY as i64);
            !offers(&game, "start")
        };
        assert_eq!((1..=ahead + 1).filter(is_shut).collect::<Vec<_>>(), [ahead]);
    }
}
