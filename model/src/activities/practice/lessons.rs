//! The lessons, step by step.

use assets::lessons::{LESSONS, Lesson, Step};
use chess_core::exercise::Exercise;

use crate::Shared;

#[derive(Clone, Copy)]
pub struct Lessons {
    pub index: usize,
    step: usize,
    /// They are a new player's, and lead to the first match.
    pub are_first_steps: bool,
    /// An earlier step of this lesson was skipped, so finishing this one does not finish the lesson.
    has_gap: bool,
}

impl Lessons {
    pub(super) fn at(index: usize, are_first_steps: bool) -> Option<Lessons> {
        (index < LESSONS.len()).then_some(Lessons { index, step: 0, are_first_steps, has_gap: false })
    }

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub fn step(self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    pub fn is_last_step(self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    pub(super) fn exercise(self) -> Exercise {
        self.step().exercise().expect("a test solves every lesson")
    }

    pub(super) fn next(self, is_solved: bool) -> Option<Lessons> {
        if self.is_last_step() {
            Lessons::at(self.index + 1, self.are_first_steps)
        } else {
            Some(Lessons { step: self.step + 1, has_gap: self.has_gap || !is_solved, ..self })
        }
    }

    pub(super) fn solve(self, shared: &mut Shared) {
        if self.is_last_step() && !self.has_gap {
            shared.profile.training.lessons_done.insert(self.lesson().id.to_owned());
        }
    }
}
