//! Everything on and around the board that the board widget draws.

use assets::tr;
use chess_core::rogue::{self, Battle, Boon, Command, Foe};
use chess_core::rules::{Color, Role};
use glam::{Mat4, Vec3, vec3};
use model::profile::Profile;

use super::Field;
use crate::board::{BoardView, Control, Man};
use crate::parts::arcade::{self, SAFE, THREAT};
use crate::parts::outfit;
use crate::scene::{BoardModel, DecalShape, Rect};
use crate::screens::rogue::scenery;
use crate::ui::{Moment, Ui, icon, overshoot, theme};

/// Low enough to hide none of the first rank.
const BORDER_HEIGHT: f32 = 0.7;
const BORDER_SECONDS: f32 = 0.35;
/// The border rises from the pawn outward, at this many squares a second.
const BORDER_SPEED: f32 = 22.0;
pub const WAKE_DELAY: f32 = 0.4;
const WAKE_SECONDS: f32 = 0.4;

/// A square that the pawn can be sent to, by a plain move or by the power in hand.
pub struct Target {
    pub cell: rogue::Cell,
    pub command: Command,
    pub is_safe: bool,
    /// Known only by the Lantern.
    pub is_trap: bool,
}

pub fn targets(battle: &Battle, power: Option<Boon>) -> Vec<Target> {
    let target = |command| {
        let cell = match command {
            Command::Move(cell) if power.is_none() => cell,
            Command::UseOn(boon, cell) if power == Some(boon) => cell,
            _ => return None,
        };
        let mut next = battle.clone();
        let is_trap = battle.kit().has(Boon::Lantern) && next.play(command).is_ok() && next.is_trapped();
        Some(Target { cell, command, is_safe: battle.is_safe(command), is_trap })
    };
    battle.commands().into_iter().filter_map(target).collect()
}

impl Field {
    /// `foes` are where the timeline shows them.
    pub(super) fn view(
        &self,
        ui: &mut Ui,
        profile: &Profile,
        rect: Rect,
        foes: &[Foe],
        targets: &[Target],
    ) -> BoardView {
        let (battle, board) = (&self.battle, self.battle.board());
        let mut view = BoardView { grid: scenery::grid(board), ..outfit::board_view(profile, rect) };
        view.props = scenery::props(battle);
        raise_border(ui, &mut view, board.entrance(), self.entered);
        let (goal, light) =
            if battle.has_key() { (board.gate(), theme::GOOD) } else { (board.key(), theme::GOLD) };

        let wake = ui.progress(self.entered.after(WAKE_DELAY), WAKE_SECONDS);
        // Nothing strikes at the gate.
        let attacked = |cell: rogue::Cell| {
            cell != board.gate() && foes.iter().any(|&foe| battle.attacks(foe).any(|other| other == cell))
        };
        let is_striped = match targets.iter().find(|target| target.cell == goal) {
            Some(target) => !target.is_safe,
            None => false,
        };
        arcade::mark_goal(&mut view, goal, light, is_striped);
        for cell in view.grid.cells().filter_map(|cell| rogue::Cell::new(cell.file, cell.rank)) {
            if !self.shows_paths && attacked(cell) && targets.iter().all(|target| target.cell != cell) {
                arcade::mark_watched(&mut view, cell, wake);
            }
        }
        targets.iter().for_each(|target| self.mark_target(&mut view, target));
        for &foe in foes {
            view.men.push(self.foe(ui, profile, foe, wake));
            if foe.elite {
                view.mark(foe.cell, DecalShape::Ring, scenery::ELITE);
            }
        }
        if battle.kit().hearts() > 0 || foes.len() > battle.foes().count() {
            view.men.push(Man::new(battle.pawn(), outfit::worn(profile, Role::Pawn, Color::White)));
        }

        if !battle.commands().is_empty() {
            let destinations = targets.iter().map(|target| target.cell.into()).collect();
            view.control = Control::Hero { at: battle.pawn().into(), destinations };
        }
        view
    }

    fn mark_target(&self, view: &mut BoardView, target: &Target) {
        if target.is_safe {
            arcade::mark_reachable(view, target.cell, if self.power.is_some() { theme::GEM } else { SAFE });
        } else {
            arcade::mark_attacked(view, target.cell, 0.9);
            view.mark(target.cell, DecalShape::Outline, THREAT);
        }
    }

    fn foe(&self, ui: &mut Ui, profile: &Profile, foe: Foe, wake: f32) -> Man {
        let (mut model, start) = (scenery::foe_model(profile, foe), 4.0 * wake * (1.0 - wake));
        let rear = self.timeline.rear(ui, foe);
        model.transform =
            Mat4::from_translation(Vec3::Y * (0.45 * start + 0.2 * rear)) * Mat4::from_rotation_z(0.6 * rear);
        if start > 0.0 {
            model.glow = THREAT.alpha(0.7 * start);
        } else if self.battle.is_frozen() {
            model.glow = theme::GEM.alpha(0.5);
        }
        Man::new(foe.cell, model)
    }

    /// The marks that stand over the pieces: elites' crowns, the foes' start as they wake, and traps.
    pub(super) fn show_signs(&self, ui: &mut Ui, foes: &[Foe], targets: &[Target]) {
        let startled = ui.flourish(self.entered.after(WAKE_DELAY), 2.0 * WAKE_SECONDS);
        for foe in foes {
            let corner = self.board.point(foe.cell, 0.0) + glam::vec2(-0.3, 0.2) * self.board.unit();
            if foe.elite {
                ui.disc(corner, 10.0, scenery::ELITE);
                ui.icon(corner, 14.0, icon::CROWN, theme::TEXT);
            }
            if startled > 0.0 && startled < 1.0 {
                let over = self.board.point(foe.cell, 1.9) - glam::Vec2::Y * 10.0;
                ui.faded(4.0 - 4.0 * startled, |ui| arcade::tag(ui, over, "!", theme::DANGER));
            }
        }
        if let Some(Command::Move(cell)) = self.lesson_step() {
            arcade::tag(
                ui,
                self.board.point(cell, 0.0) - glam::Vec2::Y * self.board.unit() * 0.12,
                &tr!("rogue-step-here"),
                theme::GOLD,
            );
        }
        for target in targets.iter().filter(|target| target.is_safe && target.is_trap) {
            let at = self.board.point(target.cell, 0.0);
            ui.disc(at, 12.0, theme::SUNKEN.alpha(0.92));
            ui.icon(at, 16.0, icon::WARNING, theme::GOLD);
        }
    }
}

fn raise_border(ui: &mut Ui, view: &mut BoardView, entrance: rogue::Cell, entered: Moment) {
    let (origin, half) = (view.grid.centre(entrance.into()), view.grid.half() + BoardModel::FRAME / 2.0);
    let total = BORDER_SECONDS + 3.0 * half.x / BORDER_SPEED;
    let seconds = ui.progress(entered, total) * total;
    let rise =
        |at: Vec3| BORDER_HEIGHT * overshoot((seconds - at.distance(origin) / BORDER_SPEED) / BORDER_SECONDS);
    let corners = scenery::corners(half);
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % 4];
        // The near and far walls close the corners.
        let overlap = if from.z == to.z { vec3(0.12_f32.copysign(to.x), 0.0, 0.0) } else { Vec3::ZERO };
        view.props.extend(scenery::wall(from - overlap, to + overlap, rise));
    }
}
