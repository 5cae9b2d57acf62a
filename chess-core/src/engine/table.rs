//! The transposition table: what earlier searching learned about a position.

use super::Score;
use crate::rules::Move;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// Whether a score with this bound says on which side of `threshold` the truth lies.
    pub fn settles(self, score: Score, threshold: Score) -> bool {
        self != if score >= threshold { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// A move in 16 bits, to be recognised among the legal ones. The default is no move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MoveTag(u16);

impl MoveTag {
    pub const NONE: MoveTag = MoveTag(0);

    #[inline]
    pub fn of(mv: Move) -> MoveTag {
        MoveTag(mv.from() as u16 | (mv.to() as u16) << 6 | mv.promotion().map_or(0, |role| role as u16) << 12)
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: MoveTag,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, kept to save working it out again.
    pub eval: Score,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    best: MoveTag,
    score: i16,
    eval: i16,
    depth: u8,
    /// The generation in the upper six bits and the bound in the lower two.
    flags: u8,
}

pub struct Table {
    slots: Vec<Slot>,
    generation: u8,
}

impl Table {
    pub fn new(kilobytes: usize) -> Table {
        Table { slots: vec![Slot::default(); kilobytes.max(1) * 1024 / size_of::<Slot>()], generation: 0 }
    }

    pub fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.generation = 0;
    }

    /// Marks what is stored so far as the first to be replaced.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(4);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Mates are stored as distances from the position, and returned as distances from the root.
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = self.slots[self.index(key)];
        (slot.check == key as u32).then(|| Entry {
            best: slot.best,
            score: Score(slot.score.into()).nearer(-(ply as i32)),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact, Bound::Exact][usize::from(slot.flags & 3)],
            depth: slot.depth.into(),
            eval: Score(slot.eval.into()),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        let index = self.index(key);
        let slot = &mut self.slots[index];
        let (is_same, is_fresh) = (slot.check == key as u32, slot.flags & !3 == self.generation);
        if is_fresh && entry.bound != Bound::Exact && entry.depth + 4 <= slot.depth.into() {
            return;
        }
        *slot = Slot {
            check: key as u32,
            best: if is_same && entry.best == MoveTag::NONE { slot.best } else { entry.best },
            score: entry.score.nearer(ply as i32).0 as i16,
            eval: entry.eval.0 as i16,
            depth: entry.depth as u8,
            flags: self.generation | entry.bound as u8,
        };
    }
}
