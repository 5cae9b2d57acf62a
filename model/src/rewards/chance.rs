//! Tells a player who moves at random from one who is trying and failing.

use chess_core::human::Choices;
use chess_core::rules::{Color, Game};

/// How strongly the moves must favour dice, as a natural logarithm of the odds.
const RANDOM_EVIDENCE: f32 = 1.0;
/// A beginner is taken to play this share of moves as the weakest people of the human model do, and the rest at random.
/// It is set low, since underpaying a beginner is worse than paying a cheat.
const HUMAN_SHARE: f32 = 0.55;
/// Later moves seldom change the verdict, and each costs a look.
const MOVES_WEIGHED: usize = 40;

/// Whether dice explain this side's moves better than a beginner does. No screen says so.
///
/// Win% cannot tell the two apart, since both blunder and then nothing is left to lose.
pub fn moves_by_chance(game: &Game, side: Color) -> bool {
    let own = (0..game.moves().len()).filter(|&ply| game.position_after(ply).turn() == side);
    let evidence = own.take(MOVES_WEIGHED).map(|ply| {
        let choices = Choices::of(game, ply, 0);
        let against_dice = choices.chance(game.moves()[ply]) * choices.0.len() as f32;
        -(HUMAN_SHARE * against_dice + 1.0 - HUMAN_SHARE).ln()
    });
    evidence.sum::<f32>() > RANDOM_EVIDENCE
}
