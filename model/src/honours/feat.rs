//! The sixty achievements: what each counts, and how many it takes.

use assets::journey::{self, CHAPTERS};
use chess_core::bot::BOTS;

use crate::journey::Stop;
use crate::profile::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub feat: Feat,
    pub goal: u32,
}

macro_rules! feats {
    ($($feat:ident $id:literal $goals:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feat { $($feat),+ }

        /// In the order of the enum. An id names its feat in saves, so it never changes.
        const FEATS: &[(Feat, &str, &[u32])] = &[$((Feat::$feat, $id, &$goals)),+];
    };
}

feats! {
    Matches "matches" [1, 25, 100],
    Wins "wins" [1, 10, 50],
    BlackWins "black-wins" [5],
    EarlyCastles "early-castles" [1, 20],
    LongCastle "long-castle" [1],
    EnPassant "en-passant" [1],
    Promotions "promotions" [1, 10],
    Forks "forks" [1, 10, 30],
    RoyalFork "royal-fork" [1],
    Pins "pins" [1, 10],
    Skewer "skewer" [1],
    DiscoveredCheck "discovered-check" [1],
    DoubleCheck "double-check" [1],
    QueenMate "queen-mate" [1],
    RookMate "rook-mate" [1],
    BishopMate "bishop-mate" [1],
    KnightMate "knight-mate" [1],
    PawnMate "pawn-mate" [1],
    BackRankMate "back-rank-mate" [1],
    LoneKingMate "lone-king-mate" [1],
    QuickMate "quick-mate" [1],
    LongWin "long-win" [1],
    Comeback "comeback" [1],
    SavedDraw "saved-draw" [1],
    NothingHung "nothing-hung" [1, 10, 30],
    NoBlunder "no-blunder" [1, 10],
    Accurate "accurate" [1],
    Upset "upset" [1],
    Characters "characters" [5, 10, 20],
    Rating "rating" [600, 1000, 1400],
    Lessons "lessons" [10, 50, 100],
    PerfectLessons "perfect-lessons" [25],
    Tests "tests" [1, 12],
    Puzzles "puzzles" [10, 100, 500],
    Strikes "strikes" [10],
    Drills "drills" [5],
    RogueWin "rogue-win" [1],
    Weeks "weeks" [1, 8],
}

pub fn achievements() -> impl Iterator<Item = Achievement> {
    FEATS.iter().flat_map(|&(feat, _, goals)| goals.iter().map(move |&goal| Achievement { feat, goal }))
}

impl Feat {
    pub(super) fn id(self) -> &'static str {
        FEATS[self as usize].1
    }

    /// How far the player has come.
    pub fn count(self, profile: &Profile) -> u32 {
        let lessons = || journey::lessons().filter_map(|lesson| profile.journey.marks.get(lesson.id));
        let count = match self {
            Feat::Characters => BOTS.into_iter().filter(|&bot| profile.ladder.crowns(bot) > 0).count(),
            Feat::Lessons => lessons().count(),
            Feat::PerfectLessons => lessons().filter(|mark| mark.stars >= 3).count(),
            Feat::Tests => CHAPTERS.iter().filter(|chapter| Stop::Test(chapter).is_done(profile)).count(),
            Feat::Drills => {
                profile.training.drills.iter().filter(|drill| drill.schedule().is_learned()).count()
            }
            Feat::Weeks => profile.honours.weeks.len(),
            Feat::Puzzles => return profile.training.puzzles_solved,
            Feat::Strikes => return profile.training.best_run,
            Feat::RogueWin => return profile.rogue.wins,
            _ => return profile.honours.tallies.get(self.id()).copied().unwrap_or(0),
        };
        count as u32
    }

    /// Makes its tally at least this.
    pub(super) fn raise(self, profile: &mut Profile, count: u32) {
        if count > self.count(profile) {
            profile.honours.tallies.insert(self.id().to_owned(), count);
        }
    }
}
