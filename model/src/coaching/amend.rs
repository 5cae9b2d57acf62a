//! Changes the player's side in a stored game, or deletes the game, with all that the coach took from it.

use chess_core::rules::Color;

use super::learning;
use crate::Shared;
use crate::profile::Ticket;
use crate::record::{GameRecord, Name};

/// Stores the game with the player on this side, and learns from that side alone.
pub fn set_side(shared: &mut Shared, ticket: Ticket, record: &mut GameRecord, side: Option<Color>) {
    let is_changed = record.side() != side;
    if is_changed {
        forget(shared, ticket, record);
        record.player = side.map(Into::into);
    }
    if let Some(name) = own_name(record) {
        shared.profile.training.import_name = name;
    }
    shared.saves.put_record(ticket, record);
    if is_changed {
        learning::learn_afresh(shared, ticket);
    }
}

pub fn delete(shared: &mut Shared, ticket: Ticket, record: &GameRecord) {
    forget(shared, ticket, record);
    shared.profile.tickets.redeem_review(ticket);
    shared.saves.remove_record(ticket);
}

fn forget(shared: &mut Shared, ticket: Ticket, record: &GameRecord) {
    learning::claim_old_drills(shared, ticket, record);
    let training = &mut shared.profile.training;
    training.forget_game(ticket);
    if own_name(record).as_ref() == Some(&training.import_name) {
        training.import_name.clear();
    }
}

/// The player's name in an imported game that gave one.
fn own_name(record: &GameRecord) -> Option<String> {
    let Name::Given(name) = record.name(record.side()?) else { return None };
    Some(name)
}
