//! Short messages that come and go, clear of the header and of the buttons at the foot.

use std::collections::VecDeque;

use super::{Moment, Text, Ui, ease_out, icon, theme};
use crate::scene::{Rect, Rgba};

const FADE: f32 = 0.2;
const MOST: usize = 3;
/// What is left free for a header or a toolbar.
const MARGIN: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Good,
    Warning,
}

#[derive(Clone)]
struct Toast {
    text: String,
    tone: Tone,
    shown: Moment,
}

impl Toast {
    /// Long enough to read.
    fn seconds(&self) -> f32 {
        1.6 + self.text.chars().count() as f32 * 0.045
    }
}

#[derive(Default)]
pub(super) struct Toasts(VecDeque<Toast>);

impl Ui {
    pub fn toast(&mut self, tone: Tone, text: impl Into<String>) {
        let toast = Toast { text: text.into(), tone, shown: self.now() };
        self.announce(&toast.text);
        self.toasts.0.retain(|old| old.text != toast.text);
        self.toasts.0.push_front(toast);
        self.toasts.0.truncate(MOST);
    }

    /// The messages on screen, newest first.
    pub fn toasts(&self) -> impl Iterator<Item = &str> {
        self.toasts.0.iter().map(|toast| toast.text.as_str())
    }

    pub(super) fn draw_toasts(&mut self) {
        let mut toasts = std::mem::take(&mut self.toasts.0);
        toasts.retain(|toast| self.since(toast.shown) < toast.seconds());
        let mut room = self.area();
        // On its side, a screen has its board at the left, where a message would cover the far pieces.
        if !self.is_portrait() {
            room = room.cut_right((room.w * 0.32).max(300.0));
        }
        room.cut_top(MARGIN);
        room.cut_bottom(MARGIN + theme::PAD);
        for toast in &toasts {
            self.keep_ticking();
            let leaves = toast.shown.after(toast.seconds() - FADE);
            let gone = if self.since(leaves) > 0.0 && !self.reduced_motion() {
                self.flourish(leaves, FADE)
            } else {
                0.0
            };
            let arrived = ease_out(self.flourish(toast.shown, FADE));
            let width = (Text::BODY.width(&toast.text) + 1.0).min(room.w.min(560.0) - 80.0);
            let height = Text::BODY.height(&toast.text, width) + 24.0 + theme::GAP;
            let slot = if self.layer > 0 { room.cut_top(height) } else { room.cut_bottom(height) };
            let rect = Rect::around(slot.centre(), width + 64.0, height - theme::GAP);
            if slot.h >= height {
                self.faded(arrived - gone, |ui| {
                    ui.floating(|ui| ui.draw_toast(toast, rect.shifted(0.0, 8.0 * (1.0 - arrived))))
                });
            }
        }
        self.toasts.0 = toasts;
    }

    fn draw_toast(&mut self, toast: &Toast, mut rect: Rect) {
        let (figure, color) = match toast.tone {
            Tone::Info => (icon::INFO, theme::GEM),
            Tone::Good => (icon::CHECK, theme::GOOD),
            Tone::Warning => (icon::WARNING, theme::GOLD),
        };
        let width = rect.w - 64.0;
        self.shadow(rect, theme::RADIUS, 14.0, Rgba::BLACK.alpha(0.55));
        self.fill(rect, theme::RADIUS, theme::RAISED);
        self.outline(rect, theme::RADIUS, 1.0, color.alpha(0.7));
        self.icon(rect.cut_left(48.0).at(0.54, 0.5), 20.0, figure, color);
        self.paragraph(Rect { w: width, ..rect.inset_xy(0.0, 12.0) }, &toast.text, Text::BODY);
    }
}
