//! An itemised payout.

use gacha::Gems;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payout {
    /// They add up to the total. Finished quests are among them.
    pub lines: Vec<Line>,
    /// Why each skin of the player's choice was earned. These now wait in the profile.
    pub choices: Vec<String>,
    /// For this win, from 1 to 3; otherwise 0.
    pub crowns: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub label: String,
    /// Negative for a reduction, and 0 for a remark.
    pub gems: i32,
}

impl Payout {
    pub fn total(&self) -> Gems {
        Gems(self.lines.iter().map(|line| line.gems).sum::<i32>().max(0).unsigned_abs())
    }

    /// Leaves out a line that would pay nothing.
    pub(super) fn add(&mut self, label: impl Into<String>, gems: u32) {
        if gems > 0 {
            self.lines.push(Line { label: label.into(), gems: gems.cast_signed() });
        }
    }

    pub(super) fn remark(&mut self, label: impl Into<String>) {
        self.lines.push(Line { label: label.into(), gems: 0 });
    }

    /// Adds a line that brings the total down to this.
    pub(super) fn reduce_to(&mut self, label: &str, gems: u32) {
        let change = gems.cast_signed() - self.total().0.cast_signed();
        self.lines.push(Line { label: label.to_owned(), gems: change.min(0) });
    }
}

/// Rounded down.
pub(super) fn percent_of(gems: u32, percent: u32) -> u32 {
    gems * percent / 100
}

/// "1 star", "2 stars".
pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
