//! The buttons under the board: powers, the pathfinding overlay, and what has no square to tap.

use chess_core::rogue::{Boon, Command, Plan};

use super::{Field, advice, overlay};
use crate::scene::Rect;
use crate::screens::chrome;
use crate::screens::rogue::boons;
use crate::ui::{Button, Text, Ui, icon, theme};

const POWER_SLOTS: usize = 4;

impl Field {
    /// The note, beside a button if the turn needs one. Returns that button's command when it is pressed.
    pub(super) fn show_advice(&self, ui: &mut Ui, mut rect: Rect, watched: Option<&Plan>) -> Option<Command> {
        let buttons = match self.power {
            Some(power) => vec![(Command::Use(power), "use", "Use")],
            None => vec![(Command::Pass, "pass", "Pass"), (Command::Provoke, "provoke", "Provoke")],
        };
        let (allowed, mut chosen) = (self.battle.commands(), None);
        for (command, id, label) in buttons.into_iter().filter(|(command, ..)| allowed.contains(command)) {
            let button = Button::new(id, label);
            let button =
                if command == Command::Provoke { button.danger() } else { button.primary().letter('u') };
            chosen = chosen.or(ui.button(rect.cut_right(84.0), button).then_some(command));
            rect.cut_right(theme::GAP);
        }
        let is_urgent = self.battle.is_trapped() || allowed.contains(&Command::Provoke);
        let note = match (self.power, watched) {
            (Some(power), _) => advice::on_power(&self.battle, power),
            (None, Some(plan)) if !is_urgent => overlay::note(plan),
            _ => advice::on_turn(&self.battle, &self.last_turn.0),
        };
        note.show(ui, rect);
        chosen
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
