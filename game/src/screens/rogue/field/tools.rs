//! The buttons under the board: powers, the pathfinding overlay, and what has no square to tap.

use chess_core::rogue::{Boon, Command, Plan};

use super::{Field, advice, overlay};
use crate::scene::Rect;
use crate::screens::chrome;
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
                (rect.cut_right(BUTTON_WIDTH + theme::GAP).cut_right(BUTTON_WIDTH), Button::new("use", "Use"))
            } else {
                (rect.cut_left(BUTTON_WIDTH + theme::GAP).cut_left(BUTTON_WIDTH), Button::new("pass", "Pass"))
            };
            let button = if self.battle.is_safe(command) { button.primary() } else { button.danger() };
            pressed = ui.button(slot, button.letter('u'));
        }
        let is_urgent = self.battle.is_trapped() || self.battle.check(Command::Provoke).is_ok();
        let note = match (self.power, watched) {
            (Some(power), _) => advice::on_power(&self.battle, power),
            (None, Some(plan)) if !is_urgent => overlay::note(plan),
            _ => advice::on_turn(&self.battle, &self.last_turn.0, self.lesson.is_empty().then_some(self.par)),
        };
        note.show(ui, rect);
        pressed.then_some(command)
    }

    pub(super) fn show_tools(&mut self, ui: &mut Ui, mut row: Rect) {
        let paths = Button::tool("paths", "Paths", icon::EYE).selected(self.shows_paths).letter('p');
        self.shows_paths ^= ui.button(row.cut_right((row.w - 4.0 * theme::GAP) / 5.0), paths);
        row.cut_right(theme::GAP);
        let kit = self.battle.kit();
        let powers: Vec<Boon> = kit.boons().filter(|boon| boon.is_power()).collect();
        if powers.is_empty() {
            ui.outline(row, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
            ui.text(row, "Powers that you win appear here", Text::CAPTION.quiet().centred());
            return;
        }
        for (index, slot) in row.columns(POWER_SLOTS, theme::GAP).enumerate() {
            let Some(&power) = powers.get(index) else {
                ui.outline(slot, theme::CONTROL_RADIUS, 1.0, theme::HAIRLINE);
                continue;
            };
            let (label, in_hand) = (chrome::capitalised(power.id()), self.power == Some(power));
            let button = Button::tool(power.id(), &label, boons::figure(power)).selected(in_hand);
            let button = if in_hand { button.back() } else { button.letter(char::from(b'1' + index as u8)) };
            if ui.button(slot, button) {
                self.power = (!in_hand).then_some(power);
            }
            ui.badge(slot, kit.uses(power) as u32);
        }
    }
}
