//! Turns an assessed game into progress figures and drills, once.

use chess_core::bot::Bot;
use chess_core::review::Label;
use chess_core::rules::{Color, Game};

use super::study::Study;
use super::weakness;
use crate::app::Context;
use crate::profile::{Day, Drill, GameFigures, Ticket};
use crate::record::{GameRecord, Line};

/// A match with fewer of the player's moves says nothing about their strength.
const RATED_MOVES: usize = 2;

/// Learns from the latest games, in case one ended and was never opened.
pub fn catch_up(cx: &mut Context) {
    let latest: Vec<Ticket> = cx.saves.record_tickets().rev().take(5).collect();
    latest.into_iter().rev().for_each(|ticket| learn_from(cx, ticket));
}

/// Gives the figures and drills from a save of format 1 the dates, lengths and games that they lack.
pub fn complete_old_figures(cx: &mut Context) {
    let old: Vec<_> = cx.profile.training.games().iter().filter(|game| game.moves == 0).cloned().collect();
    for figures in old {
        let record: GameRecord = cx.saves.record(figures.ticket).unwrap_or_default();
        let own = own_plies(&record).len() as u16;
        let moves = if own == 0 { GameFigures::TELLING_MOVES } else { own };
        claim_old_drills(cx, figures.ticket, &record);
        cx.profile.training.put_game(GameFigures { day: record.day, moves, ..figures });
    }
}

/// Names this game in the drills that name none and are moves of the player's in it.
pub fn claim_old_drills(cx: &mut Context, ticket: Ticket, record: &GameRecord) {
    let Some(game) = record.line.game() else { return };
    let lines: Vec<Line> = own_plies(record).into_iter().map(|ply| line_up_to(&game, ply)).collect();
    let unclaimed = cx.profile.training.drills.iter_mut().filter(|drill| drill.games.is_empty());
    unclaimed.filter(|drill| lines.contains(&drill.line)).for_each(|drill| drill.games.push(ticket));
}

fn own_plies(record: &GameRecord) -> Vec<usize> {
    let (game, side) = (record.line.game().unwrap_or_default(), record.player.map(Color::from));
    (0..game.moves().len()).filter(|&ply| Some(game.position_after(ply).turn()) == side).collect()
}

/// Does nothing unless the player had a side in the game, all of it has been assessed, and it is new to the coach.
pub fn learn_from(cx: &mut Context, ticket: Ticket) {
    complete_old_figures(cx);
    if !cx.profile.training.has_learned_from(ticket) {
        learn_afresh(cx, ticket);
    }
}

/// For a game that is new, or that has just been forgotten.
pub fn learn_afresh(cx: &mut Context, ticket: Ticket) {
    let Some(record) = cx.saves.record::<GameRecord>(ticket) else { return };
    let Some((side, game)) = record.player.map(Color::from).zip(record.line.game()) else { return };
    let study = Study::new(game, &record.assessments);
    let report = study.report();
    let Some(accuracy) = report.accuracy(side).filter(|_| study.is_complete()) else { return };
    let reasons = report.moves_of(side).filter_map(|(_, judgement)| judgement.reason);
    let (today, first_rating, moves) = (cx.today(), first_match_rating(cx), report.moves_of(side).count());
    let training = &mut cx.profile.training;
    if record.day >= today {
        training.date_none_after(today);
    }
    training.put_game(GameFigures {
        ticket,
        day: record.day.min(today),
        moves: moves as u16,
        accuracy: accuracy.round() as u8,
        blunders: report.count(side, Label::Blunder).min(u8::MAX.into()) as u8,
        weaknesses: reasons.filter_map(|reason| weakness::letter(reason.topic().weakness()?)).collect(),
    });
    for index in report.instructive(side) {
        training.add_drill(drill_of(&study, index, opponent(&record, side), today), ticket);
    }
    let is_rated = moves >= RATED_MOVES && study.game().start() == Game::default().start();
    if let Some((bot, score)) = Bot::at(record.level).filter(|_| is_rated).zip(score(&record, side)) {
        training.match_rating.record_game(ticket, first_rating, bot.rating, score);
    }
}

/// How many of a game's mistakes are drills that have yet to be learned.
pub fn drills_to_come(cx: &Context, ticket: Ticket) -> usize {
    let drills = cx.profile.training.drills.iter();
    drills.filter(|drill| drill.games.contains(&ticket) && !drill.schedule().is_learned()).count()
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

/// The drill for the move with this index.
pub fn drill_of(study: &Study, index: usize, opponent: &str, today: Day) -> Drill {
    let texts =
        [index, index + 1].map(|ply| study.assessment(ply).map(ToString::to_string).unwrap_or_default());
    Drill::new(line_up_to(study.game(), index), texts, opponent.to_owned(), today)
}

/// It keeps the moves that could matter for a repetition, so that a try is assessed just as it would be in the review.
fn line_up_to(whole: &Game, index: usize) -> Line {
    let first = index.saturating_sub(whole.position_after(index).halfmove_clock().max(1) as usize);
    let mut game = Game::new(whole.position_after(first).clone());
    for &mv in &whole.moves()[first..=index] {
        game.play_on(mv).expect("these moves were played");
    }
    Line::of(&game)
}
