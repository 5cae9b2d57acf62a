//! A level and the moves made on it.

use chess_core::ride::{Course, Hop, Ride};
use chess_core::rules::Square;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub course: Course,
    pub route: Vec<Square>,
    pub ride: Ride,
    pub(super) longest_streak: u32,
}

impl Attempt {
    pub fn new(course: Course) -> Attempt {
        Attempt { ride: Ride::new(*course.level()), course, route: Vec::new(), longest_streak: 0 }
    }

    pub fn play(&mut self, to: Square) -> Option<Hop> {
        let hop = self.ride.play(to).ok()?;
        self.route.push(to);
        self.longest_streak = self.longest_streak.max(hop.streak);
        Some(hop)
    }
}
