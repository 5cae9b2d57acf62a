//! Who started each activity, and the outcomes that have yet to reach them. Both outlast a restart.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

/// A kind of activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Match,
    Ride,
    Rogue,
    Review,
    Practice,
    Import,
    Transfer,
    Analysis,
}

impl Kind {
    pub const ALL: [Kind; 8] = [
        Kind::Match,
        Kind::Ride,
        Kind::Rogue,
        Kind::Review,
        Kind::Practice,
        Kind::Import,
        Kind::Transfer,
        Kind::Analysis,
    ];

    /// Its name in the save.
    pub(crate) fn name(self) -> &'static str {
        ["match", "ride", "rogue", "review", "practice", "import", "transfer", "analysis"][self as usize]
    }
}

/// Where an activity was started from, in whatever form the screens name their places.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
#[nserde(transparent)]
pub struct Origin(pub String);

/// How an activity ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Outcome {
    MatchWon,
    MatchDrawn,
    MatchLost,
    MatchCalledOff,
    Ride {
        score: u32,
    },
    Rogue {
        boards: u8,
    },
    Reviewed,
    /// How many exercises were solved without a wrong try or help.
    Practice {
        flawless: u32,
    },
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Errands {
    /// By the name of the activity.
    waiting: BTreeMap<String, Origin>,
    /// Oldest first.
    done: Vec<(Origin, Outcome)>,
}

impl Errands {
    pub fn oldest(&self) -> Option<&(Origin, Outcome)> {
        self.done.first()
    }

    pub(crate) fn begin(&mut self, activity: &str, origin: Option<Origin>) {
        self.waiting.remove(activity);
        self.waiting.extend(origin.map(|origin| (activity.to_owned(), origin)));
    }

    pub(crate) fn end(&mut self, activity: &str, outcome: Outcome) {
        self.done.extend(self.waiting.remove(activity).map(|origin| (origin, outcome)));
    }

    pub(crate) fn clear_oldest(&mut self) {
        self.done.drain(..self.done.len().min(1));
    }
}
