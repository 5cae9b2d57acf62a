//! Plays an exercise to its end, as a player who follows every hint would.

use anyhow::{Context, Result, bail, ensure};
use chess_core::engine::Engine;
use chess_core::exercise::{self, Answer, Exercise, Goal, Slip};
use chess_core::rules::{Game, Move};

pub fn solved(mut exercise: Exercise) -> Result<Exercise> {
    if let Goal::PlayOut(..) = exercise.goal() {
        let mut engine = Engine::default();
        let slip = play_out(&mut exercise, |game, left| {
            exercise::advise(&mut engine, game, left).map(|(mv, _)| mv)
        })?;
        ensure!(slip.is_none(), "the hints end in {slip:?} after {:?}", exercise.played());
        return Ok(exercise);
    }
    loop {
        let attempt = exercise.solution().context("it has no solution")?;
        match exercise.attempt(attempt) {
            Answer::Solved => return Ok(exercise),
            Answer::Right => {}
            answer => bail!("its own {attempt:?} is {answer:?}"),
        }
    }
}

/// Plays the moves that `choose` gives, until the target is reached or there is a slip.
pub fn play_out(
    exercise: &mut Exercise,
    mut choose: impl FnMut(&Game, u8) -> Option<Move>,
) -> Result<Option<Slip>> {
    let (&Goal::PlayOut(target, _), mut engine) = (exercise.goal(), Engine::default()) else {
        bail!("it is no play-out")
    };
    loop {
        let (mut game, left) = exercise.game().zip(exercise.moves_left()).context("it has no kings")?;
        let mv = choose(&game, left).context("there is no move")?;
        game.play_on(mv)?;
        let ruling = exercise::rule(&mut engine, &game, target, left - 1);
        exercise.accept(mv, ruling.reply);
        if ruling.slip.is_some() || ruling.reply.is_none() {
            return Ok(ruling.slip);
        }
    }
}
