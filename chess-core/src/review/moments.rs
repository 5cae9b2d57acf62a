//! What is worth going over in a game: its key moments, its drills and its one takeaway.

use super::{Gain, Judgement, Label, Praise, Purpose, Reason, Report, Topic};
use crate::human::{Choices, RATINGS};
use crate::rules::{Color, Game};

const KEY_MOMENTS: usize = 3;
const DRILLS_PER_GAME: usize = 2;
/// A mistake with a nameable cause teaches more than a larger one that only an engine sees.
const NAMED_CAUSE: f32 = 15.0;
/// A piece or a mate that was there for all to see teaches most.
const PLAIN_CAUSE: f32 = 30.0;
/// What each further miss of the same idea adds.
const REPEAT: f32 = 5.0;
/// Misses of one idea are at most this many plies apart.
const SAME_SPELL: usize = 8;

/// The share of its weight that a mistake keeps when nobody of the player's rating would have done better.
const UNFINDABLE: f32 = 0.35;
/// A better move that this share of them would play counts as there to be found.
const FINDABLE: f32 = 0.25;

/// What people of some rating would do where a move was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crowd {
    /// Their rating.
    pub rating: u16,
    /// The share of them who would play the same move, from 0 to 1.
    pub same: f32,
    /// The share who would play the better one.
    pub better: f32,
}

impl Crowd {
    /// For the move with this index, and people as near to `rating` as the human model knows.
    pub fn of(game: &Game, index: usize, judged: &Judgement, rating: u16) -> Crowd {
        let rating = (rating.clamp(*RATINGS.start(), *RATINGS.end()) + 50) / 100 * 100;
        let choices = Choices::of(game, index, rating);
        let better = judged.better.map_or(0.0, |better| choices.chance(better.mv));
        Crowd { rating, same: choices.chance(judged.mv), better }
    }

    /// From 0 to 1. A slip is mended by nearly any other move, and a missed chance only by the one.
    fn findability(self, judged: &Judgement) -> f32 {
        let better = (self.better / FINDABLE).min(1.0);
        if judged.reason.and_then(Reason::punishment).is_some() {
            better.max(1.0 - self.same)
        } else {
            better
        }
    }
}

/// A move to stop at in a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The move's index in the game.
    pub index: usize,
    /// The indices of later moves that missed the same idea.
    pub repeats: Vec<usize>,
    /// It is a good move that was hard to find, and no mistake.
    pub is_find: bool,
}

/// The one thing to take from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeaway {
    /// This idea cost most, over this many moves.
    Practise(Topic, usize),
    /// There were mistakes, but none with a cause that can be named.
    Unnamed,
    /// There was no mistake.
    Clean,
}

impl Report {
    /// Up to three of the player's mistakes and their best find, in order. With no player, of both sides.
    ///
    /// `crowd` tells what the player's peers would do at a move's index. A mistake that they would avoid teaches more than
    /// one that only an engine would.
    pub fn key_moments(&self, player: Option<Color>, mut crowd: impl FnMut(usize) -> Crowd) -> Vec<Moment> {
        let mut weigh = |index, judged: &Judgement| {
            weight(judged) * (UNFINDABLE + (1.0 - UNFINDABLE) * crowd(index).findability(judged))
        };
        let own = || {
            self.judgements()
                .iter()
                .enumerate()
                .filter(|(_, judged)| player.is_none_or(|side| side == judged.mover))
        };
        let mut moments =
            self.heaviest(own().filter(|(_, judged)| is_serious(judged)), KEY_MOMENTS, &mut weigh);
        if moments.is_empty() {
            moments = self.heaviest(own().filter(|(_, judged)| judged.is_wrong()), 1, &mut weigh);
        }
        let finds = own().filter(|(_, judged)| judged.praise == Some(Praise::Find));
        let best = finds.min_by_key(|(_, judged)| !matches!(judged.purpose, Some(Purpose::Wins(_))));
        moments.extend(best.map(|(index, _)| Moment { index, repeats: Vec::new(), is_find: true }));
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    /// The indices of up to two of a side's mistakes that would make the best drills, in order.
    pub fn instructive(&self, side: Color) -> Vec<usize> {
        let mistakes = self.moves_of(side).filter(|(_, judged)| is_serious(judged));
        self.heaviest(mistakes, DRILLS_PER_GAME, &mut |_, judged| weight(judged))
            .into_iter()
            .map(|moment| moment.index)
            .collect()
    }

    /// What a side should work on after this game.
    pub fn takeaway(&self, side: Color) -> Takeaway {
        let mistakes = || self.moves_of(side).map(|(_, judged)| judged).filter(|judged| is_serious(judged));
        let about = |topic| mistakes().filter(move |judged| judged.reason.map(Reason::topic) == Some(topic));
        let topics = mistakes().filter_map(|judged| judged.reason).map(Reason::topic);
        // "Look further" is the least that a player can act on.
        let share = |topic| if topic == Topic::ForcingLines { 0.5 } else { 1.0 };
        let costs = topics.map(|topic| (topic, share(topic) * about(topic).map(weight).sum::<f32>()));
        match costs.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((topic, _)) => Takeaway::Practise(topic, about(topic).count()),
            None if mistakes().next().is_some() => Takeaway::Unnamed,
            None => Takeaway::Clean,
        }
    }

