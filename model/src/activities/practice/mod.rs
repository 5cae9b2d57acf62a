//! Puzzles, drills, retries and lessons. They differ only in where an exercise comes from and what its result is worth.

mod drills;
mod lessons;
mod puzzles;

use chess_core::exercise::{Answer, Exercise};
use chess_core::puzzle::Theme;
use chess_core::review::{Attempt, Reason, Task};
use chess_core::rules::{Move, Square};

use super::review::Review;
use super::{Activity, HINT_STEPS};
use crate::profile::{Kind, Outcome};
use crate::rewards::Payout;
use crate::{Refusal, Shared};
pub use drills::{Drills, Occasion};
pub use lessons::Lessons;
pub use puzzles::{Puzzles, puzzle_rating};

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Play(Move),
    /// Sends a lone piece to a square.
    Step(Square),
    Hint,
    Reveal,
    /// On to the next exercise, or after the last one to the end. Only a lesson's step can be left unsolved.
    Next,
    ChooseTheme(Option<Theme>),
    /// Ends it here.
    Finish,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// There is a new exercise.
    Began,
    /// This try is on the board. Its answer follows, at once or when the engine has judged it.
    Tried(Move),
    /// A lone piece has moved, and whether it took a pawn.
    Stepped(bool),
    /// With the opponent's reply.
    Right(Move),
    /// With the opponent's reply that shows why, if there is one.
    Wrong(Option<Move>),
    Solved,
    /// The rest of the solution.
    Revealed(Vec<Move>),
    Paid(Payout),
    /// The puzzle of this theme was left while still at stake.
    SetAside(Option<Theme>),
    Finished,
}

/// How the player stands with the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Asked,
    Hinted,
    /// With the move, unless it was a lone piece's step.
    Wrong(Option<Move>),
    /// A lone king was sent where a pawn attacks.
    Exposed,
    Judging(Move),
    Solved,
    Revealed,
}

pub enum Source {
    Puzzles(Box<Puzzles>),
    Drills(Box<Drills>),
    Lessons(Lessons),
}

pub struct Practice {
    pub source: Source,
    pub exercise: Exercise,
    pub standing: Standing,
    /// This exercise has had a wrong try or help.
    pub is_flawed: bool,
    /// How many steps of the hint for this move have been shown.
    pub hints: usize,
    flawless: u32,
}

impl Practice {
    pub(crate) fn puzzles(shared: &mut Shared, theme: Option<Theme>) -> Practice {
        let resumed = Puzzles::resume(shared).filter(|puzzles| theme.is_none() || puzzles.theme() == theme);
        Practice::new(Source::Puzzles(Box::new(resumed.unwrap_or_else(|| Puzzles::next(shared, theme)))))
    }

    pub(crate) fn drills(shared: &mut Shared) -> Option<Practice> {
        Some(Practice::new(Source::Drills(Box::new(Drills::today(shared)?))))
    }

    pub(crate) fn retry(
        shared: &mut Shared,
        review: &mut Review,
        first_try: Option<Move>,
    ) -> Option<Practice> {
        let mut practice = Practice::new(Source::Drills(Box::new(Drills::retry(shared, review)?)));
        review.is_veiled = false;
        first_try.into_iter().for_each(|mv| practice.play(shared, mv));
        Some(practice)
    }

    pub(crate) fn lessons(index: usize, are_first_steps: bool) -> Option<Practice> {
        Lessons::at(index, are_first_steps).map(|lessons| Practice::new(Source::Lessons(lessons)))
    }

