//! Finds the chapter to start in. Each chapter asks one position, and a second after a miss. Two misses end it.

use assets::journey::{CHAPTERS, Chapter, Item};

use crate::profile::{Experience, Onboarding, Profile};

pub const MOST_POSITIONS: usize = 10;
/// The first chapter has no position of its own: whoever fails the second's starts at the very beginning.
const FIRST_ASKED: usize = 1;
/// For a stated rating of at least this, the index of the chapter to start in.
const BY_RATING: [(u16, usize); 5] = [(0, 2), (700, 3), (900, 4), (1100, 6), (1300, 8)];

/// The next position after these results, or else the chapter that they point to.
pub fn next(results: &[bool]) -> Result<Item, &'static Chapter> {
    let (mut chapter, mut misses) = (FIRST_ASKED, 0);
    for &is_solved in results.iter().take(MOST_POSITIONS) {
        (chapter, misses) =
            if is_solved { ((chapter + 1).min(CHAPTERS.len() - 1), 0) } else { (chapter, misses + 1) };
    }
    let item = CHAPTERS[chapter].placement().get(misses).copied().filter(|_| results.len() < MOST_POSITIONS);
    item.ok_or_else(|| reached(results))
}

/// The chapter that these results point to, if there are to be no more.
pub fn reached(results: &[bool]) -> &'static Chapter {
    let solved = results.iter().filter(|&&is_solved| is_solved).count();
    &CHAPTERS[if solved == 0 { 0 } else { (FIRST_ASKED + solved).min(CHAPTERS.len() - 1) }]
}

pub fn for_rating(rating: u16) -> &'static Chapter {
    &CHAPTERS[BY_RATING.into_iter().rfind(|&(least, _)| rating >= least).map_or(0, |(_, index)| index)]
}

/// Starts the player in a chapter, with a first guess at their rating.
pub fn place(profile: &mut Profile, chapter: &Chapter, guess: u16) {
    let experience = match guess {
        _ if chapter.index == 0 => Experience::New,
        ..1100 => Experience::KnowsTheMoves,
        _ => Experience::PlaysOften,
    };
    if profile.journey.start.is_none() && profile.training.games().is_empty() {
        profile.settings.guard = experience == Experience::New;
    }
    (profile.ladder.experience, profile.ladder.guess) = (Some(experience), Some(guess));
    (profile.journey.start, profile.journey.placement) = (Some(chapter.index), None);
    profile.onboarding = Onboarding::Done;
}
