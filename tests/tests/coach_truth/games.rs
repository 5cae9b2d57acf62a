//! Stored games: their side, deleting them, and their place in the charts.

use std::fs;

use assets::messages::recording;
use assets::tr;
use gachamate::Driver;
use gachamate_tests::journey::{
    DESKTOP, assert_shows, at_home, go_home, offers, says, shows, tap_all, tap_now,
};

use super::{BLUNDER, import};

const TEN_MOVES: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 h6";

fn dated(date: &str, last_move: &str) -> String {
    format!("[Date \"{date}\"]\n{TEN_MOVES} 10. {last_move} *")
}

/// All that the coach's own screen says, with the chart of accuracy in view.
fn progress(game: &mut Driver) -> Vec<String> {
    go_home(game);
    game.tap("coach");
    if offers(game, "trend-1") {
        game.tap("trend-1");
    }
    game.probe().texts
}

fn after_importing(sides: &[&str]) -> Driver {
    let mut game = at_home(5, DESKTOP);
    sides.iter().for_each(|side| import(&mut game, &dated("2026.01.01", "Nxe5 Nxe5"), side));
    game
}

#[test]
fn changing_side_leaves_what_the_right_tap_would_have() {
    let right = progress(&mut after_importing(&["black"]));
    assert_ne!(progress(&mut after_importing(&["white"])), right);
    assert_eq!(progress(&mut after_importing(&["white", "black"])), right, "by importing it again");

    let mut game = after_importing(&["white"]);
    tap_all(&mut game, &["side", "black"]);
    game.restart();
    game.settle();
    assert_eq!(progress(&mut game), right);
}

#[test]
fn a_game_is_deleted_only_when_confirmed_and_takes_all_that_came_from_it() {
    let mut game = after_importing(&["white"]);
    tap_all(&mut game, &["delete", "cancel"]);
    let before = progress(&mut game);
    import(&mut game, BLUNDER, "white");
    assert_ne!(progress(&mut game), before);
    tap_all(&mut game, &["history", "game-1", "delete", "confirm"]);
    assert!(shows(&game, &tr!("games", games = 1)) && !offers(&game, "game-2"));
    game.restart();
    game.settle();
    assert_eq!(progress(&mut game), before);
    tap_all(&mut game, &["review", "delete", "confirm"]);
    game.wait(10.0);
    assert_eq!(progress(&mut game), progress(&mut after_importing(&[])));
}

#[test]
fn a_list_shows_the_side_that_was_changed_over_it() {
    let mut game = at_home(5, DESKTOP);
    import(&mut game, BLUNDER, "black");
    progress(&mut game);
    game.tap("history");
    assert_shows(&game, &tr!("history-won", opponent = "Ana"));
    tap_all(&mut game, &["game-1", "side", "white", "back"]);
    assert_shows(&game, &tr!("history-lost", opponent = "Bo"));
    game.tap("back");
    assert!(shows(&game, &tr!("history-lost", opponent = "Bo")) && says(&game, "progress-next-tomorrow"));
}

#[test]
fn the_chart_goes_by_the_date_played_and_leaves_out_short_games() {
    let mut game = at_home(5, DESKTOP);
    let headline = |texts: Vec<String>| {
        let caption =
            texts.iter().position(|text| recording::texts_of("trend-accuracy-caption").contains(text))?;
        Some([texts[caption - 1].clone(), texts[caption].clone()])
    };
    import(&mut game, "[Date \"2026.01.01\"]\n1. e4 e5 2. Nf3 Nc6 *", "white");
    assert_eq!(headline(progress(&mut game)), None);
    import(&mut game, &dated("2024.02.29", "Nxe5 Nxe5"), "white");
    assert_eq!(
        headline(progress(&mut game)).unwrap()[1],
        tr!(
            "trend-accuracy-caption",
            when = tr!("date-full", date = tr!("date-short", date = 29, month = 2), year = 2024)
        )
    );
    go_home(&mut game);

    import(&mut game, &dated("2025.12.31", "d4"), "white");
    let form = headline(progress(&mut game)).unwrap();
    assert_eq!(form[1], tr!("trend-accuracy-caption", when = tr!("trend-lately")));
    import(&mut game, &dated("2023.05.01", "Bxf7+ Rxf7"), "white");
    assert_eq!(headline(progress(&mut game)).unwrap(), form);
    assert!(
        shows(&game, &tr!("date-full", date = tr!("date-short", date = 1, month = 5), year = 2023))
            && says(&game, "date-yesterday")
    );
    go_home(&mut game);
}

#[test]
fn deleting_the_games_of_a_first_format_save_takes_their_drills_too() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap();
    let saves = files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok());
    let save = saves.filter(|save| save.contains("\"drills\":[{")).min_by_key(String::len).unwrap();
    let mut game = at_home(5, DESKTOP);
    game.drop_file("old.gachamate", save.as_bytes());
    game.settle();
    game.tap("confirm");
    progress(&mut game);
    assert!(says(&game, "trend-lately") && offers(&game, "drills"));
    game.tap("history");
    while offers(&game, "game-1") {
        // Without waiting for each to be assessed again.
        for id in ["game-1", "delete", "confirm"] {
            tap_now(&mut game, id);
            game.wait(2.0);
            game.wait(2.0);
        }
    }
    game.tap("back");
    assert!(says(&game, "progress-no-drills") && !says(&game, "trend-accuracy-caption"));
}
