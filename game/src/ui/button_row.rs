//! Buttons side by side, sharing a row by what their labels need.

use super::{Button, Ui, theme};
use crate::scene::Rect;

impl Ui {
    /// A row of buttons off the top of `column`, and more rows if their labels need them. Returns which were pressed.
    pub fn buttons<const N: usize>(
        &mut self,
        column: &mut Rect,
        height: f32,
        buttons: [Button; N],
    ) -> [bool; N] {
        let pressed = self.button_list(column, height, buttons.into());
        std::array::from_fn(|index| pressed == Some(index))
    }

    /// Like [`Ui::buttons`], for any number. Returns the index of the one that was pressed.
    pub fn button_list(&mut self, column: &mut Rect, height: f32, buttons: Vec<Button>) -> Option<usize> {
        let (mut rows, mut taken) = (Vec::<Vec<(usize, Button)>>::new(), f32::INFINITY);
        for (index, button) in shown(buttons) {
            if taken + button.width() > column.w {
                rows.push(Vec::new());
                taken = 0.0;
            }
            taken += button.width() + theme::GAP;
            rows.last_mut().expect("the first button starts a row").push((index, button));
        }
        let mut pressed = None;
        for (number, row) in rows.into_iter().enumerate() {
            column.cut_top(if number > 0 { theme::GAP } else { 0.0 });
            pressed = self.share(Rect { h: height, ..column.cut_top(height) }, row).or(pressed);
        }
        pressed
    }

    /// Buttons that must keep to `row`, as on a toolbar. Labels that do not fit are wrapped or set smaller.
    pub fn toolbar<const N: usize>(&mut self, row: Rect, buttons: [Button; N]) -> [bool; N] {
        let pressed = self.share(row, shown(buttons).collect());
        std::array::from_fn(|index| pressed == Some(index))
    }

    fn share(&mut self, row: Rect, buttons: Vec<(usize, Button)>) -> Option<usize> {
        let slots = Button::slots(row, &buttons.iter().map(|(_, button)| button).collect::<Vec<_>>());
        buttons.into_iter().zip(slots).fold(None, |pressed, ((index, button), slot)| {
            self.button(slot, button).then_some(index).or(pressed)
        })
    }
}

impl Button {
    /// Where each of these goes in `row`.
    pub fn slots(mut row: Rect, buttons: &[&Button]) -> Vec<Rect> {
        let beside_labels = buttons.iter().any(|button| button.is_label());
        let fixed = |button: &&Button| button.fixed_width(beside_labels);
        let needs: Vec<f32> =
            buttons.iter().filter(|button| fixed(button).is_none()).map(|button| button.width()).collect();
        let room =
            row.w - theme::GAP * (buttons.len() as f32 - 1.0) - buttons.iter().filter_map(fixed).sum::<f32>();
        let mut shares = shares(room, &needs).into_iter();
        let widths = buttons.iter().map(|button| fixed(button).or_else(|| shares.next()).unwrap_or_default());
        widths.map(|width| (row.cut_left(width), row.cut_left(theme::GAP)).0).collect()
    }
}

fn shown(buttons: impl IntoIterator<Item = Button>) -> impl Iterator<Item = (usize, Button)> {
    buttons.into_iter().enumerate().filter(|(_, button)| button.is_shown)
}

/// Equal shares of `room` if each need fits one, and otherwise shares by need, but none smaller than a finger.
pub(super) fn shares(room: f32, needs: &[f32]) -> Vec<f32> {
    const LEAST: f32 = 44.0;
    let (count, beyond) = (needs.len() as f32, |need: &f32| (need - LEAST).max(1.0));
    if needs.iter().all(|&need| need <= room / count) {
        return vec![room / count; needs.len()];
    }
    let stretch = (room - LEAST * count) / needs.iter().map(beyond).sum::<f32>();
    needs.iter().map(|need| LEAST + beyond(need) * stretch).collect()
}
