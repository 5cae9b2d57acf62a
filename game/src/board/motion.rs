//! Animates by comparing one placement with the next, so that castling and undo need no code of their own.

use assets::sets::Set;
use chess_core::rules::Role;
use glam::{Quat, Vec3};

use super::{Cell, Grid, MOVE_SECONDS, Man};
use crate::ui::{Moment, Ui, ease_in_out, ease_out};

const FALL_SECONDS: f32 = 0.45;
const ENTER_SECONDS: f32 = 0.25;
const BURST_SECONDS: f32 = 0.8;
const TRAIL_SECONDS: f32 = 0.7;
/// More changes than one move can make are a jump to another position, where nothing is captured.
const MOST_PER_MOVE: usize = 2;

struct Actor {
    man: Man,
    /// Where it is coming from; `None` for a piece that appeared.
    from: Option<Vec3>,
    start: Moment,
}

struct Leaver {
    man: Man,
    start: Moment,
    /// The capturer's set, and the way it was going.
    blow: Option<(&'static Set, Vec3)>,
}

/// A piece as it is to be drawn this frame.
pub(super) struct Pose {
    pub man: Man,
    pub at: Vec3,
    pub tilt: Quat,
    pub scale: f32,
}

/// Something that a set throws into the air, with its progress from 0 to 1.
pub(super) enum Flourish {
    Burst { set: &'static Set, at: Vec3, progress: f32 },
    Trail { set: &'static Set, from: Vec3, to: Vec3, arc: f32, seconds: f32 },
}

#[derive(Default)]
pub(super) struct Motion {
    actors: Vec<Actor>,
    leavers: Vec<Leaver>,
    has_begun: bool,
}

impl Motion {
    /// Makes the next placement rise onto an empty board.
    pub fn clear(&mut self) {
        *self = Motion { has_begun: true, ..Motion::default() };
    }

    /// Sends a piece home from where it was let go. If it has moved, it goes on from there instead.
    pub fn drop_at(&mut self, cell: Cell, at: Vec3, now: Moment) {
        if let Some(actor) = self.actors.iter_mut().find(|actor| actor.man.cell == cell) {
            (actor.from, actor.start) = (Some(at), now);
        }
    }

    pub fn follow(&mut self, men: &[Man], grid: Grid, now: Moment) {
        let mut gone = std::mem::take(&mut self.actors);
        let mut arrived = Vec::new();
        for &man in men {
            match gone.iter().position(|actor| actor.man.cell == man.cell && actor.man.kind() == man.kind()) {
                Some(index) => self.actors.push(Actor { man, ..gone.swap_remove(index) }),
                None => arrived.push(man),
            }
        }

        let mut blows = Vec::new();
        for (order, &man) in arrived.iter().enumerate() {
            let to = grid.centre(man.cell);
            let from = origin(&gone, man, grid, arrived.len()).map(|index| {
                let actor = gone.swap_remove(index);
                actor.from.filter(|_| actor.start == now).unwrap_or(grid.centre(actor.man.cell))
            });
            blows.extend(from.map(|from| (man, (to - from).with_y(0.0).normalize_or(Vec3::X))));
            let delay = if from.is_none() { 0.25 * order as f32 / arrived.len() as f32 } else { 0.0 };
            self.actors.push(Actor {
                man,
                from,
                start: if self.has_begun { now.after(delay) } else { Moment::LONG_AGO },
            });
        }

        let is_one_move = gone.len() <= MOST_PER_MOVE;
        for Actor { man, .. } in gone {
            let blow = blows
                .iter()
                .find(|(by, _)| is_one_move && by.model.side != man.model.side)
                .map(|(by, way)| (by.model.set, *way));
            let start = if blow.is_some() { now.after(MOVE_SECONDS * 0.7) } else { now };
            self.leavers.push(Leaver { man, start, blow });
        }
        self.has_begun = true;
    }

    pub fn poses(&mut self, ui: &mut Ui, grid: Grid) -> (Vec<Pose>, Vec<Flourish>) {
        let (mut poses, mut flourishes) = (Vec::new(), Vec::new());
        for actor in &self.actors {
            let (mut man, to) = (actor.man, grid.centre(actor.man.cell));
            let Some(from) = actor.from else {
                let shown = ease_out(ui.progress(actor.start, ENTER_SECONDS));
                man.model.opacity *= shown;
                poses.push(Pose {
                    man,
                    at: to + Vec3::Y * 0.6 * (1.0 - shown),
                    tilt: Quat::IDENTITY,
                    scale: 1.0,
                });
                continue;
            };
            let arc =
                if man.model.role == Role::Knight { 0.9 } else { 0.1 } * from.distance(to).min(2.0) / 2.0;
            let at = travel(from, to, arc, ui.progress(actor.start, MOVE_SECONDS));
            poses.push(Pose { man, at, tilt: Quat::IDENTITY, scale: 1.0 });
            let trail = ui.flourish(actor.start, TRAIL_SECONDS);
            if man.model.set.stars == 5 && trail < 1.0 {
                flourishes.push(Flourish::Trail {
                    set: man.model.set,
                    from,
                    to,
                    arc,
                    seconds: trail * TRAIL_SECONDS,
                });
            }
        }

        self.leavers.retain(|leaver| {
            let (mut man, at) = (leaver.man, grid.centre(leaver.man.cell));
            let (fall, lingering) =
                (ui.flourish(leaver.start, FALL_SECONDS), ui.flourish(leaver.start, BURST_SECONDS));
            man.model.opacity *= (2.5 - 2.5 * fall).min(1.0);
            let mut pose = Pose { man, at, tilt: Quat::IDENTITY, scale: 1.0 - ease_out(fall * 2.0) };
            match leaver.blow {
                Some((set, _)) if set.stars >= 4 => {
                    flourishes.push(Flourish::Burst { set, at, progress: lingering })
                }
                Some((_, way)) => {
                    let tilt = Quat::from_axis_angle(Vec3::Y.cross(way), 1.45 * ease_out(fall));
                    pose = Pose {
                        man,
                        at: at + (way * 0.55 + Vec3::Y * 0.3) * ease_out(fall),
                        tilt,
                        scale: 1.0,
                    };
                }
                None => {}
            }
            poses.extend((fall < 1.0 && pose.scale > 0.05).then_some(pose));
            lingering < 1.0
        });
        (poses, flourishes)
    }
}

/// Which of the pieces that left their squares became `man`: the nearest of its kind, or a pawn that changed.
fn origin(gone: &[Actor], man: Man, grid: Grid, arrivals: usize) -> Option<usize> {
    let cost = |actor: &Actor| {
        let (was, is) = (actor.man.model, man.model);
        let promoted = arrivals <= MOST_PER_MOVE && (was.role == Role::Pawn || is.role == Role::Pawn);
        let distance = grid.centre(actor.man.cell).distance(grid.centre(man.cell));
        match was.side == is.side {
            true if was.role == is.role => Some(distance),
            true if promoted && distance < 1.5 => Some(100.0),
            _ => None,
        }
    };
    let costs = gone.iter().enumerate().filter_map(|(index, actor)| Some((index, cost(actor)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Where a moving piece is at `progress` from 0 to 1.
pub(super) fn travel(from: Vec3, to: Vec3, arc: f32, progress: f32) -> Vec3 {
    let along = ease_in_out(progress);
    from.lerp(to, along) + Vec3::Y * arc * 4.0 * along * (1.0 - along)
}
