//! From what people would play to what a bot does.

use super::Bot;
use super::strength::Strength;
use crate::dice::Dice;
use crate::engine::{Engine, Score, Search};
use crate::human::{Choice, Choices, DOUBLING, RATINGS, halved};
use crate::rules::{Game, Move};

/// From this rating a bot knows how to mate a bare king.
const TECHNIQUE_RATING: u16 = 1200;
const TECHNIQUE_NODES: u64 = 20_000;
/// A lead that should be turned into a win, in centipawns.
const WINNING: i16 = 350;
/// A bot that searches checks the moves of so many draws from the model, and the search's own favourite.
const DRAWS: usize = 8;
/// What an overlooked move loses in liking. It can still be found when there is nothing else.
const OVERLOOKED: i32 = 10 * DOUBLING;

/// Even a beginner takes back. A sound recapture gains this much liking, times the blindness.
const TAKING_BACK: i32 = 7 * DOUBLING;
/// The model's glances do not see stalemate, so by itself it gives several times as many as people do.
const STALEMATE: i32 = 4 * DOUBLING;
/// The centipawns that a search allows a move for each doubling by which a habit favours it.
const INDULGENCE: i32 = 20;

pub fn choose(bot: &Bot, game: &Game, mut choices: Choices, dice: &mut Dice) -> Option<Move> {
    let rating = bot.rating + bot.habits.iter().flatten().map(|habit| habit.cost()).sum::<u16>();
    // With only a king to chase there is nothing to overlook, and wild moves would mostly stalemate it.
    let strength = Strength::of(if faces_bare_king(game) { rating.max(*RATINGS.start()) } else { rating });
    if must_press_on(bot, game, &choices) {
        let (allowed, nodes) = (moves_of(&choices), TECHNIQUE_NODES.max(strength.nodes as u64));
        let others = others_than(game, &allowed);
        return Engine::with_hash(512).run(Search::game(game).excluding(&others).nodes(nodes)).best();
    }
    see_as(bot, strength, game, &mut choices, dice);
    let least = choices.0.iter().map(|choice| choice.liking).max()? - strength.cut_off * DOUBLING / 10;
    let likely = choices.weights().zip(&choices.0).filter(|(_, choice)| choice.liking >= least);
    let likely: Vec<(Move, u64)> = likely.map(|(weight, choice)| (choice.mv, weight)).collect();
    if strength.caution == 0 {
        return dice.weighted(&likely);
    }
    let drawn: Vec<Move> = (0..DRAWS).filter_map(|_| dice.weighted(&likely)).collect();
    let checked = check(bot, game, &moves_of(&choices), &drawn, strength);
    dice.weighted(&checked)
}

/// Changes each liking from what people feel to what this bot does.
fn see_as(bot: &Bot, strength: Strength, game: &Game, choices: &mut Choices, dice: &mut Dice) {
    let nearly_best = choices.0.iter().map(|choice| choice.glance.after_captures).max().unwrap_or(0) - 100;
    let taken = game.moves().last().filter(|last| last.is_capture()).map(|last| last.to());
    let takes_back =
        |choice: &Choice| taken == Some(choice.mv.to()) && choice.glance.after_captures > nearly_best;
    // With a piece to take back, no habit draws the eye elsewhere.
    let is_owed = choices.0.iter().any(takes_back);
    for choice in &mut choices.0 {
        let is_overlooked = dice.below(100_000) < strength.blindness as u32 * obscurity(game, choice.mv);
        let spoils_a_win = choice.glance.standing > 0 && game.position().after(choice.mv).is_stalemate();
        choice.liking = choice.liking * strength.sharpness / 100 - STALEMATE * i32::from(spoils_a_win)
            + match takes_back(choice) {
                true => lean(bot, game, choice.mv) + TAKING_BACK * strength.blindness / 1000,
                false => {
                    lean(bot, game, choice.mv) * i32::from(!is_owed) - OVERLOOKED * i32::from(is_overlooked)
                }
            };
    }
}

fn lean(bot: &Bot, game: &Game, mv: Move) -> i32 {
    let habits = bot.habits.iter().flatten().filter(|habit| habit.concerns(game, game.moves().len(), mv));
    habits.map(|habit| habit.lean()).sum()
}

/// The drawn moves and the search's own, each weighed by how often it was drawn and by how little it loses.
fn check(bot: &Bot, game: &Game, allowed: &[Move], drawn: &[Move], strength: Strength) -> Vec<(Move, u64)> {
    let (mut engine, nodes) = (Engine::with_hash(strength.nodes as usize / 64 + 16), strength.nodes as u64);
    let favourite =
        engine.run(Search::game(game).excluding(&others_than(game, allowed)).nodes(nodes / 3)).best();
    let candidates: Vec<Move> = drawn.iter().copied().chain(favourite).collect();
    let others = others_than(game, &candidates);
    let found =
        engine.run(Search::game(game).excluding(&others).lines(candidates.len()).nodes(nodes * 2 / 3));
    let worths: Vec<(Move, i32)> = found
        .lines()
        .map(|(score, line)| (line[0], worth(score) + lean(bot, game, line[0]) * INDULGENCE / DOUBLING))
        .collect();
    let most = worths.iter().map(|&(_, worth)| worth).max().unwrap_or(0);
    let weigh = |(mv, worth): (Move, i32)| {
        let draws = drawn.iter().filter(|&&other| other == mv).count() as u64;
        (mv, (4 * draws).max(1) * halved((most - worth) * strength.caution / 100 * DOUBLING / 100))
    };
    worths.into_iter().map(weigh).collect()
}

/// In centipawns, which count for less once the game is decided: that is where people overlook mates.
fn worth(score: Score) -> i32 {
    let (centipawns, undecided) =
        (score.centipawns().clamp(-1300, 1300), score.centipawns().clamp(-400, 400));
    score.mate().map_or(undecided + (centipawns - undecided) / 3, |moves| {
        moves.signum() * (920 - 20 * moves.abs().min(10))
    })
}

/// People resign before a weak winner has shuffled for long, so their games do not teach how to finish.
fn must_press_on(bot: &Bot, game: &Game, choices: &Choices) -> bool {
    let position = game.position();
    let patience = match bot.rating {
        TECHNIQUE_RATING.. if faces_bare_king(game) => 0,
        800.. => 14,
        _ => 24,
    };
    let is_winning = choices.0.iter().any(|choice| choice.glance.after_checks >= WINNING);
    is_winning && (position.halfmove_clock() >= patience || game.repetitions() > 1)
}

fn faces_bare_king(game: &Game) -> bool {
    !game.position().by_color(!game.position().turn()).several()
}

/// How hard a move is to notice, as a percentage of an ordinary one.
fn obscurity(game: &Game, mv: Move) -> u32 {
    let mover = game.position().turn();
    let by_kind = if game.moves().last().is_some_and(|last| last.to() == mv.to()) { 70 } else { 100 };
    let is_backward = mv.to().relative_to(mover).rank() < mv.from().relative_to(mover).rank();
    let is_long = mv.from().distance(mv.to()) >= 3;
    by_kind * (100 + 40 * u32::from(is_backward) + 40 * u32::from(is_long)) / 100
}

fn moves_of(choices: &Choices) -> Vec<Move> {
    choices.0.iter().map(|choice| choice.mv).collect()
}

fn others_than(game: &Game, moves: &[Move]) -> Vec<Move> {
    game.position().legal_moves().into_iter().filter(|mv| !moves.contains(mv)).collect()
}
