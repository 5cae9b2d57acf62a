//! The one board widget. It is told the allowed destinations and knows no rules.

mod camera;
mod cell;
mod flat;
mod flourish;
mod gesture;
mod motion;
mod picker;
mod solid;
mod told;
mod typed;
mod view;

use assets::tr;
use chess_core::rules::Color;
use glam::{Vec2, Vec3, vec3};

use crate::input::Key;
use crate::scene::{BoardModel, DecalShape, Lens, Rect, Rgba};
use crate::ui::{Button, Gesture, Shortcut, Text, Ui, Widget, icon, theme};
use assets::sound::Sound;
use camera::Orbit;
pub use cell::{Cell, Grid};
pub use flourish::grain_of;
use gesture::Hand;
use motion::Motion;
use picker::Picker;
pub use told::said;
pub use view::{BoardView, Control, Facing, Man, Style};

/// The board's widget id.
pub const ID: &str = "board";
/// How long a piece takes to land.
pub const MOVE_SECONDS: f32 = 0.2;

const SELECTED: Rgba = Rgba::hex(0x52F0A0).or_safely(0x6CC4FF);
const DESTINATION: Rgba = Rgba::hex(0x0E7A45).or_safely(0x0A4CB0);
const PREMOVE_DESTINATION: Rgba = Rgba::hex(0x3556C4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Move {
        from: Cell,
        to: Cell,
    },
    /// The piece in hand was sent to a square that is not among its destinations.
    Refused {
        from: Cell,
        to: Cell,
    },
    Selected(Cell),
    /// A square was tapped with no piece in hand.
    Tapped(Cell),
    /// Under free control, its piece was dragged off the board.
    Removed(Cell),
}

#[derive(Default)]
pub struct Board {
    hand: Hand,
    motion: Motion,
    orbit: Orbit,
    picker: Picker,
    control: Control,
    knocks: u8,
    told: told::Told,
}

impl Board {
    pub fn show(&mut self, ui: &mut Ui, mut view: BoardView) -> Option<BoardEvent> {
        let angle = self.orbit.angle(ui, &view);
        let lens = camera::lens(&view, angle);
        self.picker = Picker::new(lens, &view);
        self.motion.follow(&view.men, view.grid, ui.now());
        let event = self.take_input(ui, &view);
        self.told = told::Told::of(&view, self.hand.selected);
        self.mark_hand(ui, &mut view);

        let (mut poses, flourishes) = self.motion.poses(ui, view.grid);
        if let Some((cell, at)) = self.lifted(&view) {
            poses
                .iter_mut()
                .filter(|pose| pose.man.cell == cell)
                .for_each(|pose| pose.at = at + Vec3::Y * 0.3);
        }
        if view.style.flat {
            flat::draw(ui, &view, &lens, &poses);
        } else {
            solid::draw(ui, &view, (&lens, angle), &poses);
        }
        coordinates(ui, &view, &lens);
        flourishes.iter().for_each(|flourish| flourish::draw(ui, &lens, flourish));

        let corner = Rect::new(view.rect.right() - 52.0, view.rect.y, 44.0, 44.0);
        if !self.orbit.is_default()
            && !view.style.flat
            && ui.button(corner, Button::icon_only("reset-view", tr!("board-reset-view"), icon::REPLAY))
        {
            self.orbit = Orbit::default();
        }
        self.control = view.control;
        event
    }

    /// Makes the next placement rise onto an empty board instead of sliding from this one.
    pub fn deal(&mut self) {
        self.motion.clear();
        self.hand = Hand::default();
    }

    /// Plays a move's sounds as the piece lands: a knock or `instead`, and a 5★ set's own.
    pub fn sound_landing(&mut self, ui: &mut Ui, set: &assets::sets::Set, instead: Option<Sound>) {
        self.knocks = self.knocks.wrapping_add(1);
        for sound in
            [instead.or(Some(Sound::Knock(self.knocks))), Sound::signature(set.id)].into_iter().flatten()
        {
            ui.play_after(MOVE_SECONDS * 0.7, sound);
        }
    }

    /// The place on screen this far above the middle of a square, as last shown.
    pub fn point(&self, cell: impl Into<Cell>, height: f32) -> Vec2 {
        self.picker.lens.project(self.picker.grid.centre(cell.into()) + Vec3::Y * height)
    }

    /// The upper right corner of a square, where a label covers no piece.
    pub fn corner(&self, cell: impl Into<Cell>) -> Vec2 {
        self.point(cell, 0.0) + Vec2::new(0.42, -0.4) * self.unit()
    }

    /// The width of a square in points, as last shown.
    pub fn unit(&self) -> f32 {
        self.picker.lens.scale_at(Vec3::ZERO)
    }

