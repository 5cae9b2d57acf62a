//! The buttons under the board: powers, the pathfinding overlay, and what has no square to tap.

use assets::tr;
use chess_core::rogue::{Boon, Command, Plan};

use super::{Field, advice, overlay};
use crate::scene::Rect;
use crate::screens::rogue::boons;
use crate::ui::{Button, Text, Ui, icon, theme};

const POWER_SLOTS: usize = 4;
const BUTTON_WIDTH: f32 = 72.0;

impl Field {
    /// The note, beside a button if the turn needs one. Returns that button's command when it is pressed.
    pub(super) fn show_advice(&self, ui: &mut Ui, mut rect: Rect, watched: Option<&Plan>) -> Option<Command> {
        let command = self.power.map_or(Command::Pass, Command::Use);
        let mut pressed = false;
        if self.battle.check(command).is_ok() {
            // At opposite ends, since Pass can follow Use.
            let (slot, button) = if self.power.is_some() {
                (
                    rect.cut_right(BUTTON_WIDTH + theme::GAP).cut_right(BUTTON_WIDTH),
                    Button::new("use", tr!("rogue-use")),
                )
            } else {
                (
                    rect.cut_left(BUTTON_WIDTH + theme::GAP).cut_left(BUTTON_WIDTH),
                    Button::new("pass", tr!("rogue-pass")),
                )
            };
            let button = if self.battle.is_safe(command) { button.primary() } else { button.danger() };
            pressed = ui.button(slot, button.letter('u'));
        }
        let is_urgent = self.battle.is_trapped() || self.battle.check(Command::Provoke).is_ok();
        let note = match (self.power, watched) {
            (Some(power), _) => advice::on_power(&self.battle, power),
            (None, Some(plan)) if !is_urgent => overlay::tip(plan),
            _ => advice::on_turn(&self.battle, &self.last_turn.0, self.lesson.is_empty().then_some(self.par)),
        };
        note.show(ui, rect);
        pressed.then_some(command)
    }

    pub(super) fn show_tools(&mut self, ui: &mut Ui, row: Rect) {
        let kit = self.battle.kit();
        let powers: Vec<Boon> = kit.boons().filter(|boon| boon.is_power()).collect();
        let power_button = |index: usize| match powers.get(index) {
            Some(&power) => Button::tool(power.id(), boons::short_name(power), boons::figure(power)),
            None => Button::tool("", "", icon::SPARKLE),
        };
        let buttons: Vec<Button> = (0..POWER_SLOTS).map(power_button).collect();
        let paths =
            Button::tool("paths", tr!("rogue-paths"), icon::EYE).selected(self.shows_paths).letter('p');
        let slots = Button::slots(row, &buttons.iter().chain([&paths]).collect::<Vec<_>>());
        self.shows_paths ^= ui.button(slots[POWER_SLOTS], paths);
        if powers.is_empty() {
            let empty = Rect { w: slots[POWER_SLOTS - 1].right() - row.x, ..row };
            ui.outline(empty, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
            ui.text(empty.inset_xy(4.0, 0.0), tr!("rogue-no-powers"), Text::CAPTION.quiet().centred());
            return;
        }
        for (index, (button, slot)) in buttons.into_iter().zip(slots).enumerate() {
            let Some(&power) = powers.get(index) else {
                ui.outline(slot, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
                continue;
            };
            let in_hand = self.power == Some(power);
            if ui.button(
                slot,
                if in_hand {
                    button.selected(true).back()
                } else {
                    button.letter(char::from(b'1' + index as u8))
                },
            ) {
                self.power = (!in_hand).then_some(power);
            }
            ui.badge(slot, kit.uses(power) as u32);
        }
    }
}
