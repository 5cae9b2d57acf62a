//! The words and marks of a repertoire's line.

use assets::coach::{self, Ink, Mark};
use assets::tr;
use chess_core::exercise::Try;
use chess_core::rules::{Game, Move};
use glam::vec2;
use model::activities::practice::{OpeningLine, Practice, Standing};

use super::fault;
use crate::parts::{Note, chrome, coaching, words};
use crate::scene::Rect;
use crate::ui::{Text, Ui, icon, theme};

pub fn note(practice: &Practice, line: &OpeningLine) -> Note {
    let (exercise, game) = (&practice.exercise, practice.exercise.game().unwrap_or_default());
    let reason = line.repertoire.reason(game.position()).unwrap_or_default();
    let Some(mv) = exercise.expected() else {
        return Note::new(
            icon::CHECK,
            theme::GOOD,
            tr!("opening-line-done"),
            last_reason(&game, line).unwrap_or_default(),
        );
    };
    let told = |note: Note| {
        note.says(Some(theme::BETTER_ARROW), tr!("opening-play", played = coach::move_name(mv)))
            .says(None, &reason)
            .marking([Mark::Move(mv.from(), mv.to(), Ink::Good)])
    };
    let answer = exercise.played().last().or(exercise.opening().map(|(_, mv)| mv));
    let answered =
        answer.map(|&mv| tr!("exercise-last-move", side = !exercise.side(), played = coach::move_name(mv)));
    match (practice.standing, practice.fault.map(|fault| fault.attempt)) {
        (Standing::Wrong, Some(Try::Move(tried))) => told(fault::wrong(tried, tr!("opening-other"))),
        (Standing::Hinted, _) if practice.hints == 1 => coaching::hint_heading(1).says(None, &reason),
        (Standing::Hinted, _) => told(coaching::hint_heading(practice.hints)),
        _ if line.is_new(exercise) => {
            told(Note::new(icon::BOOK, theme::GOLD, tr!("opening-new"), answered.unwrap_or_default()))
        }
        _ => Note::new(icon::TARGET, theme::GOLD, tr!("opening-recall"), answered.unwrap_or_default()),
    }
}

/// The moves so far, and the reason for the player's last.
pub fn show_aside(ui: &mut Ui, practice: &Practice, line: &OpeningLine, rect: Rect) {
    let game = practice.exercise.game().unwrap_or_default();
    let Some((own, reason)) = last_own(&game).zip(last_reason(&game, line)).filter(|_| !practice.is_over())
    else {
        return;
    };
    ui.panel_if_room(rect, vec2(12.0, 6.0), |ui, column| {
        chrome::section(ui, column, tr!("opening-why", played = coach::move_name(own.1)));
        ui.flow(column, &reason, Text::BODY);
        column.cut_top(4.0);
        let shown = &line.moves[..game.moves().len() + usize::from(practice.exercise.opening().is_some())];
        ui.flow(
            column,
            words::line(&Default::default(), shown, usize::MAX),
            Text::CAPTION.quiet().verbatim(),
        );
    });
}

fn last_own(game: &Game) -> Option<(usize, Move)> {
    game.moves().iter().copied().enumerate().step_by(2).next_back()
}

fn last_reason(game: &Game, line: &OpeningLine) -> Option<String> {
    line.repertoire.reason(game.position_after(last_own(game)?.0))
}
