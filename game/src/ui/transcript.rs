//! What a pass has written, and where: for the probe, and for the test that no text is cut off or overlaps.

use super::{Text, Ui};
use crate::scene::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Whole,
    CutShort,
    /// It runs on below the room that it was given.
    Overflows,
    BreaksAWord,
}

/// Where something was drawn.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), allow(dead_code, reason = "the layout test reads these"))]
pub(super) struct Place {
    pub rect: Rect,
    pub clip: Rect,
    pub scrolls: bool,
    /// Things on different planes may cover each other, as a dialog does a screen.
    pub plane: u16,
}

#[cfg_attr(not(test), allow(dead_code, reason = "the layout test reads these"))]
pub(super) struct Written {
    pub place: Place,
    pub text: String,
    /// The part of `text` that is in view.
    shown: String,
    pub style: Text,
    pub fit: Fit,
    #[cfg_attr(
        not(any(test, target_arch = "wasm32")),
        allow(dead_code, reason = "a page's mirror reads it")
    )]
    pub is_floating: bool,
}

#[derive(Default)]
pub(super) struct Transcript {
    pub written: Vec<Written>,
    /// Panels and buttons, whose edges no text may cross.
    pub frames: Vec<Place>,
    /// How many of the texts lie under a dialog.
    pub covered: usize,
    is_floating: bool,
    plane: u16,
    planes: u16,
}

impl Transcript {
    pub fn clear(&mut self) {
        self.written.clear();
        self.frames.clear();
        (self.plane, self.planes, self.covered) = (0, 0, 0);
    }

    pub fn raise_plane(&mut self) {
        self.planes += 1;
        self.plane = self.planes;
    }
}

impl Ui {
    /// The strings of the last pass that can be seen, from back to front. A paragraph is one string.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.transcript.written.iter().map(|written| written.shown.as_str()).filter(|text| !text.is_empty())
    }

    /// Draws something that is meant to lie over the rest, such as a badge or a passing message.
    pub fn floating<T>(&mut self, inside: impl FnOnce(&mut Ui) -> T) -> T {
        let under = self.transcript.plane;
        self.transcript.raise_plane();
        let was_floating = std::mem::replace(&mut self.transcript.is_floating, true);
        let result = inside(self);
        (self.transcript.plane, self.transcript.is_floating) = (under, was_floating);
        result
    }

    /// Notes that a panel drawn over `rect` hides the strings that lie wholly under it.
    pub(super) fn cover_texts(&mut self, rect: Rect) {
        let is_under = |place: Rect| rect.contains(place.at(0.0, 0.0)) && rect.contains(place.at(1.0, 1.0));
        for written in self.transcript.written.iter_mut().filter(|written| is_under(written.place.rect)) {
            written.shown.clear();
        }
    }

    pub(super) fn transcribe(&mut self, rect: Rect, text: &str, shown: &str, style: Text, fit: Fit) {
        if !self.is_measuring && self.opacity * style.color.a > 0.0 && !text.trim().is_empty() {
            let (text, shown) = (text.to_owned(), shown.trim().replace(char::is_control, " "));
            self.transcript.written.push(Written {
                place: self.place(rect),
                text,
                shown,
                style,
                fit,
                is_floating: self.transcript.is_floating,
            });
        }
    }

    pub(super) fn note_frame(&mut self, rect: Rect) {
        if !self.is_measuring {
            self.transcript.frames.push(self.place(rect));
        }
    }

    fn place(&self, rect: Rect) -> Place {
        Place { rect, clip: self.clip, scrolls: self.list.is_some(), plane: self.transcript.plane }
    }
}
