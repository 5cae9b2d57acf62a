//! What is paid for, and what it buys.

use assets::sets::Set;
use assets::tr;
use chess_core::rules::Role;
use model::profile::Milestone;
use model::rewards::{Item, Light, Task};

pub fn item(item: Item) -> String {
    match item {
        Item::GoodMoves(count) => tr!("pay-good-moves", count = count),
        Item::EasyGoodMoves(count) => tr!("pay-easy-good-moves", count = count),
        Item::MatchPlayed => tr!("pay-match"),
        Item::PlayedToTheEnd => tr!("pay-to-the-end"),
        Item::Win => tr!("pay-win"),
        Item::EasyWin => tr!("pay-easy-win"),
        Item::Draw => tr!("pay-draw"),
        Item::EasyDraw => tr!("pay-easy-draw"),
        Item::Momentum(percent) => tr!("pay-momentum", percent = percent),
        Item::FirstWin => tr!("pay-first-win"),
        Item::TimeAtTheBoard => tr!("pay-time"),
        Item::Review => tr!("pay-review"),
        Item::Drill => tr!("pay-drill"),
        Item::Puzzle => tr!("pay-puzzle"),
        Item::DailyPuzzle => tr!("train-daily"),
        Item::Lesson => tr!("pay-lesson"),
        Item::Refresher => tr!("pay-refresher"),
        Item::Test => tr!("pay-test"),
        Item::NewStars(stars) => tr!("pay-new-stars", stars = stars),
        Item::Ending => tr!("pay-ending"),
        Item::HelpedEnding => tr!("pay-helped-ending"),
        Item::Weekly => tr!("pay-weekly"),
        Item::OpeningLine => tr!("pay-opening-line"),
        Item::FlagReached => tr!("pay-flag"),
        Item::Stars(stars) => tr!("pay-stars", stars = stars),
        Item::GoldenLevel => tr!("pay-golden"),
        Item::BoardCrossed => tr!("pay-board"),
        Item::Par => tr!("pay-par"),
        Item::Promotion => tr!("pay-promotion"),
        Item::Quest(task) => tr!("pay-quest", quest = quest(task)),
        Item::PastDailyLimit(gems) => tr!("pay-past-limit", gems = gems),
        Item::Light(Light::EasyOpponent) => tr!("pay-light-easy"),
        Item::Light(Light::CutShort) => tr!("pay-light-short"),
        Item::Light(Light::Quick) => tr!("pay-light-quick"),
        Item::Light(Light::FewGoodMoves) => tr!("pay-light-few"),
        Item::Light(Light::ByChance) => tr!("pay-light-chance"),
        Item::TooFewMoves(moves) => tr!("pay-too-few-moves", moves = moves),
        Item::DrillLimit(drills) => tr!("pay-drill-limit", drills = drills),
        Item::HelpDoesNotCount => tr!("pay-unaided-only"),
    }
}

pub fn quest(task: Task) -> String {
    match task {
        Task::CastleEarly => tr!("quest-castle"),
        Task::GoodMoves => tr!("quest-sound"),
        Task::Develop => tr!("quest-develop"),
        Task::AvoidBlunders => tr!("quest-careful"),
        Task::CentrePawn => tr!("quest-centre"),
        Task::GoodRun => tr!("quest-run"),
        Task::QueenAtHome => tr!("quest-queen"),
        Task::OneReview => tr!("quest-review"),
        Task::Puzzles => tr!("quest-puzzles"),
        Task::TwoReviews => tr!("quest-reviews"),
        Task::Forks => tr!("quest-forks"),
        Task::Practice => tr!("quest-practice"),
        Task::Lesson => tr!("quest-lesson"),
        Task::Ending => tr!("quest-ending"),
        Task::OpeningLine => tr!("quest-line"),
        Task::RideStars => tr!("quest-stars"),
        Task::RogueBoards => tr!("quest-boards"),
        Task::RideStreak => tr!("quest-streak"),
        Task::RidePar => tr!("quest-par"),
        Task::RogueUnhurt => tr!("quest-unhurt"),
        Task::CleanRide => tr!("quest-clean"),
    }
}

pub fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::Crowns(crowns) => tr!("crowns", crowns = crowns),
        Milestone::Blunders(percent) => tr!("milestone-blunders", percent = percent),
        Milestone::Promotion => tr!("milestone-promotion"),
    }
}

/// "Jade knight", or with no piece "Jade board".
pub fn skin(set: &Set, piece: Option<Role>) -> String {
    match piece {
        Some(piece) => tr!("collection-piece", piece = piece, set = set.name),
        None => tr!("collection-board", set = set.name),
    }
}

pub fn finish(finish: gacha::Finish) -> String {
    match finish {
        gacha::Finish::Plain => tr!("finish-plain"),
        gacha::Finish::Inlaid => tr!("finish-inlaid"),
        gacha::Finish::Gilded => tr!("finish-gilded"),
        gacha::Finish::Aura => tr!("finish-aura"),
    }
}
