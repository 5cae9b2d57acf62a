//! Mark Glickman's Glicko-2 system, with each match as a rating period of its own.

use std::f64::consts::PI;

use nanoserde::{DeJson, SerJson};

/// Rating points in one unit of the system's own scale.
const SCALE: f64 = 173.7178;
/// The deviation of a player of whom nothing is known.
pub const WIDEST: f64 = 350.0;
const FIRST_VOLATILITY: f64 = 0.06;
/// Limits how fast the volatility changes.
const TAU: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Glicko {
    pub rating: f64,
    /// The true strength is within twice this of the rating, nineteen times in twenty.
    pub deviation: f64,
    volatility: f64,
}

/// An opponent's rating and deviation, and the score against it from 0 to 1.
pub type Score = (f64, f64, f64);

impl Glicko {
    pub fn new(rating: f64, deviation: f64) -> Glicko {
        Glicko { rating, deviation, volatility: FIRST_VOLATILITY }
    }

    /// After so many periods with no match.
    pub fn rested(self, periods: f64) -> Glicko {
        let deviation = self.deviation.hypot(SCALE * self.volatility * periods.sqrt());
        Glicko { deviation: deviation.min(WIDEST), ..self }
    }

    pub fn after(self, scores: &[Score]) -> Glicko {
        let (mut information, mut surprise) = (0.0, 0.0);
        for &(rating, deviation, score) in scores {
            let weight = 1.0 / (1.0 + 3.0 * (deviation / SCALE / PI).powi(2)).sqrt();
            let expected = 1.0 / (1.0 + (weight * (rating - self.rating) / SCALE).exp());
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        let variance = (self.deviation / SCALE).powi(2);
        let volatility = self.next_volatility(variance + 1.0 / information, surprise / information);
        let variance = 1.0 / (1.0 / (variance + volatility * volatility) + information);
        Glicko {
            rating: self.rating + SCALE * variance * surprise,
            deviation: SCALE * variance.sqrt(),
            volatility,
        }
    }

    /// The root of Glickman's equation in the logarithm of the volatility squared, by bisection.
    fn next_volatility(self, variance: f64, improvement: f64) -> f64 {
        let old = 2.0 * self.volatility.ln();
        let slope = |log: f64| {
            let total = variance + log.exp();
            log.exp() * (improvement * improvement - total) / (2.0 * total * total)
                - (log - old) / (TAU * TAU)
        };
        let (mut low, mut high) = (old - 1.0, old + 1.0);
        for _ in 0..30 {
            let middle = (low + high) / 2.0;
            *(if slope(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        (low / 2.0).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_figures_of_glickmans_worked_example() {
        let after = Glicko::new(1500.0, 200.0).after(&[
            (1400.0, 30.0, 1.0),
            (1550.0, 100.0, 0.0),
            (1700.0, 300.0, 0.0),
        ]);
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.02, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
