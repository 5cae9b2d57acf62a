//! All that is earned by deeds and not with gems: achievements, two sets, places, tunes and flourishes.

mod feat;
mod games;
#[cfg(test)]
mod tests;

use assets::flourishes::{FLOURISHES, Flourish};
use assets::journey::{CHAPTERS, Chapter};
use assets::places::PLACES;
use assets::sets::{SETS, Set, Source};
use chess_core::rules::Role;

use crate::journey::Stop;
use crate::profile::Profile;
pub use feat::{Achievement, Feat, achievements};
pub(crate) use games::{count_game, read_records};

#[derive(Clone, Copy, Debug)]
pub enum Honour {
    Achievement(Achievement),
    Skin(&'static Set, Role),
    Keepsake(Keepsake),
}

/// Something other than a skin that can be worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keepsake {
    /// For passing the chapter's test.
    Place(&'static Chapter),
    /// For beating the chapter's host.
    Tune(&'static Chapter),
    Flourish(&'static Flourish),
}

impl Keepsake {
    pub fn all() -> impl Iterator<Item = Keepsake> {
        let of_chapters = CHAPTERS.iter().map(Keepsake::Place).chain(CHAPTERS.iter().map(Keepsake::Tune));
        of_chapters.chain(FLOURISHES.iter().map(Keepsake::Flourish))
    }

    pub fn id(self) -> String {
        match self {
            Keepsake::Place(chapter) => format!("place/{}", PLACES[chapter.index].id),
            Keepsake::Tune(chapter) => format!("tune/{}", PLACES[chapter.index].id),
            Keepsake::Flourish(flourish) => format!("flourish/{}", flourish.id),
        }
    }
}

/// The feat that earns a piece of a set, and how much of it. `None` for a set that is not earned.
pub fn price(set: &Set, role: Role) -> Option<Achievement> {
    let step = role.index() as u32 + 1;
    match set.source {
        Source::Journey => Some(Achievement { feat: Feat::Tests, goal: 2 * step }),
        Source::Rating => Some(Achievement { feat: Feat::Rating, goal: 200 + 200 * step }),
        Source::Starter | Source::Banner => None,
    }
}

impl Honour {
    /// Flourishes come last, since they count the achievements.
    pub fn all() -> impl Iterator<Item = Honour> {
        let earned = SETS.iter().filter(|set| price(set, Role::Pawn).is_some());
        let skins = earned.flat_map(|set| Role::ALL.map(|role| Honour::Skin(set, role)));
        achievements().map(Honour::Achievement).chain(skins).chain(Keepsake::all().map(Honour::Keepsake))
    }

    fn id(self) -> String {
        match self {
            Honour::Achievement(Achievement { feat, goal }) => format!("{}-{goal}", feat.id()),
            Honour::Skin(set, role) => format!("{}/{role}", set.id),
            Honour::Keepsake(keepsake) => keepsake.id(),
        }
    }

    pub fn is_owned(self, profile: &Profile) -> bool {
        matches!(self, Honour::Keepsake(Keepsake::Flourish(Flourish { achievements: 0, .. })))
            || profile.honours.earned.contains(&self.id())
    }

    fn is_deserved(self, profile: &Profile) -> bool {
        let is_met = |Achievement { feat, goal }| feat.count(profile) >= goal;
        match self {
            Honour::Achievement(achievement) => is_met(achievement),
            Honour::Skin(set, role) => price(set, role).is_some_and(is_met),
            Honour::Keepsake(Keepsake::Place(chapter)) => Stop::Test(chapter).is_done(profile),
            Honour::Keepsake(Keepsake::Tune(chapter)) => profile.ladder.crowns(chapter.host()) > 0,
            Honour::Keepsake(Keepsake::Flourish(flourish)) => achieved(profile) >= flourish.achievements,
        }
    }
}

/// How many achievements the player has.
pub fn achieved(profile: &Profile) -> u32 {
    achievements().filter(|&achievement| Honour::Achievement(achievement).is_owned(profile)).count() as u32
}

/// Gives the player all that they now deserve, and returns what is new.
pub(crate) fn award(profile: &mut Profile) -> Vec<Honour> {
    let rating = profile.rating();
    if rating.is_measured && !rating.is_provisional() {
        Feat::Rating.raise(profile, rating.points.into());
    }
    let is_new = |honour: &Honour| {
        !honour.is_owned(profile) && honour.is_deserved(profile) && profile.honours.earned.insert(honour.id())
    };
    Honour::all().filter(is_new).collect()
}
