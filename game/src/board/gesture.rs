//! Taps, drags and keys on the board, turned into moves.

use chess_core::rules::Color;
use glam::{Vec2, Vec3};

use super::camera::Orbit;
use super::picker::Picker;
use super::{BoardEvent, BoardView, Cell, Control};
use crate::input::Key;
use crate::ui::Gesture;

/// Points of travel that start a drag.
const DRAG_SLOP: f32 = 6.0;
/// More for an orbit, so that a sloppy tap does not turn the board.
const ORBIT_SLOP: f32 = 24.0;

#[derive(Clone, Copy, Default)]
enum Grip {
    #[default]
    None,
    /// Down on a piece of the player's, with the one that was selected `before`.
    Piece {
        origin: Vec2,
        before: Option<Cell>,
    },
    Dragging(Vec2),
    /// Down anywhere else. A move is played on release, so that a cancelled touch plays none.
    Square {
        origin: Vec2,
        cell: Option<Cell>,
    },
    Orbiting(Vec2),
}

#[derive(Default)]
pub(super) struct Hand {
    pub selected: Option<Cell>,
    /// Where the keyboard points.
    cursor: Option<Cell>,
    grip: Grip,
}

impl Hand {
    /// Lets go of a piece that is no longer the player's to move.
    pub fn follow(&mut self, view: &BoardView) {
        let held = match view.control {
            Control::Hero { at, .. } => Some(at),
            _ => self.selected.filter(|&cell| view.may_pick_up(cell)),
        };
        if held != self.selected {
            self.grip = Grip::None;
        }
        self.selected = held;
    }

    /// The piece being dragged, and where on the table it is held.
    pub fn dragged(&self, picker: &Picker) -> Option<(Cell, Vec3)> {
        let Grip::Dragging(at) = self.grip else { return None };
        let reach = picker.grid.half() + 0.3;
        Some((self.selected?, picker.lens.ground(at).clamp(-reach, reach)))
    }

    pub fn cursor(&self, view: &BoardView) -> Cell {
        let (last_file, last_rank) = (view.grid.files - 1, view.grid.ranks - 1);
        let start = Cell {
            file: view.grid.files / 2,
            rank: if view.seat == Color::White { 1 } else { last_rank - 1 },
        };
        let cell = self.cursor.or(self.selected).unwrap_or(start);
        Cell { file: cell.file.min(last_file), rank: cell.rank.min(last_rank) }
    }

    pub fn take(
        &mut self,
        gesture: Gesture,
        view: &BoardView,
        picker: &Picker,
        orbit: &mut Orbit,
    ) -> Option<BoardEvent> {
        if let Gesture::Pick(file, rank) = gesture {
            self.cursor = Some(Cell { file, rank });
            return self.take(Gesture::Key(Key::Confirm), view, picker, orbit);
        }
        if matches!(view.control, Control::Free | Control::Squares | Control::Pen(_)) {
            return self.take_freely(gesture, view, picker);
        }
        let destinations = view.control.destinations(self.selected);
        match (gesture, std::mem::take(&mut self.grip)) {
            (Gesture::Press(origin), _) => {
                let cell = picker.pick(origin, &destinations);
                let Some(piece) =
                    cell.filter(|&cell| view.may_pick_up(cell) && !destinations.contains(&cell))
                else {
                    self.grip = Grip::Square { origin, cell };
                    return None;
                };
                self.grip = Grip::Piece { origin, before: self.selected };
                return self.select(piece);
            }
            (Gesture::Drag(at), Grip::Piece { origin, .. }) if at.distance(origin) > DRAG_SLOP => {
                self.grip = Grip::Dragging(at)
            }
            (Gesture::Drag(at), Grip::Dragging(_)) => self.grip = Grip::Dragging(at),
            (Gesture::Drag(at), Grip::Square { origin, cell }) if at.distance(origin) > ORBIT_SLOP => {
                let on_destination = cell.is_some_and(|cell| destinations.contains(&cell));
                self.grip = if on_destination || view.style.flat {
                    Grip::Square { origin, cell }
                } else {
                    Grip::Orbiting(at)
                };
            }
            (Gesture::Drag(at), Grip::Orbiting(last)) => {
                orbit.drag(at - last);
                self.grip = Grip::Orbiting(at);
            }
            (Gesture::Drag(_), grip) => self.grip = grip,
            (Gesture::Release(_), Grip::Piece { before: Some(from), .. }) => {
                let to =
                    self.selected.take_if(|&mut to| to == from || view.partners.contains(&(from, to)))?;
                return (to != from).then_some(BoardEvent::Refused { from, to });
            }
            (Gesture::Activate, _) => self.selected = None,
            (Gesture::Release(at), Grip::Dragging(_)) => {
                // A wobble that began on the piece's head ends over the square behind it, and is no move.
                let stayed = picker.pick(at, &destinations) == self.selected;
                return self.put_down(
                    picker.square(at).filter(|&to| Some(to) != self.selected && !stayed)?,
                    &destinations,
                );
            }
            (Gesture::Release(at), Grip::Square { origin, cell }) if at.distance(origin) <= ORBIT_SLOP => {
                match cell {
                    Some(cell) => return self.put_down(cell, &destinations),
                    None => self.selected = None,
                }
            }
            (Gesture::Key(key), _) => return self.key(key, view, &destinations),
            _ => {}
        }
        None
    }

