//! How good a position is.

use std::fmt;
use std::ops::{Add, Neg, Sub};

const MATE: i32 = 30_000;
/// Scores at least this far from zero are mates.
const DECISIVE: i32 = MATE - 1_000;
/// Fits the search's units to the Win% curve; `lab win-curve` tells by how much to change it.
const PUBLISHED_PERCENT: i32 = 104;

/// How good a position is for the side to move. Greater is better, and `-score` is the other side's view.
///
/// Centipawns are scaled to fit Lichess's Win% curve. A score displays as `+1.25`, `#3` or `#-2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    /// A level position.
    pub const DRAW: Score = Score(0);
    /// The side to move is checkmated.
    pub const MATED: Score = Score(-MATE);
    pub(super) const INFINITE: Score = Score(MATE + 1);

    /// A score that is not a mate.
    #[inline]
    pub fn from_centipawns(centipawns: i32) -> Score {
        Score(centipawns.clamp(1 - DECISIVE, DECISIVE - 1))
    }

    /// The side to move mates in so many moves; or is mated, for zero and below.
    pub fn from_mate(moves: i32) -> Score {
        let moves = moves.clamp(-400, 400);
        Score(if moves > 0 { MATE + 1 - 2 * moves } else { -MATE - 2 * moves })
    }

    /// The score in centipawns. A mate counts as nearly ±30,000.
    pub fn centipawns(self) -> i32 {
        self.0
    }

    /// In how many moves the side to move mates; negative if it is mated, and zero if it already is.
    pub fn mate(self) -> Option<i32> {
        self.is_mate().then(|| if self.0 > 0 { (MATE + 1 - self.0) / 2 } else { -(MATE + self.0) / 2 })
    }

    /// Whether either side mates by force.
    #[inline]
    pub fn is_mate(self) -> bool {
        self.0.abs() >= DECISIVE
    }

    #[inline]
    pub(super) fn is_lost(self) -> bool {
        self.0 <= -DECISIVE
    }

    #[inline]
    pub(super) fn mated_at(ply: usize) -> Score {
        Score(ply as i32 - MATE)
    }

    /// A score in the search's own units, turned into the centipawns that callers see.
    pub(super) fn published(self) -> Score {
        if self.is_mate() { self } else { Score::from_centipawns(self.0 * PUBLISHED_PERCENT / 100) }
    }

    /// A mate moved so many plies nearer; any other score unchanged.
    #[inline]
    pub(super) fn nearer(self, plies: i32) -> Score {
        if self.is_mate() { Score(self.0 + self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Score;

    #[inline]
    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Score;

    #[inline]
    fn add(self, centipawns: i32) -> Score {
        Score(self.0 + centipawns)
    }
}

impl Sub<i32> for Score {
    type Output = Score;

    #[inline]
    fn sub(self, centipawns: i32) -> Score {
        Score(self.0 - centipawns)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mate() {
            Some(moves) => write!(f, "#{moves}"),
            None => write!(
                f,
                "{}{}.{:02}",
                if self.0 < 0 { '-' } else { '+' },
                self.0.abs() / 100,
                self.0.abs() % 100
            ),
        }
    }
}
