//! Drills and quests follow the player's own date, and a wrong clock costs a day at most.

use assets::tr;
use gachamate::Driver;
use gachamate_tests::journey::{DESKTOP, assert_says, assert_shows, at_home, go_home, says, shows, tap_all};

use super::{BLUNDER, import, quests};

const HOUR: i64 = 3_600;
const DAY: i64 = 24 * HOUR;
/// The start of 2 January 2026, UTC, the day after a driver's first launch.
const START: i64 = 1_767_312_000;
const LOS_ANGELES: i64 = -8 * HOUR;
const TOKYO: i64 = 9 * HOUR;
const KIRITIMATI: i64 = 14 * HOUR;

/// `time` counts from the start of 2 January in that zone.
fn set_time(game: &mut Driver, zone: i64, time: i64) {
    game.set_zone(zone as i32);
    game.set_clock(START + time - zone);
    game.settle();
}

fn relaunch(game: &mut Driver, time: i64) {
    game.set_clock(START + time);
    game.restart();
    game.settle();
}

/// At home, with one drill that was made at this time.
fn with_a_drill(zone: i64, time: i64) -> Driver {
    let mut game = at_home(5, DESKTOP);
    set_time(&mut game, zone, time);
    import(&mut game, BLUNDER, "white");
    go_home(&mut game);
    game
}

fn is_due(game: &Driver) -> bool {
    assert_eq!(game.probe().screen, "home");
    shows(game, &tr!("drill-count-due", drills = 1))
}

fn pass_the_drill(game: &mut Driver, comes_back_in: u32) {
    tap_all(game, &["coach", "drills"]);
    game.play("e4e5");
    assert_shows(game, &tr!("drill-later", days = comes_back_in));
    go_home(game);
}

#[test]
fn tomorrow_begins_at_the_players_midnight_west_and_east() {
    // In each zone, UTC's date changes seven minutes later.
    for (zone, time) in [(LOS_ANGELES, 15 * HOUR + 53 * 60), (TOKYO, 8 * HOUR + 53 * 60)] {
        let mut game = with_a_drill(zone, time);
        game.tap("coach");
        assert_says(&game, "progress-next-tomorrow");
        go_home(&mut game);
        for (time, due) in [(time + 600, false), (DAY - 60, false), (DAY + 60, true), (DAY + 12 * HOUR, true)]
        {
            set_time(&mut game, zone, time);
            assert_eq!(is_due(&game), due, "zone {zone}, at {time}");
        }
    }
}

#[test]
fn midnight_brings_drills_and_quests_to_a_game_that_is_open() {
    let mut game = with_a_drill(LOS_ANGELES, DAY - HOUR);
    set_time(&mut game, LOS_ANGELES, DAY - 30);
    let waiting = |game: &Driver| game.world().profile.quests.waiting.len();
    assert!(!is_due(&game) && waiting(&game) == 6);
    game.wait(60.0);
    assert!(is_due(&game) && waiting(&game) == 9);
}

#[test]
fn flying_west_into_yesterday_keeps_a_drills_wait_and_deals_no_day_twice() {
    let mut game = with_a_drill(KIRITIMATI, 12 * HOUR);
    set_time(&mut game, KIRITIMATI, DAY + 12 * HOUR);
    pass_the_drill(&mut game, 3);
    let dealt = quests(&game);
    game.set_zone(LOS_ANGELES as i32);
    assert!(!is_due(&game) && quests(&game) == dealt);
    set_time(&mut game, LOS_ANGELES, DAY + 12 * HOUR);
    assert!(!is_due(&game) && quests(&game) == dealt);
    for (day, due) in [(3, false), (4, true)] {
        set_time(&mut game, LOS_ANGELES, day * DAY + HOUR);
        assert_eq!(is_due(&game), due, "day {day}");
    }
}

#[test]
fn a_clock_that_is_put_right_costs_a_day_at_most() {
    for ahead in [30 * DAY, 365 * DAY] {
        let made_then = with_a_drill(0, ahead);
        let mut passed_then = with_a_drill(0, 0);
        relaunch(&mut passed_then, ahead);
        pass_the_drill(&mut passed_then, 3);
        for mut game in [made_then, passed_then] {
            relaunch(&mut game, HOUR);
            let dealt = quests(&game);
            relaunch(&mut game, DAY);
            assert!(is_due(&game), "{ahead}");
            assert_ne!(quests(&game), dealt);
        }
    }
}

#[test]
fn a_games_date_is_the_players_own() {
    let tags = "[Date \"2026.01.02\"]\n[UTCDate \"2026.01.02\"]\n[UTCTime \"03:30:00\"]\n";
    for (zone, date) in [(LOS_ANGELES, "date-yesterday"), (TOKYO, "date-today")] {
        let mut game = at_home(5, DESKTOP);
        set_time(&mut game, zone, 20 * HOUR);
        import(&mut game, &format!("{tags}1. e4 e5 *"), "white");
        tap_all(&mut game, &["share", "copy-pgn"]);
        assert!(String::from_utf8_lossy(&game.take_exports()[0]).contains("[Date \"2026.01.02\"]"));
        go_home(&mut game);
        tap_all(&mut game, &["coach", "history"]);
        assert_says(&game, date);
        game.wait(DAY as f32);
        assert!(!says(&game, date), "the list follows the date while it is open");
    }
}
