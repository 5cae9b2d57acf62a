//! How each kind of exercise is answered on the board, and the marks that go with that.

use chess_core::exercise::{Bare, Goal, Try};
use chess_core::rules::{Color, Square};
use model::activities::practice::{Practice, Standing};

use super::playback::Playback;
use crate::board::{BoardEvent, BoardView, Control};
use crate::parts::legal_moves;
use crate::scene::{DecalShape, Rgba};
use crate::ui::{Ui, theme};

/// Shows the board. Returns a try, unless it is a move of chess, which may still need its promotion chosen.
pub fn show(
    ui: &mut Ui,
    playback: &mut Playback,
    mut view: BoardView,
    practice: &Practice,
    is_guided: bool,
) -> Option<Try> {
    let is_ready = practice.is_asking() && playback.is_still();
    match (practice.exercise.goal(), playback.bare) {
        (Goal::Tap(_), _) => {
            practice.exercise.found().into_iter().for_each(|square| mark(&mut view, square, theme::GOOD));
            if let (Some(Try::Tap(square)), Standing::Wrong) =
                (practice.fault.map(|fault| fault.attempt), practice.standing)
            {
                mark(&mut view, square, theme::DANGER);
                view.mark(square, DecalShape::Hatch, theme::SUNKEN.alpha(0.6));
            }
            view.control = if is_ready { Control::Squares } else { Control::None };
        }
        (Goal::Judge(quiz), _) => {
            let proposed = quiz.proposed.filter(|_| practice.is_asking());
            proposed.into_iter().for_each(|mv| view.arrow(mv.from(), mv.to(), theme::SUGGESTION_ARROW));
        }
        _ if !is_ready => {}
        (_, Some(bare)) => offer_steps(&mut view, &bare, is_guided),
        (_, None) => view.control = legal_moves(&playback.position),
    }
    let event = match playback.bare {
        Some(_) => playback.chess.board.show(ui, view),
        None => playback.chess.show(ui, view, &playback.position),
    };
    let attempt = match event? {
        BoardEvent::Tapped(cell) => Try::Tap(cell.square()?),
        BoardEvent::Move { from, to } | BoardEvent::Refused { from, to } => {
            Try::Step((from.square()?, to.square()?))
        }
        BoardEvent::Selected(_) | BoardEvent::Removed(_) => return None,
    };
    Some(attempt)
}

fn mark(view: &mut BoardView, square: Square, color: Rgba) {
    view.mark(square, DecalShape::Fill, color.alpha(0.75));
    view.mark(square, DecalShape::Outline, Rgba::WHITE.alpha(0.9));
}

/// A man that is alone is always in hand, and in a guided exercise shows where it can go.
fn offer_steps(view: &mut BoardView, bare: &Bare, is_guided: bool) {
    let own = bare.men(Color::White);
    let Some(at) = own.first().filter(|_| own.len() == 1 && is_guided) else {
        let moves = bare.steps(Color::White).map(|(from, to)| (from.into(), to.into())).collect();
        return view.control = Control::Side { side: Color::White, moves, ahead: false };
    };
    bare.barred(at)
        .into_iter()
        .for_each(|square| view.mark(square, DecalShape::Hatch, theme::DANGER.alpha(0.8)));
    for square in bare.reach(at) {
        let shape = if bare.piece_at(square).is_some() { DecalShape::Ring } else { DecalShape::Dot };
        view.mark(square, shape, theme::BETTER_ARROW);
    }
    view.control =
        Control::Hero { at: at.into(), destinations: bare.reach(at).into_iter().map(Into::into).collect() };
}
