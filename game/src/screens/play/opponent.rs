//! The opponent at the table.

use assets::cast;
use chess_core::bot::Bot;
use chess_core::rules::Role;
use model::activities::play::Match;

use super::speech;
use crate::scene::Rect;
use crate::ui::{Act, Ui};

/// Cuts its place off the left of `stage`, and returns the room for its name and clock. What it says goes above that.
pub fn show(ui: &mut Ui, game: &Match, bot: Bot, mut stage: Rect, plate: f32) -> Rect {
    let seat = stage.cut_left(stage.h * 0.74);
    let (act, beat) = act(game);
    ui.character(Rect { h: seat.h + 10.0, ..seat }.shifted(-4.0, -4.0), cast::look(bot), act, beat);
    let name = stage.cut_bottom(plate);
    if let Some(line) = speech::current(game) {
        speech::bubble(ui, stage.inset_xy(0.0, 4.0), &line);
    }
    name
}

fn act(game: &Match) -> (Act, usize) {
    let (ply, moves) = (game.ply(), game.game().moves());
    let took = |back: usize| {
        moves.iter().rev().nth(back).and_then(|mv| mv.captured()).is_some_and(|role| role != Role::Pawn)
    };
    match (game.mover(), game.game().outcome()) {
        (_, Some(_)) => (Act::Bows, 0),
        (Some(mover), _) if mover != game.player() && took(0) => (Act::Winces, ply),
        (Some(mover), _) if mover != game.player() => (Act::Thinks, ply),
        // The wince outlasts a reply that wins nothing back.
        _ if took(1) && !took(0) => (Act::Winces, ply - 1),
        _ if took(0) && !took(1) => (Act::Cheers, ply),
        _ => (Act::Waits, ply),
    }
}
