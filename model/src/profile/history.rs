//! The pulls made so far.

use std::rc::Rc;

use gacha::{Pull, Skin};
use nanoserde::{DeJson, SerJson};

use super::{Day, catalog};

/// Years of play. Older pulls are forgotten, so that the profile always fits in a browser's storage.
const LIMIT: usize = 10_000;

/// Shared between clones, so that checking a profile for changes need not walk through it.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(proxy = "Rows")]
pub struct History(Rc<Vec<PastPull>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastPull {
    pub skin: Skin,
    pub day: Day,
    /// 1 if it was new.
    pub copies: u32,
}

impl History {
    /// Oldest first. The last one is pull number `account.pulls`.
    pub fn pulls(&self) -> &[PastPull] {
        &self.0
    }

    pub(super) fn record(&mut self, pulls: &[Pull], day: Day) {
        let all = Rc::make_mut(&mut self.0);
        all.extend(pulls.iter().map(|pull| PastPull { skin: pull.gain.skin, day, copies: pull.gain.copies }));
        all.drain(..all.len().saturating_sub(LIMIT));
    }
}

type Rows = Vec<(String, Day, u32)>;

impl From<&History> for Rows {
    fn from(history: &History) -> Self {
        history.0.iter().map(|pull| (pull.skin.to_string(), pull.day, pull.copies)).collect()
    }
}

impl From<&Rows> for History {
    fn from(rows: &Rows) -> Self {
        let known = rows.iter().filter_map(|(id, day, copies)| {
            Some(PastPull { skin: catalog().find(id)?, day: *day, copies: *copies })
        });
        Self(Rc::new(known.collect()))
    }
}
