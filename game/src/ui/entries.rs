//! A pass's texts and controls in reading order, for a screen reader.

use super::Ui;
use super::widget::Widget;
use crate::scene::Rect;

/// Whatever lies this near the top is a header, and is read first.
const HEADER: f32 = 64.0;

pub enum Entry<'a> {
    Text {
        text: &'a str,
        rect: Rect,
        is_heading: bool,
    },
    /// With whatever else is written on it.
    Control(&'a Widget, String),
}

impl Ui {
    /// Under a dialog there is only the dialog.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        let (mut controls, mut entries) =
            (self.widgets.iter().filter(|widget| widget.is_control()).peekable(), Vec::new());
        let mut last_control = None;
        for (index, written) in self.transcript.written.iter().enumerate().skip(self.transcript.covered) {
            while let Some(widget) = controls.next_if(|widget| widget.texts_before <= index) {
                last_control = Some(entries.len());
                entries.push(Entry::Control(widget, String::new()));
            }
            let (text, rect) = (written.text.as_str(), written.place.rect);
            let is_on = |entry: &&mut Entry| matches!(entry, Entry::Control(widget, _) if widget.rect.contains(rect.centre()));
            match entries.iter_mut().take(last_control.map_or(0, |last| last + 1)).rev().find(is_on) {
                _ if written.is_floating => {}
                Some(Entry::Control(widget, _)) if widget.label.contains(text) => {}
                Some(Entry::Control(_, detail)) => {
                    *detail += &format!("{}{text}", if detail.is_empty() { "" } else { ", " })
                }
                _ => entries.push(Entry::Text {
                    text,
                    rect,
                    is_heading: written.style.is_heading() && text.contains(char::is_alphabetic),
                }),
            }
        }
        entries.extend(controls.map(|widget| Entry::Control(widget, String::new())));
        // A switch's row is written before the switch is listed.
        let switches: Vec<Rect> = self
            .widgets
            .iter()
            .filter(|widget| matches!(widget.state, super::State::Switch(_)))
            .map(|widget| widget.rect)
            .collect();
        entries.retain(|entry| !matches!(entry, Entry::Text { rect, .. } if switches.iter().any(|row| row.contains(rect.centre()) && rect.y < row.centre().y - 2.0)));
        let is_in_header = |entry: &Entry| match entry {
            Entry::Text { rect, .. } => rect.y > self.area.y && rect.y < self.area.y + HEADER - 16.0,
            Entry::Control(widget, _) => {
                widget.list.is_none() && widget.rect.centre().y < self.area.y + HEADER
            }
        };
        let (header, rest): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_in_header);
        let (title, tools): (Vec<_>, Vec<_>) =
            header.into_iter().partition(|entry| matches!(entry, Entry::Text { .. }));
        title.into_iter().chain(tools).chain(rest).collect()
    }
}
