//! The pay for going through a match's review.

use super::{Item, Payout, table};
use crate::profile::{Earnings, Profile, Ticket};

/// Past the day's limit the ticket is left whole, so that the review pays on another day.
pub(super) fn redeem(profile: &mut Profile, ticket: Ticket) -> bool {
    has_room(&profile.earnings) && profile.tickets.redeem_review(ticket)
}

pub(super) fn pay(earnings: &mut Earnings, payout: &mut Payout) {
    earnings.reviews_today += 1;
    payout.add(Item::Review, table::REVIEW);
}

fn has_room(earnings: &Earnings) -> bool {
    earnings.reviews_today < table::REVIEWS_A_DAY.saturating_add(earnings.full_matches_today)
}
