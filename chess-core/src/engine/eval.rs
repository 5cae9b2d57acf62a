//! The static evaluation: the network, except in the barest endings, where it would only blur what is known.

use super::Score;
use super::endings::{self, Verdict};
use super::network::{MATERIAL, Network, VectorPath};
use crate::rules::{Bitboard, Color, Position, Role, Square};

/// A pawn that cannot be stopped: well above any doubtful ending, and below the rook that it may become.
const WON_PAWN_ENDING: i32 = 800;
const PER_MOVE_TO_PROMOTE: i32 = 8;
/// Added to twice the material of a side that can force mate on a bare king, so that taking the last piece pays.
const WON_HUNT: i32 = 500;
/// Keeps a board full of queens from scoring like a mate.
const LIMIT: i32 = 20_000;

/// How a position looks to the side to move without searching, so blind to any capture or mate.
pub fn evaluate(position: &Position) -> Score {
    weigh(&mut Network::new(VectorPath::default()), position).published()
}

/// The evaluation in the search's own units.
#[inline]
pub fn weigh(network: &mut Network, position: &Position) -> Score {
    let (us, them) = (position.turn(), !position.turn());
    let known = match (position.by_color(us).several(), position.by_color(them).several()) {
        (true, false) => against_bare_king(position, us),
        (false, true) => against_bare_king(position, them).map(|lead| -lead),
        _ => None,
    };
    let centipawns = known.unwrap_or_else(|| network.run(position)).clamp(-LIMIT, LIMIT);
    // A lone minor piece is no lead, whatever else is on the board.
    let leader = position.by_color(if centipawns > 0 { us } else { them }) - position.by_role(Role::King);
    let minors = position.by_role(Role::Knight) | position.by_role(Role::Bishop);
    Score(if leader.several() || (leader - minors).any() { centipawns } else { 0 })
}

/// The hunter's lead, where rules tell it better than the network.
fn against_bare_king(position: &Position, hunter: Color) -> Option<i32> {
    let others = position.occupied() - position.by_role(Role::King);
    if others == position.by_role(Role::Pawn) {
        return endings::probe(position).map(|verdict| match verdict {
            Verdict::Promotes { moves, .. } => WON_PAWN_ENDING - PER_MOVE_TO_PROMOTE * i32::from(moves),
            _ => 0,
        });
    }
    match cornering(position, position.king(!hunter)) {
        Some(cornering) => {
            let roles = others.into_iter().filter_map(|square| position.role_at(square));
            let material: i32 = roles.map(|role| MATERIAL[role.index()]).sum();
            let closeness = 14 - steps(position.king(hunter), position.king(!hunter));
            Some(WON_HUNT + 2 * material + cornering + 15 * closeness)
        }
        None if position.by_role(Role::Pawn).is_empty() && !position.by_role(Role::Knight).several() => {
            Some(0)
        }
        None if others == position.by_role(Role::Knight) && others.len() == 2 => Some(0),
        None => None,
    }
}

/// A reward for herding the bare king to where it can be mated, if the pieces can force that.
fn cornering(position: &Position, prey: Square) -> Option<i32> {
    let nearness =
        |corners: &[Square]| 7 - corners.iter().map(|&corner| steps(prey, corner)).min().unwrap_or(0);
    let bishops = position.by_role(Role::Bishop);
    let (has_dark, has_light) = ((bishops & Bitboard::DARK).any(), (bishops - Bitboard::DARK).any());
    if position.straight_sliders().any() || has_dark && has_light {
        Some(25 * nearness(&[Square::A1, Square::H1, Square::A8, Square::H8]))
    } else if bishops.any() && position.by_role(Role::Knight).any() {
        // Bishop and knight mate only in a corner of the bishop's shade.
        Some(100 * nearness(&if has_dark { [Square::A1, Square::H8] } else { [Square::H1, Square::A8] }))
    } else {
        None
    }
}

fn steps(a: Square, b: Square) -> i32 {
    i32::from(a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()))
}
