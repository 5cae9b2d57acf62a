//! The puzzle in progress: choosing it, saving it, and what its result does to rating and pay.

use assets::packs;
use chess_core::exercise::{Exercise, Goal};
use chess_core::puzzle::{self, Puzzle, Rating, Theme};
use nanoserde::{DeJson, SerJson};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Shared;
use crate::coaching::weakness;
use crate::profile::{Experience, Profile, Ticket};
use crate::rewards::{Deed, Payout};

const ACTIVITY: &str = "puzzle";
/// The puzzles that were left for another theme, one at most for each.
const WAITING: &str = "puzzles-waiting";
/// How often a mixed set turns to the player's commonest kind of mistake.
const LEANING: f64 = 0.4;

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
    right_moves: usize,
    rating_change: Option<i32>,
}

pub struct Puzzles {
    saved: Saved,
    pub puzzle: Puzzle,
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
        (saved.right_moves <= puzzle.solution().len() / 2).then_some(Puzzles { saved, puzzle })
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
        let (rating, training) = (puzzle_rating(&shared.profile), &mut shared.profile.training);
        let weakest = weakness::ranked(training).first().map(|&(weakness, _)| Theme::training(weakness));
        let leaning = theme.or(weakest.filter(|_| rng.random_bool(LEANING)));
        let fresh = || packs::puzzles().filter(|line| !training.puzzles_seen.contains(&id(line)));
        let puzzle = puzzle::choose(fresh(), rating, leaning, &mut rng)
            .or_else(|| puzzle::choose(fresh(), rating, theme, &mut rng))
            .or_else(|| puzzle::choose(packs::puzzles(), rating, theme, &mut rng))
            .expect("the pack has puzzles of every theme");
        let (line, theme) = (puzzle.to_string(), theme.map_or("", Theme::key).to_owned());
        let is_rated = training.puzzles_seen.insert(id(&line));
        Puzzles { saved: Saved { puzzle: line, ticket, theme, is_rated, ..Saved::default() }, puzzle }
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::all().find(|theme| theme.key() == self.saved.theme)
    }

    pub fn rating_change(&self) -> Option<i32> {
        self.saved.rating_change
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
        let solution = self.puzzle.solution();
        let mut exercise = Exercise::new(self.puzzle.position().clone(), Goal::Line(solution.to_vec()));
        solution.iter().step_by(2).take(self.saved.right_moves).for_each(|&mv| _ = exercise.play(mv));
        exercise
    }

    pub(super) fn keep_progress(&mut self, shared: &mut Shared, exercise: &Exercise) {
        self.saved.right_moves = exercise.played().len() / 2;
        shared.saves.put_activity(ACTIVITY, &self.saved);
    }

    pub(super) fn miss(&mut self, shared: &mut Shared) {
        self.saved.is_flawed = true;
        shared.profile.training.puzzle_streak = 0;
        self.rate(shared, 0.0);
        shared.saves.put_activity(ACTIVITY, &self.saved);
    }

    /// Only a first try without a flaw pays.
    pub(super) fn solve(&mut self, shared: &mut Shared) -> Option<Payout> {
        self.put_away(shared);
        self.is_at_stake().then(|| {
            self.rate(shared, 1.0);
            let training = &mut shared.profile.training;
            training.puzzles_solved = training.puzzles_solved.saturating_add(1);
            training.puzzle_streak = training.puzzle_streak.saturating_add(1);
            shared.pay(
                self.saved.ticket,
                &Deed::Puzzle { is_fork: self.puzzle.themes().contains(&Theme::Fork) },
            )
        })
    }

    pub(super) fn put_away(&self, shared: &mut Shared) {
        shared.saves.clear_activity(ACTIVITY);
    }

    fn rate(&mut self, shared: &mut Shared, score: f32) {
        if std::mem::take(&mut self.saved.is_rated) {
            let first = first_rating(&shared.profile);
            self.saved.rating_change =
                Some(shared.profile.training.puzzle_rating.record(first, self.puzzle.rating(), score));
        }
    }
}

/// Names a puzzle by its placement alone, so that a later pack can rate or tag it afresh.
fn id(line: &str) -> u32 {
    crc32fast::hash(line.split(' ').nth(2).unwrap_or_default().as_bytes()) >> 8
}

fn first_rating(profile: &Profile) -> u16 {
    match profile.ladder.experience {
        Some(Experience::New) => 600,
        Some(Experience::KnowsTheMoves) | None => 800,
        Some(Experience::PlaysOften) => 1200,
    }
}
