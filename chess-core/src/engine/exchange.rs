//! Static exchange evaluation: the outcome of trading on one square, without searching.

use crate::rules::{Move, Position, Role, attacks};

#[inline]
pub(super) fn worth(role: Role) -> i32 {
    100 * role.points()
}

/// What a move takes and what it gains by promoting.
#[inline]
pub(super) fn immediate_gain(mv: Move) -> i32 {
    mv.captured().map_or(0, worth) + mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

/// The material that a legal move wins, or loses if negative, once both sides have made every capture on
/// its square that pays. A pawn is 100, a knight or bishop 300, a rook 500 and a queen 900.
///
/// It looks at that square alone, so it knows nothing of pins or of threats elsewhere.
///
/// ```
/// use chess_core::{engine::exchange, notation::san};
///
/// let position = "4k3/2p5/3p4/8/8/8/8/3RK3 w - - 0 1".parse().unwrap();
/// assert_eq!(exchange(&position, san::read(&position, "Rxd6").unwrap()), -400);
/// ```
pub fn exchange(position: &Position, mv: Move) -> i32 {
    let to = mv.to();
    let mut occupied = position.occupied() - mv.from() - mv.captured_square().unwrap_or(to);
    let mut attackers = position.attackers_through(to, occupied) & occupied;
    let (mut side, mut exposed) = (!position.turn(), mv.promotion().unwrap_or(mv.role()));
    // After each capture the other side may stop, which narrows the range that the result can lie in.
    let mut balance = immediate_gain(mv);
    let (mut floor, mut ceiling) = (i32::MIN, i32::MAX);
    loop {
        let is_mover = side == position.turn();
        if is_mover {
            floor = floor.max(balance.min(ceiling));
        } else {
            ceiling = ceiling.min(balance.max(floor));
        }
        let own = attackers & position.by_color(side);
        let cheapest =
            || Role::ALL.into_iter().find_map(|role| Some((role, (own & position.by_role(role)).first()?)));
        let capturer = if own.any() && floor < ceiling { cheapest() } else { None };
        let Some((role, from)) = capturer.filter(|&(role, _)| role != Role::King || attackers == own) else {
            return balance.clamp(floor, ceiling);
        };
        balance += if is_mover { worth(exposed) } else { -worth(exposed) };
        occupied -= from;
        attackers |= attacks::bishop(to, occupied) & position.diagonal_sliders()
            | attacks::rook(to, occupied) & position.straight_sliders();
        attackers &= occupied;
        (side, exposed) = (!side, role);
    }
}

/// Whether [`exchange`] is at least `threshold`, which is often plain without working it out.
#[inline]
pub(super) fn gains_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let best_case = immediate_gain(mv);
    let worst_case = best_case - worth(mv.promotion().unwrap_or(mv.role()));
    worst_case >= threshold || best_case >= threshold && exchange(position, mv) >= threshold
}
