//! The languages that the game speaks.

use std::borrow::Cow;
use std::str::FromStr;

use super::pseudo;
use crate::packs::Pack;

/// A language that every message has a text in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// The language that the others are made from.
    #[default]
    English,
    /// English drawn out by 40%, to try layouts with.
    Pseudo,
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 2] = [Language::English, Language::Pseudo];

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Pseudo => "en-XA",
        }
    }

    /// Each message's id, and its Fluent text on one line.
    pub fn messages(self) -> Vec<(&'static str, String)> {
        let mut messages: Vec<(&str, String)> = Vec::new();
        for line in self.source().lines().chain(Pack::Lessons.text().lines()) {
            match (line.split_once('='), messages.last_mut()) {
                (Some((id, text)), _) if line.starts_with(char::is_alphabetic) => {
                    messages.push((id.trim(), text.trim().to_owned()))
                }
                (_, Some((_, text))) => *text = format!("{text} {}", line.trim()).trim().to_owned(),
                _ => {}
            }
        }
        messages
    }

    pub(super) fn source(self) -> &'static str {
        include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))
    }

    pub(super) fn transform(self) -> Option<fn(&str) -> Cow<'_, str>> {
        (self == Language::Pseudo).then_some(pseudo::lengthen)
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Language, String> {
        let known = Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.ok_or_else(|| format!("the languages are {}", Language::ALL.map(Language::tag).join(", ")))
    }
}
