//! The puzzle in progress: choosing it, saving it, and what its result does to rating and pay.

use assets::journey::CHAPTERS;
use assets::packs;
use chess_core::exercise::{Exercise, Try};
use chess_core::puzzle::{self, Puzzle, Rating, Theme};
use nanoserde::{DeJson, SerJson};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::profile::{Experience, Profile, Ticket};
use crate::rewards::{Deed, Payout, Round};
use crate::{Shared, journey};

const ACTIVITY: &str = "puzzle";
/// The puzzles that were left for another theme, one at most for each.
const WAITING: &str = "puzzles-waiting";
/// How often a mixed set turns to the player's weakest skill.
const LEANING: f64 = 0.4;
/// How often a puzzle that was missed on an earlier day comes back, while there is one.
const RETURNING: f64 = 0.34;
const MISSED_KEPT: usize = 60;
/// Players' puzzle ratings run about this far above their ratings in games.
const ABOVE_GAMES: u16 = 250;

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
struct Saved {
    puzzle: String,
    ticket: Ticket,
    /// The key of the theme that the player chose; empty for a mix.
    theme: String,
    /// It has not been set before, and has had no wrong move and no help.
    is_rated: bool,
    is_flawed: bool,
    /// It was missed on an earlier day.
    is_repeat: bool,
    right_moves: usize,
    rating_change: Option<i32>,
}

pub struct Puzzles {
    saved: Saved,
    pub puzzle: Puzzle,
    /// It is one of the few in the day's plan.
    pub is_planned: bool,
}

pub fn puzzle_rating(profile: &Profile) -> Rating {
    profile.training.puzzle_rating.rating(first_rating(profile))
}

impl Puzzles {
    pub(super) fn resume(shared: &Shared) -> Option<Puzzles> {
        Puzzles::of(shared.saves.activity(ACTIVITY)?)
    }

    fn of(saved: Saved) -> Option<Puzzles> {
        let puzzle: Puzzle = saved.puzzle.parse().ok()?;
        (saved.right_moves <= puzzle.solution().len() / 2).then_some(Puzzles {
            saved,
            puzzle,
            is_planned: false,
        })
    }

    /// The next puzzle of this theme. One that is left while still at stake waits, and is the next of its own theme.
    pub(super) fn next(shared: &mut Shared, theme: Option<Theme>) -> Puzzles {
        let mut waiting: Vec<Saved> = shared.saves.activity(WAITING).unwrap_or_default();
        if let Some(left) = Puzzles::resume(shared).filter(Puzzles::is_at_stake) {
            waiting.retain(|other| other.theme != left.saved.theme);
            waiting.push(left.saved);
        }
        let index = waiting.iter().position(|saved| saved.theme == theme.map_or("", Theme::key));
        let kept = index.and_then(|index| Puzzles::of(waiting.remove(index)));
        let next = kept.unwrap_or_else(|| Puzzles::deal(shared, theme));
        if waiting.is_empty() {
            shared.saves.clear_activity(WAITING)
        } else {
            shared.saves.put_activity(WAITING, &waiting)
        }
        shared.saves.put_activity(ACTIVITY, &next.saved);
        next
    }

    /// A new puzzle of this theme, or from a mix that leans toward the player's mistakes.
    fn deal(shared: &mut Shared, theme: Option<Theme>) -> Puzzles {
        let ticket = shared.profile.take_ticket();
        let mut rng = ChaCha8Rng::seed_from_u64(shared.seed(ticket));
        let (rating, today) = (puzzle_rating(&shared.profile), shared.today());
        let weakest: Vec<Theme> = journey::weakest_skill(&shared.profile, today).themes().collect();
        let leaning = theme.or(weakest.choose(&mut rng).copied().filter(|_| rng.random_bool(LEANING)));
        let training = &mut shared.profile.training;
        let is_due = |line: &&str| {
            let id = puzzle_id(line);
            training.puzzles_missed.iter().any(|&(missed, day)| missed == id && day != today)
        };
        let repeat = rng
            .random_bool(RETURNING)
            .then(|| puzzle::choose(packs::puzzles().filter(is_due), rating, theme, &mut rng))
            .flatten();
        let fresh = || packs::puzzles().filter(|line| !training.puzzles_seen.contains(&puzzle_id(line)));
        let is_repeat = repeat.is_some();
        let puzzle = repeat
            .or_else(|| puzzle::choose(fresh(), rating, leaning, &mut rng))
            .or_else(|| puzzle::choose(fresh(), rating, theme, &mut rng))
            .or_else(|| puzzle::choose(packs::puzzles(), rating, theme, &mut rng))
            .expect("the pack has puzzles of every theme");
        let (line, theme) = (puzzle.to_string(), theme.map_or("", Theme::key).to_owned());
        let is_rated = training.puzzles_seen.insert(puzzle_id(&line));
        let saved = Saved { puzzle: line, ticket, theme, is_rated, is_repeat, ..Saved::default() };
        Puzzles { saved, puzzle, is_planned: false }
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::all().find(|theme| theme.key() == self.saved.theme)
    }

