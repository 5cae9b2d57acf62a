//! The foes' pathfinding, made visible.

use assets::tr;
use chess_core::rogue::{Battle, Intent, Plan};
use glam::Vec3Swizzles;

use crate::board::{Board, BoardView};
use crate::parts::arcade::{self, Tip};
use crate::scene::{Decal, DecalShape, Rect, Rgba};
use crate::ui::{Text, Ui, icon};

const HUNT: Rgba = Rgba::hex(0xFF7A1A);
const BLOCK: Rgba = Rgba::hex(0x2F6BFF);
const DOT_SPACING: f32 = 0.24;

fn color(plan: &Plan) -> Rgba {
    if plan.intent == Intent::Hunt { HUNT } else { BLOCK }
}

/// A hunter's path is a solid line to the pawn, and a blocker's a dotted one to the square that it wants.
pub fn mark_path(view: &mut BoardView, plan: &Plan) {
    for leg in plan.path.windows(2) {
        if plan.intent == Intent::Hunt {
            view.line(leg[0], leg[1], 0.07, HUNT);
        } else {
            let [from, to] = [leg[0], leg[1]].map(|cell| view.grid.centre(cell.into()).xz());
            let dots = (from.distance(to) / DOT_SPACING).round();
            let dot = |index| Decal {
                shape: DecalShape::Dot,
                centre: from.lerp(to, index as f32 / dots),
                size: 0.11,
                color: BLOCK,
            };
            view.decals.extend((1..dots as u32).map(dot));
        }
    }
    if let (Intent::Block, [_, .., goal]) = (plan.intent, &plan.path[..]) {
        view.mark(*goal, DecalShape::Dot, BLOCK);
    }
}

pub fn mark_chosen(view: &mut BoardView, plan: &Plan) {
    view.mark(plan.foe.cell, DecalShape::Outline, color(plan));
}

/// Plain figures on the empty squares, so that the pieces and the paths stay in front.
pub fn show_numbers(ui: &mut Ui, board: &Board, battle: &Battle, plan: &Plan) {
    let is_empty = |cell| cell != battle.pawn() && battle.foes().all(|foe| foe.cell != cell);
    let style = if board.unit() < 48.0 { Text::CAPTION } else { Text::BODY }.bold().centred();
    for &(cell, number) in plan.numbers.iter().filter(|&&(cell, _)| is_empty(cell)) {
        let (at, text) = (board.point(cell, 0.0), number.to_string());
        if plan.path.contains(&cell) {
            arcade::tag(ui, at, &text, color(plan).mix(Rgba::WHITE, 0.3));
        } else {
            let rect = Rect::around(at, 32.0, 20.0);
            ui.floating(|ui| ui.text(rect.shifted(0.0, 1.0), &text, style.color(Rgba::BLACK.alpha(0.7))));
            ui.floating(|ui| ui.text(rect, &text, style.color(Rgba::WHITE.alpha(0.9))));
        }
    }
}

pub fn tip(plan: &Plan) -> Tip {
    let (piece, square) = (plan.foe.role, plan.foe.cell.to_string());
    let text = match (plan.intent, &plan.path[..]) {
        (Intent::Hunt, [_, .., _]) => tr!("rogue-foe-hunts", piece = piece, square = square),
        (_, [_, .., goal]) => {
            tr!("rogue-foe-blocks", piece = piece, square = square, goal = goal.to_string())
        }
        _ => tr!("rogue-foe-waits", piece = piece, square = square),
    };
    Tip::new(icon::SEARCH, color(plan).mix(Rgba::WHITE, 0.3), text)
}
