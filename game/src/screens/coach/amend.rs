//! Changes the player's side in a stored game, or deletes the game, with all that the coach took from it.

use chess_core::rules::Color;

use super::learning;
use crate::app::Context;
use crate::profile::Ticket;
use crate::record::GameRecord;

/// Stores the game with the player on this side, and learns from that side alone.
pub fn set_side(cx: &mut Context, ticket: Ticket, record: &mut GameRecord, side: Option<Color>) {
    let is_changed = record.player.map(Color::from) != side;
    if is_changed {
        forget(cx, ticket, record);
        record.player = side.map(Into::into);
    }
    if let Some(name) = own_name(record) {
        cx.profile.training.import_name = name.to_owned();
    }
    cx.saves.put_record(ticket, record);
    if is_changed {
        learning::learn_afresh(cx, ticket);
    }
}

pub fn delete(cx: &mut Context, ticket: Ticket, record: &GameRecord) {
    forget(cx, ticket, record);
    cx.profile.tickets.redeem_review(ticket);
    cx.saves.remove_record(ticket);
}

/// What deleting the game takes with it, and what it leaves.
pub fn cost_of_deleting(cx: &Context, ticket: Ticket, record: &GameRecord) -> String {
    let learned = match (record.player, cx.profile.training.match_rating.rests_on(ticket)) {
        (None, _) => "",
        (_, false) => "Its drills and its place in your accuracy chart go with it. ",
        (_, true) => "Its drills, and its part in your rating and charts, go with it. ",
    };
    let kept = if record.level > 0 { "You keep the gems and crowns that it won. " } else { "" };
    format!("{learned}{kept}This cannot be undone.")
}

fn forget(cx: &mut Context, ticket: Ticket, record: &GameRecord) {
    learning::claim_old_drills(cx, ticket, record);
    let training = &mut cx.profile.training;
    training.forget_game(ticket);
    if own_name(record) == Some(&training.import_name) {
        training.import_name.clear();
    }
}

/// The player's name in an imported game that gave one.
fn own_name(record: &GameRecord) -> Option<&str> {
    let name = learning::opponent(record, !Color::from(record.player?));
    (record.is_imported() && name != "White" && name != "Black").then_some(name)
}
