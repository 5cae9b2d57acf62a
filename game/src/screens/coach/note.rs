//! The card in which the coach speaks.

use crate::scene::{Figure, Rect, Rgba};
use crate::ui::{Text, Ui, theme};

const INSET: f32 = 12.0;
const BADGE: f32 = 28.0;

#[derive(Clone, Copy)]
pub enum Badge {
    Icon(Figure),
    Sign(&'static str),
    Waiting,
}

pub struct Note {
    pub badge: Badge,
    pub color: Rgba,
    pub title: String,
    pub body: String,
    /// A quiet last line, which is left out where there is no room.
    pub footnote: String,
}

impl Note {
    pub fn new(icon: Figure, color: Rgba, title: impl Into<String>, body: impl Into<String>) -> Note {
        Note {
            badge: Badge::Icon(icon),
            color,
            title: title.into(),
            body: body.into(),
            footnote: String::new(),
        }
    }

    pub fn waiting(title: impl Into<String>, body: impl Into<String>) -> Note {
        Note {
            badge: Badge::Waiting,
            color: theme::QUIET,
            title: title.into(),
            body: body.into(),
            footnote: String::new(),
        }
    }

    pub fn footnote(self, footnote: impl Into<String>) -> Note {
        Note { footnote: footnote.into(), ..self }
    }

    /// All that it says, for a screen reader and the probe.
    pub fn spoken(&self) -> String {
        format!("{}. {}", self.title.trim_end_matches(['.', '!', '?']), self.body)
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect) {
        ui.panel(rect);
        ui.tint(rect, self.color.alpha(0.7));
        let mut inside = rect.inset_xy(INSET, if rect.h < 110.0 { 6.0 } else { INSET });
        let mut head = inside.cut_top(BADGE);
        self.badge(ui, head.cut_left(BADGE));
        head.cut_left(10.0);
        ui.text(
            head,
            &self.title,
            if Text::HEADING.width(&self.title) <= head.w { Text::HEADING } else { Text::BODY.bold() },
        );
        inside.cut_top(4.0);
        let style = if Text::BODY.height(&self.body, inside.w) <= inside.h + 2.0 {
            Text::BODY
        } else {
            Text::CAPTION
        };
        ui.clipped(rect, |ui| ui.flow(&mut inside, &self.body, style));
        if inside.h >= Text::CAPTION.line_height() {
            ui.text(inside.cut_bottom(Text::CAPTION.line_height()), &self.footnote, Text::CAPTION.quiet());
        }
    }

    fn badge(&self, ui: &mut Ui, rect: Rect) {
        match self.badge {
            Badge::Waiting => ui.spinner(rect.centre(), 9.0),
            Badge::Sign(sign) => sign_badge(ui, rect, sign, self.color),
            Badge::Icon(figure) => {
                ui.disc(rect.centre(), BADGE / 2.0, self.color);
                ui.icon(rect.centre(), 18.0, figure, theme::INK);
            }
        }
    }
}

/// An annotation sign on a disc that fills the height of `rect`.
pub fn sign_badge(ui: &mut Ui, rect: Rect, sign: &str, color: Rgba) {
    ui.disc(rect.centre(), rect.h / 2.0, color);
    let style = if rect.h < BADGE { Text::CAPTION } else { Text::BODY };
    ui.text(rect, sign, style.bold().centred().color(theme::INK));
}

/// Says each new note to a screen reader, once.
#[derive(Default)]
pub struct Voice {
    pub said: String,
}

impl Voice {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, note: &Note) {
        note.show(ui, rect);
        let words = note.spoken();
        if words != self.said && !matches!(note.badge, Badge::Waiting) {
            ui.announce(words.clone());
            self.said = words;
        }
    }
}
