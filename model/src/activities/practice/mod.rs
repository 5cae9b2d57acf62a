//! Puzzles, drills, lessons and the trainers. They differ only in their [`Source`].

mod challenge;
mod drills;
mod ending;
mod line;
mod puzzles;
mod sitting;
mod source;
mod tries;

use chess_core::exercise::{Bare, Board, Exercise, Goal, Method, Miss, Slip, Try};
use chess_core::puzzle::Theme;
use chess_core::review::Judgement;
use chess_core::rules::Move;

use super::review::Review;
use super::{Activity, HINT_STEPS};
use crate::jobs::{Guide, Pending};

use crate::record::Line;
use crate::rewards::Payout;
use crate::{Refusal, Shared};
pub use challenge::{Challenge, STRIKES};
pub use drills::{Drills, Occasion};
pub use ending::{Ending, endings};
pub use line::OpeningLine;
pub use puzzles::{Puzzles, puzzle_id, puzzle_rating};
pub use sitting::{FLAWS_ALLOWED, Result as SittingResult, Sitting, Syllabus};
pub use source::{Source, Training};
use tries::Inquiry;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Try(Try),
    Hint,
    Reveal,
    /// Puts a play-out back to its start.
    Restart,
    /// On to the next exercise, or after the last one to the end.
    Next,
    ChooseTheme(Option<Theme>),
    /// Ends it here.
    Finish,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// There is a new exercise, or the same one from its start.
    Began,
    /// This move is on the board. Its answer follows, at once or when the engine has judged it.
    Tried(Move),
    /// A board without kings goes through each of these in turn.
    Stepped(Vec<Bare>),
    /// With the opponent's reply, if it was a move.
    Right(Option<Move>),
    /// With the opponent's reply that shows why, if there is one.
    Wrong(Option<Move>),
    Solved,
    /// The rest of the solution, or the proof of a question's answer.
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
    Judging(Move),
    Wrong,
    /// A play-out has gone too far wrong to take one move back.
    Failed,
    Solved,
    Revealed,
}

/// The last wrong try, and what is known against it.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub attempt: Try,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Rules(Miss),
    Engine(Miss, Judgement),
    /// With the reply.
    Slip(Slip, Option<Move>),
}

pub struct Practice {
    pub source: Source,
    pub exercise: Exercise,
    pub standing: Standing,
    pub fault: Option<Fault>,
    /// This exercise has had a wrong try or help.
    pub is_flawed: bool,
    /// How many steps of the hint for this move have been shown.
    pub hints: usize,
    /// The hint for this move of a play-out, once it has been worked out.
    pub advice: Option<(Move, Option<Method>)>,
    advising: Option<Pending<Guide>>,
    inquiry: Option<Inquiry>,
}

impl Practice {
    pub(crate) fn open(shared: &mut Shared, training: Training) -> Option<Practice> {
        Source::open(shared, training).map(|source| Practice::new(shared, source))
    }

    pub(crate) fn retry(
        shared: &mut Shared,
        review: &mut Review,
        first_try: Option<Move>,
    ) -> Option<Practice> {
        let mut practice = Practice::new(shared, Source::Drills(Box::new(Drills::retry(shared, review)?)));
        review.is_veiled = false;
        first_try.into_iter().for_each(|mv| practice.attempt(shared, Try::Move(mv)));
        Some(practice)
    }

