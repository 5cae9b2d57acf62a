//! Achievements, keepsakes and weekly challenges.

use assets::places::PLACES;
use assets::tr;
use assets::weekly::Trial;
use chess_core::rules::Role;
use model::honours::{Achievement, Feat, Honour, Keepsake};
use model::weekly::Week;

pub fn achievement(Achievement { feat, goal: count }: Achievement) -> String {
    match feat {
        Feat::Matches => tr!("feat-matches", count = count),
        Feat::Wins => tr!("feat-wins", count = count),
        Feat::BlackWins => tr!("feat-black-wins"),
        Feat::EarlyCastles => tr!("feat-early-castles", count = count),
        Feat::LongCastle => tr!("feat-long-castle"),
        Feat::EnPassant => tr!("feat-en-passant"),
        Feat::Promotions => tr!("feat-promotions", count = count),
        Feat::Forks => tr!("feat-forks", count = count),
        Feat::RoyalFork => tr!("feat-royal-fork"),
        Feat::Pins => tr!("feat-pins", count = count),
        Feat::Skewer => tr!("feat-skewer"),
        Feat::DiscoveredCheck => tr!("feat-discovered-check"),
        Feat::DoubleCheck => tr!("feat-double-check"),
        Feat::QueenMate => tr!("feat-mate-with", piece = Role::Queen),
        Feat::RookMate => tr!("feat-mate-with", piece = Role::Rook),
        Feat::BishopMate => tr!("feat-mate-with", piece = Role::Bishop),
        Feat::KnightMate => tr!("feat-mate-with", piece = Role::Knight),
        Feat::PawnMate => tr!("feat-mate-with", piece = Role::Pawn),
        Feat::BackRankMate => tr!("feat-back-rank-mate"),
        Feat::LoneKingMate => tr!("feat-lone-king-mate"),
        Feat::QuickMate => tr!("feat-quick-mate"),
        Feat::LongWin => tr!("feat-long-win"),
        Feat::Comeback => tr!("feat-comeback"),
        Feat::SavedDraw => tr!("feat-saved-draw"),
        Feat::NothingHung => tr!("feat-nothing-hung", count = count),
        Feat::NoBlunder => tr!("feat-no-blunder", count = count),
        Feat::Accurate => tr!("feat-accurate"),
        Feat::Upset => tr!("feat-upset"),
        Feat::Characters => tr!("feat-characters", count = count),
        Feat::Rating => tr!("feat-rating", rating = count),
        Feat::Lessons => tr!("feat-lessons", count = count),
        Feat::PerfectLessons => tr!("feat-perfect-lessons"),
        Feat::Tests => tr!("feat-tests", count = count),
        Feat::Puzzles => tr!("feat-puzzles", count = count),
        Feat::Strikes => tr!("feat-strikes"),
        Feat::Drills => tr!("feat-drills"),
        Feat::RogueWin => tr!("feat-rogue-win"),
        Feat::Weeks => tr!("feat-weeks", count = count),
    }
}

pub fn keepsake(keepsake: Keepsake) -> String {
    match keepsake {
        Keepsake::Place(chapter) => PLACES[chapter.index].name.text(),
        Keepsake::Tune(chapter) => tr!("keepsake-tune", place = PLACES[chapter.index].name),
        Keepsake::Flourish(flourish) => flourish.name.text(),
    }
}

/// One passing message for all that has just been earned.
pub fn earned(honours: &[Honour]) -> String {
    match *honours {
        [Honour::Achievement(deed)] => tr!("honour-achievement", deed = achievement(deed)),
        [Honour::Skin(set, role)] => tr!("honour-new", name = super::skin(set, Some(role))),
        [Honour::Keepsake(new)] => tr!("honour-new", name = keepsake(new)),
        [first, second] => super::facts([earned(&[first]), earned(&[second])]),
        _ => tr!("honour-many", count = honours.len()),
    }
}

pub fn weekly_goal(week: Week) -> String {
    match week.challenge().trial {
        Trial::Odds(..) => tr!("weekly-goal-odds"),
        Trial::Ride(..) => tr!("weekly-goal-ride"),
        Trial::Famous(_) => tr!("weekly-goal-famous"),
    }
}
