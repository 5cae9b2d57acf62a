//! The review of a whole game.

use super::{Assessment, Judgement, Label, accuracy, judge};
use crate::rules::{Color, Game};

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
        let pairs = assessments.windows(2).enumerate();
        let judgements = pairs.map(|(index, pair)| judge(game, index, &pair[0], &pair[1])).collect();
        Self::of_judged(game, assessments, judgements)
    }

    /// Like [`Report::new`], for one who has judged the moves between those assessments already.
    pub fn of_judged(game: &Game, assessments: &[Assessment], judgements: Vec<Judgement>) -> Self {
        // Before a fault the search went deeper, and the graph should show the fall that the words tell.
        let chances = assessments.iter().enumerate().map(|(ply, assessment)| {
            let fault = judgements.get(ply).filter(|judged| judged.label > Label::Good);
            fault.map_or(assessment.eval(), |judged| judged.before).win_percent(Color::White)
        });
        Self { first_mover: game.start().turn(), chances: chances.collect(), judgements }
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
}
