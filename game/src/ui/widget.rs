//! The list of what can be pressed, and what reaches each entry.

use glam::Vec2;

use super::{Ui, theme};
use crate::input::Key;
use crate::scene::Rect;
use assets::sound::Sound;

#[derive(Clone, Debug)]
pub struct Widget {
    pub id: String,
    pub label: String,
    pub rect: Rect,
    /// The part of `rect` that a scrolling list leaves in view.
    pub visible: Rect,
    pub enabled: bool,
    pub(super) kind: Kind,
    pub(super) shortcut: Option<Shortcut>,
    /// Takes the focus when nothing else has it.
    pub(super) preferred: bool,
    /// It steps through something, so that each of several quick taps counts.
    pub(super) repeats: bool,
    /// It spends or destroys, so that neither a run of taps nor the focus may stray onto it.
    pub spends: bool,
    pub(super) list: Option<String>,
    pub state: State,
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        allow(dead_code, reason = "a page's mirror reads it")
    )]
    pub(super) texts_before: usize,
}

/// What a screen reader is told of a control, besides its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Plain,
    Switch(bool),
    Choice(bool),
    /// From 0 to 1.
    Slider(f32),
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Button,
    /// Follows the pointer and takes the left and right arrows.
    Slider,
    /// Follows the pointer and takes every arrow: a board.
    Surface,
    /// A scrolling list, which lies under its rows.
    List,
    /// Catches taps, but never the focus.
    Backdrop,
}

/// A key that presses a button wherever the focus is. If two buttons share one, the later has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Key(Key),
    Char(char),
}

/// What the player did to a widget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Activate,
    Press(Vec2),
    Drag(Vec2),
    Release(Vec2),
    Cancel,
    Key(Key),
    /// A screen reader chose the square with this file and rank.
    Pick(u8, u8),
}

/// How a pressable thing should look, and whether it was used.
#[derive(Clone, Copy)]
pub struct Response {
    pub activated: bool,
    pub hovered: bool,
    pub held: bool,
}

impl Widget {
    pub fn new(id: impl Into<String>, label: impl Into<String>, rect: Rect) -> Widget {
        let (id, label) = (id.into(), label.into());
        Widget {
            id,
            label,
            rect,
            visible: rect,
            enabled: true,
            kind: Kind::Button,
            shortcut: None,
            preferred: false,
            repeats: false,
            spends: false,
            list: None,
            state: State::Plain,
            texts_before: 0,
        }
    }

    pub fn enabled(self, enabled: bool) -> Widget {
        Widget { enabled, ..self }
    }

    pub fn state(self, state: State) -> Widget {
        Widget { state, ..self }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_preferred(&self) -> bool {
        self.preferred
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Widget {
        Widget { shortcut: Some(shortcut), ..self }
    }

    /// Takes the focus when nothing else has it.
    pub fn preferred(self) -> Widget {
        Widget { preferred: true, ..self }
    }

    /// Whether a tap on it does something by itself, as on a button.
    pub fn is_control(&self) -> bool {
        matches!(self.kind, Kind::Button | Kind::Slider)
    }

    pub(super) fn takes_every_tap(&self) -> bool {
        self.repeats || self.kind != Kind::Button
    }
}

impl Ui {
    pub(super) fn register(&mut self, widget: Widget) -> Option<Gesture> {
        if self.is_measuring {
            return None;
        }
        // A widget under a dialog may share an id with one on it.
        let is_reachable = widget.enabled && self.layer >= self.top_layer;
        let gesture =
            self.signal.take_if(|(id, _)| *id == widget.id && is_reachable).map(|(_, gesture)| gesture);
        self.widgets.push(Widget {
            visible: widget.rect.intersect(self.clip),
            list: self.list.clone(),
            texts_before: self.transcript.written.len(),
            ..widget
        });
        gesture
    }

    /// Something pressable that its caller draws.
    pub fn pressable(&mut self, widget: Widget) -> Response {
        let hovered = widget.enabled && self.pointer.hovered.as_ref() == Some(&widget.id);
        let held = widget.enabled && self.pointer.holds(&widget.id);
        let activated = self.register(widget) == Some(Gesture::Activate);
        if activated {
            self.play(Sound::Tap);
        }
        Response { activated, hovered, held }
    }

    /// An area that follows the pointer and, with the focus, takes the arrows and Enter. Its caller shows the
    /// focus, by [`Ui::shows_focus`].
    pub fn surface(&mut self, widget: Widget) -> Option<Gesture> {
        self.register(Widget { kind: Kind::Surface, ..widget })
    }

    /// An area that follows the pointer and, with the focus, takes the left and right arrows.
    pub fn scrubber(&mut self, widget: Widget) -> Option<Gesture> {
        let state = if widget.state == State::Plain { State::Slider(0.5) } else { widget.state };
        self.register(Widget { kind: Kind::Slider, state, ..widget })
    }

    /// True when the player taps anywhere that no later widget covers.
    pub fn tap_anywhere(&mut self, id: &str) -> bool {
        self.register(Widget { kind: Kind::Backdrop, ..Widget::new(id, "", self.window()) }).is_some()
    }

    /// Makes everything described so far unreachable, as under a dialog.
    pub fn block_input(&mut self) {
        self.widgets.clear();
        self.layer += 1;
        self.transcript.covered = self.transcript.written.len();
        self.transcript.raise_plane();
    }

    /// A panel that can be pressed. Its caller draws on it.
    pub fn card(&mut self, widget: Widget) -> bool {
        let rect = widget.rect;
        let response = self.pressable(widget);
        self.panel(rect);
        self.press_feedback(rect, theme::RADIUS, response);
        response.activated
    }
}
