//! The lessons, from the files in `lessons/`. docs/content.md says how to write one.

use chess_core::exercise::{Exercise, ReadError};
use chess_core::rules::Role;

use crate::messages::Message;

/// In the order that they are taught.
pub static LESSONS: &[Lesson] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// One idea, in a few steps.
#[derive(Debug)]
pub struct Lesson {
    /// Names it in the save.
    pub id: &'static str,
    /// The piece that stands for it.
    pub piece: Role,
    /// Its name.
    pub title: Message,
    /// Its idea, in a few words.
    pub summary: Message,
    /// The button that leads to it from the lesson before.
    pub next: Message,
    /// Never empty.
    pub steps: &'static [Step],
}

/// One thing to do on a board.
#[derive(Debug)]
pub struct Step {
    board: &'static str,
    opening: Option<&'static str>,
    goal: &'static str,
    /// What to do.
    pub title: Message,
    /// Why, or how.
    pub text: Message,
}

impl Step {
    /// The exercise that it sets.
    pub fn exercise(&self) -> Result<Exercise, ReadError> {
        Exercise::read(self.board, self.opening, self.goal)
    }
}

#[cfg(test)]
mod tests {
    use chess_core::exercise::{Answer, Board};

    use super::LESSONS;

    #[test]
    fn every_step_of_every_lesson_is_solved_from_its_data() {
        for lesson in LESSONS {
            assert_eq!(LESSONS.iter().filter(|other| other.id == lesson.id).count(), 1, "{}", lesson.id);
            for (number, step) in (1..).zip(lesson.steps) {
                let place = format!("step {number} of the lesson {}", lesson.id);
                let mut exercise = step.exercise().unwrap_or_else(|cause| panic!("{place}: {cause}"));
                let mut answer = Answer::Wrong;
                while let Some((from, to)) = exercise.hint() {
                    answer = match exercise.board() {
                        Board::Chess(_) => exercise.play(exercise.expected().unwrap()),
                        Board::Lone(_) => exercise.step(to),
                    };
                    assert!(matches!(answer, Answer::Right(_) | Answer::Solved), "{place}: {from}{to}");
                }
                assert_eq!(answer, Answer::Solved, "{place} cannot be solved");
            }
        }
    }
}
