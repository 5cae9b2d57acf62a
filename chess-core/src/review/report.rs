//! The review of a whole game.

use super::{Assessment, Judgement, Label, accuracy, judge};
use crate::rules::{Color, Game};

const KEY_MOMENTS: usize = 3;
const DRILLS_PER_GAME: usize = 2;

/// The judgement of each move of a game, as far as its positions have been assessed.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    first_mover: Color,
    /// White's Win% in each position.
    chances: Vec<f32>,
    judgements: Vec<Judgement>,
}

impl Report {
    /// `assessments` are those of the game's positions from the start. There may be fewer than positions.
    pub fn new(game: &Game, assessments: &[Assessment]) -> Self {
        let assessments = &assessments[..assessments.len().min(game.positions().len())];
        let moves = game.positions().iter().zip(game.moves()).zip(assessments.windows(2));
        Self {
            first_mover: game.start().turn(),
            chances: assessments.iter().map(|assessment| assessment.win_percent(Color::White)).collect(),
            judgements: moves
                .map(|((position, &mv), pair)| judge(position, mv, &pair[0], &pair[1]))
                .collect(),
        }
    }

    /// White's Win% in each position, from the start.
    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    /// The judgement of each move, in order.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// One side's moves, each with its index in the game.
    pub fn moves_of(&self, side: Color) -> impl Iterator<Item = (usize, &Judgement)> {
        self.judgements.iter().enumerate().skip(usize::from(side != self.first_mover)).step_by(2)
    }

    /// How many of a side's moves have a label.
    pub fn count(&self, side: Color, label: Label) -> usize {
        self.moves_of(side).filter(|(_, judgement)| judgement.label == label).count()
    }

    /// A side's accuracy from 0 to 100, if it has moved.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        accuracy::of_game(&self.chances, self.moves_of(side).map(|(ply, judgement)| (ply, judgement.loss)))
    }

    /// The indices of up to three moves that decided the game, in order. With a `player`, their own errors
    /// count for more, since those are the ones that they can learn from.
    pub fn key_moments(&self, player: Option<Color>) -> Vec<usize> {
        let errors = Color::ALL.into_iter().flat_map(|side| {
            let share = if player == Some(!side) { 0.5 } else { 1.0 };
            let errors = self.moves_of(side).filter(|(_, judgement)| judgement.label > Label::Good);
            errors.map(move |(ply, judgement)| (ply, judgement.loss * share))
        });
        self.heaviest(errors, KEY_MOMENTS)
    }

    /// The indices of up to two of a side's mistakes that would make the best drills, in order.
    pub fn instructive(&self, side: Color) -> Vec<usize> {
        let mistakes = self.moves_of(side).filter(|(_, judgement)| judgement.label >= Label::Mistake);
        // A mistake with a nameable cause teaches more than a larger one that only an engine sees.
        let worth =
            |judgement: &Judgement| judgement.loss + if judgement.reason.is_some() { 30.0 } else { 0.0 };
        self.heaviest(mistakes.map(|(ply, judgement)| (ply, worth(judgement))), DRILLS_PER_GAME)
    }

    /// The same oversight, repeated on the next move, is one lesson and is picked once.
    fn heaviest(&self, weighted: impl Iterator<Item = (usize, f32)>, count: usize) -> Vec<usize> {
        let mut weighted: Vec<_> = weighted.collect();
        weighted.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut chosen: Vec<usize> = Vec::new();
        for (ply, _) in weighted {
            let reason = self.judgements[ply].reason;
            let repeats = |&other: &usize| {
                other.abs_diff(ply) == 2 && reason.is_some() && self.judgements[other].reason == reason
            };
            if chosen.len() < count && !chosen.iter().any(repeats) {
                chosen.push(ply);
            }
        }
        chosen.sort_unstable();
        chosen
    }
}