    /// Groups the misses of each idea under the first, and keeps the groups that weigh most, in order.
    fn heaviest<'a>(
        &self,
        faults: impl Iterator<Item = (usize, &'a Judgement)>,
        count: usize,
        weigh: &mut dyn FnMut(usize, &Judgement) -> f32,
    ) -> Vec<Moment> {
        let mut groups: Vec<(Moment, f32)> = Vec::new();
        for (index, judged) in faults {
            let earlier = groups.iter_mut().find(|(moment, _)| {
                let last = moment.repeats.last().copied().unwrap_or(moment.index);
                index - last <= SAME_SPELL && is_same_idea(&self.judgements()[last], judged)
            });
            match earlier {
                Some((moment, heft)) => {
                    moment.repeats.push(index);
                    *heft = heft.max(weigh(index, judged)) + REPEAT;
                }
                None => {
                    groups.push((Moment { index, repeats: Vec::new(), is_find: false }, weigh(index, judged)))
                }
            }
        }
        groups.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut moments: Vec<_> = groups.into_iter().take(count).map(|(moment, _)| moment).collect();
        moments.sort_by_key(|moment| moment.index);
        moments
    }
}

fn is_serious(judged: &Judgement) -> bool {
    judged.label >= Label::Mistake || is_plain(judged)
}

fn is_plain(judged: &Judgement) -> bool {
    let blow = match judged.reason {
        Some(Reason::LosingTrade { .. }) => return judged.material < -1,
        Some(Reason::Misses(blow)) => Some(blow),
        reason => reason.and_then(Reason::punishment),
    };
    blow.is_some_and(|blow| match blow.gain {
        Gain::Capture(victim, _) => victim.role.points() > 1,
        gain => gain.mate() == Some(1),
    })
}

fn weight(judged: &Judgement) -> f32 {
    // A lapse in a decided game ranks below any mistake that decided one.
    let cause = match judged.reason {
        Some(_) if judged.label >= Label::Mistake && is_plain(judged) => PLAIN_CAUSE,
        Some(_) if judged.label >= Label::Mistake => NAMED_CAUSE,
        _ => 0.0,
    };
    judged.loss + cause + REPEAT
}

/// The same chance went begging, or the same punishment was there.
fn is_same_idea(first: &Judgement, second: &Judgement) -> bool {
    let misses = |judged: &Judgement| judged.reason.and_then(Reason::reply).is_none();
    let mate_missed = |judged: &Judgement| judged.reason.map(Reason::topic) == Some(Topic::FindingMate);
    let same_better = first.better.map(|better| better.mv) == second.better.map(|better| better.mv);
    let [reply, later_reply] = [first, second].map(|judged| judged.reason.and_then(Reason::reply));
    first.mover == second.mover
        && if misses(first) && misses(second) {
            same_better || mate_missed(first) && mate_missed(second)
        } else {
            reply == later_reply
        }
}
