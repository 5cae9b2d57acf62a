//! What the player sees of their save: importing it, and its files on a disk.

use std::fs;
use std::path::Path;

use assets::tr;
use gachamate::Driver;
use gachamate_tests::journey::{DESKTOP, PHONE, assert_shows, at_home, offers, shows, tap_all};

fn late_game() -> String {
    fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/v1-late-game.gachamate")).unwrap()
}

fn export(game: &mut Driver) -> String {
    tap_all(game, &["settings", "export", "back"]);
    String::from_utf8(game.take_exports().remove(0)).unwrap()
}

#[test]
fn settings_takes_any_file_for_a_save_and_says_what_is_wrong_with_it() {
    let mut game = at_home(5, PHONE);
    game.tap("settings");
    let save = late_game();
    for (file, cause) in [
        (&save[..save.len() / 2], tr!("save-import-damaged")),
        ("{\"coins\": 3}", tr!("save-import-foreign")),
    ] {
        game.drop_file("backup.txt", file.as_bytes());
        assert!(game.probe().messages[0].contains(&cause) && game.probe().screen == "settings");
    }
    let utf16: Vec<u8> = format!("\u{feff}\r\n{save}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    game.drop_file("backup.txt", &utf16);
    game.settle();
    game.tap("confirm");
    assert_eq!(game.probe().gems, 456);
}

#[test]
fn a_new_device_imports_on_its_first_screen() {
    for size in [PHONE, DESKTOP, [640.0, 360.0]] {
        let mut game = Driver::new(5, size);
        game.settle();
        assert!(offers(&game, "import"));
        game.drop_file("mine.gachamate", late_game().as_bytes());
        game.settle();
        game.tap("confirm");
        assert_eq!((game.probe().screen.as_str(), game.probe().gems), ("home", 456));
    }
}

#[test]
fn the_players_own_save_is_still_within_reach_after_two_imports() {
    let mut game = at_home(5, PHONE);
    let own = export(&mut game);
    for _ in 0..2 {
        game.drop_file("theirs.gachamate", late_game().as_bytes());
        game.settle();
        game.tap("confirm");
    }
    game.restart();
    game.settle();
    tap_all(&mut game, &["settings", "earlier-saves"]);
    assert!(
        shows(&game, &tr!("earlier-save-of", number = 1, games = 0))
            && shows(&game, &tr!("earlier-save-of", number = 2, games = 12))
    );
    tap_all(&mut game, &["delete-2", "cancel", "restore-1", "confirm"]);
    assert_eq!(export(&mut game), own);
}

#[test]
fn a_folder_of_the_first_format_opens_whole() {
    let (folder, save) = (Path::new(env!("CARGO_TARGET_TMPDIR")).join("first-format"), late_game());
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for (name, file) in gachamate_tests::first_format::files(&save) {
        fs::write(folder.join(name), file).unwrap();
    }
    let mut game = Driver::new(5, DESKTOP);
    game.start_in(&folder);
    game.settle();
    assert_shows(&game, &tr!("home-move", number = 9));
    let exported = export(&mut game);
    for line in save.lines().skip(2) {
        assert!(exported.contains(line), "{line:.80}");
    }
    assert_eq!(game.probe().gems, 456);
}
