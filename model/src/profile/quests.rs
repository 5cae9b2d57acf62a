//! The quests that are waiting. `rewards` holds their table and their rules.

use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct QuestLog {
    /// Oldest first. Finished ones stay until the next day, to be seen ticked off.
    pub waiting: Vec<QuestProgress>,
    /// How many days' worth have been dealt, which picks the next ones.
    pub deals: u32,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct QuestProgress {
    pub id: String,
    pub count: u32,
    pub paid: bool,
}
