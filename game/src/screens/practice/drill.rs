//! The words and marks of a drill or a retry: one of the player's own mistakes, asked again.

use assets::coach::{self, Voice};
use assets::tr;
use chess_core::review::{Attempt, Better, Gain, Hint, Purpose, Task};
use chess_core::rules::Move;
use model::activities::practice::{Drills, Occasion, Practice, Standing};

use super::fault;
use crate::board::{Board, BoardView};
use crate::context::Context;
use crate::parts::{Badge, Note, badge_square, chrome, coaching, words};
use crate::scene::Rect;
use crate::ui::{Ui, icon, theme};

pub fn header(ui: &mut Ui, cx: &Context, drills: &Drills, mut row: Rect) {
    let (number, drills_today) = (drills.current + 1, drills.all.len());
    let title = match drills.occasion {
        Occasion::Retry(_) => tr!("drill-retry"),
        Occasion::Due => tr!("drill-title", number = number, count = drills_today),
        Occasion::Early => tr!("drill-early-title", number = number, count = drills_today),
    };
    let source =
        drills.drill().against.as_ref().map(|name| tr!("drill-source", opponent = words::name(name)));
    chrome::view_switch(ui, cx, &mut row);
    chrome::named_bar(ui, cx, row, title, source.unwrap_or_default());
}

pub fn onward(drills: &Drills) -> String {
    match drills.occasion {
        _ if drills.current + 1 < drills.all.len() => tr!("drill-next"),
        Occasion::Retry(_) => tr!("drill-back"),
        Occasion::Due | Occasion::Early => tr!("done"),
    }
}

pub fn decorate(view: &mut BoardView, practice: &Practice, drills: &Drills) {
    if let (Some(mv), Standing::Solved) = (practice.exercise.played().last(), practice.standing) {
        view.arrow(mv.from(), mv.to(), theme::BETTER_ARROW);
    } else if is_fresh(practice) {
        view.arrow(mistake(drills).from(), mistake(drills).to(), theme::THREAT_ARROW.alpha(0.7));
    }
}

/// Whether the board is as it was before the mistake, and nothing else has been said.
pub fn is_fresh(practice: &Practice) -> bool {
    practice.standing == Standing::Asked && practice.exercise.played().is_empty()
}

/// Crosses out the arrow of the old mistake, lest it be taken for advice. Call it after showing the board.
pub fn cross_out(ui: &mut Ui, board: &Board, drills: &Drills) {
    badge_square(
        ui,
        board,
        mistake(drills).to(),
        Some(mistake(drills).from()),
        (Badge::Icon(icon::CLOSE), theme::DANGER),
    );
}

pub fn note(practice: &Practice, drills: &Drills) -> Note {
    let (position, played) = (drills.position(), practice.exercise.played());
    let best_line = || {
        tr!("review-best-line", line = words::line(position, &drills.study.better_line(drills.index()), 5))
    };
    if let (Standing::Wrong, Some(wrong), None) = (practice.standing, practice.fault, drills.verdict) {
        return fault::note(practice, wrong, String::new());
    }
    match (practice.standing, drills.verdict, played.last()) {
        (Standing::Hinted, ..) => coaching::hint(hint(practice, drills), practice.hints),
        (Standing::Wrong, Some((attempt, judged)), _) => {
            fault::wrong(judged.mv, String::new()).tells(&coach::attempt(drills.task, attempt, &judged))
        }
        (Standing::Judging(_), ..) => fault::judging(),
        (Standing::Solved, verdict, Some(&mv)) => {
            let note = Note::titled(
                Badge::Icon(icon::CHECK),
                theme::GOOD,
                tr!("drill-right", played = coach::move_name(mv)),
            );
            match verdict {
                Some((Attempt::Solved, _)) if mv != drills.better.mv => note
                    .says(None, tr!("drill-also-works", best = coach::move_name(drills.better.mv)))
                    .footnote(best_line()),
                _ if mv == drills.better.mv => {
                    note.tells(&coach::answer(drills.better)[1..]).footnote(best_line())
                }
                _ => note.says(None, tr!("drill-mated")),
            }
        }
        (Standing::Revealed, _, Some(&mv)) => {
            let purpose = if mv == drills.better.mv {
                drills.better.purpose
            } else {
                Some(Purpose::Wins(Gain::Mate(1)))
            };
            Note::titled(Badge::Icon(icon::EYE), theme::GEM, tr!("puzzle-solution"))
                .tells(&coach::answer(Better { mv, purpose, ..drills.better }))
                .footnote(best_line())
        }
        (_, _, Some(_)) => {
            Note::new(icon::CHECK, theme::GOOD, tr!("puzzle-right-so-far"), tr!("coach-try-continue"))
        }
        _ => question(drills),
    }
}

fn question(drills: &Drills) -> Note {
    let (side, mistake) = (drills.mistake.mover, coach::move_name(drills.mistake.mv));
    let player = if let Occasion::Retry(player) = drills.occasion { player } else { Some(side) };
    let played = match player == Some(side) {
        true => tr!("drill-your-mistake", mistake = mistake),
        false => tr!("drill-mistake", side = side, mistake = mistake),
    };
    // Its marks would be for the board after the mistake, and a named task says the same more briefly.
    let fault = coach::comment(&drills.mistake, player.map_or(Voice::Neutral, Voice::Player)).body;
    let fault = fault.into_iter().filter(|_| drills.task == Task::Improve).map(|sentence| sentence.text);
    let task = (drills.task != Task::Improve).then(|| coach::task(drills.task, side));
    Note::titled(Badge::Icon(icon::TARGET), theme::GOLD, tr!("drill-task", side = side))
        .says(Some(theme::THREAT_ARROW), words::sentences([played].into_iter().chain(fault)))
        .tells(task.as_slice())
}

/// Once the first move of a mate in two is made, it is for the second.
fn hint(practice: &Practice, drills: &Drills) -> Hint {
    match practice.exercise.expected().filter(|_| !practice.exercise.played().is_empty()) {
        Some(mv) => Hint { mv, purpose: Some(Purpose::Wins(Gain::Mate(1))) },
        None => Hint { mv: drills.better.mv, purpose: drills.better.purpose },
    }
}

fn mistake(drills: &Drills) -> Move {
    drills.mistake.mv
}
