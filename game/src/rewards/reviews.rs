//! The pay for going through a match's review.

use super::{Payout, table};
use crate::profile::{Earnings, Profile, Ticket};

/// Past the day's limit the ticket is left whole, so that the review pays on another day.
pub(super) fn redeem(profile: &mut Profile, ticket: Ticket) -> bool {
    has_room(&profile.earnings) && profile.tickets.redeem_review(ticket)
}

pub(super) fn pay(earnings: &mut Earnings, payout: &mut Payout) {
    earnings.reviews_today += 1;
    payout.add("Reviewed your game", table::REVIEW);
}

/// For a review that has just paid nothing.
pub fn why_review_is_unpaid(profile: &Profile, ticket: Ticket) -> &'static str {
    if profile.tickets.awaits_review(ticket) {
        "Today's review gems are all paid. Open this review on another day to collect its own."
    } else {
        "Only the first review of a paid match earns gems or counts for a quest."
    }
}

fn has_room(earnings: &Earnings) -> bool {
    earnings.reviews_today < table::REVIEWS_A_DAY.saturating_add(earnings.full_matches_today)
}
