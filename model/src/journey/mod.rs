//! The Journey as it stands for this player: the next stop, each skill's mastery, and the day's plan.

mod improvement;
pub mod openings;
pub(crate) mod placement;
mod plan;
mod skill;
mod stop;
#[cfg(test)]
mod tests;

pub use improvement::{Comparison, Figure, comparisons, week};
pub use placement::MOST_POSITIONS;
pub(crate) use plan::refresher;
pub use plan::{LINES_A_DAY, PUZZLES_A_DAY, Plan, Step, Task};
pub use skill::{lesson_for, mastery, skill_of, trouble, weakest_lesson, weakest_skill};
pub use stop::{Stop, is_behind, next_stop};
