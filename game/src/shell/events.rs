//! Turns the window's events, in their order, into the app's inputs.

use glam::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::host::FocusLoss;
use crate::effect::Effect;
use crate::input::{Input, Key};

/// Linux counts notches, Windows 120ths of a notch, and the others pixels.
const PIXELS_PER_WHEEL_UNIT: f32 = if cfg!(target_os = "linux") {
    60.0
} else if cfg!(target_os = "windows") {
    0.5
} else {
    1.0
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

type Frame = Box<dyn FnMut(&mut Translator)>;

pub struct Translator {
    focus_loss: FocusLoss,
    pub density: f32,
    /// What draws, where miniquad calls this directly.
    pub frame: Option<Frame>,
    pressed: Option<Pointer>,
    hidden: bool,
    inputs: Vec<Input>,
    shortcuts: Vec<Effect>,
}

impl Translator {
    pub fn new(focus_loss: FocusLoss) -> Translator {
        let (inputs, shortcuts) = (Vec::new(), Vec::new());
        Translator { focus_loss, density: 1.0, frame: None, pressed: None, hidden: false, inputs, shortcuts }
    }

    /// The inputs since the last call, and the effects that keyboard shortcuts asked for.
    pub fn take(&mut self) -> (Vec<Input>, Vec<Effect>) {
        (std::mem::take(&mut self.inputs), std::mem::take(&mut self.shortcuts))
    }

    fn point(&self, x: f32, y: f32) -> Vec2 {
        Vec2::new(x, y) / self.density
    }

    fn press(&mut self, pointer: Pointer, at: Vec2) {
        self.window_restored_event();
        let second_pointer = self.pressed.is_some_and(|first| first != pointer);
        self.cancel();
        if !second_pointer {
            self.pressed = Some(pointer);
            self.inputs.push(Input::Press(at));
        }
    }

    fn release(&mut self, pointer: Pointer, at: Vec2) {
        if self.pressed.take_if(|pressed| *pressed == pointer).is_some() {
            self.inputs.push(Input::Release(at));
        }
    }

    fn cancel(&mut self) {
        if self.pressed.take().is_some() {
            self.inputs.push(Input::Cancel);
        }
    }

    /// macroquad reports a release when a drag comes back into the window, though the button is held.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn take_back_release(&mut self) {
        let last_release = self.inputs.iter().rposition(|input| matches!(input, Input::Release(_)));
        if let (None, Some(index)) = (self.pressed, last_release) {
            self.inputs.remove(index);
            self.pressed = Some(Pointer::Mouse);
        }
    }
}

impl EventHandler for Translator {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if let Some(mut frame) = self.frame.take() {
            frame(self);
            self.frame = Some(frame);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if matches!(self.pressed, None | Some(Pointer::Mouse)) {
            self.inputs.push(Input::Move(self.point(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.inputs.push(Input::Scroll(-y * PIXELS_PER_WHEEL_UNIT));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.press(Pointer::Mouse, self.point(x, y)),
            // As on the big chess sites, another button puts a dragged piece back.
            _ => self.cancel(),
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.release(Pointer::Mouse, self.point(x, y)),
            // The mouse came back into the window, and was released outside it.
            MouseButton::Unknown => self.cancel(),
            MouseButton::Middle | MouseButton::Right => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let (finger, at) = (Pointer::Finger(id), self.point(x, y));
        match phase {
            TouchPhase::Started => self.press(finger, at),
            _ if self.pressed != Some(finger) => {}
            TouchPhase::Moved => self.inputs.push(Input::Move(at)),
            TouchPhase::Ended => self.release(finger, at),
            TouchPhase::Cancelled => self.cancel(),
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // A space comes from its key, which every platform reports.
        if !(character.is_control() || character == ' ' || modifiers.ctrl || modifiers.logo) {
            self.inputs.push(Input::Char(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let key = match code {
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Tab if modifiers.alt || modifiers.logo => return,
            KeyCode::Tab if modifiers.shift => Key::Previous,
            KeyCode::Tab => Key::Next,
            KeyCode::Backspace => Key::Erase,
            // A held Enter would spend gems on one pull after another.
            _ if repeat => return,
            KeyCode::Enter | KeyCode::KpEnter => Key::Confirm,
            KeyCode::Space => return self.inputs.push(Input::Char(' ')),
            KeyCode::Escape | KeyCode::Back => Key::Back,
            KeyCode::V if modifiers.ctrl || modifiers.logo => {
                return self.shortcuts.push(Effect::RequestPaste);
            }
            KeyCode::F11 => return self.shortcuts.push(Effect::ToggleFullscreen),
            _ => return,
        };
        self.window_restored_event();
        self.inputs.push(Input::Key(key));
    }

    fn window_minimized_event(&mut self) {
        self.cancel();
        if self.focus_loss == FocusLoss::Hides && !std::mem::replace(&mut self.hidden, true) {
            self.inputs.push(Input::Hidden);
        }
    }

    fn window_restored_event(&mut self) {
        if std::mem::take(&mut self.hidden) {
            self.inputs.push(Input::Shown);
        }
    }
}

#[cfg(test)]
#[path = "events_tests.rs"]
mod tests;
