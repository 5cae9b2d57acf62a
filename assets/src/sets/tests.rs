use std::collections::HashSet;

use super::{Burst, SETS};

fn luminance(rgb: u32) -> f32 {
    let [_, r, g, b] = rgb.to_be_bytes().map(|part| (f32::from(part) / 255.0).powf(2.2));
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

fn contrast(lighter: u32, darker: u32) -> f32 {
    (luminance(lighter) + 0.05) / (luminance(darker) + 0.05)
}

#[test]
fn any_light_side_stands_apart_from_any_dark_side_in_greyscale() {
    for white in SETS {
        for black in SETS {
            assert!(contrast(white.light.body, black.dark.body) >= 7.0, "{} and {}", white.id, black.id);
        }
    }
}

#[test]
fn any_piece_reads_on_any_board() {
    for pieces in SETS {
        for set in SETS {
            let pair = format!("{} on {}", pieces.id, set.id);
            assert!(contrast(pieces.light.body, set.board.light) >= 1.25, "{pair}");
            assert!(contrast(set.board.dark, pieces.dark.body) >= 1.5, "{pair}");
        }
    }
}

#[test]
fn boards_have_plain_squares_and_a_frame_for_pale_letters() {
    for set in SETS {
        assert!(contrast(set.board.light, set.board.dark) >= 1.7, "{}", set.id);
        assert!(contrast(0xA79FC0, set.board.frame) >= 4.5, "{}", set.id);
    }
}

#[test]
fn ids_and_skin_names_are_unique_and_lines_are_short() {
    let mut seen = HashSet::new();
    for set in SETS {
        assert!(seen.insert(set.id.to_owned()), "{}", set.id);
        for skin in &set.skins {
            assert!(seen.insert(skin.name.text()), "{}", skin.name.text());
            assert!(skin.name.text().len() <= 18 && skin.flavour.text().len() <= 44, "{}", skin.name.text());
        }
    }
}

#[test]
fn rare_sets_have_effects_of_their_own() {
    let mut bursts = HashSet::new();
    for set in SETS {
        assert_eq!(set.burst != Burst::None, set.stars >= 4, "{}", set.id);
        assert!(set.burst == Burst::None || bursts.insert(set.burst), "{}", set.id);
        assert!(set.stars < 5 || set.ornament.is_some(), "{}", set.id);
    }
}
