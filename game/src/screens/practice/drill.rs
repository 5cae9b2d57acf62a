//! The words and marks of a drill or a retry: one of the player's own mistakes, asked again.

use assets::tr;
use chess_core::review::Judgement;
use chess_core::rules::Move;
use model::activities::practice::{Drills, Occasion, Practice, Standing};

use super::{hint_note, wrong_note};
use crate::board::{Board, BoardView};
use crate::context::Context;
use crate::parts::words::{self, Narrator};
use crate::parts::{Badge, Note, badge_square, chrome};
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
    if let Some(mv) = practice.exercise.played().first() {
        view.arrow(mv.from(), mv.to(), theme::BETTER_ARROW);
    } else if practice.standing == Standing::Asked {
        view.arrow(mistake(drills).from(), mistake(drills).to(), theme::THREAT_ARROW.alpha(0.7));
    }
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
    let (position, side) = (drills.position(), drills.position().turn());
    let narrator = Narrator(if let Occasion::Retry(player) = drills.occasion { player } else { Some(side) });
    let (best, mistake) = (words::spoken(drills.best), words::spoken(mistake(drills)));
    let fault = |of_try| match drills.verdict(of_try) {
        Some((Judgement { reason: Some(reason), .. }, reply)) => narrator.fault(reason, side, reply),
        Some((Judgement { loss, .. }, _)) if narrator.is_you(side) => {
            tr!("drill-your-loss", points = loss.round())
        }
        Some((Judgement { loss, .. }, _)) => tr!("drill-loss", side = side, points = loss.round()),
        None => String::new(),
    };
    let over = |figure, color, title: String, body: String| {
        Note::new(figure, color, title, body).footnote(tr!(
            "review-best-line",
            line = words::line(position, &drills.study.best_line(drills.index()), 5)
        ))
    };
    let instead = tr!("drill-better", mistake = mistake);
    match (practice.standing, practice.exercise.played().first()) {
        (Standing::Hinted, _) => hint_note(practice),
        (Standing::Wrong(Some(mv)), _) => wrong_note(mv, fault(true))
            .says(None, tr!("drill-try-again"))
            .aside(words::numbered(position, mv)),
        (Standing::Judging(_), _) => Note::waiting(tr!("drill-judging-title"), tr!("drill-judging")),
        (Standing::Solved, Some(&mv)) => {
            let body = if mv == drills.best { instead } else { tr!("drill-also-works", best = best) };
            over(icon::CHECK, theme::GOOD, tr!("drill-right", played = words::spoken(mv)), body)
        }
        (Standing::Revealed, _) => over(icon::EYE, theme::GEM, tr!("drill-answer", best = best), instead),
        _ => {
            let played = if narrator.is_you(side) {
                tr!("drill-your-mistake", mistake = mistake)
            } else {
                tr!("drill-mistake", side = side, mistake = mistake)
            };
            Note::titled(Badge::Icon(icon::TARGET), theme::GOLD, tr!("drill-task", side = side))
                .says(Some(theme::THREAT_ARROW), words::sentences([played, fault(false)]))
        }
    }
}

fn mistake(drills: &Drills) -> Move {
    drills.study.game().moves()[drills.index()]
}
