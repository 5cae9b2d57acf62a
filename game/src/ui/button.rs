//! Buttons.

use assets::messages::number;

use super::widget::{Shortcut, Widget};
use super::{Text, Ui, icon, theme};
use crate::input::Key;
use crate::scene::{Figure, Rect, Rgba};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    Primary,
    Danger,
    Quiet,
    Selected,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Row,
    IconOnly,
    IconAbove,
}

#[derive(Clone)]
pub struct Button {
    id: String,
    label: String,
    pub(super) is_shown: bool,
    is_verbatim: bool,
    icon: Option<Figure>,
    price: Option<(Figure, u32)>,
    look: Look,
    layout: Layout,
    enabled: bool,
    repeats: bool,
    spends: bool,
    shortcut: Option<Shortcut>,
}

impl Button {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Button {
        Button {
            id: id.into(),
            label: label.into(),
            is_shown: true,
            is_verbatim: false,
            icon: None,
            price: None,
            look: Look::Plain,
            layout: Layout::Row,
            enabled: true,
            repeats: false,
            spends: false,
            shortcut: None,
        }
    }

    /// An icon alone. The label is for the probe and screen readers.
    pub fn icon_only(id: impl Into<String>, label: impl Into<String>, icon: Figure) -> Button {
        Button { layout: Layout::IconOnly, ..Button::new(id, label).icon(icon) }
    }

    /// An icon above a small label, for toolbars about 56 high.
    pub fn tool(id: impl Into<String>, label: impl Into<String>, icon: Figure) -> Button {
        Button { layout: Layout::IconAbove, ..Button::new(id, label).icon(icon) }
    }

    /// The one main action on a screen. It has the focus to begin with, unless it spends.
    pub fn primary(self) -> Self {
        Button { look: Look::Primary, ..self }
    }

    pub fn danger(self) -> Self {
        Button { look: Look::Danger, ..self.spends() }
    }

    /// It uses something up for good, so neither a run of taps nor the focus may stray onto it.
    pub fn spends(self) -> Self {
        Button { spends: true, ..self }
    }

    /// It steps through something, so each of several quick taps counts.
    pub fn repeats(self) -> Self {
        Button { repeats: true, ..self }
    }

    /// With no background.
    pub fn quiet(self) -> Self {
        Button { look: Look::Quiet, ..self }
    }

    /// Lit while the thing that it switches is on.
    pub fn selected(self, selected: bool) -> Self {
        if selected { Button { look: Look::Selected, ..self } } else { self }
    }

    pub fn icon(self, icon: Figure) -> Self {
        Button { icon: Some(icon), ..self }
    }

    pub fn costs_gems(self, gems: u32) -> Self {
        Button { price: Some((icon::GEM, gems)), ..self.spends() }
    }

    pub fn costs_shards(self, shards: u32) -> Self {
        Button { price: Some((icon::SHARD, shards)), ..self.spends() }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }

    /// Leaves it out of a row of buttons unless `is_shown`.
    pub fn shown(self, is_shown: bool) -> Self {
        Button { is_shown, ..self }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Its label holds a name from outside, and may be cut short.
    pub fn verbatim(self) -> Self {
        Button { is_verbatim: true, ..self }
    }

    /// Leaves only its icon.
    pub fn compact_if(self, is_crowded: bool) -> Self {
        if is_crowded { Button { layout: Layout::IconOnly, ..self } } else { self }
    }

    pub fn primary_if(self, is_main: bool) -> Self {
        if is_main { self.primary() } else { self }
    }

    /// The least width at which its label is one line of full size.
    pub fn width(&self) -> f32 {
        match self.layout {
            Layout::IconOnly => theme::BUTTON,
            Layout::IconAbove => (Text::CAPTION.width(&self.label) + theme::GAP).max(theme::BUTTON),
            Layout::Row => (self.text_width(Text::BODY.bold()) + theme::PAD).max(theme::BUTTON),
        }
    }

    /// The width that it keeps to in a row, if it does not share what the row has to spare.
    pub(super) fn fixed_width(&self, beside_labels: bool) -> Option<f32> {
        match self.layout {
            Layout::IconOnly if beside_labels => Some(theme::BUTTON),
            Layout::IconAbove if beside_labels => Some(self.width().max(68.0)),
            Layout::IconOnly | Layout::IconAbove | Layout::Row => None,
        }
    }

    pub(super) fn is_label(&self) -> bool {
        self.layout == Layout::Row
    }

    fn text_width(&self, style: Text) -> f32 {
        style.width(&self.label) + self.price.map_or(0.0, |(_, amount)| 30.0 + style.width(&number(amount)))
    }

    /// Escape and Android's Back press it too.
    pub fn back(self) -> Self {
        self.key(Key::Back)
    }

    pub fn key(self, key: Key) -> Self {
        Button { shortcut: Some(Shortcut::Key(key)), ..self }
    }

    /// Typing this lower-case character presses it too.
    pub fn letter(self, character: char) -> Self {
        Button { shortcut: Some(Shortcut::Char(character)), ..self }
    }
}

impl Ui {
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let widget = Widget::new(&button.id, &button.label, rect).enabled(button.enabled);
        let response = self.pressable(Widget {
            shortcut: button.shortcut,
            preferred: button.look == Look::Primary && !button.spends,
            repeats: button.repeats || matches!(button.shortcut, Some(Shortcut::Key(Key::Left | Key::Right))),
            spends: button.spends,
            state: if button.look == Look::Selected {
                super::State::Choice(true)
            } else {
                super::State::Plain
            },
            ..widget
        });
        self.note_frame(rect);
        let rect = if response.held { rect.inset(1.0) } else { rect };
        let look = if button.enabled || button.look == Look::Quiet { button.look } else { Look::Plain };
        let ink = self.button_face(rect, look);
        self.press_feedback(rect, theme::CONTROL_RADIUS, response);
        self.button_label(rect, &button, if button.enabled { ink } else { theme::QUIET.alpha(0.6) });
        response.activated
    }