    /// For each square, a point that picks it.
    pub fn handles(&self) -> impl Iterator<Item = (Cell, Vec2)> {
        self.picker.grid.cells().map(|cell| (cell, self.picker.handle(cell)))
    }

    /// The square under a point on screen, as last shown.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.picker.square(point)
    }

    /// The piece in the air, and where. A pen lifts none.
    fn lifted(&self, view: &BoardView) -> Option<(Cell, Vec3)> {
        self.hand.dragged(&self.picker).filter(|_| !matches!(view.control, Control::Pen(_)))
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn told(&self) -> &told::Told {
        &self.told
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    fn take_input(&mut self, ui: &mut Ui, view: &BoardView) -> Option<BoardEvent> {
        self.hand.follow(view);
        if matches!(view.control, Control::None) {
            return None;
        }
        let mut widget = Widget::new(ID, tr!("board"), view.rect).preferred();
        if self.hand.selected.is_some() && matches!(view.control, Control::Side { .. }) {
            widget = widget.shortcut(Shortcut::Key(Key::Back));
        }
        let gesture = ui.surface(widget);
        let takes_moves = !matches!(view.control, Control::Side { ahead: true, .. });
        if let Some(text) = ui.take_typed(takes_moves) {
            let event = typed::event(&text, view);
            if event.is_none() {
                ui.toast(crate::ui::Tone::Info, tr!("typed-unknown", text = text));
            }
            return event;
        }
        let gesture = gesture?;
        if let (Gesture::Release(_) | Gesture::Cancel, Some((cell, at))) = (gesture, self.lifted(view)) {
            self.motion.drop_at(cell, at + Vec3::Y * 0.3, ui.now());
        }
        let event = self.hand.take(gesture, view, &self.picker, &mut self.orbit);
        match (event, &view.control) {
            (Some(BoardEvent::Selected(_)), _) => ui.play(Sound::Select),
            // A hero is always in hand, so a second tap would be a second move.
            (Some(BoardEvent::Move { .. }), Control::Hero { .. })
            | (Some(BoardEvent::Tapped(_)), Control::Free | Control::Squares | Control::Pen(_)) => {
                ui.ignore_second_tap()
            }
            _ => {}
        }
        event
    }

    fn mark_hand(&self, ui: &Ui, view: &mut BoardView) {
        let destinations = view.control.destinations(self.hand.selected);
        // A hero's mode marks its destinations itself, with what each would gain.
        if let (Some(selected), Control::Side { ahead, .. }) = (self.hand.selected, &view.control) {
            let color = if *ahead { PREMOVE_DESTINATION } else { DESTINATION };
            view.mark(selected, DecalShape::Fill, SELECTED.alpha(0.7));
            for &cell in &destinations {
                view.mark_destination(cell, color);
            }
        }
        let dragged_over = self.hand.dragged(&self.picker).and_then(|(_, at)| view.grid.cell_at(at));
        if let (Control::Pen(color), Some(from), Some(to)) = (&view.control, self.hand.selected, dragged_over)
            && from != to
        {
            view.arrow(from, to, *color);
        }
        let hovered = ui.hover(ID).and_then(|point| self.picker.pick(point, &destinations));
        if let Some(cell) = dragged_over.or(hovered).filter(|cell| destinations.contains(cell)) {
            view.mark(cell, DecalShape::Outline, Rgba::WHITE.alpha(0.9));
        }
        if ui.shows_focus(ID) {
            let cursor = self.hand.cursor(view);
            view.mark(cursor, DecalShape::Fill, theme::GEM.alpha(0.55));
            view.mark(cursor, DecalShape::Outline, Rgba::WHITE);
        }
    }
}

/// Files along the near edge of the frame, and ranks down its left.
fn coordinates(ui: &mut Ui, view: &BoardView, lens: &Lens) {
    let unit = lens.scale_at(Vec3::ZERO);
    if unit < 30.0 {
        return;
    }
    let style = Text::CAPTION.ungrown().bold().centred().color(theme::TEXT.alpha(0.8)).zoom(if unit < 52.0 {
        0.85
    } else {
        1.0
    });
    let edge =
        (view.grid.half() + BoardModel::FRAME * 0.52) * if view.seat == Color::White { 1.0 } else { -1.0 };
    let mut label = |at: Vec3, text: String| {
        ui.floating(|ui| ui.text(Rect::around(lens.project(at), 24.0, 16.0), &text, style))
    };
    for file in 0..view.grid.files {
        label(
            vec3(view.grid.centre(Cell { file, rank: 0 }).x, 0.0, edge.z),
            char::from(b'a' + file).to_string(),
        );
    }
    for rank in 0..view.grid.ranks {
        label(vec3(-edge.x, 0.0, view.grid.centre(Cell { file: 0, rank }).z), (rank + 1).to_string());
    }
}
