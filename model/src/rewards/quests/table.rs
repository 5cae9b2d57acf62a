//! Every quest. Each asks for a habit that wins games, and none asks for a win.

use chess_core::rules::{Move, Role, Square};

use super::Place;
use crate::rewards::{Deed, Match, Thought};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    CastleEarly,
    GoodMoves,
    Develop,
    AvoidBlunders,
    CentrePawn,
    GoodRun,
    QueenAtHome,
    OneReview,
    Puzzles,
    TwoReviews,
    Forks,
    Practice,
    Lesson,
    Ending,
    OpeningLine,
    RideStars,
    RogueBoards,
    RideStreak,
    RidePar,
    RogueUnhurt,
    CleanRide,
}

impl Task {
    /// Whether it practises what the chapter with this number teaches.
    pub(super) fn suits(self, chapter: usize) -> bool {
        match self {
            Task::CentrePawn => matches!(chapter, 1 | 2 | 6),
            Task::Develop => matches!(chapter, 1 | 2 | 6 | 11),
            Task::QueenAtHome => chapter == 6,
            Task::CastleEarly => matches!(chapter, 2 | 6 | 8),
            Task::GoodMoves => chapter != 6,
            Task::AvoidBlunders | Task::GoodRun => chapter >= 3 && chapter != 6,
            Task::Lesson => matches!(chapter, 2..=4 | 8 | 11),
            Task::OneReview | Task::Practice => true,
            Task::TwoReviews => chapter >= 10,
            Task::Puzzles => matches!(chapter, 1..=4 | 7 | 8 | 10),
            Task::Forks => matches!(chapter, 7 | 10),
            Task::Ending => matches!(chapter, 5 | 9 | 12),
            Task::OpeningLine => chapter == 6,
            Task::RidePar | Task::RogueUnhurt | Task::CleanRide => chapter >= 3,
            Task::RideStars | Task::RogueBoards | Task::RideStreak => true,
        }
    }
}

pub struct Rule {
    /// Names the quest in saves, so it never changes.
    pub id: &'static str,
    pub task: Task,
    pub place: Place,
    pub goal: u32,
    /// How far a deed takes it.
    pub steps: fn(&Deed) -> u32,
}

const fn quest(id: &'static str, task: Task, place: Place, goal: u32, steps: fn(&Deed) -> u32) -> Rule {
    Rule { id, task, place, goal, steps }
}

pub const GROUPS: [&[Rule]; 3] = [MATCHES, STUDY, SHORT_MODES];

const MATCHES: &[Rule] = &[
    quest("castle", Task::CastleEarly, Place::Match, 1, |deed| in_match(deed, castles_early)),
    quest("sound", Task::GoodMoves, Place::Match, 15, |deed| match deed {
        Deed::Match(played) => {
            played.thoughts_after_the_opening().iter().filter(|t| t.is_sound()).count() as u32
        }
        _ => 0,
    }),
    quest("develop", Task::Develop, Place::Match, 1, |deed| in_match(deed, develops)),
    quest("careful", Task::AvoidBlunders, Place::Match, 1, |deed| {
        in_match(deed, |played| has_run(played.thoughts, 15, |thought| !thought.is_blunder()))
    }),
    quest("centre", Task::CentrePawn, Place::Match, 1, |deed| in_match(deed, takes_the_centre)),
    quest("run", Task::GoodRun, Place::Match, 1, |deed| {
        in_match(deed, |played| has_run(played.thoughts_after_the_opening(), 4, Thought::is_sound))
    }),
    quest("queen", Task::QueenAtHome, Place::Match, 1, |deed| in_match(deed, holds_the_queen)),
];

const STUDY: &[Rule] = &[
    quest("review", Task::OneReview, Place::Review, 1, |deed| matches!(deed, Deed::Review).into()),
    quest("puzzles", Task::Puzzles, Place::Puzzles, 3, |deed| matches!(deed, Deed::Puzzle { .. }).into()),
    quest("lesson", Task::Lesson, Place::Lesson, 1, |deed| matches!(deed, Deed::Study { .. }).into()),
    quest("ending", Task::Ending, Place::Endings, 1, |deed| matches!(deed, Deed::Ending { .. }).into()),
    quest("line", Task::OpeningLine, Place::Openings, 1, |deed| matches!(deed, Deed::OpeningLine).into()),
    quest("reviews", Task::TwoReviews, Place::Review, 2, |deed| matches!(deed, Deed::Review).into()),
    quest("forks", Task::Forks, Place::ForkPuzzles, 2, |deed| {
        matches!(deed, Deed::Puzzle { is_fork: true, .. }).into()
    }),
    quest("practice", Task::Practice, Place::Practice, 4, |deed| {
        matches!(deed, Deed::Drill | Deed::Puzzle { .. }).into()
    }),
];

const SHORT_MODES: &[Rule] = &[
    quest("stars", Task::RideStars, Place::Ride, 6, |deed| match deed {
        Deed::RideLevel { stars, .. } => u32::from(*stars),
        _ => 0,
    }),
    quest("boards", Task::RogueBoards, Place::Rogue, 3, |deed| {
        matches!(deed, Deed::RogueBoard { .. }).into()
    }),
    quest("streak", Task::RideStreak, Place::Ride, 1, |deed| {
        matches!(deed, Deed::RideLevel { longest_streak: 3.., .. }).into()
    }),
    quest("par", Task::RidePar, Place::Ride, 1, |deed| {
        matches!(deed, Deed::RideLevel { stars: 3.., .. }).into()
    }),
    quest("unhurt", Task::RogueUnhurt, Place::Rogue, 2, |deed| {
        matches!(deed, Deed::RogueBoard { unhurt: true, .. }).into()
    }),
    quest("clean", Task::CleanRide, Place::Ride, 1, |deed| {
        matches!(deed, Deed::RideLevel { cleared_the_board: true, .. }).into()
    }),
];

fn in_match(deed: &Deed, test: fn(&Match) -> bool) -> u32 {
    matches!(deed, Deed::Match(played) if test(played)).into()
}

fn first_moves<'a>(played: &Match<'a>, count: usize) -> impl Iterator<Item = Move> + use<'a> {
    played.turns().take(count).map(|(_, mv)| mv)
}

fn castles_early(played: &Match) -> bool {
    first_moves(played, 10).any(|mv| mv.rook_path().is_some())
}

fn develops(played: &Match) -> bool {
    let start = played.game.start();
    let minors = start.by_piece(played.player, Role::Knight) | start.by_piece(played.player, Role::Bishop);
    let has_left = |home: &Square| first_moves(played, 10).any(|mv| mv.from() == *home);
    minors.into_iter().filter(has_left).count() >= 3
}

fn takes_the_centre(played: &Match) -> bool {
    let centre = [Square::D4, Square::E4, Square::D5, Square::E5];
    first_moves(played, 2).any(|mv| mv.role() == Role::Pawn && centre.contains(&mv.to()))
}

fn holds_the_queen(played: &Match) -> bool {
    first_moves(played, 6).filter(|mv| mv.role() != Role::Queen).count() == 6
}

fn has_run(thoughts: &[Thought], length: usize, belongs: fn(&Thought) -> bool) -> bool {
    thoughts.split(|thought| !thought.unaided || !belongs(thought)).any(|run| run.len() >= length)
}
