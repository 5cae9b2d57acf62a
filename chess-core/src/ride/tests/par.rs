use std::collections::HashSet;

use super::level;
use crate::ride::{Course, Level, Ride, Status, nearest};

/// Visits every state that the real rules can reach, with no pruning.
fn exhaustive_par(level: Level) -> u32 {
    let mut open = vec![Ride::new(level)];
    let mut seen = HashSet::new();
    let mut best = 0;
    while let Some(ride) = open.pop() {
        if let Status::Arrived(score) = ride.status() {
            best = best.max(score);
        }
        let key =
            |next: &Ride| (next.knight(), next.enemies(), next.points(), next.moves_left(), next.streak());
        open.extend(ride.successors().filter(|next| seen.insert(key(next))));
    }
    best
}

#[test]
fn par_agrees_with_a_plain_exhaustive_search() {
    let levels = (0..60).map(|seed| (seed, 1 + seed as u32 % 4)).chain([(60, 5), (61, 6), (62, 6), (63, 7)]);
    for (seed, number) in levels {
        let level = Level::scatter(seed, number);
        assert_eq!(Course::solve(level).par(), exhaustive_par(level), "{level} to {}", level.target());
    }
}

#[test]
fn a_level_with_nothing_to_score_still_has_a_route() {
    let course = Course::solve(level("8/8/8/8/8/8/8/N7", "c2"));
    assert_eq!(course.par(), 0);
    assert_eq!(course.level().score(course.best_route()), Ok(0));
}

#[test]
fn taking_the_nearest_piece_finds_an_obvious_streak() {
    assert_eq!(nearest::best_score(&level("8/8/8/2r5/8/1r6/8/N7", "e6")), 240);
}

#[test]
fn a_course_survives_as_text() {
    let course = Course::deal(5, 7);
    assert_eq!(course.to_string().parse(), Ok(course));
    assert!("8/8/8/8/8/8/8/N7 b3 b4".parse::<Course>().is_err());
    assert!("8/8/8/8/8/8/8/N7".parse::<Course>().is_err());
}
