//! What a puzzle is about.

use std::fmt;

use crate::review::Motif;
use crate::review::material::{balance, walk};
use crate::review::mates::is_back_rank_mate;
use crate::review::motif::{motifs, takes_free_piece};
use crate::rules::{Color, Move, Position, Role};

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
    /// The other side threatens a tactic, and one move meets it. No detector gives this theme.
    Defence,
    /// At most four men have been taken, and at least two knights or bishops have yet to move.
    Opening,
    /// Kings and pawns alone.
    PawnEndgame,
    /// Kings, pawns and rooks, of which each side has one or two.
    RookEndgame,
    /// At most six pieces are left beside kings and pawns.
    Endgame,
}

/// Each theme's character in the collection, its key, and its name. The order is that of the enum.
const TABLE: [(Theme, char, &str, &str); 17] = [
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
    (Theme::Defence, 'v', "defensiveMove", "defence"),
    (Theme::Opening, 'o', "opening", "opening"),
    (Theme::PawnEndgame, 'k', "pawnEndgame", "pawn ending"),
    (Theme::RookEndgame, 'r', "rookEndgame", "rook ending"),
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

    /// Whether it names a stage of the game, and no idea.
    pub fn is_phase(self) -> bool {
        self >= Theme::Opening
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
            themes.extend(
                (deficit >= 2 && solution.iter().skip(1).step_by(2).any(|reply| reply.is_capture()))
                    .then_some(Self::Sacrifice),
            );
        }
        let keeps_it = end.is_checkmate() || !themes.contains(&Self::Sacrifice);
        if keeps_it && solution.first().is_some_and(|&mv| takes_free_piece(position, mv)) {
            themes.push(Self::HangingPiece);
        }
        themes.extend(themes.is_empty().then_some(Self::Advantage));
        themes.extend(Self::phases(position));
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    fn phases(position: &Position) -> impl Iterator<Item = Theme> {
        let pieces = position.occupied() - position.by_role(Role::Pawn) - position.by_role(Role::King);
        let has_rook = |side| position.by_piece(side, Role::Rook).any();
        let at_home = |side| {
            let usual = Position::default();
            [Role::Knight, Role::Bishop]
                .map(|role| (position.by_piece(side, role) & usual.by_piece(side, role)).len())
        };
        let sleepers: usize = Color::ALL.into_iter().flat_map(at_home).sum();
        let phases = [
            (Self::Opening, position.occupied().len() >= 28 && sleepers >= 2),
            (Self::PawnEndgame, pieces.is_empty()),
            (
                Self::RookEndgame,
                pieces == position.by_role(Role::Rook) && Color::ALL.into_iter().all(has_rook),
            ),
            (Self::Endgame, pieces.len() <= 6),
        ];
        phases.into_iter().filter_map(|(theme, holds)| holds.then_some(theme))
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
