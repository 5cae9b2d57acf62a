//! The stops along the path, and which comes next.

use assets::journey::{self, CHAPTERS, Chapter, Lesson};
use chess_core::bot::Bot;

use crate::Shared;
use crate::profile::{Day, Mark, Profile, Ticket};
use crate::rewards::{Deed, Payout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Lesson(&'static Lesson),
    /// The chapter's level of Knight Ride or board of Rogue Pawn.
    Game(&'static Chapter),
    Test(&'static Chapter),
    Match(&'static Chapter),
}

impl Stop {
    /// In order. The short game comes half way, as a rest.
    pub fn all_of(chapter: &'static Chapter) -> impl Iterator<Item = Stop> {
        let (early, late) = chapter.lessons.split_at(chapter.lessons.len().div_ceil(2));
        let early = early.iter().map(Stop::Lesson).chain([Stop::Game(chapter)]);
        early.chain(late.iter().map(Stop::Lesson)).chain([Stop::Test(chapter), Stop::Match(chapter)])
    }

    pub fn chapter(self) -> &'static Chapter {
        match self {
            Stop::Lesson(lesson) => lesson.chapter(),
            Stop::Game(chapter) | Stop::Test(chapter) | Stop::Match(chapter) => chapter,
        }
    }

    /// Names it in the save.
    pub fn id(self) -> String {
        match self {
            Stop::Lesson(lesson) => lesson.id.to_owned(),
            Stop::Game(chapter) => format!("{}-game", chapter.id),
            Stop::Test(chapter) => format!("{}-test", chapter.id),
            Stop::Match(chapter) => format!("{}-match", chapter.id),
        }
    }

    /// `None` until it is done. A test has to be passed; a game or a match only has to be played.
    pub fn mark(self, profile: &Profile) -> Option<Mark> {
        let mark = profile.journey.marks.get(&self.id()).copied();
        match self {
            Stop::Match(chapter) if profile.ladder.crowns(chapter.host()) > 0 => {
                Some(Mark { stars: profile.ladder.crowns(chapter.host()), ..mark.unwrap_or_default() })
            }
            _ => mark,
        }
    }

    pub fn is_done(self, profile: &Profile) -> bool {
        self.mark(profile).is_some()
    }

    pub fn stars(self, profile: &Profile) -> u8 {
        self.mark(profile).map_or(0, |mark| mark.stars.min(3))
    }

    pub(crate) fn finish(self, profile: &mut Profile, stars: u8, today: Day) {
        let mark = profile.journey.marks.entry(self.id()).or_default();
        *mark = Mark { stars: stars.max(mark.stars), is_paid: true, day: today };
        profile.journey.log(today).stops += 1;
    }

    /// Finishes a short game. It is the same each time, so it pays only when it earns more stars than before.
    pub(crate) fn settle(self, shared: &mut Shared, ticket: Ticket, deed: &Deed, stars: u8) -> Payout {
        let is_better = self.mark(&shared.profile).is_none_or(|mark| stars > mark.stars);
        let today = shared.today();
        self.finish(&mut shared.profile, stars, today);
        if is_better { shared.pay(ticket, deed) } else { shared.pay_quests(deed) }
    }

    /// A match against a host ends its chapter, if the test is behind the player.
    pub(crate) fn note_match(profile: &mut Profile, bot: Bot, today: Day) {
        profile.journey.log(today).matches += 1;
        let hosted = CHAPTERS.iter().find(|chapter| chapter.host().id == bot.id);
        if let Some(chapter) = hosted.filter(|chapter| Stop::Test(chapter).is_done(profile)) {
            profile.journey.marks.entry(Stop::Match(chapter).id()).or_default().day = today;
        }
    }
}

/// Whether the path has moved on from a chapter: it was finished, tested out of, or passed over by the placement.
pub fn is_behind(profile: &Profile, chapter: &'static Chapter) -> bool {
    let was_studied = chapter.lessons.iter().all(|lesson| Stop::Lesson(lesson).is_done(profile));
    Some(chapter.index) < profile.journey.start
        || Stop::Test(chapter).is_done(profile) && (!was_studied || Stop::Match(chapter).is_done(profile))
}

/// The first stop that is still to do. When the whole path is behind, it is the lesson that most needs another go.
pub fn next_stop(profile: &Profile) -> Stop {
    let ahead = CHAPTERS.iter().filter(|chapter| !is_behind(profile, chapter));
    ahead.flat_map(Stop::all_of).find(|stop| !stop.is_done(profile)).unwrap_or_else(|| {
        let taught = journey::lessons().filter(|lesson| lesson.chapter().index >= super::plan::RULE_CHAPTERS);
        let stalest =
            taught.min_by_key(|lesson| Stop::Lesson(lesson).mark(profile).map(|mark| (mark.day, mark.stars)));
        Stop::Lesson(stalest.expect("there are lessons after the rules"))
    })
}
