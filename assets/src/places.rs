//! The twelve places, one for each chapter. Each is painted from a list of plain shapes in `places/`.

use std::sync::OnceLock;

use chess_core::bot::Bot;

use crate::journey::CHAPTERS;
use crate::messages::Message;
use crate::sound::music::{self, Tune};

/// The size of a backdrop, whose lower edge is the table's far one.
pub const SIZE: [f32; 2] = [400.0, 150.0];

#[derive(Debug)]
pub struct Place {
    /// Names it and its tune in saves.
    pub id: &'static str,
    pub name: Message,
    source: &'static str,
    picture: OnceLock<Picture>,
}

/// Colours are 0xRRGGBBAA.
#[derive(Debug, Default)]
pub struct Picture {
    /// At the top, and at the horizon.
    pub sky: [u32; 2],
    /// At the far edge, and near.
    pub table: [u32; 2],
    pub light: u32,
    /// From back to front.
    pub daubs: Vec<(Daub, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Daub {
    /// Left, top, width, height and the corners' radius.
    Box([f32; 5]),
    /// Four corners.
    Patch([f32; 8]),
    /// Two ends and a width.
    Line([f32; 5]),
    /// A centre and a radius.
    Glow([f32; 3]),
}

macro_rules! places {
    ($($id:literal),+) => {
        [$(Place {
            id: $id,
            name: Message::checked(concat!("place-", $id)),
            source: include_str!(concat!("../places/", $id, ".txt")),
            picture: OnceLock::new(),
        }),+]
    };
}

/// In the order of the chapters.
pub static PLACES: [Place; 12] = places!(
    "kitchen", "park", "fair", "attic", "rooftop", "bakery", "harbour", "garden", "train", "castle", "oasis",
    "tower"
);

/// A host is at home. Anyone else is met at one of the later places.
pub fn of(bot: Bot) -> &'static Place {
    let hosted = CHAPTERS.iter().position(|chapter| chapter.host().id == bot.id);
    let visited = ["marlow", "volt", "mei", "isolde", "cinder", "vega", "orla", "aurelius"]
        .iter()
        .position(|&id| id == bot.id);
    &PLACES[hosted.or(visited.map(|index| [8, 4, 7, 11, 9, 10, 6, 9][index])).unwrap_or(1)]
}

impl Place {
    pub fn tune(&self) -> &'static Tune {
        music::named(self.id)
    }

    pub fn picture(&self) -> &Picture {
        self.picture.get_or_init(|| read(self.source).expect("a test reads every place"))
    }
}

/// A line is a kind, its numbers and a colour. With `* COUNT DX DY` after that, it is repeated.
fn read(source: &str) -> Option<Picture> {
    let colour = |text: &str| u32::from_str_radix(&format!("{text:F<8}"), 16).ok();
    let numbers = |words: &[&str]| words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<f32>>>();
    let mut picture = Picture::default();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (shape, repeat) = line.split_once(" * ").unwrap_or((line, "1 0 0"));
        let [count, dx, dy] = numbers(&repeat.split(' ').collect::<Vec<_>>())?[..] else { return None };
        match shape.split(' ').collect::<Vec<_>>()[..] {
            ["sky", top, low] => picture.sky = [colour(top)?, colour(low)?],
            ["table", far, near] => picture.table = [colour(far)?, colour(near)?],
            ["light", tint] => picture.light = colour(tint)?,
            [kind, ref figures @ .., paint] => {
                for step in 0..count as u8 {
                    let daub = daub(kind, &numbers(figures)?, dx * f32::from(step), dy * f32::from(step))?;
                    picture.daubs.push((daub, colour(paint)?));
                }
            }
            _ => return None,
        }
    }
    Some(picture)
}

fn daub(kind: &str, figures: &[f32], dx: f32, dy: f32) -> Option<Daub> {
    Some(match (kind, figures) {
        ("box", &[x, y, w, h, round]) => Daub::Box([x + dx, y + dy, w, h, round]),
        ("disc", &[x, y, r]) => Daub::Box([x + dx - r, y + dy - r, 2.0 * r, 2.0 * r, r]),
        ("glow", &[x, y, r]) => Daub::Glow([x + dx, y + dy, r]),
        ("line", &[x, y, to_x, to_y, width]) => Daub::Line([x + dx, y + dy, to_x + dx, to_y + dy, width]),
        ("patch", [_, _, _, _, _, _] | [_, _, _, _, _, _, _, _]) => {
            Daub::Patch(std::array::from_fn(|index| figures[index % figures.len()] + [dx, dy][index % 2]))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::PLACES;

    #[test]
    fn every_place_has_a_picture_and_a_tune_of_its_own() {
        for place in &PLACES {
            assert!(place.picture().daubs.len() > 20 && place.picture().light != 0, "{}", place.id);
            assert_eq!(place.tune().id, place.id);
        }
    }
}
