//! Each chapter is a skill. Its mastery comes from lessons, puzzles and the player's real games.

use assets::journey::{self, CHAPTERS, Chapter, Lesson};
use chess_core::review::{Topic, Weakness};

use super::plan::RULE_CHAPTERS;
use super::{Stop, is_behind, next_stop};
use crate::coaching::weakness;
use crate::profile::{Day, Profile};

const RECENT_GAMES: usize = 5;
/// One bad game is no habit.
const FEWEST_GAMES: usize = 2;
/// This many mistakes of a skill in each game bring its lessons back.
const TROUBLE: f32 = 2.0;
/// Mastery falls no further once a skill's mistakes come this often.
const WORST: f32 = 4.0;
const MOST_LOST_TO_GAMES: f32 = 0.6;
/// What a chapter that was skipped counts for, as a share of its stars.
const SKIPPED: f32 = 0.67;
/// Puzzles make up this much of a mastery, once there are ten.
const PUZZLES: f32 = 0.4;
/// Anyone who knows the rules may be sent as far ahead as this chapter, "Staying safe".
const ALWAYS_OPEN: usize = 3;

/// The lesson that teaches an idea.
pub fn lesson_for(topic: Topic) -> &'static Lesson {
    named(match topic {
        Topic::HangingPieces => "safe-move",
        Topic::Threats => "threats",
        Topic::FreePieces => "free-piece",
        Topic::CountingTrades => "trades",
        Topic::StoppingMate => "stop-mate",
        Topic::BackRank => "luft",
        Topic::FindingMate => "mate-in-two",
        Topic::Forks => "see-fork",
        Topic::Pins => "pin",
        Topic::Skewers => "skewer",
        Topic::DiscoveredAttacks => "discovered",
        Topic::Defenders => "remove-guard",
        Topic::TrappedPieces => "avoid-trap",
        Topic::ForcingLines => "see-combination",
        Topic::PassedPawns => "passed-pawn",
        Topic::AvoidingDraws => "no-stalemate",
        Topic::SavingDraws => "perpetual",
        Topic::KingSafety => "castle-early",
        Topic::Development => "each-piece-once",
        Topic::OpeningTraps => "scholars-mate",
        Topic::Opposition => "opposition",
        Topic::ActiveKing => "active-king",
        Topic::WhenToTrade => "trade-down",
    })
}

/// The skill that a kind of mistake counts against.
pub fn skill_of(kind: Weakness) -> &'static Chapter {
    let lesson = match kind {
        Weakness::FreePieces | Weakness::Trades => "free-piece",
        Weakness::HangingPieces => "threats",
        Weakness::Finishing => "queen-mate",
        Weakness::Opening => "centre",
        Weakness::Forks | Weakness::Pins | Weakness::Skewers | Weakness::DiscoveredAttacks => "pin",
        Weakness::KingSafety => "meet-attack",
        Weakness::Endings => "opposition",
        Weakness::Combinations => "deflection",
    };
    named(lesson).chapter()
}

fn named(id: &str) -> &'static Lesson {
    journey::lesson(id).expect("a test finds every lesson that is named here")
}

/// From 0 to 1.
pub fn mastery(profile: &Profile, skill: &'static Chapter, today: Day) -> f32 {
    let stars: u32 = skill.lessons.iter().map(|lesson| u32::from(Stop::Lesson(lesson).stars(profile))).sum();
    let studied = stars as f32 / (3 * skill.lessons.len()) as f32;
    let studied = if is_behind(profile, skill) { studied.max(SKIPPED) } else { studied };
    let (solved, puzzles) = profile.journey.results(skill.id);
    let weight = PUZZLES * puzzles.min(10) as f32 / 10.0;
    let in_play = 1.0 - MOST_LOST_TO_GAMES * (mistakes(profile, skill, today) / WORST).min(1.0);
    (studied * (1.0 - weight) + solved * weight) * in_play
}

/// The skill that keeps going wrong in games, if one does.
pub fn trouble(profile: &Profile, today: Day) -> Option<&'static Chapter> {
    let rated = within_reach(profile, ALWAYS_OPEN).map(|skill| (skill, mistakes(profile, skill, today)));
    rated
        .filter(|&(_, mistakes)| mistakes >= TROUBLE)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(skill, _)| skill)
}

/// The one to set puzzles on.
pub fn weakest_skill(profile: &Profile, today: Day) -> &'static Chapter {
    let has_begun = |skill: &&'static Chapter| {
        is_behind(profile, skill) || Stop::all_of(skill).any(|stop| stop.is_done(profile))
    };
    let weakest = || {
        let begun = within_reach(profile, RULE_CHAPTERS).filter(has_begun);
        begun.min_by(|a, b| mastery(profile, a, today).total_cmp(&mastery(profile, b, today)))
    };
    trouble(profile, today).or_else(weakest).unwrap_or(&CHAPTERS[RULE_CHAPTERS])
}

/// The first that is not done, or else the one that was done longest ago with fewest stars.
pub fn weakest_lesson(profile: &Profile, skill: &'static Chapter) -> &'static Lesson {
    let need =
        |lesson: &&'static Lesson| Stop::Lesson(lesson).mark(profile).map(|mark| (mark.day, mark.stars));
    skill.lessons.iter().min_by_key(need).expect("a chapter has lessons")
}

fn within_reach(profile: &Profile, least: usize) -> impl Iterator<Item = &'static Chapter> + use<> {
    let is_over = CHAPTERS.iter().all(|chapter| is_behind(profile, chapter));
    let furthest = if is_over { CHAPTERS.len() - 1 } else { next_stop(profile).chapter().index.max(least) };
    CHAPTERS[RULE_CHAPTERS..=furthest].iter()
}

/// In each of the latest games.
fn mistakes(profile: &Profile, skill: &'static Chapter, today: Day) -> f32 {
    let recent =
        || profile.training.games().iter().rev().take(RECENT_GAMES).filter(|game| game.is_form_on(today));
    let own =
        recent().flat_map(weakness::of_game).filter(|&kind| skill_of(kind).index == skill.index).count();
    if recent().count() < FEWEST_GAMES { 0.0 } else { own as f32 / recent().count() as f32 }
}
