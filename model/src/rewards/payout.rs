//! An itemised payout.

use gacha::Gems;

use super::{Light, Task};
use crate::profile::Milestone;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    /// They add up to the total. Finished quests are among them.
    pub lines: Vec<Line>,
    /// Each has earned a skin of the player's choice, which now waits in the profile.
    pub milestones: Vec<Milestone>,
    /// For this win, from 1 to 3; otherwise 0.
    pub crowns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub item: Item,
    /// Negative for a reduction, and 0 for a remark.
    pub gems: i32,
}

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    GoodMoves(u32),
    EasyGoodMoves(u32),
    MatchPlayed,
    PlayedToTheEnd,
    Win,
    EasyWin,
    Draw,
    EasyDraw,
    /// In percent.
    Momentum(u32),
    FirstWin,
    TimeAtTheBoard,
    Review,
    Drill,
    Puzzle,
    DailyPuzzle,
    Lesson,
    Refresher,
    Test,
    NewStars(u32),
    Ending,
    HelpedEnding,
    OpeningLine,
    Weekly,
    FlagReached,
    Stars(u32),
    GoldenLevel,
    BoardCrossed,
    Par,
    Promotion,
    Quest(Task),
    /// The short modes have paid this many gems today.
    PastDailyLimit(u32),
    // The rest are remarks.
    Light(Light),
    /// This many moves would have paid more.
    TooFewMoves(usize),
    /// Only this many drills pay in a day.
    DrillLimit(usize),
    HelpDoesNotCount,
}

impl Payout {
    pub fn total(&self) -> Gems {
        Gems(self.lines.iter().map(|line| line.gems).sum::<i32>().max(0).unsigned_abs())
    }

    /// Leaves out a line that would pay nothing.
    pub(super) fn add(&mut self, item: Item, gems: u32) {
        if gems > 0 {
            self.lines.push(Line { item, gems: gems.cast_signed() });
        }
    }

    pub(super) fn remark(&mut self, item: Item) {
        self.lines.push(Line { item, gems: 0 });
    }

    /// Adds a line that brings the total down to this.
    pub(super) fn reduce_to(&mut self, item: Item, gems: u32) {
        let change = gems.cast_signed() - self.total().0.cast_signed();
        self.lines.push(Line { item, gems: change.min(0) });
    }
}

/// Rounded down.
pub(super) fn percent_of(gems: u32, percent: u32) -> u32 {
    gems * percent / 100
}