    fn new(shared: &Shared, source: Source) -> Practice {
        let ((exercise, is_flawed), (fault, advice, advising, inquiry)) =
            (source.exercise(shared), Default::default());
        Practice {
            source,
            exercise,
            standing: Standing::Asked,
            fault,
            is_flawed,
            hints: 0,
            advice,
            advising,
            inquiry,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.standing, Standing::Solved | Standing::Revealed)
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.standing, Standing::Asked | Standing::Hinted | Standing::Wrong)
    }

    pub fn is_playout(&self) -> bool {
        matches!(self.exercise.goal(), Goal::PlayOut(..))
    }

    /// A question has no hint, since that would answer it.
    pub fn hint_steps(&self) -> usize {
        match self.exercise.goal() {
            _ if self.source.is_one_try() => 0,
            Goal::Judge(_) => 0,
            Goal::Tap(_) => 2,
            _ => HINT_STEPS,
        }
    }

    /// A right try, if one is known yet.
    pub fn solution(&self) -> Option<Try> {
        self.exercise.solution().or(self.advice.map(|(mv, _)| Try::Move(mv)))
    }

    pub(crate) fn apply(&mut self, shared: &mut Shared, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Try(attempt) if self.is_asking() && self.exercise.allows(attempt) => {
                self.attempt(shared, attempt)
            }
            Command::Hint if self.is_asking() && self.hint_steps() > 0 => self.hint(shared),
            Command::Reveal if self.is_asking() && !self.is_playout() => {
                self.fault = None;
                self.flaw(shared, true);
                self.reveal(shared);
            }
            Command::Restart if self.is_playout() && !self.is_over() => {
                (self.exercise, self.inquiry) = (self.exercise.restarted(), None);
                self.ask_again();
                shared.emit(Event::Began);
            }
            Command::Next if self.is_over() => match self.source.next(shared) {
                Some(next) => self.begin(shared, next),
                None => shared.emit(Event::Finished),
            },
            Command::ChooseTheme(theme) => {
                let Source::Puzzles(puzzles) = &self.source else { return Err(Refusal::NotNow) };
                if puzzles.is_at_stake() {
                    shared.emit(Event::SetAside(puzzles.theme()));
                }
                let next = Source::Puzzles(Box::new(Puzzles::next(shared, theme)));
                self.begin(shared, next);
            }
            Command::Finish => {
                if let Source::Sitting(sitting) = &mut self.source {
                    sitting.cut_short(shared);
                }
                (self.standing, self.inquiry) = (Standing::Revealed, None);
                shared.emit(Event::Finished);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// In a lesson the first step only repeats what was taught, so it costs nothing.
    fn hint(&mut self, shared: &mut Shared) {
        (self.hints, self.standing) = (self.hint_steps().min(self.hints + 1), Standing::Hinted);
        if self.hints > 1 || self.source.item().is_none() {
            self.flaw(shared, false);
        }
        if let Some((game, moves_left)) =
            self.exercise.game().zip(self.exercise.moves_left()).filter(|_| self.advice.is_none())
        {
            self.advising
                .get_or_insert_with(|| shared.jobs.start(&Guide { line: Line::of(&game), moves_left }));
        }
    }

    fn flaw(&mut self, shared: &mut Shared, is_wrong: bool) {
        self.source.flaw(shared, !self.is_flawed, is_wrong);
        self.is_flawed = true;
    }

    fn ask_again(&mut self) {
        (self.standing, self.hints, self.fault, self.advice, self.advising) =
            (Standing::Asked, 0, None, None, None);
    }

    fn reveal(&mut self, shared: &mut Shared) {
        let (before, known, stepped) =
            (self.exercise.board().clone(), self.exercise.played().len(), self.exercise.steps().len());
        while let Some(attempt) = self.exercise.solution() {
            self.exercise.attempt(attempt);
        }
        match (&before, self.exercise.steps()) {
            (Board::Bare(bare), steps) if steps.len() > stepped => {
                shared.emit(Event::Stepped(tries::boards_after(*bare, &steps[stepped..])))
            }
            _ => shared.emit(Event::Revealed(self.exercise.played()[known..].to_vec())),
        }
        self.conclude(shared, Standing::Revealed);
    }

    fn conclude(&mut self, shared: &mut Shared, standing: Standing) {
        (self.standing, self.advising) = (standing, None);

        let payout = self.source.finish(shared, !self.is_flawed);
        if standing == Standing::Solved {
            self.fault = None;
            shared.emit(Event::Solved);
        }
        if let Goal::Judge(quiz) = self.exercise.goal() {
            shared.emit(Event::Revealed(quiz.proof.clone()));
        }
        payout.into_iter().for_each(|payout| shared.emit(Event::Paid(payout)));
    }

    fn begin(&mut self, shared: &mut Shared, source: Source) {
        *self = Practice::new(shared, source);
        shared.emit(Event::Began);
    }
}

impl Activity for Practice {
    fn work(&mut self, shared: &mut Shared) {
        if let Some(reply) = self.advising.as_ref().and_then(Pending::take) {
            (self.advice, self.advising) =
                (self.exercise.game().and_then(|game| Guide::read(reply?, game.position())), None);
        }
        self.inquire(shared);
    }

    fn close(&mut self, shared: &mut Shared) {
        // Leaving while the engine looks at a wrong try must not earn another.
        if self.source.is_one_try() && self.is_flawed && !self.is_over() {
            self.source.finish(shared, false);
        }
    }
}