    /// With no rules, a drag is a move and a tap only a tap.
    fn take_freely(&mut self, gesture: Gesture, view: &BoardView, picker: &Picker) -> Option<BoardEvent> {
        match (gesture, std::mem::take(&mut self.grip), self.selected.take()) {
            (Gesture::Press(origin), ..) => {
                self.grip = Grip::Square { origin, cell: picker.pick(origin, &[]) }
            }
            (Gesture::Drag(at), Grip::Square { origin, cell: Some(cell) }, _)
                if at.distance(origin) > 2.0 * DRAG_SLOP && view.may_pick_up(cell) =>
            {
                (self.grip, self.selected) = (Grip::Dragging(at), Some(cell))
            }
            (Gesture::Drag(at), Grip::Dragging(_), held) => {
                (self.grip, self.selected) = (Grip::Dragging(at), held)
            }
            (Gesture::Drag(_), grip, _) => self.grip = grip,
            (Gesture::Release(at), Grip::Dragging(_), Some(from)) => {
                return Some(
                    picker.square(at).map_or(BoardEvent::Removed(from), |to| BoardEvent::Move { from, to }),
                );
            }
            (Gesture::Release(at), Grip::Square { origin, cell }, _) if at.distance(origin) <= ORBIT_SLOP => {
                return cell.map(BoardEvent::Tapped);
            }
            (Gesture::Key(Key::Confirm), ..) => return Some(BoardEvent::Tapped(self.cursor(view))),
            (Gesture::Key(key), ..) => return self.key(key, view, &[]),
            _ => {}
        }
        None
    }

    fn select(&mut self, cell: Cell) -> Option<BoardEvent> {
        (self.selected.replace(cell) != Some(cell)).then_some(BoardEvent::Selected(cell))
    }

    fn put_down(&mut self, to: Cell, destinations: &[Cell]) -> Option<BoardEvent> {
        Some(match self.selected.take() {
            Some(from) if destinations.contains(&to) => BoardEvent::Move { from, to },
            Some(from) => BoardEvent::Refused { from, to },
            None => BoardEvent::Tapped(to),
        })
    }

    fn key(&mut self, key: Key, view: &BoardView, destinations: &[Cell]) -> Option<BoardEvent> {
        let cursor = self.cursor(view);
        self.cursor = Some(cursor);
        let forward = if view.seat == Color::White { 1 } else { -1 };
        let (files, ranks) = match key {
            Key::Up => (0, forward),
            Key::Down => (0, -forward),
            Key::Left => (-forward, 0),
            Key::Right => (forward, 0),
            _ if self.selected == Some(cursor) => {
                self.selected = None;
                return None;
            }
            _ if self.selected.is_some_and(|from| view.partners.contains(&(from, cursor))) => {
                return self.put_down(cursor, destinations);
            }
            _ if view.may_pick_up(cursor) && !destinations.contains(&cursor) => return self.select(cursor),
            _ => return self.put_down(cursor, destinations),
        };
        self.cursor = Some(Cell {
            file: cursor.file.saturating_add_signed(files),
            rank: cursor.rank.saturating_add_signed(ranks),
        });
        None
    }
}
