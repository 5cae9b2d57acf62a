//! What the player has earned by deeds. `crate::honours` has the rules.

use std::collections::{BTreeMap, BTreeSet};

use nanoserde::{DeJson, SerJson};

use crate::weekly::Week;

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Honours {
    /// The ids of achievements, earned skins, places, tunes and flourishes. None is ever taken back.
    pub(crate) earned: BTreeSet<String>,
    /// By the id of the feat.
    pub(crate) tallies: BTreeMap<String, u32>,
    /// The games from before there were achievements have been counted.
    pub(crate) has_read_records: bool,
    pub(crate) first_week: Option<Week>,
    /// The weekly challenges that are done.
    pub(crate) weeks: BTreeSet<Week>,
}