    fn new(source: Source) -> Practice {
        let (exercise, is_flawed) = match &source {
            Source::Puzzles(puzzles) => (puzzles.exercise(), puzzles.is_flawed()),
            Source::Drills(drills) => (drills.exercise(), false),
            Source::Lessons(lessons) => (lessons.exercise(), false),
        };
        Practice { source, exercise, standing: Standing::Asked, is_flawed, hints: 0, flawless: 0 }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.standing, Standing::Solved | Standing::Revealed)
    }

    pub fn is_asking(&self) -> bool {
        !self.is_over() && !matches!(self.standing, Standing::Judging(_))
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Play(mv) if self.is_asking() && self.exercise.allows(mv) => self.play(shared, mv),
            Command::Step(to) if self.is_asking() => self.step(shared, to),
            Command::Hint if self.is_asking() => {
                self.hints = HINT_STEPS.min(self.hints + 1);
                self.miss(shared, Standing::Hinted);
            }
            Command::Reveal if self.is_asking() => self.reveal(shared),
            Command::Next if self.is_over() || matches!(self.source, Source::Lessons(_)) => {
                self.go_on(shared)
            }
            Command::ChooseTheme(theme) => {
                let Source::Puzzles(puzzles) = &self.source else { return Err(Refusal::NotNow) };
                if puzzles.is_at_stake() {
                    shared.emit(Event::SetAside(puzzles.theme()));
                }
                let next = Source::Puzzles(Box::new(Puzzles::next(shared, theme)));
                self.begin(shared, next);
            }
            Command::Finish => self.finish(shared),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn play(&mut self, shared: &mut Shared, mv: Move) {
        shared.emit(Event::Tried(mv));
        let mut must_be_played_out = false;
        if let Source::Drills(drills) = &mut self.source {
            drills.verdict = None;
            must_be_played_out = matches!(drills.task, Task::Mate(2..));
        }
        let answer = if must_be_played_out { Answer::Unsure } else { self.exercise.play(mv) };
        match (answer, &mut self.source) {
            (Answer::Solved, _) => self.solve(shared),
            (Answer::Right(reply), source) => {
                if let Source::Puzzles(puzzles) = source {
                    puzzles.keep_progress(shared, &self.exercise);
                }
                (self.standing, self.hints) = (Standing::Asked, 0);
                reply.into_iter().for_each(|reply| shared.emit(Event::Right(reply)));
            }
            (Answer::Unsure, Source::Drills(drills)) => {
                drills.try_move(mv);
                self.standing = Standing::Judging(mv);
            }
            (Answer::Wrong | Answer::Exposed | Answer::Unsure, _) => {
                self.miss(shared, Standing::Wrong(Some(mv)));
                shared.emit(Event::Wrong(None));
            }
        }
    }

    fn step(&mut self, shared: &mut Shared, to: Square) {
        let takes = self.exercise.lone().is_some_and(|lone| lone.pawns.contains(to));
        match self.exercise.step(to) {
            answer @ (Answer::Right(_) | Answer::Solved) => {
                self.standing = Standing::Asked;
                shared.emit(Event::Stepped(takes));
                if answer == Answer::Solved {
                    self.solve(shared);
                }
            }
            answer => {
                self.miss(
                    shared,
                    if answer == Answer::Exposed { Standing::Exposed } else { Standing::Wrong(None) },
                );
                shared.emit(Event::Wrong(None));
            }
        }
    }

    fn reveal(&mut self, shared: &mut Shared) {
        self.miss(shared, Standing::Revealed);
        let known = self.exercise.played().len();
        while let Some(mv) = self.exercise.expected() {
            self.exercise.play(mv);
        }
        if let Source::Puzzles(puzzles) = &self.source {
            puzzles.put_away(shared);
        }
        shared.emit(Event::Revealed(self.exercise.played()[known..].to_vec()));
    }

    /// Only the first miss of an exercise counts. It can still be finished.
    fn miss(&mut self, shared: &mut Shared, standing: Standing) {
        self.standing = standing;
        match &mut self.source {
            _ if self.is_flawed => {}
            Source::Puzzles(puzzles) => puzzles.miss(shared),
            Source::Drills(drills) => drills.miss(shared),
            Source::Lessons(_) => {}
        }
        self.is_flawed = true;
    }

    fn solve(&mut self, shared: &mut Shared) {
        self.standing = Standing::Solved;
        self.flawless += u32::from(!self.is_flawed);
        let payout = match &mut self.source {
            Source::Puzzles(puzzles) => puzzles.solve(shared),
            Source::Drills(drills) => (!self.is_flawed).then(|| drills.pass(shared)).flatten(),
            Source::Lessons(lessons) => {
                lessons.solve(shared);
                None
            }
        };
        shared.emit(Event::Solved);
        payout.into_iter().for_each(|payout| shared.emit(Event::Paid(payout)));
    }

    fn go_on(&mut self, shared: &mut Shared) {
        let next = match &self.source {
            Source::Puzzles(puzzles) => {
                Some(Source::Puzzles(Box::new(Puzzles::next(shared, puzzles.theme()))))
            }
            Source::Drills(drills) => drills.next().map(Box::new).map(Source::Drills),
            Source::Lessons(lessons) => lessons.next(self.standing == Standing::Solved).map(Source::Lessons),
        };
        match next {
            Some(next) => self.begin(shared, next),
            None => self.finish(shared),
        }
    }

    fn begin(&mut self, shared: &mut Shared, source: Source) {
        *self = Practice { flawless: self.flawless, ..Practice::new(source) };
        shared.emit(Event::Began);
    }

    fn finish(&self, shared: &mut Shared) {
        shared.profile.errands.end(Kind::Practice.name(), Outcome::Practice { flawless: self.flawless });
        shared.emit(Event::Finished);
    }
}

impl Activity for Practice {
    fn work(&mut self, shared: &mut Shared) {
        let (Standing::Judging(mv), Source::Drills(drills)) = (self.standing, &mut self.source) else {
            return;
        };
        match drills.judge(shared) {
            None => {}
            Some((Attempt::Solved, _)) => {
                self.exercise.accept(mv);
                self.solve(shared);
            }
            Some((Attempt::Continues(reply, rest), _)) => {
                self.exercise.ask_for_mate(mv, reply);
                (drills.task, self.standing, self.hints) = (rest, Standing::Asked, 0);
                shared.emit(Event::Right(reply));
            }
            Some((Attempt::Unmet | Attempt::Costly, judged)) => {
                self.miss(shared, Standing::Wrong(Some(mv)));
                shared.emit(Event::Wrong(judged.reason.and_then(Reason::reply)));
            }
        }
    }

    /// Puzzles have no last one, so leaving is their end.
    fn close(&mut self, shared: &mut Shared) {
        if let Source::Puzzles(_) = self.source {
            shared.profile.errands.end(Kind::Practice.name(), Outcome::Practice { flawless: self.flawless });
        }
    }
}
