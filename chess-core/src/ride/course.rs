//! A level with its par.

use std::fmt;
use std::str::FromStr;

use super::level::{Level, LevelError};
use super::solver;
use crate::rules::Square;

/// The percent of par that earns each star.
const STAR_PERCENTS: [u32; 3] = [40, 75, 100];

/// A level and a best route through it. As text, it is the placement and then the route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    level: Level,
    route: Vec<Square>,
    par: u32,
}

impl Course {
    /// Finds the true maximum by exact search, so keep it off the frame.
    pub fn solve(level: Level) -> Self {
        let route = solver::best_route(&level);
        let par = level.score(&route).expect("every square is within six of a level's ten or more moves");
        Self { level, route, par }
    }

    /// The level itself.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The highest score that the level allows.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// A route that scores par.
    pub fn best_route(&self) -> &[Square] {
        &self.route
    }

    /// The least scores that earn one, two and three stars.
    pub fn star_scores(&self) -> [u32; 3] {
        star_scores(self.par)
    }
}

pub(super) fn star_scores(par: u32) -> [u32; 3] {
    STAR_PERCENTS.map(|percent| share_of(par, percent))
}

/// The least score that is at least this percent of par.
pub(super) fn share_of(par: u32, percent: u32) -> u32 {
    par.saturating_mul(percent).div_ceil(100)
}

impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.level)?;
        self.route.iter().try_for_each(|square| write!(f, " {square}"))
    }
}

/// Checks that the route is legal, and takes on trust that it is the best.
impl FromStr for Course {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let problem = |error: &dyn fmt::Display| LevelError::Route(error.to_string());
        let mut words = text.split(' ');
        let placement = words.next().unwrap_or_default();
        let route =
            words.map(str::parse).collect::<Result<Vec<Square>, _>>().map_err(|error| problem(&error))?;
        let &target = route.last().ok_or_else(|| problem(&"a course needs a route"))?;
        let level = Level::new(placement, target)?;
        let par = level.score(&route).map_err(|error| problem(&error))?;
        Ok(Self { level, route, par })
    }
}
