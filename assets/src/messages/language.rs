//! The languages that the game speaks.

use std::borrow::Cow;
use std::str::FromStr;

use chess_core::notation::Letters;

use super::pseudo;
use crate::packs::Pack;

/// A language that every message has a text in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    /// The language that the others are made from.
    #[default]
    English,
    Spanish,
    Portuguese,
    French,
    German,
    Russian,
    /// English drawn out by 40%, to try layouts with.
    Pseudo,
}

/// In the order of the enum: its tag, its name for itself, its pieces' letters and its pack.
const TABLE: [(&str, &str, Letters, Option<Pack>); 7] = [
    ("en", "English", Letters::ENGLISH, None),
    ("es", "Español", Letters::SPANISH, Some(Pack::Spanish)),
    ("pt-BR", "Português", Letters::PORTUGUESE, Some(Pack::Portuguese)),
    ("fr", "Français", Letters::FRENCH, Some(Pack::French)),
    ("de", "Deutsch", Letters::GERMAN, Some(Pack::German)),
    ("ru", "Русский", Letters::RUSSIAN, Some(Pack::Russian)),
    ("en-XA", "Eenngliissh", Letters::ENGLISH, None),
];

impl Language {
    /// Those that a player can choose.
    pub const SPOKEN: [Language; 6] =
        [Self::English, Self::Spanish, Self::Portuguese, Self::French, Self::German, Self::Russian];
    /// Every language.
    pub const ALL: [Language; 7] = [
        Self::English,
        Self::Spanish,
        Self::Portuguese,
        Self::French,
        Self::German,
        Self::Russian,
        Self::Pseudo,
    ];

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// What it calls itself.
    pub fn own_name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// Those that its moves are shown and typed with.
    pub fn letters(self) -> Letters {
        TABLE[self as usize].2
    }

    /// All its messages. English has none, being part of the program.
    pub fn pack(self) -> Option<Pack> {
        TABLE[self as usize].3
    }

    /// The first of the system's languages that the game speaks, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        tags.into_iter().find_map(|tag| tag.as_ref().parse().ok()).unwrap_or_default()
    }

    /// Each message's id, and its Fluent text on one line.
    pub fn messages(self) -> Vec<(&'static str, String)> {
        let mut messages: Vec<(&str, String)> = Vec::new();
        let rest = if self.pack().is_none() { Pack::Lessons.text() } else { "" };
        for line in self.source().lines().chain(rest.lines()) {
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
        self.pack().map_or(include_str!(concat!(env!("OUT_DIR"), "/en.ftl")), Pack::text)
    }

    pub(super) fn transform(self) -> Option<fn(&str) -> Cow<'_, str>> {
        (self == Language::Pseudo).then_some(pseudo::lengthen)
    }
}

impl FromStr for Language {
    type Err = String;

    /// Any country's form of a language counts as the game's: `es-MX`, `pt`, `de_AT.UTF-8`.
    fn from_str(tag: &str) -> Result<Language, String> {
        let stem = |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase();
        let exact = Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        let known =
            exact.or_else(|| Language::SPOKEN.into_iter().find(|language| stem(language.tag()) == stem(tag)));
        known.ok_or_else(|| format!("the languages are {}", Language::ALL.map(Language::tag).join(", ")))
    }
}
