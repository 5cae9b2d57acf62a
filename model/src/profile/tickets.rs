//! Makes sure that nothing pays twice.

use std::collections::BTreeSet;

use nanoserde::{DeJson, SerJson};

use super::Profile;

/// Abandoned activities never hand their tickets in, so the oldest are forgotten beyond this many.
const OPEN_LIMIT: usize = 2_000;

/// Names one match, level, board, drill or puzzle. It is kept with the activity, and good for one payout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerJson, DeJson)]
#[nserde(transparent)]
pub struct Ticket(pub u64);

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct Tickets {
    last: Ticket,
    unpaid: BTreeSet<Ticket>,
    /// Paid matches whose review has yet to pay.
    unreviewed: BTreeSet<Ticket>,
}

impl Profile {
    /// Call this when an activity starts.
    pub(crate) fn take_ticket(&mut self) -> Ticket {
        let ticket = self.take_void_ticket();
        remember(&mut self.tickets.unpaid, ticket);
        ticket
    }

    /// For a game that is recorded and never paid: two players, from a FEN, or imported.
    pub fn take_void_ticket(&mut self) -> Ticket {
        self.tickets.last.0 = self.tickets.last.0.wrapping_add(1);
        self.tickets.last
    }
}

impl Tickets {
    pub fn last(&self) -> Ticket {
        self.last
    }

    /// Whether the ticket was still good. It no longer is.
    pub(crate) fn redeem(&mut self, ticket: Ticket) -> bool {
        self.unpaid.remove(&ticket)
    }

    pub(crate) fn allow_review(&mut self, ticket: Ticket) {
        remember(&mut self.unreviewed, ticket);
    }

    /// Oldest first.
    pub(crate) fn unreviewed(&self) -> impl DoubleEndedIterator<Item = Ticket> + '_ {
        self.unreviewed.iter().copied()
    }

    pub fn awaits_review(&self, ticket: Ticket) -> bool {
        self.unreviewed.contains(&ticket)
    }

    pub(crate) fn redeem_review(&mut self, ticket: Ticket) -> bool {
        self.unreviewed.remove(&ticket)
    }

    /// For game records that have outlived their profile, whose tickets must not be given out again.
    pub(crate) fn skip_past(&mut self, ticket: Ticket) {
        self.last = self.last.max(ticket);
    }
}

fn remember(tickets: &mut BTreeSet<Ticket>, ticket: Ticket) {
    tickets.insert(ticket);
    if tickets.len() > OPEN_LIMIT {
        tickets.pop_first();
    }
}
