//! The only code that turns results into gems. docs/economy.md explains the figures in `table`.
//!
//! A payout changes nothing but the profile, so the gems and the spent ticket are one write.

mod chance;
mod deed;
mod light;
mod matches;
mod milestones;
mod payout;
mod quests;
mod quick_modes;
mod reviews;
mod table;
#[cfg(test)]
mod tests;

use chess_core::bot::Bot;
use chess_core::review::DRILLS_PER_DAY;
use gacha::{Gain, Gems, Piece};

use crate::profile::{BANNER, Day, DayLog, Profile, Ticket, catalog};
pub use chance::moves_by_chance;
pub use deed::{Deed, Match, Round, Thought};
pub use light::Light;
pub use matches::is_easy_opponent;
pub use payout::{Item, Line, Payout};
pub use quests::{Place, Quest, Task, waiting_quests};

/// Pays for a deed, and moves on the ladder, quests, momentum and milestones.
/// A ticket that has been paid, or that is void, gets an empty payout and changes none of them.
pub(crate) fn pay(profile: &mut Profile, ticket: Ticket, deed: &Deed, today: Day) -> Payout {
    begin_day(profile, today);
    let mut payout = Payout::default();
    let is_due = match deed {
        Deed::Review => reviews::redeem(profile, ticket),
        Deed::Match(played) => profile.tickets.redeem(ticket) && played.can_pay(),
        _ => profile.tickets.redeem(ticket),
    };
    if !is_due {
        return payout;
    }
    match *deed {
        Deed::Match(ref played) => matches::pay(profile, ticket, played, &mut payout),
        Deed::Review => reviews::pay(&mut profile.earnings, &mut payout),
        Deed::Drill => drill(profile, &mut payout),
        Deed::Puzzle { round: Round::Daily, .. } => payout.add(Item::DailyPuzzle, table::DAILY_PUZZLE),
        Deed::Puzzle { round: Round::Rated, .. } => {
            quick_modes::tapered(profile, Item::Puzzle, table::PUZZLE, &mut payout)
        }
        Deed::Puzzle { round: Round::Run, .. } => {
            quick_modes::tapered(profile, Item::Puzzle, table::RUN_PUZZLE, &mut payout)
        }
        Deed::Ending { is_flawless: true } => {
            quick_modes::tapered(profile, Item::Ending, table::ENDING, &mut payout)
        }
        Deed::Ending { is_flawless: false } => {
            quick_modes::tapered(profile, Item::HelpedEnding, table::HELPED_ENDING, &mut payout)
        }
        Deed::Weekly => payout.add(Item::Weekly, table::WEEKLY),
        Deed::OpeningLine => payout.add(Item::OpeningLine, table::OPENING_LINE),
        Deed::Study { is_test, is_first, is_refresher, new_stars } => {
            match (is_first, is_test) {
                (true, true) => payout.add(Item::Test, table::TEST),
                (true, false) => payout.add(Item::Lesson, table::LESSON),
                (false, _) => payout.add(Item::Refresher, table::REFRESHER * u32::from(is_refresher)),
            }
            payout.add(Item::NewStars(new_stars.into()), table::LESSON_STAR * u32::from(new_stars));
        }
        Deed::RideLevel { level, stars, .. } => quick_modes::ride_level(profile, level, stars, &mut payout),
        Deed::RogueBoard { met_par, .. } => quick_modes::rogue_board(profile, met_par, &mut payout),
        Deed::RogueWin => quick_modes::rogue_win(profile, &mut payout),
    }
    quests::advance(profile, deed, &mut payout);
    milestones::award(profile, deed, &mut payout);
    profile.account.wallet.earn(payout.total());
    payout
}

/// For a deed that pays nothing of its own, such as a level ridden again. It may still finish a quest.
pub(crate) fn pay_quests(profile: &mut Profile, deed: &Deed, today: Day) -> Payout {
    begin_day(profile, today);
    let mut payout = Payout::default();
    quests::advance(profile, deed, &mut payout);
    profile.account.wallet.earn(payout.total());
    payout
}

/// Deals new quests and lifts the daily limits if a new day has begun. Call it whenever the date is read.
pub(crate) fn begin_day(profile: &mut Profile, today: Day) {
    let days = profile.calendar.advance(today);
    if days > 0 {
        let earnings = &mut profile.earnings;
        (earnings.quick_modes_today, earnings.light_today, earnings.drills_today) = (0, 0, 0);
        (earnings.full_matches_today, earnings.reviews_today) = (0, 0);
        let chapter = crate::journey::next_stop(profile).chapter().index + 1;
        quests::deal(&mut profile.quests, days, chapter);
        profile.journey.today = DayLog::default();
    }
}

/// A 4★ knight and the gems for a ten-pull, the first time that it is asked for.
pub(crate) fn welcome_gift(profile: &mut Profile) -> Option<Gain> {
    let knight = catalog().skin(table::WELCOME_SET, Piece::Knight)?;
    profile.earnings.given.insert("welcome".to_owned()).then(|| {
        profile.account.wallet.earn(Gems(BANNER.cost.0 * table::WELCOME_PULLS));
        profile.account.grant(knight)
    })
}

/// What beating this opponent would pay on top, if it is a character that has not been beaten.
pub fn first_win_bonus(profile: &Profile, bot: Bot) -> Option<Gems> {
    (bot.is_character() && profile.ladder.crowns(bot) == 0).then_some(Gems(table::FIRST_WIN))
}

fn drill(profile: &mut Profile, payout: &mut Payout) {
    if profile.earnings.drills_today < DRILLS_PER_DAY as u32 {
        profile.earnings.drills_today += 1;
        payout.add(Item::Drill, table::DRILL);
    } else {
        payout.remark(Item::DrillLimit(DRILLS_PER_DAY));
    }
}
