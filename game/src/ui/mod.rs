//! The UI kit that every screen is built from.
//!
//! It is immediate: a screen describes itself once for each input and once more for the picture. A widget
//! call draws the widget, lists it for hit-testing, focus and the probe, and says whether it was used.

mod board_question;
mod button;
mod button_row;
mod character;
mod controls;
mod dialog;
mod display;
mod double_tap;
#[cfg(any(test, target_arch = "wasm32"))]
mod entries;
mod field;
#[cfg(test)]
mod flaws;
mod focus;
pub mod icon;
mod layout;
mod paint;
mod pointer;
mod scroll;
mod showcase;
pub mod sparks;
pub mod symbol;
#[cfg(test)]
mod tests;
mod text;
pub mod theme;
mod time;
mod toast;
mod transcript;
mod widget;
mod writing;

use std::collections::HashMap;

use assets::sound::Sound;
use glam::{Vec2, vec2};

use crate::effect::Effect;
use crate::input::{Input, Key, Viewport};
use crate::scene::{Rect, Scene};

pub use button::Button;
pub use character::Act;
pub use dialog::{Answer, Dialog, Question};
#[cfg(any(test, target_arch = "wasm32"))]
pub use entries::Entry;
pub use showcase::Showcase;
pub use text::Text;
pub use time::{Moment, ease_in_out, ease_out, overshoot};
pub use toast::Tone;
pub use widget::{Gesture, Shortcut, State, Widget};

#[derive(Default)]
pub struct Ui {
    scene: Scene,
    /// The part of the window that cutouts and system bars leave free, in points.
    area: Rect,
    /// Window pixels to the point.
    zoom: f32,
    clip: Rect,
    opacity: f32,
    clock: time::Clock,
    widgets: Vec<Widget>,
    transcript: transcript::Transcript,
    /// Nothing is drawn or pressed while a column is described only to learn its height.
    is_measuring: bool,
    /// What the row being measured has been asked to hold.
    row_height: f32,
    /// The input that this pass is for, and the id of the widget that it reached.
    signal: Option<(String, Gesture)>,
    /// How many dialogs this pass has raised so far, and how many the last pass did.
    layer: u8,
    top_layer: u8,
    pointer: pointer::Pointer,
    focus: focus::Focus,
    field: field::Field,
    last_tap: Option<double_tap::Tap>,
    last_pass: Moment,
    screens_shown: u32,
    scrolls: HashMap<String, scroll::Scroll>,
    /// Where the lists stood on each screen under this one, from home up.
    covered_scrolls: Vec<HashMap<String, scroll::Scroll>>,
    /// The scrolling list being described.
    list: Option<String>,
    toasts: toast::Toasts,
    /// A move that has been typed, until a board takes it.
    pub typed: Option<String>,
    has_safe_colours: bool,
    /// The place of a result's panel in this pass, and in the last.
    result: [Option<Rect>; 2],
    /// What a victory throws up.
    pub celebration: &'static assets::flourishes::Flourish,
    sounds: Vec<(Moment, Sound)>,
    effects: Vec<Effect>,
}

impl Ui {
    /// Where a screen may lay itself out.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.scene.size.x, self.scene.size.y)
    }

    pub fn is_portrait(&self) -> bool {
        self.area.w < self.area.h * 1.1
    }

    /// A phone on its side, where height is scarce.
    pub fn is_short(&self) -> bool {
        self.area.h < 520.0
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_after(0.0, sound);
    }

    /// Plays a sound in step with an animation, such as a piece landing.
    pub fn play_after(&mut self, seconds: f32, sound: Sound) {
        let seconds = if self.reduced_motion() { 0.0 } else { seconds };
        self.sounds.push((self.now().after(seconds), sound));
    }

    /// Says something to a screen reader.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.request(Effect::Announce(text.into()));
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}

/// What the app calls around a screen.
impl Ui {
    pub fn resize(&mut self, viewport: Viewport) {
        let pixels = viewport.size.max(Vec2::ONE);
        // Layouts are drawn for sizes between these; outside them the whole picture is scaled.
        let (smallest, largest) = if pixels.x < pixels.y * 1.1 {
            (vec2(360.0, 640.0), vec2(460.0, 860.0))
        } else {
            (vec2(640.0, 360.0), vec2(1280.0, 720.0))
        };
        self.zoom = (pixels / smallest).min_element().min(1.0) * (pixels / largest).min_element().max(1.0);
        self.scene.size = pixels / self.zoom;
        let [left, top, right, bottom] = viewport.insets.map(|inset| inset / self.zoom);
        self.area = Rect::new(left, top, self.scene.size.x - left - right, self.scene.size.y - top - bottom);
    }

    /// `growth` is the share by which text is enlarged.
    pub fn set_legibility(&mut self, growth: f32, has_safe_colours: bool) {
        text::GROWTH.set(growth);
        self.has_safe_colours = has_safe_colours;
    }

    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Aims an input at the widgets of the last pass. Returns false if none of them wanted it.
    pub fn route(&mut self, input: &Input) -> bool {
        if self.field.take(input) {
            return true;
        }
        self.signal = match *input {
            Input::Press(at) => self.press(at / self.zoom),
            Input::Move(at) => self.drag(at / self.zoom),
            Input::Release(at) => self.release(at / self.zoom),
            Input::Cancel | Input::Hidden | Input::Resize(_) => self.cancel_press(),
            Input::Scroll(pixels) => self.wheel(pixels / self.zoom),
            Input::Key(Key::Confirm) | Input::Char(' ') => self.enter(),
            Input::Key(Key::Erase) => None,
            Input::Assisted(ref id, assist) => self.assist(id, assist),
            Input::Typed(ref text) => {
                self.typed = Some(text.clone());
                return true;
            }
            Input::Key(key) => {
                self.last_tap = None;
                self.key(key)
            }
            Input::Char(character) => self.letter(character),
            _ => None,
        };
        self.signal.is_some()
    }

    pub fn begin_pass(&mut self) {
        self.scene.items.clear();
        self.widgets.clear();
        self.transcript.clear();
        self.field.is_open = false;
        self.result = [None, self.result[0]];
        self.top_layer = std::mem::take(&mut self.layer);
        self.clip = self.window();
        self.opacity = 1.0;
        self.clock.begin_pass();
        self.backdrop(1.0);
    }

    pub fn end_pass(&mut self) {
        self.signal = None;
        self.draw_focus();
        self.draw_toasts();
        self.wait_out_tap();
        if !self.sounds.is_empty() {
            self.keep_drawing();
        }
    }

    /// Makes way for the screen that is `depth` above home. Unless it `is_new`, its lists are as it left them.
    pub fn change_screen(&mut self, depth: usize, is_new: bool) {
        self.cancel_press();
        self.focus.forget();
        self.screens_shown += 1;
        self.result = [None; 2];
        self.covered_scrolls.push(std::mem::take(&mut self.scrolls));
        if let Some(scrolls) = self.covered_scrolls.get_mut(depth).filter(|_| !is_new) {
            self.scrolls = std::mem::take(scrolls);
        }
        self.covered_scrolls.truncate(depth);
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn widgets(&self) -> &[Widget] {
        &self.widgets
    }

    /// What the screens asked of the shell, with the sounds that are now due unless `volume` is zero.
    pub fn take_effects(&mut self, volume: f32) -> Vec<Effect> {
        let now = self.now();
        let due =
            self.sounds.extract_if(.., |(at, _)| *at <= now).map(|(_, sound)| Effect::Play { sound, volume });
        self.effects.extend(due.filter(|_| volume > 0.0));
        std::mem::take(&mut self.effects)
    }
}
