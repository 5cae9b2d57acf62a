//! A new start for a play-out, so that the method is practised and not one position.

use super::playout::exact_worth;
use super::{Board, Exercise, Goal, Target};
use crate::dice::Dice;
use crate::engine::endings::{Verdict, probe};
use crate::rules::{Color, Piece, Position, Role, Setup, Square};

const TRIES: usize = 2_000;
/// Two rooks mate from anywhere in seven moves, and by the ladder in about ten.
const LADDER_MOVES: u8 = 14;

impl Exercise {
    /// The same ending, perhaps mirrored or with the colours changed. Where the outcome can be known exactly, its
    /// men are also placed anew.
    #[must_use]
    pub fn scattered(&self, seed: u64) -> Exercise {
        let (Board::Chess(start), &Goal::PlayOut(target, limit)) = (&self.start, &self.goal) else {
            return self.restarted();
        };
        let mut dice = Dice::new(seed, 0);
        let (mirrors, swaps) = (dice.percent(50), dice.percent(50));
        let anew = (0..TRIES).find_map(|_| {
            let position = placed(start, |_| Square::ALL[dice.below(64) as usize], false)?;
            limit_for(start, &position, target, limit).map(|limit| (position, limit))
        });
        let (position, limit) = anew.unwrap_or((start.clone(), limit));
        let turned = |square: Square| {
            Square::ALL[square.index() ^ (7 * usize::from(mirrors)) ^ (56 * usize::from(swaps))]
        };
        Exercise::new(placed(&position, turned, swaps).unwrap_or(position), Goal::PlayOut(target, limit))
    }
}

fn placed(model: &Position, mut place: impl FnMut(Square) -> Square, swaps: bool) -> Option<Position> {
    let (mut setup, side) = (Setup::empty(), |color: Color| if swaps { !color } else { color });
    setup.set_turn(side(model.turn()));
    let has_room = |(square, Piece { color, role })| {
        setup.put(place(square), Some(Piece { color: side(color), role })).is_none()
    };
    model.pieces().all(has_room).then(|| setup.validate().ok())?
}

/// The moves to allow from `position`, if it is as much of a task as `model`.
fn limit_for(model: &Position, position: &Position, target: Target, limit: u8) -> Option<u8> {
    let is_on_edge =
        |at: &Position| at.by_role(Role::Pawn).into_iter().any(|pawn| matches!(pawn.file(), 0 | 7));
    let is_delicate = || {
        let worths: Vec<i32> =
            position.legal_moves().iter().map(|&mv| exact_worth(position, mv).signum()).collect();
        let best = worths.iter().filter(|&worth| Some(worth) == worths.iter().max()).count();
        let can_take = position.legal_moves().iter().any(|mv| mv.is_capture());
        best * 2 <= worths.len() && !can_take && is_on_edge(position) == is_on_edge(model)
    };
    match (probe(model), probe(position), target) {
        (Some(Verdict::Mates { .. }), Some(Verdict::Mates { moves: moves @ 5.., .. }), _) => {
            Some(2 * moves + 3)
        }
        (Some(Verdict::Promotes { .. }), Some(Verdict::Promotes { moves: moves @ 6..=12, .. }), _) => {
            is_delicate().then_some(moves + 5)
        }
        (Some(Verdict::Draw), Some(Verdict::Draw), _) => is_delicate().then_some(limit),
        (None, _, Target::Mate)
            if position.occupied().len() == 4 && position.by_role(Role::Rook).len() == 2 =>
        {
            let prey = position.king(!position.turn());
            let is_central = (2..=5).contains(&prey.file()) && (2..=5).contains(&prey.rank());
            (is_central && position.by_role(Role::Rook).into_iter().all(|rook| rook.distance(prey) > 1))
                .then_some(LADDER_MOVES)
        }
        _ => None,
    }
}
