//! Knight Ride and Rogue Pawn for the simulated players. Dealing is slow, so they meet the same few levels again.

use std::collections::HashMap;

use anyhow::{Context, Result};
use chess_core::ride::{Course, Ride, RunKind, Status};
use chess_core::rogue::{self, Side};
use chess_core::rules::Square;
use model::Kind;
use model::Start;
use model::activities::{ride, rogue as crossing};
use model::jobs::{self, Job, RideDeal, RogueDeal};

use super::hands::Hands;

const SEEDS: u64 = 6;
const RIDE_RUN_LEVELS: usize = 8;

#[derive(Default)]
pub struct Deals {
    courses: HashMap<(u64, u32), String>,
    offers: HashMap<(u64, u8), Vec<String>>,
    solutions: HashMap<String, Vec<rogue::Command>>,
}

impl Deals {
    fn answer(&mut self, request: &str) -> String {
        let course = |RideDeal { seed, number }| {
            let seed = seed % SEEDS;
            self.courses.entry((seed, number)).or_insert_with(|| RideDeal { seed, number }.run()).clone()
        };
        let offers = |RogueDeal { seed, rank, depth }| {
            let seed = seed % SEEDS;
            self.offers.entry((seed, depth)).or_insert_with(|| RogueDeal { seed, rank, depth }.run()).clone()
        };
        jobs::answer_with(request, course).or_else(|| jobs::answer_with(request, offers)).unwrap_or_default()
    }
}

impl Hands<'_> {
    /// Rides up to `most_hops` of the next level of a classic run, by a route worth about this many stars.
    pub fn ride_level(&mut self, deals: &mut Deals, stars: usize, most_hops: usize) -> Result<()> {
        match &self.world.open.ride {
            Some(open) if open.run.verdicts().len() < RIDE_RUN_LEVELS => {
                self.send(ride::Command::GoOn).map(drop)?
            }
            _ => self.start(Start::Ride(RunKind::Classic))?,
        }
        self.world.work_through(Kind::Ride, |request| deals.answer(request));
        let attempt = self
            .world
            .open
            .ride
            .as_ref()
            .and_then(|open| open.attempt.as_ref())
            .context("no level was dealt")?;
        let route = route_worth(&attempt.course, stars);
        route
            .into_iter()
            .take(most_hops)
            .try_for_each(|square| self.send(ride::Command::Hop(square)).map(drop))
    }

    /// Plays up to `most_turns` of the solution of the next board of a first-tier run.
    pub fn cross_board(&mut self, deals: &mut Deals, most_turns: usize) -> Result<()> {
        // A boon can make the foes answer otherwise than the solution expects, and then the run is left.
        if self.world.open.rogue.as_ref().is_none_or(|open| open.is_over() || open.run.battle().is_some()) {
            self.start(Start::Rogue(1))?;
        }
        self.world.work_through(Kind::Rogue, |request| deals.answer(request));
        let [offer, _] = self
            .world
            .open
            .rogue
            .as_ref()
            .and_then(|open| open.offers.as_ref())
            .context("no board was dealt")?;
        let solution = deals
            .solutions
            .entry(offer.to_string())
            .or_insert_with(|| offer.board().solve().unwrap_or_default());
        self.send(crossing::Command::Enter(Side::Left))?;
        _ = solution
            .iter()
            .take(most_turns)
            .try_for_each(|&command| self.send(crossing::Command::Play(command)).map(drop));
        Ok(())
    }
}

/// Some start of the best route, and from there straight to the flag.
fn route_worth(course: &Course, stars: usize) -> Vec<Square> {
    let best = course.best_route();
    let finished = |length: usize| {
        let (mut ride, mut route) = (Ride::new(*course.level()), Vec::new());
        while ride.status() == Status::Riding {
            let distance = |&square: &Square| {
                let mut next = ride;
                next.play(square).map_or(u32::MAX, |_| next.moves_to_target())
            };
            let square = best[..length]
                .get(route.len())
                .copied()
                .or_else(|| ride.destinations().into_iter().min_by_key(distance))?;
            ride.play(square).ok()?;
            route.push(square);
        }
        let Status::Arrived(score) = ride.status() else { return None };
        Some((
            course.star_scores().into_iter().filter(|&least| score >= least).count().abs_diff(stars),
            route,
        ))
    };
    (0..=best.len())
        .filter_map(finished)
        .min_by_key(|(miss, _)| *miss)
        .map_or_else(|| best.to_vec(), |(_, route)| route)
}
