//! Dealing levels that are worth riding.

use super::course::Course;
use super::distance::leaps_from;
use super::level::Level;
use super::nearest;
use super::play::Ride;
use crate::dice::Dice;
use crate::rules::{Bitboard, Role, Square, attacks};

const MOST_ENEMIES: u32 = 14;
const FIRST_LEVEL_WITH_KNIGHTS: u32 = 6;
const FIRST_LEVEL_THAT_NEEDS_THOUGHT: u32 = 3;
/// How often an enemy is put a knight's move from the one before, to invite a streak.
const CHAIN_PERCENT: u32 = 45;
/// Each role as often as it should be drawn.
const ROLE_WEIGHTS: [(Role, usize); 5] =
    [(Role::Pawn, 6), (Role::Bishop, 3), (Role::Rook, 3), (Role::Queen, 1), (Role::Knight, 3)];

impl Level {
    /// A level by the placing rules alone, however dull. Numbers count from 1.
    pub fn scatter(seed: u64, number: u32) -> Self {
        scatter(&mut Dice::new(seed, number.into()), number)
    }
}

impl Course {
    /// A level with a streak on its best route, and from number 3 one where always taking the nearest piece
    /// falls short of par. The same arguments give the same course on every platform. This searches, so keep
    /// it off the frame.
    pub fn deal(seed: u64, number: u32) -> Self {
        let mut dice = Dice::new(seed, number.into());
        loop {
            let course = Self::solve(scatter(&mut dice, number));
            let needs_thought = || nearest::best_score(course.level()) < course.par();
            if course.has_streak() && (number < FIRST_LEVEL_THAT_NEEDS_THOUGHT || needs_thought()) {
                return course;
            }
        }
    }

    fn has_streak(&self) -> bool {
        let mut ride = Ride::new(*self.level());
        self.best_route().iter().any(|&square| ride.play(square).is_ok_and(|hop| hop.streak >= 2))
    }
}

fn scatter(dice: &mut Dice, number: u32) -> Level {
    loop {
        let level = try_scatter(dice, number);
        if let Some(level) = level.filter(|level| level.attackers(level.start(), level.enemies()).is_empty())
        {
            return level;
        }
    }
}

fn try_scatter(dice: &mut Dice, number: u32) -> Option<Level> {
    let start = dice.pick(Square::ALL)?;
    // A target next to the knight would let one slip of the finger end the level.
    let near = attacks::knight(start) | attacks::king(start) | start;
    let target = dice.pick(!near)?;
    let mut level = Level::empty(start, target);
    let mut last = Bitboard::from(start);
    for _ in 0..number.saturating_add(2).min(MOST_ENEMIES) {
        let vacant = !(level.enemies() | start | target);
        let chained = dice.percent(CHAIN_PERCENT).then(|| dice.pick(leaps_from(last) & vacant)).flatten();
        let square = chained.or_else(|| dice.pick(vacant))?;
        level.place(draw_role(dice, square, number)?, square);
        last = square.into();
    }
    Some(level)
}

fn draw_role(dice: &mut Dice, square: Square, number: u32) -> Option<Role> {
    let allowed = |role: &Role| match role {
        Role::Pawn => (1..7).contains(&square.rank()),
        Role::Knight => number >= FIRST_LEVEL_WITH_KNIGHTS,
        _ => true,
    };
    let bag = ROLE_WEIGHTS.into_iter().flat_map(|(role, weight)| std::iter::repeat_n(role, weight));
    dice.pick(bag.filter(allowed))
}
