//! A sieve for the miner: does a forcing sequence win something? It costs a small part of the least search.

use chess_core::engine::exchange;
use chess_core::rules::{Move, Position};

/// In centipawns.
const WORTH_HAVING: i32 = 200;

/// Whether the side to move can simply take something worth having.
pub fn has_capture(position: &Position) -> bool {
    cashes_in(position, 0)
}

/// Whether `mv` is a threat, or the first of up to two checks, that mates or wins material against every reply.
pub fn is_tactic(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    if next.in_check() {
        overwhelms_by_check(&next, spoils(mv), 1)
    } else {
        exchange(position, mv) >= 0 && every_reply(&next, spoils(mv), cashes_in)
    }
}

fn spoils(mv: Move) -> i32 {
    100 * (mv.captured().map_or(0, |role| role.points()) + mv.promotion().map_or(0, |role| role.points() - 1))
}

fn cashes_in(position: &Position, gained: i32) -> bool {
    let is_enough = |mv| spoils(mv) > 0 && gained + spoils(mv) >= WORTH_HAVING;
    position.legal_moves().iter().any(|&mv| is_enough(mv) && gained + exchange(position, mv) >= WORTH_HAVING)
}

fn every_reply(position: &Position, gained: i32, loses: impl Fn(&Position, i32) -> bool) -> bool {
    position.legal_moves().iter().all(|&reply| loses(&position.after(reply), gained - spoils(reply)))
}

fn overwhelms_by_check(checked: &Position, gained: i32, checks_left: u8) -> bool {
    every_reply(checked, gained, |position, gained| {
        cashes_in(position, gained)
            || position.legal_moves().iter().any(|&mv| {
                let next = position.after(mv);
                match checks_left {
                    0 => next.is_checkmate(),
                    _ => next.in_check() && overwhelms_by_check(&next, gained + spoils(mv), checks_left - 1),
                }
            })
    })
}
