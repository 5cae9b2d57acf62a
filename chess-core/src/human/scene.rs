//! What a player notices about a position before looking at any one move.

use super::inputs::{Digit, Sheet, flag, grade};
use crate::engine::Glance;
use crate::rules::{Bitboard, Color, Game, Move, Position, Role, Square, Wing};

/// Steps of a score, in centipawns. The outermost mark a mate.
pub const LEADS: [i32; 14] = [-4999, -1200, -700, -400, -220, -110, -35, 35, 110, 220, 400, 700, 1200, 5000];
/// Steps of what a threat or a slip costs.
pub const STAKES: [i32; 9] = [15, 45, 90, 150, 240, 360, 550, 900, 2500];
/// How far back a piece's last move is remembered.
const MEMORY_PLIES: usize = 12;

pub struct Scene<'a> {
    pub position: &'a Position,
    pub us: Color,
    /// The moves so far, and the positions that they were made in.
    pub past: &'a [Move],
    pub earlier: &'a [Position],
    pub glances: &'a [Glance],
    /// The highest score of any move, for each way of looking.
    pub best: Glance,
    /// Our pieces that can be taken at a profit, and theirs.
    pub exposed: [Bitboard; 2],
    /// The same as they stood after our last move, and on our last turn.
    pub were_exposed: [Bitboard; 2],
    /// How many plies ago each square was last moved to; `MEMORY_PLIES` if it was not.
    ages: [u8; 64],
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Game, ply: usize, glances: &'a [Glance]) -> Scene<'a> {
        let (position, past, earlier) =
            (game.position_after(ply), &game.moves()[..ply], &game.positions()[..ply]);
        let (us, glanced) = (position.turn(), &glances[..glances.len() - 1]);
        let highest = |of: fn(&Glance) -> i16| glanced.iter().map(of).max().unwrap_or(0);
        let best = Glance {
            standing: highest(|glance| glance.standing),
            after_captures: highest(|glance| glance.after_captures),
            after_checks: highest(|glance| glance.after_checks),
            unanswered: highest(|glance| glance.unanswered),
        };
        let mut ages = [MEMORY_PLIES as u8; 64];
        for (age, mv) in past.iter().rev().take(MEMORY_PLIES).enumerate().rev() {
            ages[mv.to().index()] = age as u8;
        }
        let then = |back: usize, side| {
            ply.checked_sub(back).map_or(Bitboard::EMPTY, |at| exposed(&earlier[at], side))
        };
        let (now, were_exposed) =
            ([exposed(position, us), exposed(position, !us)], [then(1, us), then(2, !us)]);
        Scene { position, us, past, earlier, glances, best, exposed: now, were_exposed, ages }
    }

    /// 1 is their last move, and 2 is ours.
    pub fn recent(&self, back: usize) -> Option<Move> {
        self.past.len().checked_sub(back).map(|ply| self.past[ply])
    }

    /// How many turns ago the piece on a square arrived.
    pub fn age(&self, square: Square) -> Digit {
        grade(self.ages[square.index()], [2, 4, 6, MEMORY_PLIES as i32])
    }

    /// A square as the player sees it.
    pub fn seen(&self, square: Square) -> Digit {
        (square.relative_to(self.us).index(), 64)
    }

    /// What not moving at all would lead to.
    pub fn passing(&self) -> Glance {
        self.glances[self.glances.len() - 1]
    }

    pub fn describe(&self, sheet: &mut Sheet) {
        let (position, us, passing) = (self.position, self.us, self.passing());
        let pieces = position.pieces();
        sheet.note_each(
            [2, 6, 64],
            pieces.map(|(square, piece)| {
                [usize::from(piece.color != us), piece.role.index(), self.seen(square).0]
            }),
        );
        sheet.note([
            flag(us == Color::White),
            grade(position.move_number() as i32, [2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30, 40, 55]),
        ]);
        sheet.note([(position.occupied().len() / 3, 11), flag(position.in_check())]);
        let [short, long] = Wing::ALL.map(|wing| flag(position.may_castle(us, wing)));
        sheet.note([short, long, flag(Wing::ALL.iter().any(|&wing| position.may_castle(!us, wing)))]);
        sheet.note([grade(self.best.after_checks, LEADS)]);
        sheet.note([grade(
            position.points(us) - position.points(!us),
            [-12, -7, -4, -2, -1, 0, 1, 2, 3, 5, 8, 13],
        )]);
        sheet.note([
            grade(position.points(!us), [1, 4, 9, 16, 26]),
            grade(position.halfmove_clock() as i32, [1, 4, 10, 24]),
        ]);
        sheet.note([grade(passing.standing - passing.after_checks, STAKES)]);
        sheet.note([grade(self.best.after_checks - passing.standing, STAKES), flag(position.in_check())]);
        sheet.note([role(dearest(position, self.exposed[0])), role(dearest(position, self.exposed[1]))]);
        let (theirs, ours) = (self.recent(1), self.recent(2));
        sheet.note_each([6, 64], theirs.map(|mv| [mv.role().index(), self.seen(mv.to()).0]));
        sheet.note([role(theirs.and_then(Move::captured)), role(ours.and_then(Move::captured))]);
        sheet.note([role(ours.map(Move::role)), flag(self.earlier.last().is_some_and(Position::in_check))]);
    }
}

/// A role, or none.
#[inline]
pub fn role(role: Option<Role>) -> Digit {
    (role.map_or(6, Role::index), 7)
}

#[inline]
pub fn cheapest(position: &Position, squares: Bitboard) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| (squares & position.by_role(role)).any())
}

#[inline]
pub fn dearest(position: &Position, squares: Bitboard) -> Option<Role> {
    Role::ALL.into_iter().rfind(|&role| (squares & position.by_role(role)).any())
}

/// The pieces of a side that are attacked, and either unguarded or attacked by something cheaper.
pub fn exposed(position: &Position, side: Color) -> Bitboard {
    let attacked = (position.by_color(side) - position.by_role(Role::King)) & position.attacked_by(!side);
    let is_exposed = |&square: &Square| {
        let attacker =
            cheapest(position, position.attackers(square, !side)).filter(|&role| role != Role::King);
        let is_cheaper =
            attacker.zip(position.role_at(square)).is_some_and(|(by, own)| by.points() < own.points());
        is_cheaper || position.attackers(square, side).is_empty()
    };
    attacked.into_iter().filter(is_exposed).collect()
}
