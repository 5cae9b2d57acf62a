//! The score of a match.

use std::fmt;

use chess_core::rules::Color;

/// One player's results.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    pub fn record(&mut self, played: Color, winner: Option<Color>) {
        match winner {
            Some(winner) if winner == played => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    /// Points per game, from 0 to 1.
    pub fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    fn variance(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 4.0) / self.games() - self.share().powi(2)
    }

    /// Half the width of the 95% interval around the share.
    fn margin(self) -> f64 {
        1.96 * (self.variance() / self.games()).sqrt()
    }

    /// A sequential test of "stronger by `elo`" against "no stronger", wrong one time in twenty either way.
    /// `None` while it needs more games.
    pub fn is_stronger_by(self, elo: f64) -> Option<bool> {
        let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_likelihood_ratio =
            self.games() * (hoped - 0.5) * (self.share() - (hoped + 0.5) / 2.0) / self.variance();
        // The first few games say too little about the variance.
        let is_settled = self.games() >= 30.0 && log_likelihood_ratio.abs() >= 19_f64.ln();
        is_settled.then_some(log_likelihood_ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Tally { wins, draws, losses }, share) = (*self, self.share());
        let elo = 400.0 * (share / (1.0 - share)).log10();
        write!(
            f,
            "+{wins} ={draws} -{losses}\t{:.1}% ± {:.1}\t{elo:+.0} Elo",
            100.0 * share,
            100.0 * self.margin()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequential_test_waits_for_enough_evidence_either_way() {
        let verdict = |wins, draws, losses| Tally { wins, draws, losses }.is_stronger_by(20.0);
        assert_eq!(verdict(40, 30, 30), None);
        assert_eq!(verdict(400, 300, 300), Some(true));
        assert_eq!(verdict(700, 600, 700), Some(false));
    }
}