    /// Draws the background, and returns the colour to write on it.
    fn button_face(&mut self, rect: Rect, look: Look) -> Rgba {
        let radius = theme::CONTROL_RADIUS;
        let (fill, edge, ink) = match look {
            Look::Quiet => return theme::TEXT.mix(theme::QUIET, 0.4),
            Look::Plain => (theme::RAISED, theme::HAIRLINE.mix(theme::QUIET, 0.12), theme::TEXT),
            Look::Selected => (theme::RAISED.mix(theme::GOLD, 0.14), theme::GOLD, theme::GOLD),
            Look::Danger => {
                (theme::PANEL.mix(theme::DANGER, 0.2), theme::DANGER, theme::DANGER.mix(theme::TEXT, 0.55))
            }
            Look::Primary => {
                self.shadow(rect, radius, 12.0, theme::GOLD.alpha(0.22));
                self.gradient(rect, radius, Rgba::hex(0xFBD877), Rgba::hex(0xE9AE35));
                self.outline(rect, radius, 1.0, Rgba::hex(0xFFEDB5).alpha(0.7));
                return theme::INK;
            }
        };
        self.gradient(rect, radius, fill, fill.mix(theme::PANEL, 0.4));
        self.outline(rect, radius, 1.0, edge);
        ink
    }

    fn button_label(&mut self, rect: Rect, button: &Button, ink: Rgba) {
        match (button.layout, button.icon) {
            (Layout::IconOnly, Some(icon)) => self.icon(rect.centre(), 24.0, icon, ink),
            (Layout::IconAbove, Some(icon)) => {
                let mut block = rect.limited(rect.w - 4.0, 40.0);
                self.icon(block.cut_top(24.0).centre(), 22.0, icon, ink);
                self.text(block.shifted(0.0, 1.0), &button.label, Text::CAPTION.centred().color(ink));
            }
            // The price goes under the label.
            _ if button.price.is_some() && button.text_width(Text::BODY.bold()) > rect.w - theme::GAP => {
                let (style, mut block) =
                    (Text::CAPTION.bold().color(ink).centred(), rect.limited(rect.w - 4.0, 36.0));
                self.text(block.cut_top(18.0), &button.label, style);
                if let Some((icon, amount)) = button.price {
                    self.labelled_icon(block, 0.5, (icon, ink), number(amount), style);
                }
            }
            _ => {
                let is_grand = rect.h >= 56.0
                    && button.price.is_none()
                    && button.text_width(Text::HEADING) <= rect.w - theme::PAD;
                let style = if is_grand { Text::HEADING } else { Text::BODY.bold() }.color(ink).centred();
                let text_width = button.text_width(style);
                // The words matter more than the picture when a button is narrow.
                let icon = button.icon.filter(|_| text_width + 28.0 <= rect.w - theme::PAD);
                let mut row =
                    rect.limited((text_width + icon.map_or(0.0, |_| 28.0)).min(rect.w - theme::GAP), rect.h);
                if let Some(icon) = icon {
                    self.icon(row.cut_left(28.0).at(10.0 / 28.0, 0.5), 20.0, icon, ink);
                }
                if let Some((icon, amount)) = button.price {
                    self.trailing(&mut row, number(amount), style, 2.0);
                    self.icon(row.cut_right(20.0).centre(), 18.0, icon, ink);
                    row.cut_right(theme::GAP - 0.1);
                }
                self.text(row, &button.label, Text { is_verbatim: button.is_verbatim, ..style });
            }
        }
    }
}
