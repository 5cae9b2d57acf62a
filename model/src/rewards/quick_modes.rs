//! The pay for Knight Ride, Rogue Pawn, puzzles and endings, which share a daily taper.

use super::payout::percent_of;
use super::{Item, Payout, table};
use crate::profile::{Earnings, Profile};

pub fn ride_level(profile: &mut Profile, level: u32, stars: u8, payout: &mut Payout) {
    let (earnings, stars) = (&mut profile.earnings, u32::from(stars.min(3)));
    if stars == 0 {
        // A golden level is kept for a ride that makes something of it.
        payout.add(Item::FlagReached, table::RIDE_WITHOUT_A_STAR);
    } else {
        let each = level.saturating_mul(table::RIDE_STAR_PER_LEVEL).saturating_add(table::RIDE_STAR);
        payout.add(Item::Stars(stars), stars * each.min(table::RIDE_STAR_MOST));
        if earnings.golden_levels > 0 {
            earnings.golden_levels -= 1;
            payout.add(Item::GoldenLevel, payout.total().0);
        }
    }
    build_momentum(earnings, stars);
    taper(earnings, payout);
}

pub fn rogue_board(profile: &mut Profile, met_par: bool, payout: &mut Payout) {
    payout.add(Item::BoardCrossed, table::ROGUE_BOARD);
    if met_par {
        payout.add(Item::Par, table::ROGUE_PAR);
    }
    build_momentum(&mut profile.earnings, 1);
    taper(&mut profile.earnings, payout);
}

pub fn rogue_win(profile: &mut Profile, payout: &mut Payout) {
    payout.add(Item::Promotion, table::ROGUE_WIN);
    taper(&mut profile.earnings, payout);
}

pub fn tapered(profile: &mut Profile, item: Item, gems: u32, payout: &mut Payout) {
    payout.add(item, gems);
    taper(&mut profile.earnings, payout);
}

fn build_momentum(earnings: &mut Earnings, steps: u32) {
    let raised = earnings.momentum.saturating_add(steps * table::MOMENTUM_STEP_PERCENT);
    earnings.momentum = raised.min(table::MOMENTUM_MOST_PERCENT);
}

fn taper(earnings: &mut Earnings, payout: &mut Payout) {
    let earned = payout.total().0;
    let in_full = earned.min(table::QUICK_MODES_A_DAY.saturating_sub(earnings.quick_modes_today));
    let gems = in_full + percent_of(earned - in_full, table::TAPERED_PERCENT);
    if gems < earned {
        payout.reduce_to(Item::PastDailyLimit(table::QUICK_MODES_A_DAY), gems);
    }
    earnings.quick_modes_today = earnings.quick_modes_today.saturating_add(gems);
}
