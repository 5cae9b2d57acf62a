//! The player's one rating, from unaided matches.

use nanoserde::{DeJson, SerJson};

use super::glicko::{Glicko, WIDEST};
use crate::profile::{Day, Ticket};

const POINTS_KEPT: usize = 100;
/// The bots' ratings are estimates too.
const BOT_DEVIATION: f64 = 60.0;
/// A rating is provisional while its deviation is over this.
const PROVISIONAL: f64 = 110.0;
/// Days without a match count as a rating period when there are this many.
const PERIOD_DAYS: f64 = 3.0;
const LOWEST: f64 = 100.0;

/// A rating as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: u16,
    /// Its deviation.
    pub give_or_take: u16,
    /// It rests on a match, and not only on what the player said of themselves.
    pub is_measured: bool,
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        f64::from(self.give_or_take) > PROVISIONAL
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct MatchRating {
    /// Oldest first. There are none before the first result.
    pub points: Vec<u16>,
    results: u32,
    /// `None` before the first result, and in a save of format 1.
    now: Option<Estimate>,
    /// The latest matches, and how things stood before them, for working the rating out again.
    base: Option<Estimate>,
    matches: Vec<Rated>,
}

/// A match, its opponent's rating, its score from 0 to 1, and its day.
pub type Rated = (Ticket, u16, f32, Day);

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
struct Estimate {
    glicko: Glicko,
    day: Day,
    /// Whether every result so far is a win, and whether every one is a loss.
    is_unbeaten: bool,
    is_winless: bool,
    /// The most that the rating has surely been.
    proven: u16,
}

impl Estimate {
    fn after(self, (_, opponent, score, day): Rated) -> Estimate {
        let idle = if self.day == Day::default() { 0 } else { day.0.saturating_sub(self.day.0) };
        let before = self.glicko.rested(f64::from(idle) / PERIOD_DAYS);
        let mut glicko = before.after(&[(opponent.into(), BOT_DEVIATION, score.into())]);
        let (is_unbeaten, is_winless) = (self.is_unbeaten && score == 1.0, self.is_winless && score == 0.0);
        // Wins alone, or losses alone, show only that the first guess was wrong, and not by how much.
        if is_unbeaten || is_winless {
            glicko.deviation = before.deviation;
        }
        glicko.rating = glicko.rating.max(LOWEST);
        let proven = self.proven.max((glicko.rating - 2.0 * glicko.deviation) as u16);
        Estimate { glicko, day, is_unbeaten, is_winless, proven }
    }

    fn points(self) -> u16 {
        self.glicko.rating.round() as u16
    }
}

impl MatchRating {
    /// `guess` stands in until there is a result.
    pub fn rating(&self, guess: u16) -> Rating {
        let estimate = self.estimate(guess);
        let give_or_take = estimate.glicko.deviation.round() as u16;
        Rating { points: estimate.points(), give_or_take, is_measured: !self.points.is_empty() }
    }

    /// The most that the rating has surely been.
    pub(crate) fn proven(&self) -> u16 {
        self.estimate(0).proven
    }

    fn estimate(&self, guess: u16) -> Estimate {
        self.now.unwrap_or_else(|| match self.points.last() {
            None => Estimate {
                glicko: Glicko::new(guess.into(), WIDEST),
                is_unbeaten: true,
                is_winless: true,
                ..Estimate::default()
            },
            // Format 1 kept an Elo rating that counted aided matches too, so it is never taken as more than fairly sure.
            Some(&points) => {
                let deviation = (WIDEST / f64::from(self.results + 1).sqrt()).max(100.0);
                Estimate { glicko: Glicko::new(points.into(), deviation), ..Estimate::default() }
            }
        })
    }

    pub fn record(&mut self, guess: u16, rated: Rated) {
        let before = self.estimate(guess);
        let (after, mut base) = (before.after(rated), self.base.unwrap_or(before));
        self.points.extend(self.points.is_empty().then_some(guess).into_iter().chain([after.points()]));
        self.points.drain(..self.points.len().saturating_sub(POINTS_KEPT));
        self.matches.push(rated);
        if self.matches.len() >= POINTS_KEPT {
            base = base.after(self.matches.remove(0));
        }
        (self.now, self.base, self.results) = (Some(after), Some(base), self.results.saturating_add(1));
    }

    pub fn rests_on(&self, ticket: Ticket) -> bool {
        self.matches.iter().any(|rated| rated.0 == ticket)
    }

    /// Makes the rating what it would be without this match.
    pub(super) fn withdraw(&mut self, ticket: Ticket) {
        let Some(base) = self.base.filter(|_| self.rests_on(ticket)) else { return };
        let undone = std::mem::take(&mut self.matches);
        self.points.truncate(self.points.len().saturating_sub(undone.len()));
        (self.now, self.results) = (Some(base), self.results.saturating_sub(undone.len() as u32));
        if self.results == 0 {
            *self = MatchRating::default();
        }
        undone
            .into_iter()
            .filter(|rated| rated.0 != ticket)
            .for_each(|rated| self.record(base.points(), rated));
    }
}
