//! The words and marks of one of the Journey's exercises, in a lesson, a test or the endings trainer.

use assets::coach::{self, Ink, Mark};
use assets::journey::{Item, Lesson};
use assets::tr;
use chess_core::exercise::{Aim, Board, Goal, Method, Target, Try};
use chess_core::rules::{Color, Move, Square};
use model::activities::practice::{Practice, Source, Standing};

use super::fault;
use crate::parts::{Badge, Note, coaching, words};
use crate::ui::{icon, theme};

/// An exercise, as it is being asked.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub practice: &'a Practice,
    pub item: Item,
    /// `None` in a test, where no theme is named.
    pub lesson: Option<&'static Lesson>,
}

impl Asked<'_> {
    pub fn of(practice: &Practice) -> Option<Asked<'_>> {
        practice.source.item().map(|(item, lesson)| Asked { practice, item, lesson })
    }

    /// A trainer moves the men about, so the lesson's words would not fit.
    pub fn guidance(self) -> Option<String> {
        self.item.guidance().filter(|_| matches!(self.practice.source, Source::Sitting(_)))
    }

    /// A question that is not about a move of the solver's is seen from White's side.
    pub fn seat(self) -> Color {
        match self.practice.exercise.goal() {
            Goal::Judge(quiz) if quiz.proposed.is_none() => Color::White,
            _ => self.practice.exercise.side(),
        }
    }

    pub fn note(self) -> Note {
        let practice = self.practice;
        let note = match (practice.standing, practice.fault) {
            (Standing::Solved, _) => return self.solved(),
            (Standing::Revealed, _) => return self.revealed(),
            (Standing::Wrong | Standing::Failed, Some(wrong)) => {
                let is_over = practice.standing == Standing::Failed;
                fault::note(practice, wrong, self.unmet()).footnote(if is_over {
                    String::new()
                } else {
                    tr!("exercise-again", task = self.task())
                })
            }
            (Standing::Hinted, _) => self.hint(),
            (Standing::Judging(_), _) if !practice.is_playout() => return fault::judging(),
            _ => self.question(),
        };
        note.aside(self.count())
    }

    fn task(self) -> String {
        let hides_theme = self.lesson.is_none()
            && matches!(
                self.practice.exercise.goal(),
                Goal::Lines(Aim::Win | Aim::Defend | Aim::Draw | Aim::Best, None, _)
            );
        if hides_theme { tr!("exercise-best") } else { self.item.asks("").unwrap_or_default() }
    }

    fn unmet(self) -> String {
        self.item.asks("-not").unwrap_or_else(|| tr!("exercise-unmet"))
    }

    /// Of moves left or squares found.
    fn count(self) -> String {
        let exercise = &self.practice.exercise;
        match (exercise.goal(), exercise.moves_left()) {
            (Goal::Tap(wanted), _) => words::part_of(exercise.found().len(), wanted.len()),
            (_, Some(moves)) => tr!("exercise-moves-left", moves = moves),
            _ => String::new(),
        }
    }

    fn is_fresh(self) -> bool {
        self.practice.exercise.played().is_empty() && self.practice.exercise.steps().is_empty()
    }

    fn question(self) -> Note {
        let (exercise, side) = (&self.practice.exercise, self.practice.exercise.side());
        let note = Note::titled(Badge::Icon(icon::BOOK), theme::GOLD, self.task());
        let how = self
            .item
            .asks("-how")
            .filter(|_| self.lesson.is_some() || !matches!(exercise.goal(), Goal::Lines(..)));
        let note = match (self.guidance(), exercise.goal()) {
            (_, Goal::Lines(..)) if !self.is_fresh() => {
                return Note::new(
                    icon::CHECK,
                    theme::GOOD,
                    tr!("puzzle-right-so-far"),
                    tr!("puzzle-go-on", side = side),
                );
            }
            (Some(words), _) if self.is_fresh() || !self.practice.is_playout() => {
                note.says(None, words).marking(self.item.marks().flatten().filter(|_| self.is_fresh()))
            }
            _ => note.says(None, words::sentences(self.last_move().into_iter().chain(how))),
        };
        match (exercise.goal(), exercise.board()) {
            (Goal::Judge(quiz), _) => match quiz.proposed {
                Some(mv) => note.says(
                    Some(theme::SUGGESTION_ARROW),
                    tr!("exercise-proposed", side = side, played = coach::move_name(mv)),
                ),
                None if ["ahead", "dead"].contains(&quiz.question) => note,
                None => note.footnote(tr!("review-to-move", side = side)),
            },
            (Goal::Tap(_), Board::Bare(_)) => note.footnote(tr!("exercise-how-to-tap")),
            (Goal::Tap(_), _) => note.footnote(words::sentences([
                tr!("exercise-you-play", side = side),
                tr!("exercise-how-to-tap"),
            ])),
            (_, Board::Bare(bare)) if self.guidance().is_some() && bare.men(Color::White).len() == 1 => {
                note.footnote(tr!("exercise-how-to-step"))
            }
            (_, Board::Bare(_)) => note.footnote(tr!("exercise-how-to-move")),
            _ => note.footnote(tr!("exercise-you-play", side = side)),
        }
    }

    fn last_move(self) -> Option<String> {
        let exercise = &self.practice.exercise;
        let mv = exercise.played().last().or(exercise.opening().map(|(_, mv)| mv))?;
        Some(tr!("exercise-last-move", side = !exercise.side(), played = coach::move_name(*mv)))
    }

    fn threat(self) -> Option<Move> {
        self.item.threat(self.practice.exercise.game()?.start())
    }

    /// The idea, then where to look, and then the move.
    fn hint(self) -> Note {
        let (practice, step) = (self.practice, self.practice.hints);
        let tip = self.lesson.map(Lesson::tip).unwrap_or_default();
        let heading = coaching::hint_heading(step).footnote(self.task());
        let (from, to) = match practice.solution() {
            None => return Note::waiting(tr!("hint"), tip),
            Some(Try::Choose(_)) => return heading.says(None, tip),
            Some(Try::Tap(square)) if step > 1 => {
                return heading.says(None, tr!("exercise-hint-square")).marking([ring(square)]);
            }
            Some(Try::Tap(_)) => return heading.says(None, tip),
            Some(Try::Move(mv)) => (mv.from(), mv.to()),
            Some(Try::Step(step)) => step,
        };
        let method = practice.advice.and_then(|(_, method)| method).map(method);
        let note = heading.says(None, method.clone().unwrap_or(tip.clone()));
        match (step, self.threat().filter(|_| self.is_fresh())) {
            (1, _) if method.is_some() && matches!(practice.source, Source::Sitting(_)) => note.footnote(tip),
            (1, _) => note,
            (2, Some(threat)) => note
                .says(
                    Some(theme::THREAT_ARROW),
                    tr!(
                        "exercise-hint-threat",
                        side = !practice.exercise.side(),
                        threat = coach::move_name(threat)
                    ),
                )
                .marking([Mark::Move(threat.from(), threat.to(), Ink::Danger)]),
            (2, None) => note.says(None, tr!("exercise-hint-piece")).marking([ring(from)]),
            _ => note.says(Some(theme::BETTER_ARROW), tr!("exercise-hint-arrow")).marking([Mark::Move(
                from,
                to,
                Ink::Good,
            )]),
        }
    }

    fn solved(self) -> Note {
        let exercise = &self.practice.exercise;
        let is_mate = matches!(exercise.board(), Board::Chess(position) if position.is_checkmate() && !exercise.played().is_empty());
        let title = match self.practice.is_flawed {
            _ if is_mate => tr!("exercise-mated"),
            true => tr!("puzzle-solved-late"),
            false => tr!("exercise-well-done"),
        };
        Note::new(icon::CHECK, theme::GOOD, title, self.conclusion())
    }

    fn conclusion(self) -> String {
        let (exercise, side) = (&self.practice.exercise, self.practice.exercise.side());
        let own = self.item.conclusion().filter(|_| self.guidance().is_some());
        match exercise.goal() {
            Goal::Lines(.., lines) if own.is_some() && lines[0] == exercise.played() => {
                own.unwrap_or_default()
            }
            Goal::Judge(quiz) => {
                self.item.asks(&format!("-{}-why", quiz.options[quiz.right])).unwrap_or_default()
            }
            _ if exercise.game().is_some_and(|game| game.position().is_checkmate()) => {
                tr!("exercise-mated-why")
            }
            Goal::Lines(Aim::Win, ..) if exercise.gain() > 0 => {
                tr!("exercise-gain", points = exercise.gain())
            }
            Goal::PlayOut(Target::Hold, _) | Goal::Lines(Aim::Draw, ..) => tr!("exercise-held"),
            Goal::PlayOut(..) => tr!("exercise-converted"),
            _ => match self.threat() {
                Some(threat) => tr!("exercise-threat-met", side = !side, threat = coach::move_name(threat)),
                None => self.lesson.map(Lesson::tip).unwrap_or_default(),
            },
        }
    }

    fn revealed(self) -> Note {
        let (practice, exercise) = (self.practice, &self.practice.exercise);
        let note = match (practice.fault, exercise.goal()) {
            (_, Goal::Judge(quiz)) => {
                let answer = self.item.asks(&format!("-{}", quiz.options[quiz.right])).unwrap_or_default();
                return Note::new(
                    icon::CLOSE,
                    theme::DANGER,
                    tr!("exercise-answer-is", answer = answer),
                    self.conclusion(),
                );
            }
            (Some(wrong), _) if matches!(exercise.board(), Board::Chess(_)) => {
                fault::note(practice, wrong, self.unmet()).unmarked()
            }
            (Some(_), _) => Note::titled(Badge::Icon(icon::CLOSE), theme::DANGER, tr!("exercise-not-that")),
            (None, _) => Note::titled(Badge::Icon(icon::EYE), theme::GEM, tr!("puzzle-solution")),
        };
        note.says(
            None,
            match exercise.played().first() {
                Some(&mv) => tr!("exercise-answer-was", played = coach::move_name(mv)),
                None => tr!("exercise-answer-shown"),
            },
        )
    }
}

fn ring(square: Square) -> Mark {
    Mark::Ring(square, Ink::Good)
}

fn method(method: Method) -> String {
    match method {
        Method::Mate => tr!("method-mate"),
        Method::SavePiece => tr!("method-save-piece"),
        Method::ShrinkBox => tr!("method-shrink-box"),
        Method::Check => tr!("method-check"),
        Method::BringKing => tr!("method-bring-king"),
        Method::Wait => tr!("method-wait"),
        Method::Opposition => tr!("method-opposition"),
        Method::KingFirst => tr!("method-king-first"),
        Method::PushPawn => tr!("method-push-pawn"),
        Method::StayInFront => tr!("method-stay-in-front"),
        Method::Take => tr!("method-take"),
    }
}
