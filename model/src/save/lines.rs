//! Several parts as one text: each line is a part's name, a space, and one line of that part.

use std::collections::BTreeMap;

use super::Part;

pub type Parts = BTreeMap<Part, String>;

/// Chunks of games are numbered from 0, so that one save always gives one text.
pub fn write<'a>(parts: impl Iterator<Item = (&'a Part, &'a String)>) -> String {
    let (games, mut others): (Vec<_>, Vec<_>) = parts.partition(|(part, _)| part.is_games());
    let numbers: Vec<Part> = (0..).map(Part::Games).take(games.len()).collect();
    others.extend(numbers.iter().zip(games.into_iter().map(|(_, body)| body)));
    let mut text = String::new();
    for (part, body) in others {
        let name = part.to_string();
        body.lines().for_each(|line| text.extend([&name, " ", line, "\n"]));
    }
    text.pop();
    text
}

/// `None` if a line belongs to no part.
pub fn read(text: &str) -> Option<Parts> {
    let mut parts = Parts::new();
    for line in text.lines() {
        let (name, content) = line.split_once(' ')?;
        let part = Part::named(name)?;
        let ending = if part.is_games() { "\n" } else { "" };
        parts.entry(part).or_default().extend([content, ending]);
    }
    Some(parts)
}
