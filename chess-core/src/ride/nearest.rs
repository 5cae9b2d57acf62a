//! A rider who always takes the nearest piece: the yardstick for whether a level needs thought.

use std::collections::HashSet;

use super::distance::Distances;
use super::level::Level;
use super::play::{Ride, Status};
use crate::rules::Bitboard;

/// The most that such a rider can score, however it breaks ties and whenever it turns for the target.
pub(super) fn best_score(level: &Level) -> u32 {
    let to_target = Distances::new(level.target().into(), Bitboard::EMPTY);
    let mut open = vec![Ride::new(*level)];
    let mut seen = HashSet::new();
    let mut best = 0;
    while let Some(ride) = open.pop() {
        if ride.streak() > 0 {
            best = best.max(ride_home(ride, &to_target));
        }
        let to_enemy = Distances::new(ride.enemies(), level.target().into());
        open.extend(closing_in(ride, &to_enemy).filter(|&next| seen.insert(next)));
    }
    best
}

fn ride_home(ride: Ride, to_target: &Distances) -> u32 {
    match ride.status() {
        Status::Arrived(score) => score,
        _ => closing_in(ride, to_target).map(|next| ride_home(next, to_target)).max().unwrap_or(0),
    }
}

fn closing_in(ride: Ride, goal: &Distances) -> impl Iterator<Item = Ride> {
    ride.successors().filter(move |next| goal.get(next.knight()) < goal.get(ride.knight()))
}
