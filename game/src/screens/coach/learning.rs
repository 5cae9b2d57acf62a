//! Turns an assessed game into progress figures and drills, once.

use chess_core::bot::Bot;
use chess_core::review::Label;
use chess_core::rules::{Color, Game};

use super::study::Study;
use super::weakness;
use crate::app::Context;
use crate::profile::{Day, Drill, GameFigures, Ticket};
use crate::record::{GameRecord, Line};

/// A game with fewer of the player's moves says nothing about their accuracy.
const FEWEST_MOVES: usize = 2;

/// Learns from the latest games, in case one ended and was never opened.
pub fn catch_up(cx: &mut Context) {
    let latest: Vec<Ticket> = cx.saves.record_tickets().rev().take(5).collect();
    latest.into_iter().rev().for_each(|ticket| learn_from(cx, ticket));
}

/// Does nothing unless the player had a side in the game, and all of it has been assessed.
pub fn learn_from(cx: &mut Context, ticket: Ticket) {
    if cx.profile.training.has_learned_from(ticket) {
        return;
    }
    let Some(record) = cx.saves.record::<GameRecord>(ticket) else { return };
    let Some((side, game)) = record.player.map(Color::from).zip(record.line.game()) else { return };
    let study = Study::new(game, &record.assessments);
    let report = study.report();
    let is_telling = study.is_complete() && report.moves_of(side).count() >= FEWEST_MOVES;
    let Some(accuracy) = report.accuracy(side).filter(|_| is_telling) else { return };
    let reasons = report.moves_of(side).filter_map(|(_, judgement)| judgement.reason);
    let (today, first_rating) = (cx.today(), first_match_rating(cx));
    let training = &mut cx.profile.training;
    training.add_game(GameFigures {
        ticket,
        accuracy: accuracy.round() as u8,
        blunders: report.count(side, Label::Blunder).min(u8::MAX.into()) as u8,
        weaknesses: reasons.filter_map(|reason| weakness::letter(reason.weakness())).collect(),
    });
    for index in report.instructive(side) {
        training.add_drill(drill_of(&study, index, opponent(&record, side), today));
    }
    let is_even = study.game().start() == Game::default().start();
    if let Some((bot, score)) = Bot::at(record.level).filter(|_| is_even).zip(score(&record, side)) {
        training.match_rating.record(first_rating, bot.rating, score);
    }
}

fn first_match_rating(cx: &Context) -> u16 {
    let level = cx.profile.ladder.experience.map_or(2, |experience| experience.fitting_level());
    Bot::at(level).map_or(600, |bot| bot.rating)
}

pub fn opponent(record: &GameRecord, side: Color) -> &str {
    if side == Color::White { &record.black } else { &record.white }
}

/// 1 for a win by `side`, a half for a draw and 0 for a loss.
pub fn score(record: &GameRecord, side: Color) -> Option<f32> {
    let white =
        [("1-0", 1.0), ("1/2-1/2", 0.5), ("0-1", 0.0)].into_iter().find(|row| row.0 == record.result)?.1;
    Some(if side == Color::White { white } else { 1.0 - white })
}

/// The drill for the move with this index. It keeps the moves that could matter for a repetition, so that a
/// try is assessed just as it would be in the review.
pub fn drill_of(study: &Study, index: usize, opponent: &str, today: Day) -> Drill {
    let whole = study.game();
    let first = index.saturating_sub(whole.position_after(index).halfmove_clock().max(1) as usize);
    let mut game = Game::new(whole.position_after(first).clone());
    for &mv in &whole.moves()[first..=index] {
        game.play_on(mv).expect("these moves were played");
    }
    let texts =
        [index, index + 1].map(|ply| study.assessment(ply).map(ToString::to_string).unwrap_or_default());
    Drill::new(Line::of(&game), texts, opponent.to_owned(), today)
}
