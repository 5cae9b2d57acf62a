//! Skins of the player's choice, for climbing and for improving.

use super::{Deed, Match, Payout, table};
use crate::profile::{Earnings, Milestone, Profile};

pub fn award(profile: &mut Profile, deed: &Deed, payout: &mut Payout) {
    let crowns = table::CROWN_MILESTONES.into_iter().filter(|&goal| profile.ladder.total_crowns() >= goal);
    let rates = table::BLUNDER_MILESTONES.into_iter().filter(|&goal| blunders_under(&profile.earnings, goal));
    let promoted = matches!(deed, Deed::RogueWin).then_some(Milestone::Promotion);
    let reached: Vec<Milestone> =
        crowns.map(Milestone::Crowns).chain(rates.map(Milestone::Blunders)).chain(promoted).collect();
    for milestone in reached {
        if profile.earnings.given.insert(milestone.id()) {
            profile.free_skins.push(milestone);
            payout.milestones.push(milestone);
        }
    }
}

/// A move that needed a hint or a takeback counts against the player, or aids could buy these milestones.
pub fn record_form(earnings: &mut Earnings, played: &Match) {
    let open = || played.thoughts_after_the_opening().iter().filter(|thought| played.was_open(thought));
    let blunders = open().filter(|thought| thought.is_blunder() || !thought.unaided).count();
    earnings.form.push((blunders as u32, open().count() as u32));
    earnings.form.drain(..earnings.form.len().saturating_sub(table::FORM_MATCHES));
}

fn blunders_under(earnings: &Earnings, percent: u32) -> bool {
    let blunders: u64 = earnings.form.iter().map(|&(blunders, _)| u64::from(blunders)).sum();
    let moves: u64 = earnings.form.iter().map(|&(_, moves)| u64::from(moves)).sum();
    earnings.form.len() >= table::FORM_MATCHES && blunders * 100 < moves * u64::from(percent)
}
