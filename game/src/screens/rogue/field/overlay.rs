//! The foes' pathfinding, made visible.

use chess_core::rogue::{Intent, Plan};
use glam::Vec3Swizzles;

use crate::board::{Board, BoardView};
use crate::scene::{Decal, DecalShape, Rgba};
use crate::screens::arcade::{self, Note};
use crate::ui::{Ui, icon, theme};

const HUNT: Rgba = Rgba::hex(0xFF7A1A);
const BLOCK: Rgba = Rgba::hex(0x2F6BFF);
const DOT_SPACING: f32 = 0.24;

fn color(plan: &Plan) -> Rgba {
    if plan.intent == Intent::Hunt { HUNT } else { BLOCK }
}

/// A hunter's path is a solid line to the pawn, and a blocker's a dotted one to a ring.
pub fn mark_path(view: &mut BoardView, plan: &Plan) {
    for leg in plan.path.windows(2) {
        if plan.intent == Intent::Hunt {
            view.line(leg[0], leg[1], 0.09, HUNT);
        } else {
            let [from, to] = [leg[0], leg[1]].map(|cell| view.grid.centre(cell.into()).xz());
            let dots = (from.distance(to) / DOT_SPACING).round();
            let dot = |index| Decal {
                shape: DecalShape::Dot,
                centre: from.lerp(to, index as f32 / dots),
                size: 0.14,
                color: BLOCK,
            };
            view.decals.extend((1..dots as u32).map(dot));
        }
    }
    if let Some(&goal) = plan.path.last().filter(|_| plan.intent == Intent::Block) {
        view.mark(goal, DecalShape::Ring, BLOCK);
    }
}

pub fn mark_chosen(view: &mut BoardView, plan: &Plan) {
    view.mark(plan.foe.cell, DecalShape::Fill, color(plan).alpha(0.7));
}

pub fn show_numbers(ui: &mut Ui, board: &Board, plan: &Plan) {
    for &(cell, number) in &plan.numbers {
        let on_path = plan.path.contains(&cell);
        let at = board.point(cell, 0.0) + glam::vec2(0.27, 0.2) * board.unit();
        ui.faded(if on_path { 1.0 } else { 0.8 }, |ui| {
            arcade::tag(
                ui,
                at,
                &number.to_string(),
                if on_path { color(plan).mix(Rgba::WHITE, 0.3) } else { theme::QUIET },
            );
        });
    }
}

pub fn note(plan: &Plan) -> Note {
    let (role, cell) = (plan.foe.role, plan.foe.cell);
    let text = match plan.intent {
        _ if plan.path.len() < 2 => format!("The {role} on {cell} has no path to you, so it waits."),
        Intent::Hunt => format!(
            "The {role} on {cell} hunts (solid). Numbers are its moves to you. Tap another foe for theirs."
        ),
        _ => format!("The {role} on {cell} blocks (dotted). Numbers are its moves to a way out of yours."),
    };
    Note::new(icon::SEARCH, color(plan).mix(Rgba::WHITE, 0.3), text)
}
