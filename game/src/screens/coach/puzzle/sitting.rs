//! The puzzle in progress: choosing it, saving it, and what its result does to rating and pay.

use assets::puzzles::PUZZLES;
use chess_core::puzzle::{self, Attempt, Puzzle, Rating, Theme, Verdict};
use chess_core::rules::Move;
use nanoserde::{DeJson, SerJson};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::app::Context;
use crate::profile::{Experience, Profile, Ticket};
use crate::rewards::{self, Deed, Payout};
use crate::screens::coach::weakness;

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

pub struct Sitting {
    saved: Saved,
    pub attempt: Attempt,
}

/// Names a puzzle by its placement alone, so that a later collection can rate or tag it afresh.
fn id(line: &str) -> u32 {
    crc32fast::hash(line.split(' ').nth(2).unwrap_or_default().as_bytes()) >> 8
}

fn first_rating(profile: &Profile) -> u16 {
    match profile.ladder.experience {
        Some(Experience::New) => 600,
        Some(Experience::PlaysOften) => 1200,
        _ => 800,
    }
}

pub fn rating(profile: &Profile) -> Rating {
    profile.training.puzzle_rating.rating(first_rating(profile))
}

impl Sitting {
    pub fn resume(cx: &Context) -> Option<Sitting> {
        Sitting::of(cx.saves.activity(ACTIVITY)?)
    }

    fn of(saved: Saved) -> Option<Sitting> {
        let mut attempt = Attempt::new(saved.puzzle.parse().ok()?);
        for _ in 0..saved.right_moves {
            attempt.play(attempt.expected()?);
        }
        attempt.expected().map(|_| Sitting { saved, attempt })
    }

    /// The next puzzle of this theme. One that is left while still at stake waits, and is the next of its own theme.
    pub fn begin(cx: &mut Context, theme: Option<Theme>) -> Sitting {
        let mut waiting: Vec<Saved> = cx.saves.activity(WAITING).unwrap_or_default();
        if let Some(left) = Sitting::resume(cx).filter(Sitting::is_at_stake) {
            waiting.retain(|other| other.theme != left.saved.theme);
            waiting.push(left.saved);
        }
        let index = waiting.iter().position(|saved| saved.theme == theme.map_or("", Theme::key));
        let kept = index.and_then(|index| Sitting::of(waiting.remove(index)));
        let sitting = kept.unwrap_or_else(|| Sitting::deal(cx, theme));
        if waiting.is_empty() {
            cx.saves.clear_activity(WAITING)
        } else {
            cx.saves.put_activity(WAITING, &waiting)
        }
        cx.saves.put_activity(ACTIVITY, &sitting.saved);
        sitting
    }

    /// A new puzzle of this theme, or from a mix that leans toward the player's mistakes.
    fn deal(cx: &mut Context, theme: Option<Theme>) -> Sitting {
        let ticket = cx.profile.take_ticket();
        let mut rng = ChaCha8Rng::seed_from_u64(cx.seed(ticket.0));
        let (rating, training) = (rating(&cx.profile), &mut cx.profile.training);
        let weakest = weakness::ranked(training).first().map(|(kind, _)| Theme::training(kind.weakness));
        let leaning = theme.or(weakest.filter(|_| rng.random_bool(LEANING)));
        let fresh = || PUZZLES.lines().filter(|line| !training.puzzles_seen.contains(&id(line)));
        let puzzle = puzzle::choose(fresh(), rating, leaning, &mut rng)
            .or_else(|| puzzle::choose(fresh(), rating, theme, &mut rng))
            .or_else(|| puzzle::choose(PUZZLES.lines(), rating, theme, &mut rng))
            .expect("the collection has puzzles of every theme");
        let line = puzzle.to_string();
        let is_rated = training.puzzles_seen.insert(id(&line));
        let theme = theme.map_or("", Theme::key).to_owned();
        let saved = Saved { puzzle: line, ticket, theme, is_rated, ..Saved::default() };
        Sitting { saved, attempt: Attempt::new(puzzle) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.attempt.puzzle()
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::all().find(|theme| theme.key() == self.saved.theme)
    }

    /// Its result has yet to change the rating.
    pub fn is_at_stake(&self) -> bool {
        self.saved.is_rated
    }

    /// The moves so far, and then `last`.
    pub fn line_ending_in(&self, last: Move) -> Vec<Move> {
        self.puzzle().solution().iter().copied().take(2 * self.saved.right_moves).chain([last]).collect()
    }

    pub fn is_flawed(&self) -> bool {
        self.saved.is_flawed
    }

    pub fn has_begun(&self) -> bool {
        self.saved.right_moves > 0
    }

    pub fn rating_change(&self) -> Option<i32> {
        self.saved.rating_change
    }

    /// Counts the puzzle as missed, for a wrong move or for help. It can still be finished.
    pub fn miss(&mut self, cx: &mut Context) {
        self.saved.is_flawed = true;
        cx.profile.training.puzzle_streak = 0;
        self.rate(cx, 0.0);
        cx.saves.put_activity(ACTIVITY, &self.saved);
    }

    /// A first try that is solved without a flaw also gives a payout.
    pub fn play(&mut self, cx: &mut Context, mv: Move) -> (Verdict, Option<Payout>) {
        let verdict = self.attempt.play(mv);
        match verdict {
            Verdict::Wrong => self.miss(cx),
            Verdict::Continues(_) => {
                self.saved.right_moves += 1;
                cx.saves.put_activity(ACTIVITY, &self.saved);
            }
            Verdict::Solved => cx.saves.clear_activity(ACTIVITY),
        }
        (verdict, (verdict == Verdict::Solved && self.saved.is_rated).then(|| self.reward(cx)))
    }

    fn reward(&mut self, cx: &mut Context) -> Payout {
        let (deed, today) =
            (Deed::Puzzle { is_fork: self.puzzle().themes().contains(&Theme::Fork) }, cx.today());
        let payout = rewards::pay(&mut cx.profile, self.saved.ticket, &deed, today);
        self.rate(cx, 1.0);
        let training = &mut cx.profile.training;
        training.puzzles_solved = training.puzzles_solved.saturating_add(1);
        training.puzzle_streak = training.puzzle_streak.saturating_add(1);
        payout
    }

    fn rate(&mut self, cx: &mut Context, score: f32) {
        if std::mem::take(&mut self.saved.is_rated) {
            let first = first_rating(&cx.profile);
            self.saved.rating_change =
                Some(cx.profile.training.puzzle_rating.record(first, self.puzzle().rating(), score));
        }
    }
}
