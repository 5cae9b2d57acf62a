use chess_core::rules::{Color, Role};

use super::{Language, named, number, pseudo, set_language};
use crate::{message, tr};

#[test]
fn counts_read_as_people_write_them() {
    assert_eq!([0, 999, 1600, 1_234_567].map(number), ["0", "999", "1,600", "1,234,567"]);
    assert_eq!([0, 1, 2000].map(|gems| tr!("gems", gems = gems)), ["0 gems", "1 gem", "2,000 gems"]);
    assert_eq!([0.1_f32, 5.1984, 2.0].map(number), ["0.1", "5.198", "2"]);
    assert_eq!(tr!("rating", rating = 1750), "1750");
}

#[test]
fn pieces_and_sides_are_named_in_the_form_that_a_sentence_needs() {
    assert_eq!(tr!("piece", piece = Role::Knight), "Knight");
    assert_eq!(tr!("side", side = Color::Black), "Black");
}

#[test]
fn an_id_from_data_is_found_only_if_it_exists() {
    assert_eq!([named("close"), named("clothes")], [Some(message!("close").text()), None]);
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_keeps_its_arguments() {
    for text in ["OK", "Resign", "Tap a piece, and then a square.", "Well… 3 + 4!"] {
        let length = text.chars().count();
        assert_eq!(pseudo::lengthen(text).chars().count(), (7 * length).div_ceil(5), "{text}");
    }
    set_language(Language::Pseudo);
    assert_eq!(tr!("gems", gems = 1600), "1,600 ggeems");
}

#[test]
fn the_list_has_every_message_on_one_line() {
    let messages = Language::English.messages();
    let is_known = |id| super::catalog::find(id).is_some() || super::named(id).is_some();
    assert!(messages.iter().all(|(id, text)| is_known(id) && !text.is_empty()));
    assert!(messages.iter().any(|(id, _)| *id == "lesson-rook-1"));
    let plural = "{ $gems -> [one] { $gems } gem *[other] { $gems } gems }";
    assert!(messages.contains(&("gems", plural.to_owned())));
}

#[test]
fn a_tag_of_any_country_finds_its_language_and_numbers_follow_it() {
    assert_eq!(
        ["es-MX", "pt", "de_AT.UTF-8", "EN-xa"].map(|tag| tag.parse::<Language>().unwrap()),
        [Language::Spanish, Language::Portuguese, Language::German, Language::Pseudo]
    );
    assert_eq!(
        [Language::preferred(["nl-BE", "fr-BE", "en"]), Language::preferred(["ja"])],
        [Language::French, Language::English]
    );
    set_language(Language::German);
    assert_eq!(number(12_600.5), "12.600,5");
    set_language(Language::Russian);
    assert_eq!(
        [1, 2, 5, 21].map(|moves| tr!("moves", moves = moves)),
        ["1 ход", "2 хода", "5 ходов", "21 ход"]
    );
}

#[test]
fn every_language_has_shapes_for_its_letters_and_forms_for_its_pieces() {
    for language in Language::SPOKEN {
        let messages = language.messages();
        let pieces: Vec<&str> = messages
            .iter()
            .filter(|(id, _)| id.starts_with("name-"))
            .map(|(_, text)| text.as_str())
            .collect();
        for (id, text) in &messages {
            assert_eq!(
                text.chars().find(|&letter| !crate::typeface::BOLD.has(letter)),
                None,
                "{language:?} {id}"
            );
            for form in text.split("form: \"").skip(1).filter_map(|rest| rest.split('"').next()) {
                let having = pieces.iter().filter(|piece| piece.contains(&format!(".{form} ="))).count();
                assert!(having >= 2, "{language:?} {id}: nothing has the form {form}");
            }
        }
    }
}
