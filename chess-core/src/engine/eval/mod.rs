//! The static evaluation: a sum of counted features, each with a middlegame and an endgame weight.

mod endgame;
mod king;
mod pawns;
mod pieces;
mod survey;
mod terms;
mod threats;
pub mod tuning;
mod weights;

use super::Score;
use crate::rules::{Bitboard, Color, Position, Role};
use survey::Survey;
use terms::Term;

/// The phase with all pieces on the board; it falls to zero as they leave.
const OPENING_PHASE: i32 = 24;

/// Receives the features of a position. The search sums their weights, and the tuner lists them.
trait Tally {
    fn add(&mut self, side: Color, term: Term, count: i32);

    #[inline(always)]
    fn add_each(&mut self, side: Color, term: Term, squares: Bitboard) {
        self.add(side, term, squares.len() as i32);
    }

    /// As `add_each`, but quicker for sets that are mostly empty: portable code has no counting instruction.
    #[inline(always)]
    fn add_rare(&mut self, side: Color, term: Term, squares: Bitboard) {
        for _ in squares {
            self.add(side, term, 1);
        }
    }
}

/// White's total, with the endgame sum in the upper half and the middlegame sum in the lower.
struct Sum(i32);

static PACKED_WEIGHTS: [i32; terms::COUNT] = {
    let mut packed = [0; terms::COUNT];
    let mut index = 0;
    while index < terms::COUNT {
        let (middlegame, endgame) = weights::WEIGHTS[index];
        packed[index] = ((endgame as i32) << 16) + middlegame as i32;
        index += 1;
    }
    packed
};

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, side: Color, term: Term, count: i32) {
        let value = PACKED_WEIGHTS[term.index()] * count;
        self.0 += if side == Color::White { value } else { -value };
    }
}

/// How a position looks to the side to move without searching, so blind to any capture or mate.
pub fn evaluate(position: &Position) -> Score {
    weigh(position).published()
}

/// The evaluation in the search's own units.
pub fn weigh(position: &Position) -> Score {
    let mut sum = Sum(0);
    let phase = tally(position, &mut sum);
    let (middlegame, endgame) = (i32::from(sum.0 as i16), (sum.0 + 0x8000) >> 16);
    let blended = (middlegame * phase + endgame * (OPENING_PHASE - phase)) / OPENING_PHASE;
    let leader = if blended > 0 { Color::White } else { Color::Black };
    let white = blended * endgame::winnability(position, leader) / endgame::FULLY_WINNABLE
        + endgame::mating_drive(position);
    Score(if position.turn() == Color::White { white } else { -white })
}

/// Counts every feature, and returns the phase.
#[inline(always)]
fn tally(position: &Position, tally: &mut impl Tally) -> i32 {
    let mut survey = Survey::new(position);
    pieces::tally(&mut survey, Color::White, tally);
    pieces::tally(&mut survey, Color::Black, tally);
    tally_surveyed(&survey, Color::White, tally);
    tally_surveyed(&survey, Color::Black, tally);
    tally.add(position.turn(), terms::TEMPO.only(), 1);
    survey.phase.min(OPENING_PHASE)
}

/// The features that need to know what both sides attack.
#[inline(always)]
fn tally_surveyed(survey: &Survey<'_>, us: Color, tally: &mut impl Tally) {
    pawns::tally(survey, us, tally);
    threats::tally(survey, us, tally);
    if (survey.position.straight_sliders() & survey.position.by_color(!us)).any() {
        king::tally_shelter(survey.position, us, tally);
        king::tally_danger(survey, us, tally);
    }
    if survey.position.by_piece(us, Role::Bishop).several() {
        tally.add(us, terms::BISHOP_PAIR.only(), 1);
    }
}
