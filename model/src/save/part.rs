//! The parts of a save, and their names in a store.

use std::fmt;

use super::{first_format, json, records};

/// Parts are written in this order, so a finished game is on record before its activity is cleared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Profile,
    /// A numbered chunk of game records.
    Games(u32),
    Activity(String),
}

/// What a part holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Profile,
    Games,
    Activity,
}

impl Part {
    pub fn activity(mode: &str) -> Self {
        debug_assert!(is_mode_name(mode), "{mode:?} cannot name a file");
        Self::Activity(mode.to_owned())
    }

    pub fn named(name: &str) -> Option<Self> {
        let part = match name.split_once('-') {
            Some(("games", number)) => {
                Self::Games(number.parse().ok().filter(|&number| number < 1_000_000_000)?)
            }
            Some(("activity", mode)) if is_mode_name(mode) => Self::activity(mode),
            _ => Self::Profile,
        };
        (part.to_string() == name).then_some(part)
    }

    /// The part that either of its two keys belongs to.
    pub fn stored_at(key: &str) -> Option<Self> {
        Self::named(key.strip_suffix(".save").or(key.strip_suffix(".spare"))?)
    }

    pub fn is_games(&self) -> bool {
        matches!(self, Self::Games(_))
    }

    pub fn key(&self) -> String {
        format!("{self}.save")
    }

    pub fn spare_key(&self) -> String {
        format!("{self}.spare")
    }

    pub fn accepts(&self, body: &str) -> bool {
        match self {
            Self::Profile => first_format::profile(body).is_some(),
            Self::Games(_) => body.lines().all(|line| records::split(line).is_some()),
            Self::Activity(_) => json::is_well_formed(body),
        }
    }

    pub fn content(&self) -> Content {
        match self {
            Self::Profile => Content::Profile,
            Self::Games(_) => Content::Games,
            Self::Activity(_) => Content::Activity,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Profile => f.write_str("profile"),
            Self::Games(number) => write!(f, "games-{number:05}"),
            Self::Activity(mode) => write!(f, "activity-{mode}"),
        }
    }
}

fn is_mode_name(name: &str) -> bool {
    (1..=32).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
}
