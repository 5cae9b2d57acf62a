//! Puts the ids and values of the model and the rules into words.

mod chess;
mod dates;
mod games;
mod honours;
mod rewards;
mod save;

use assets::tr;

pub use chess::*;
pub use dates::*;
pub use games::*;
pub use honours::*;
pub use rewards::*;
pub use save::*;

/// The first letter in upper case, for a phrase that stands alone.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Several short facts on one line. Empty ones are left out.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

/// +5 or −5.
pub fn signed(change: impl Into<i64>) -> String {
    match change.into() {
        number @ ..0 => tr!("number-loss", number = -number),
        number => tr!("number-gain", number = number),
    }
}

/// Rounded to a whole one.
pub fn percent(percent: f32) -> String {
    tr!("percent", percent = percent.round())
}

pub fn fraction(part: u32, whole: u32) -> String {
    tr!("fraction", part = part, whole = whole)
}

pub fn part_of(part: usize, whole: usize) -> String {
    tr!("part-of", part = part, whole = whole)
}
