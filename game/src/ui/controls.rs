//! Tabs, switches and sliders.

use glam::vec2;

use super::button_row::shares;
use super::widget::{Gesture, State, Widget};
use super::{Text, Ui, icon, theme};
use crate::input::Key;
use crate::scene::{Rect, Rgba};

impl Ui {
    /// One of a few choices, side by side. Each gets the id `ID-N`, from 0. Returns the one that was pressed.
    pub fn tabs(&mut self, rect: Rect, id: &str, labels: &[String], selected: usize) -> Option<usize> {
        self.fill(rect, theme::CONTROL_RADIUS, theme::SUNKEN);
        self.outline(rect, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
        let roomy =
            labels.iter().all(|label| Text::BODY.bold().width(label) < rect.w / labels.len() as f32 - 14.0);
        let style = if roomy { Text::BODY } else { Text::CAPTION }.centred();
        let needs: Vec<f32> = labels.iter().map(|label| style.bold().width(label) + 6.0).collect();
        let mut row = rect;
        let tabs: Vec<Rect> = shares(rect.w, &needs).into_iter().map(|width| row.cut_left(width)).collect();
        let place = self.glide(id, selected as f32, 0.18);
        if let (Some(from), Some(to)) = (tabs.get(place as usize), tabs.get(place.ceil() as usize)) {
            let [x, w] = vec2(from.x, from.w).lerp(vec2(to.x, to.w), place.fract()).into();
            self.gradient(Rect { x, w, ..rect }.inset(4.0), 9.0, Rgba::hex(0x52478C), Rgba::hex(0x433973));
        }
        let mut pressed = None;
        for (index, (tab, label)) in tabs.into_iter().zip(labels).enumerate() {
            let response = self.pressable(
                Widget::new(format!("{id}-{index}"), label, tab).state(State::Choice(index == selected)),
            );
            self.press_feedback(tab.inset(4.0), 9.0, response);
            self.text(tab.inset(3.0), label, if index == selected { style.bold() } else { style.quiet() });
            pressed = pressed.or(response.activated.then_some(index));
        }
        pressed
    }

    /// A row off the top of `column`, with a switch at its right. Returns true when it flips `on`.
    pub fn switch(
        &mut self,
        column: &mut Rect,
        id: &str,
        [label, detail]: [String; 2],
        on: &mut bool,
    ) -> bool {
        let mut row = self.row(column, 56.0, |ui, row| {
            row.cut_right(52.0 + theme::GAP);
            ui.two_lines(*row, (&label, Text::BODY), (&detail, Text::CAPTION.quiet()));
        });
        let widget = Widget::new(id, label, row).state(State::Switch(*on));
        let flipped = self.pressable(widget).activated;
        *on ^= flipped;

        let slide = self.glide(id, f32::from(u8::from(*on)), 0.16);
        let track = row.cut_right(52.0).limited(52.0, 30.0);
        self.fill(track, 15.0, theme::HAIRLINE.mix(theme::GOOD, slide));
        let knob = vec2(track.x + 15.0 + 22.0 * slide, track.centre().y);
        self.disc(knob, 12.0, theme::TEXT);
        self.icon(knob, 16.0, icon::CHECK, theme::PANEL.alpha(slide));

        flipped
    }

    /// Moves `value` between 0 and 1. Returns true when a change is finished.
    pub fn slider(&mut self, widget: Widget, value: &mut f32) -> bool {
        let track = widget.rect.limited(widget.rect.w - 24.0, 6.0);
        let gesture = self.scrubber(widget.state(State::Slider(*value)));
        *value = match gesture {
            Some(Gesture::Press(at) | Gesture::Drag(at) | Gesture::Release(at)) => (at.x - track.x) / track.w,
            Some(Gesture::Key(Key::Left)) => *value - 0.1,
            Some(Gesture::Key(Key::Right)) => *value + 0.1,
            _ => *value,
        }
        .clamp(0.0, 1.0);
        self.progress_bar(track, *value, theme::GOOD);
        self.disc(track.at(*value, 0.5), 12.0, theme::TEXT);
        matches!(gesture, Some(Gesture::Release(_) | Gesture::Key(_) | Gesture::Cancel))
    }
}
