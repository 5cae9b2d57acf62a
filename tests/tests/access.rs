//! Typed moves, and the languages that they are typed in.

use assets::messages::{self, Language};
use assets::tr;
use gachamate::{Driver, Key};
use gachamate_tests::journey::{DESKTOP, assert_shows, at_home, fact, go_home, offers, tap_all};

fn typed(game: &mut Driver, text: &str) -> String {
    format!("/{text}").chars().for_each(|character| game.type_char(character));
    game.key(Key::Confirm);
    game.settle();

    fact(game, "fen").split(' ').next().unwrap().to_owned()
}

fn analysing(language: Language, fen: &str) -> Driver {
    let mut game = at_home(1, DESKTOP);
    tap_all(&mut game, &["settings", &format!("language-{}", language.tag())]);
    go_home(&mut game);
    tap_all(&mut game, &["train", "analysis"]);
    game.paste(fen);
    game.settle();
    game
}

#[test]
fn a_move_is_typed_in_local_letters_in_english_or_by_its_squares() {
    let start = "4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1";
    for (language, text, placement) in [
        (Language::English, "Nf3", "4k3/8/8/8/8/5N2/8/R3K3"),
        (Language::English, "g1f3", "4k3/8/8/8/8/5N2/8/R3K3"),
        (Language::English, "Rd1", "4k3/8/8/8/8/8/8/3RK1N1"),
        (Language::Spanish, "Rd1", "4k3/8/8/8/8/8/8/R2K2N1"),
        (Language::German, "Sf3", "4k3/8/8/8/8/5N2/8/R3K3"),
        (Language::German, "Nf3", "4k3/8/8/8/8/5N2/8/R3K3"),
        (Language::Russian, "Крd1", "4k3/8/8/8/8/8/8/R2K2N1"),
    ] {
        assert_eq!(typed(&mut analysing(language, start), text), placement, "{text} in {language:?}");
    }
}

#[test]
fn a_typed_move_that_is_unclear_or_illegal_changes_nothing_and_says_why() {
    let placement = "4k3/1P6/8/8/8/8/4K3/R6R";
    let mut game = analysing(Language::English, &format!("{placement} w - - 0 1"));
    for (text, words) in [
        ("Rd1", tr!("typed-ambiguous", text = "Rd1")),
        ("{ $x }", tr!("typed-unknown", text = "{ $x }")),
        ("a1b2", tr!("illegal-rook")),
    ] {
        assert_eq!(typed(&mut game, text), placement);
        assert_shows(&game, &words);
    }
    typed(&mut game, "b8");
    assert!(offers(&game, "promote-rook"));
}

#[test]
fn a_chosen_language_is_kept_and_games_are_still_exported_in_english() {
    let mut game = analysing(Language::French, "4k3/8/8/8/8/8/8/R3K1N1 w - - 0 1");
    typed(&mut game, "Cf3");
    messages::set_language(Language::English);
    game.restart();
    assert_eq!(messages::language(), Language::French);
    tap_all(&mut game, &["train", "analysis", "menu", "copy-pgn"]);
    assert!(String::from_utf8(game.take_exports().remove(0)).unwrap().contains("1. Nf3"));
}
