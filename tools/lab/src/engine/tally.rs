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

    /// Half the width of the 95% interval around the share.
    fn margin(self) -> f64 {
        let mean_square = (f64::from(self.wins) + f64::from(self.draws) / 4.0) / self.games();
        1.96 * ((mean_square - self.share().powi(2)) / self.games()).sqrt()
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
