//! What a puzzle is about.

use std::fmt;

use crate::review::material::{balance, walk};
use crate::review::mates::is_back_rank_mate;
use crate::review::motif::{motifs, takes_free_piece};
use crate::review::{Motif, Weakness};
use crate::rules::{Move, Position, Role};

/// A puzzle's theme. It displays as its name in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Theme {
    MateIn1,
    MateIn2,
    MateIn3,
    BackRankMate,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    HangingPiece,
    Promotion,
    Sacrifice,
    /// It has none of the themes above.
    Advantage,
    /// At most six pieces are left beside kings and pawns.
    Endgame,
}

/// Each theme's character in the collection, its key, and its name. The order is that of the enum.
const TABLE: [(Theme, char, &str, &str); 13] = [
    (Theme::MateIn1, '1', "mateIn1", "mate in 1"),
    (Theme::MateIn2, '2', "mateIn2", "mate in 2"),
    (Theme::MateIn3, '3', "mateIn3", "mate in 3"),
    (Theme::BackRankMate, 'b', "backRankMate", "back-rank mate"),
    (Theme::Fork, 'f', "fork", "fork"),
    (Theme::Pin, 'p', "pin", "pin"),
    (Theme::Skewer, 's', "skewer", "skewer"),
    (Theme::DiscoveredAttack, 'd', "discoveredAttack", "discovered attack"),
    (Theme::HangingPiece, 'h', "hangingPiece", "hanging piece"),
    (Theme::Promotion, 'q', "promotion", "promotion"),
    (Theme::Sacrifice, 'x', "sacrifice", "sacrifice"),
    (Theme::Advantage, 'a', "advantage", "winning move"),
    (Theme::Endgame, 'e', "endgame", "endgame"),
];

impl Theme {
    /// Every theme.
    pub fn all() -> impl Iterator<Item = Theme> {
        TABLE.iter().map(|row| row.0)
    }

    /// The theme's name in the Lichess puzzle database, such as `mateIn2`.
    pub fn key(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The theme that trains a weakness.
    pub fn training(weakness: Weakness) -> Theme {
        match weakness {
            Weakness::HangingPieces | Weakness::FreePieces | Weakness::Trades => Self::HangingPiece,
            Weakness::KingSafety => Self::MateIn1,
            Weakness::Finishing => Self::MateIn2,
            Weakness::Combinations => Self::Advantage,
            Weakness::Forks => Self::Fork,
            Weakness::Pins => Self::Pin,
            Weakness::Skewers => Self::Skewer,
            Weakness::DiscoveredAttacks => Self::DiscoveredAttack,
        }
    }

    /// The themes of a legal solution, found by the detectors that also give the review its reasons.
    pub fn of(position: &Position, solution: &[Move]) -> Vec<Theme> {
        let positions = walk(position, solution);
        let (solver, end) = (position.turn(), &positions[solution.len()]);
        let mut themes = Vec::new();
        if end.is_checkmate() {
            themes.extend([Self::MateIn1, Self::MateIn2, Self::MateIn3].get(solution.len() / 2));
            themes.extend(is_back_rank_mate(end).then_some(Self::BackRankMate));
        }
        for ply in (0..solution.len()).step_by(2) {
            let (position, mv) = (&positions[ply], solution[ply]);
            themes.extend(motifs(position, &solution[ply..]).into_iter().map(Self::from));
            themes.extend(mv.promotion().map(|_| Self::Promotion));
            let deficit = balance(&positions[0], solver) - balance(&positions[ply + 1], solver);
            themes.extend((deficit >= 2).then_some(Self::Sacrifice));
        }
        let keeps_it = end.is_checkmate() || !themes.contains(&Self::Sacrifice);
        if keeps_it && solution.first().is_some_and(|&mv| takes_free_piece(position, mv)) {
            themes.push(Self::HangingPiece);
        }
        themes.extend(themes.is_empty().then_some(Self::Advantage));
        let pieces = position.occupied() & !position.by_role(Role::Pawn) & !position.by_role(Role::King);
        themes.extend((pieces.len() <= 6).then_some(Self::Endgame));
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    pub(super) fn code(self) -> char {
        TABLE[self as usize].1
    }

    pub(super) fn from_code(code: char) -> Option<Theme> {
        Self::all().find(|theme| theme.code() == code)
    }
}

impl From<Motif> for Theme {
    fn from(motif: Motif) -> Self {
        match motif {
            Motif::Fork => Self::Fork,
            Motif::Pin => Self::Pin,
            Motif::Skewer => Self::Skewer,
            Motif::DiscoveredAttack => Self::DiscoveredAttack,
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(TABLE[*self as usize].3)
    }
}