    pub fn rating_change(&self) -> Option<i32> {
        self.saved.rating_change
    }

    pub fn is_repeat(&self) -> bool {
        self.saved.is_repeat
    }

    /// Its result has yet to change the rating.
    pub(super) fn is_at_stake(&self) -> bool {
        self.saved.is_rated
    }

    pub(super) fn is_flawed(&self) -> bool {
        self.saved.is_flawed
    }

    /// As far as it has been solved.
    pub(super) fn exercise(&self) -> Exercise {
        let (mut exercise, own) = (self.puzzle.exercise(), self.puzzle.solution().iter().step_by(2));
        own.take(self.saved.right_moves).for_each(|&mv| _ = exercise.attempt(Try::Move(mv)));
        exercise
    }

    pub(super) fn keep_progress(&mut self, shared: &mut Shared, exercise: &Exercise) {
        self.saved.right_moves = exercise.played().len() / 2;
        shared.saves.put_activity(ACTIVITY, &self.saved);
    }

    pub(super) fn miss(&mut self, shared: &mut Shared) {
        self.saved.is_flawed = true;
        let (id, today, training) =
            (puzzle_id(&self.saved.puzzle), shared.today(), &mut shared.profile.training);
        training.puzzle_streak = 0;
        training.puzzles_missed.retain(|&(missed, _)| missed != id);
        training.puzzles_missed.push((id, today));
        training.puzzles_missed.drain(..training.puzzles_missed.len().saturating_sub(MISSED_KEPT));
        self.rate(shared, 0.0);
        shared.saves.put_activity(ACTIVITY, &self.saved);
    }

    /// It pays the first time that it is solved without a flaw.
    pub(super) fn finish(&mut self, shared: &mut Shared) -> Option<Payout> {
        let (id, today) = (puzzle_id(&self.saved.puzzle), shared.today());
        shared.saves.clear_activity(ACTIVITY);
        shared.profile.journey.log(today).puzzles += 1;
        (self.is_at_stake() || self.is_repeat() && !self.is_flawed()).then(|| {
            self.rate(shared, 1.0);
            let training = &mut shared.profile.training;
            training.puzzles_missed.retain(|&(missed, _)| missed != id);
            training.puzzles_solved = training.puzzles_solved.saturating_add(1);
            training.puzzle_streak = training.puzzle_streak.saturating_add(1);
            let is_fork = self.puzzle.themes().contains(&Theme::Fork);
            shared.pay(self.saved.ticket, &Deed::Puzzle { is_fork, round: Round::Rated })
        })
    }

    fn rate(&mut self, shared: &mut Shared, score: f32) {
        if std::mem::take(&mut self.saved.is_rated) {
            for skill in CHAPTERS
                .iter()
                .filter(|skill| skill.themes().any(|theme| self.puzzle.themes().contains(&theme)))
            {
                shared.profile.journey.record_result(skill.id, score > 0.5);
            }
            let first = first_rating(&shared.profile);
            self.saved.rating_change =
                Some(shared.profile.training.puzzle_rating.record(first, self.puzzle.rating(), score));
        }
    }
}

/// What the save remembers a puzzle by, from its line in the pack.
pub fn puzzle_id(line: &str) -> u32 {
    crc32fast::hash(Puzzle::placement_in(line).as_bytes()) >> 8
}

fn first_rating(profile: &Profile) -> u16 {
    match (profile.ladder.guess, profile.ladder.experience) {
        (Some(guess), _) => guess.saturating_add(ABOVE_GAMES),
        (_, Some(Experience::New)) => 600,
        (_, Some(Experience::KnowsTheMoves) | None) => 800,
        (_, Some(Experience::PlaysOften)) => 1200,
    }
}
