//! Three quests a day that suit the player's chapter: one for a match, one for study and one for the short modes.

mod table;

use gacha::Gems;

use super::table::{QUEST, QUEST_DAYS_KEPT};
use super::{Deed, Item, Match, Payout, Thought};
use crate::profile::{Profile, QuestLog, QuestProgress};
pub use table::Task;
use table::{GROUPS, Rule};

/// A quest as the home screen lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quest {
    pub task: Task,
    pub place: Place,
    pub count: u32,
    pub goal: u32,
    pub gems: Gems,
}

impl Quest {
    pub fn is_done(&self) -> bool {
        self.count >= self.goal
    }
}

/// Where a tap on a quest should lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Match,
    Review,
    Puzzles,
    ForkPuzzles,
    Practice,
    Lesson,
    Endings,
    Openings,
    Ride,
    Rogue,
}

/// Up to nine, all of which count at once. The latest come first, and those finished today last.
pub fn waiting_quests(profile: &Profile) -> Vec<Quest> {
    let by_day = profile.quests.waiting.rchunks(GROUPS.len()).flatten();
    let known = by_day.filter_map(|progress| {
        let &Rule { task, place, goal, .. } = rule(&progress.id)?;
        Some(Quest { task, place, count: progress.count.min(goal), goal, gems: Gems(QUEST) })
    });
    let mut quests: Vec<Quest> = known.collect();
    quests.sort_by_key(Quest::is_done);
    quests
}

pub(super) fn deal(log: &mut QuestLog, days: u32, chapter: usize) {
    log.waiting.retain(|progress| !progress.paid && rule(&progress.id).is_some());
    for _ in 0..days.min(QUEST_DAYS_KEPT) {
        for group in GROUPS {
            deal_from(group, log, chapter);
        }
        log.deals = log.deals.wrapping_add(1);
    }
}

/// Where the group is full, its oldest quest makes way, so that one which does not suit the player leaves.
fn deal_from(group: &[Rule], log: &mut QuestLog, chapter: usize) {
    let in_group = |progress: &QuestProgress| group.iter().any(|rule| rule.id == progress.id);
    let suited: Vec<&Rule> = group.iter().filter(|rule| rule.task.suits(chapter)).collect();
    let in_turn = suited.iter().cycle().skip(log.deals as usize % suited.len()).take(suited.len());
    let mut fresh = in_turn.filter(|rule| log.waiting.iter().all(|progress| progress.id != rule.id));
    let Some(rule) = fresh.next() else {
        // All that suit are waiting. The oldest goes to the back with its progress, as today's.
        let oldest = log.waiting.iter().position(in_group).map(|index| log.waiting.remove(index));
        return log.waiting.extend(oldest);
    };
    if log.waiting.iter().filter(|progress| in_group(progress)).count() >= QUEST_DAYS_KEPT as usize
        && let Some(oldest) = log.waiting.iter().position(in_group)
    {
        log.waiting.remove(oldest);
    }
    log.waiting.push(QuestProgress { id: rule.id.to_owned(), ..QuestProgress::default() });
}

pub(super) fn advance(profile: &mut Profile, deed: &Deed, payout: &mut Payout) {
    for progress in profile.quests.waiting.iter_mut().filter(|progress| !progress.paid) {
        let Some(rule) = rule(&progress.id) else { continue };
        progress.count = progress.count.saturating_add((rule.steps)(deed));
        if progress.count >= rule.goal {
            progress.paid = true;
            payout.add(Item::Quest(rule.task), QUEST);
        }
    }
    if let Deed::Match(played) = deed
        && help_held_one_back(&profile.quests, played)
    {
        payout.remark(Item::HelpDoesNotCount);
    }
}

fn help_held_one_back(log: &QuestLog, played: &Match) -> bool {
    let thoughts: Vec<_> =
        played.thoughts.iter().map(|&thought| Thought { unaided: true, ..thought }).collect();
    let (aided, unaided) = (Deed::Match(*played), Deed::Match(Match { thoughts: &thoughts, ..*played }));
    let waiting = log.waiting.iter().filter(|progress| !progress.paid);
    waiting
        .filter_map(|progress| rule(&progress.id))
        .any(|rule| (rule.steps)(&unaided) > (rule.steps)(&aided))
}

fn rule(id: &str) -> Option<&'static Rule> {
    GROUPS.into_iter().flatten().find(|rule| rule.id == id)
}
