//! Turns an assessed game into progress figures and drills, once.

use chess_core::review::{Gain, Judgement, Label, Reason, Report};
use chess_core::rules::{Color, Game, Role};

use super::study::Study;
use super::weakness;
use crate::Shared;
use crate::profile::{Day, Drill, GameFigures, Ticket};
use crate::record::{GameRecord, Line, Name};

/// Learns from the latest games, in case one ended and was never opened.
pub(crate) fn catch_up(shared: &mut Shared) {
    complete_old_figures(shared);
    let latest: Vec<Ticket> = shared.saves.record_tickets().rev().take(5).collect();
    latest.into_iter().rev().for_each(|ticket| learn_from(shared, ticket));
}

/// Gives the figures and drills from a save of format 1 the dates, lengths and games that they lack.
fn complete_old_figures(shared: &mut Shared) {
    let old: Vec<_> =
        shared.profile.training.games().iter().filter(|game| game.moves == 0).cloned().collect();
    for figures in old {
        let record: GameRecord = shared.saves.game(figures.ticket).unwrap_or_default();
        let own = own_plies(&record).len() as u16;
        let moves = if own == 0 { GameFigures::TELLING_MOVES } else { own };
        claim_old_drills(shared, figures.ticket, &record);
        shared.profile.training.put_game(GameFigures { day: record.day, moves, ..figures });
    }
}

/// Names this game in the drills that name none and are moves of the player's in it.
pub(super) fn claim_old_drills(shared: &mut Shared, ticket: Ticket, record: &GameRecord) {
    let Some(game) = record.line.game() else { return };
    let lines: Vec<Line> = own_plies(record).into_iter().map(|ply| line_up_to(&game, ply)).collect();
    let unclaimed = shared.profile.training.drills.iter_mut().filter(|drill| drill.games.is_empty());
    unclaimed.filter(|drill| lines.contains(&drill.line)).for_each(|drill| drill.games.push(ticket));
}

fn own_plies(record: &GameRecord) -> Vec<usize> {
    let (game, side) = (record.line.game().unwrap_or_default(), record.side());
    (0..game.moves().len()).filter(|&ply| Some(game.position_after(ply).turn()) == side).collect()
}

/// Does nothing unless the player had a side in the game, all of it has been assessed, and it is new to the coach.
pub(crate) fn learn_from(shared: &mut Shared, ticket: Ticket) {
    if !shared.profile.training.has_learned_from(ticket) {
        learn_afresh(shared, ticket);
    }
}

/// For a game that is new, or that has just been forgotten.
pub(super) fn learn_afresh(shared: &mut Shared, ticket: Ticket) {
    let Some(record) = shared.saves.game(ticket) else { return };
    let Some((side, game)) = record.side().zip(record.line.game()) else { return };
    let study = Study::new(game, &record.assessments);
    let report = study.report();
    let Some(figures) = figures(ticket, &report, side).filter(|_| study.is_complete()) else { return };
    let today = shared.today();
    let training = &mut shared.profile.training;
    if record.day >= today {
        training.date_none_after(today);
    }
    training.put_game(GameFigures { day: record.day.min(today), ..figures });
    for index in report.instructive(side) {
        training.add_drill(drill_of(&study, index, Some(record.name(!side)), today), ticket);
    }
}

/// Puts right the figures of a game that has been assessed again. Its drills, rating and pay stand.
pub(crate) fn revise(shared: &mut Shared, ticket: Ticket, report: &Report, side: Color) {
    let training = &mut shared.profile.training;
    let day = training.games().iter().find(|game| game.ticket == ticket).map(|game| game.day);
    if let Some((day, figures)) = day.zip(figures(ticket, report, side)) {
        training.put_game(GameFigures { day, ..figures });
    }
}

/// Undated.
fn figures(ticket: Ticket, report: &Report, side: Color) -> Option<GameFigures> {
    let weaknesses = report.moves_of(side).filter_map(|(_, judged)| judged.reason?.topic().weakness());
    Some(GameFigures {
        ticket,
        day: Day::default(),
        moves: report.moves_of(side).count() as u16,
        accuracy: report.accuracy(side)?.round() as u8,
        blunders: report.count(side, Label::Blunder).min(u8::MAX.into()) as u8,
        weaknesses: weaknesses.map(weakness::letter).collect(),
        hung: report.moves_of(side).filter(|(_, judged)| hangs_a_piece(judged)).count().try_into().ok(),
    })
}

fn hangs_a_piece(judged: &Judgement) -> bool {
    let gain = judged.reason.and_then(Reason::punishment).map(|blow| blow.gain);
    matches!(gain, Some(Gain::Capture(victim, _)) if victim.role != Role::Pawn)
}

/// How many of a game's mistakes are drills that have yet to be learned.
pub fn drills_to_come(shared: &Shared, ticket: Ticket) -> usize {
    let drills = shared.profile.training.drills.iter();
    drills.filter(|drill| drill.games.contains(&ticket) && !drill.schedule().is_learned()).count()
}

/// The latest match whose review has yet to pay.
pub fn waiting_review(shared: &Shared) -> Option<Ticket> {
    shared.profile.tickets.unreviewed().rev().find(|&ticket| shared.saves.game(ticket).is_some())
}

/// The drill for the move with this index.
pub(crate) fn drill_of(study: &Study, index: usize, against: Option<Name>, today: Day) -> Drill {
    let texts =
        [index, index + 1].map(|ply| study.assessment(ply).map(ToString::to_string).unwrap_or_default());
    Drill::new(line_up_to(study.game(), index), texts, against, today)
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
