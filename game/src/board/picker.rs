//! Which square a finger means.

use glam::{Vec2, Vec3, vec3};

use super::{BoardView, Cell, Grid};
use crate::scene::Lens;
use assets::sculpt;

/// A piece's half width at its foot and at its top, in squares.
const GIRTH: (f32, f32) = (0.3, 0.2);

/// A piece as the tapering capsule that it covers on screen.
struct Body {
    cell: Cell,
    foot: Vec2,
    top: Vec2,
    unit: f32,
    distance: f32,
}

impl Body {
    fn covers(&self, point: Vec2) -> bool {
        let axis = self.top - self.foot;
        let along = ((point - self.foot).dot(axis) / axis.length_squared().max(1e-3)).clamp(0.0, 1.0);
        point.distance(self.foot + axis * along) < (GIRTH.0 + (GIRTH.1 - GIRTH.0) * along) * self.unit
    }
}

#[derive(Default)]
pub(super) struct Picker {
    pub lens: Lens,
    pub grid: Grid,
    bodies: Vec<Body>,
}

impl Picker {
    pub fn new(lens: Lens, view: &BoardView) -> Picker {
        let standing = view.men.iter().filter(|_| !view.style.flat);
        let bodies = standing.map(|man| {
            let foot = view.grid.centre(man.cell);
            let stature = sculpt::Figure::of(man.model.set, man.model.role).stature();
            let top = foot + Vec3::Y * (stature.height_of(sculpt::height(man.model.role)) - GIRTH.1);
            Body {
                cell: man.cell,
                foot: lens.project(lens.lean(foot).transform_point3(foot + Vec3::Y * 0.15)),
                top: lens.project(lens.lean(foot).transform_point3(top)),
                unit: lens.scale_at(foot),
                distance: lens.distance_to(foot),
            }
        });
        Picker { lens, grid: view.grid, bodies: bodies.collect() }
    }

    /// The square under a point, whatever stands in front of it.
    pub fn square(&self, point: Vec2) -> Option<Cell> {
        self.grid.cell_at(self.lens.ground(point))
    }

    /// A tap on a piece's body means that piece, unless it lands on one of `destinations`.
    pub fn pick(&self, point: Vec2, destinations: &[Cell]) -> Option<Cell> {
        let square = self.square(point);
        let body = self
            .bodies
            .iter()
            .filter(|body| body.covers(point))
            .min_by(|a, b| a.distance.total_cmp(&b.distance));
        square.filter(|cell| destinations.contains(cell)).or(body.map(|body| body.cell)).or(square)
    }

    /// A point on the square that picks it, as near its middle as its neighbours allow.
    pub fn handle(&self, cell: Cell) -> Vec2 {
        let centre = self.grid.centre(cell);
        let offsets = [0.0, -0.2, 0.2, -0.38, 0.38];
        let mut candidates =
            offsets.into_iter().flat_map(|x| offsets.map(|z| self.lens.project(centre + vec3(x, 0.0, z))));
        // The margin survives the rounding of a point to a whole pixel.
        let picks = |point: &Vec2| {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .iter()
                .all(|&nudge| self.pick(*point + nudge * 1.5, &[]) == Some(cell))
        };
        candidates.find(picks).unwrap_or(self.lens.project(centre))
    }
}
