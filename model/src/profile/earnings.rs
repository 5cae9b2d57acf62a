//! What `rewards` remembers from one payout to the next.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Earnings {
    /// The percent that the next match's pay is raised by.
    pub momentum: u32,
    /// How many of the next Ride levels pay double.
    pub golden_levels: u32,
    /// Gems today from Knight Ride, Rogue Pawn and puzzles.
    pub quick_modes_today: u32,
    /// How much of today's allowance for light matches is used.
    #[nserde(rename = "careless_today")]
    pub light_today: u32,
    pub full_matches_today: u32,
    /// The reviews paid today.
    pub reviews_today: u32,
    pub drills_today: u32,
    /// The ids of the gifts and milestones already given.
    pub given: BTreeSet<String>,
    /// Blunders, and moves made while the game was open, in each of the latest matches.
    pub form: Vec<(u32, u32)>,
}

/// Something that earns a skin of the player's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerJson, DeJson)]
pub enum Milestone {
    Crowns(u32),
    /// Blundering on under this percent of moves.
    Blunders(u32),
    Promotion,
}

impl Milestone {
    /// As `Earnings::given` has it.
    pub(crate) fn id(self) -> String {
        match self {
            Milestone::Crowns(crowns) => format!("crowns-{crowns}"),
            Milestone::Blunders(percent) => format!("blunders-{percent}"),
            Milestone::Promotion => "rogue-win".to_owned(),
        }
    }
}
