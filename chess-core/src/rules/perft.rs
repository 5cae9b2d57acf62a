//! Counting moves, which is how a move generator is checked and timed.

use super::movegen::Sink;
use super::{Bitboard, Move, MoveList, Position, Role, Square};

struct Counter(usize);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i8, targets: Bitboard) {
        self.0 += Role::PROMOTIONS.len() * targets.len();
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// How many different sequences of `depth` legal moves start here.
    ///
    /// ```
    /// assert_eq!(chess_core::rules::Position::default().perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ => self.count_leaves(&mut vec![MoveList::new(); usize::from(depth) - 1]),
        }
    }

    /// Each level borrows one list; the last level is counted without listing it.
    fn count_leaves(&self, lists: &mut [MoveList]) -> u64 {
        let Some((list, deeper)) = lists.split_first_mut() else { return self.count_moves() as u64 };
        self.list_moves(list);
        let mut leaves = 0;
        for &mv in list.iter() {
            let mut next = self.clone();
            next.play(mv);
            leaves += if deeper.is_empty() { next.count_moves() as u64 } else { next.count_leaves(deeper) };
        }
        leaves
    }

    pub(crate) fn count_moves(&self) -> usize {
        let mut counter = Counter(0);
        self.generate(&mut counter);
        counter.0
    }
}
