//! The top-down view, with symbols for pieces.

use glam::{Vec2, Vec3, vec2, vec3};

use super::motion::Pose;
use super::{BoardView, Grid};
use crate::scene::{BoardModel, Decal, DecalShape, Lens, Prop, PropKind, Rect, Rgba};
use crate::ui::{Ui, icon, theme};

pub(super) fn draw(ui: &mut Ui, view: &BoardView, lens: &Lens, poses: &[Pose]) {
    let (unit, colors) = (lens.scale_at(Vec3::ZERO), &view.set.board);
    let squares = Rect::around(
        lens.project(Vec3::ZERO),
        f32::from(view.grid.files) * unit,
        f32::from(view.grid.ranks) * unit,
    );
    let frame = squares.inset(-BoardModel::FRAME * unit);
    ui.shadow(frame, 12.0, 18.0, Rgba::BLACK.alpha(0.5));
    ui.gradient(frame, unit * 0.2, Rgba::hex(colors.frame).mix(Rgba::WHITE, 0.06), Rgba::hex(colors.frame));
    ui.fill(squares.inset(-2.0), 2.0, Rgba::hex(colors.inlay));
    ui.fill(squares, 0.0, Rgba::hex(colors.light));
    for cell in view.grid.cells().filter(|cell| (cell.file + cell.rank).is_multiple_of(2)) {
        ui.fill(Rect::around(lens.project(view.grid.centre(cell)), unit, unit), 0.0, Rgba::hex(colors.dark));
    }

    view.decals.iter().for_each(|decal| draw_decal(ui, lens, decal));
    let (raised, standing): (Vec<&Prop>, Vec<&Prop>) = view.props.iter().partition(|prop| is_raised(prop));
    standing.into_iter().for_each(|prop| draw_prop(ui, lens, view.grid, prop));
    let (resting, lifted): (Vec<&Pose>, Vec<&Pose>) = poses.iter().partition(|pose| pose.at.y <= 0.0);
    for pose in resting.into_iter().chain(lifted) {
        let (model, at) = (pose.man.model, lens.project(pose.at.with_y(0.0)));
        let opacity = model.opacity * pose.scale.min(1.0);
        if model.finish >= 3 {
            ui.glow(at, unit * 0.75, Rgba::hex(model.set.accent).alpha(0.7 * opacity));
        }
        if model.glow.a > 0.0 {
            ui.glow(at, unit * 0.8, model.glow);
        }
        ui.symbol(at, unit, (model.set, model.role, model.side), opacity);
        if model.finish > 0 {
            let color = if model.finish == 1 { Rgba::hex(model.set.jewel) } else { theme::GOLD };
            ui.fill(
                Rect::around(
                    at + vec2(0.0, unit * 0.325),
                    unit * 0.42,
                    unit * 0.025 * f32::from(1 + model.finish.min(2)),
                ),
                1.0,
                color.alpha(opacity),
            );
        }
    }
    raised.into_iter().for_each(|prop| draw_prop(ui, lens, view.grid, prop));
    view.decals.iter().filter_map(Decal::ghost).for_each(|ghost| draw_decal(ui, lens, &ghost));
}

fn draw_decal(ui: &mut Ui, lens: &Lens, &Decal { shape, centre, size, color }: &Decal) {
    let on_screen = |point: Vec2| lens.project(vec3(point.x, 0.0, point.y));
    let (at, size) = (on_screen(centre), size * lens.scale_at(Vec3::ZERO));
    let rect = Rect::around(at, size, size);
    match shape {
        DecalShape::Fill => ui.fill(rect, 0.0, color),
        DecalShape::Outline => ui.outline(rect.inset(1.0), size * 0.12, size * 0.07, color),
        DecalShape::Dot => ui.disc(at, size / 2.0, color),
        DecalShape::Ring => ui.ring(at, size / 2.0, size * 0.09, color),
        DecalShape::Glow => ui.glow(at, size / 2.0, color),
        DecalShape::Corners => {
            for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let inward = |edge: f32| edge + (0.5 - edge) * 0.56;
                ui.polygon(
                    [rect.at(x, y), rect.at(inward(x), y), rect.at(x, inward(y)), rect.at(x, y)],
                    color,
                );
            }
        }
        DecalShape::Hatch => {
            let edge = |along: f32, flip: bool| {
                let (a, b) = (along.min(1.0), (along - 1.0).max(0.0));
                if flip { rect.at(b, a) } else { rect.at(a, b) }
            };
            for from in (0..6).map(|stripe| stripe as f32 / 3.0 + 0.1) {
                ui.polygon(
                    [edge(from, false), edge(from + 0.13, false), edge(from + 0.13, true), edge(from, true)],
                    color,
                );
            }
        }
        DecalShape::Line(to) => ui.line(at, on_screen(to), size, color),
        DecalShape::Arrow(to) => {
            let tip = on_screen(to);
            let way = (tip - at).normalize_or_zero() * size;
            let (neck, side) = (tip - way * 2.2, way.perp());
            ui.polygon([at + side * 0.5, neck + side * 0.5, neck - side * 0.5, at - side * 0.5], color);
            ui.polygon([neck + side * 1.4, tip, neck - side * 1.4, neck], color);
        }
    }
}

/// Whether it floats over a piece.
fn is_raised(prop: &Prop) -> bool {
    prop.transform.w_axis.y > 0.0
}

/// The middle of a prop's square, wherever on it the 3D view stands the prop. Walls have no square.
fn middle(grid: Grid, prop: &Prop) -> Option<Vec3> {
    grid.cell_at(prop.transform.w_axis.truncate()).map(|cell| grid.centre(cell))
}

fn draw_prop(ui: &mut Ui, lens: &Lens, grid: Grid, prop: &Prop) {
    let Some(middle) = middle(grid, prop) else { return };
    let (at, unit) = (lens.project(middle), lens.scale_at(Vec3::ZERO));
    let tile = Rect::around(at, unit * 0.84, unit * 0.84);
    let figure = match prop.kind {
        PropKind::Obstacle => {
            ui.shadow(tile, unit * 0.14, unit * 0.08, Rgba::BLACK.alpha(0.5));
            ui.gradient(tile, unit * 0.14, Rgba::hex(0x555070), Rgba::hex(0x35314A));
            return ui.outline(tile.inset(unit * 0.12), unit * 0.06, 1.5, Rgba::WHITE.alpha(0.14));
        }
        PropKind::Key => icon::KEY,
        PropKind::GateClosed => icon::GATE_CLOSED,
        PropKind::GateOpen => icon::GATE_OPEN,
        PropKind::Flag => icon::FLAG,
        _ => return,
    };
    // A small token leaves the square's marks, and a piece under it, in view.
    let (at, radius) =
        if is_raised(prop) { (at + vec2(0.29, -0.29) * unit, 0.2 * unit) } else { (at, 0.32 * unit) };
    ui.disc(at, radius, theme::SUNKEN.alpha(0.9));
    ui.icon(at, radius * 1.55, figure, prop.accent);
}

#[cfg(test)]
mod tests {
    use glam::Mat4;

    use super::{Grid, Prop, PropKind, middle, theme, vec3};

    #[test]
    fn a_flag_in_the_corner_of_its_square_is_drawn_in_the_middle() {
        for centre in Grid::CHESS.cells().map(|cell| Grid::CHESS.centre(cell)) {
            let transform = Mat4::from_translation(centre + vec3(-0.26, 0.0, 0.26));
            let flag = Prop { kind: PropKind::Flag, transform, accent: theme::GOLD };
            assert_eq!(middle(Grid::CHESS, &flag), Some(centre));
        }
    }
}
