//! What becomes of a try: at once where the rules can tell, and otherwise when the engine has.

use chess_core::exercise::{Answer, Bare, Board, Goal, Miss, Ruling, Step, Try};
use chess_core::review::{Attempt, Reason, Task};
use chess_core::rules::{Game, Move, Position};

use super::{Cause, Event, Fault, Practice, Source, Standing};
use crate::Shared;
use crate::coaching::Study;
use crate::jobs::{Pending, Referee};
use crate::record::Line;

/// What the engine has been asked about the move that is being judged.
pub(super) enum Inquiry {
    /// Whether it is good enough. The drill holds the question.
    Drill,
    /// What is wrong with it.
    Refutation(Miss, Box<Study>),
    /// How a play-out goes on.
    Ruling(Pending<Referee>),
}

impl Practice {
    pub(super) fn attempt(&mut self, shared: &mut Shared, attempt: Try) {
        let (before, known) = (self.exercise.board().clone(), self.exercise.steps().len());
        let mut must_be_played_out = false;
        if let Source::Drills(drills) = &mut self.source {
            drills.verdict = None;
            must_be_played_out = matches!(drills.task, Task::Mate(2..));
        }
        let answer = if must_be_played_out { Answer::Unsure } else { self.exercise.attempt(attempt) };
        match (attempt, &before) {
            (Try::Move(mv), _) => shared.emit(Event::Tried(mv)),
            (Try::Step(_), Board::Bare(bare)) => {
                shared.emit(Event::Stepped(self.boards(*bare, attempt, answer, known)))
            }
            _ => {}
        }
        match (answer, attempt, &before) {
            (Answer::Solved, ..) => self.conclude(shared, Standing::Solved),
            (Answer::Right, ..) => self.go_on(shared, matches!(attempt, Try::Move(_))),
            (Answer::Unsure, Try::Move(mv), _) => self.ask_engine(shared, mv),
            (Answer::Wrong(miss @ (Miss::Unmet | Miss::Weaker)), Try::Move(mv), Board::Chess(position))
                if !matches!(self.source, Source::Line(_)) =>
            {
                self.flaw(shared, true);
                let study = Study::new(Game::new(position.clone()), &[]).branch(0, &[mv]);
                (self.standing, self.inquiry) =
                    (Standing::Judging(mv), Some(Inquiry::Refutation(miss, study.into())));
            }
            (Answer::Wrong(miss), ..) => {
                let reply = if let Miss::Escapes(reply) = miss { Some(reply) } else { None };
                self.refuse(shared, Fault { attempt, cause: Cause::Rules(miss) }, reply);
            }
            (Answer::Unsure, ..) => {}
        }
    }

    /// Takes the engine's answer, if it has come.
    pub(super) fn inquire(&mut self, shared: &mut Shared) {
        let (Standing::Judging(mv), Board::Chess(position)) = (self.standing, self.exercise.board().clone())
        else {
            return;
        };
        let fault = |cause| Fault { attempt: Try::Move(mv), cause };
        match (&mut self.inquiry, &mut self.source) {
            (Some(Inquiry::Drill), Source::Drills(drills)) => match drills.judge(shared) {
                None => {}
                Some((Attempt::Solved, _)) => {
                    self.exercise.accept(mv, None);
                    self.conclude(shared, Standing::Solved);
                }
                Some((Attempt::Continues(reply, rest), _)) => {
                    self.exercise.ask_for_mate(mv, reply);
                    drills.task = rest;
                    self.go_on(shared, true);
                }
                Some((Attempt::Unmet | Attempt::Costly, judged)) => self.refuse(
                    shared,
                    fault(Cause::Engine(Miss::Weaker, judged)),
                    judged.reason.and_then(Reason::reply),
                ),
            },
            (Some(Inquiry::Refutation(miss, study)), _) => {
                study.work(&mut shared.jobs, [0, 1]);
                if let (miss, Some(judged)) = (*miss, study.judgement(0)) {
                    let reply = judged
                        .reason
                        .and_then(Reason::reply)
                        .or(judged.reply.filter(|_| miss == Miss::Weaker));
                    self.refuse(shared, fault(Cause::Engine(miss, judged)), reply);
                }
            }
            (Some(Inquiry::Ruling(pending)), _) => {
                if let Some(reply) = pending.take() {
                    self.follow(shared, &position, mv, Referee::read(reply, &position.after(mv)));
                }
            }
            _ => {}
        }
    }

    fn ask_engine(&mut self, shared: &mut Shared, mv: Move) {
        self.standing = Standing::Judging(mv);
        self.inquiry = match (&mut self.source, self.exercise.goal(), self.exercise.game()) {
            (Source::Drills(drills), ..) => {
                drills.try_move(mv);
                Some(Inquiry::Drill)
            }
            (_, &Goal::PlayOut(target, _), Some(mut game)) => game.play_on(mv).ok().map(|()| {
                let moves_left = self.exercise.moves_left().unwrap_or(0).saturating_sub(1);
                let job = Referee { line: Line::of(&game), target: target.name().to_owned(), moves_left };
                Inquiry::Ruling(shared.jobs.start(&job))
            }),
            _ => None,
        };
    }

    fn follow(&mut self, shared: &mut Shared, before: &Position, mv: Move, Ruling { reply, slip }: Ruling) {
        let Some(slip) = slip else {
            self.exercise.accept(mv, reply);
            return if reply.is_some() {
                self.go_on(shared, true)
            } else {
                self.conclude(shared, Standing::Solved)
            };
        };
        let fault = Fault { attempt: Try::Move(mv), cause: Cause::Slip(slip, reply) };
        if slip.is_mended_by_taking_back(before) || self.source.is_one_try() {
            return self.refuse(shared, fault, reply);
        }
        self.flaw(shared, true);
        (self.standing, self.fault) = (Standing::Failed, Some(fault));
        shared.emit(Event::Wrong(reply));
    }

    fn go_on(&mut self, shared: &mut Shared, was_move: bool) {
        if let Source::Puzzles(puzzles) = &mut self.source {
            puzzles.keep_progress(shared, &self.exercise);
        }
        self.ask_again();
        shared.emit(Event::Right(self.exercise.played().last().copied().filter(|_| was_move)));
    }

    fn refuse(&mut self, shared: &mut Shared, fault: Fault, reply: Option<Move>) {
        self.flaw(shared, true);
        (self.standing, self.fault) = (Standing::Wrong, Some(fault));
        shared.emit(Event::Wrong(reply));
        // With two or three options, a second try would only be a guess.
        if self.source.is_one_try() || matches!(fault.attempt, Try::Choose(_)) {
            self.reveal(shared);
        }
    }

    /// What a board without kings shows after a step: the step, any reply, and after a wrong one the board as it was.
    fn boards(&self, before: Bare, attempt: Try, answer: Answer, known: usize) -> Vec<Bare> {
        let steps = match (answer, attempt) {
            (Answer::Wrong(Miss::Taken(reply) | Miss::TooSlow(Some(reply))), Try::Step(step)) => {
                vec![step, reply]
            }
            (Answer::Wrong(Miss::TooSlow(None)), Try::Step(step)) => vec![step],
            _ => self.exercise.steps()[known..].to_vec(),
        };
        [boards_after(before, &steps), Vec::from_iter(matches!(answer, Answer::Wrong(_)).then_some(before))]
            .concat()
    }
}

pub(super) fn boards_after(start: Bare, steps: &[Step]) -> Vec<Bare> {
    (1..=steps.len()).map(|count| steps[..count].iter().fold(start, |bare, &step| bare.after(step))).collect()
}
