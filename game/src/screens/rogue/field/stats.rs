//! The figures under the board, and the way out of a standoff.

use chess_core::rogue::Command;

use super::Field;
use crate::scene::Rect;
use crate::screens::arcade;
use crate::ui::{Button, Ui, theme};

const PROVOKE_WIDTH: f32 = 104.0;

impl Field {
    /// Returns true when the player presses Provoke. It costs a heart, so no other button ever has its place.
    pub(super) fn show_stats(&self, ui: &mut Ui, mut rect: Rect) -> bool {
        let battle = &self.battle;
        let has_chance = battle.is_flawless() && battle.turns() < self.par + u32::from(battle.is_cleared());
        let (par, color) = match has_chance {
            true if self.power.is_some() => ("Par: lost if used", theme::DANGER),
            true => ("Par", theme::TEXT),
            false if battle.is_flawless() => ("Par missed", theme::QUIET),
            false => ("Par forfeited", theme::QUIET),
        };
        let mut figures =
            vec![("Turns", battle.turns().to_string(), theme::TEXT), (par, self.par.to_string(), color)];
        let mut provokes = false;
        if self.power.is_none() && battle.check(Command::Provoke).is_ok() {
            provokes = ui.button(
                rect.cut_right(PROVOKE_WIDTH).limited(PROVOKE_WIDTH, theme::BUTTON),
                Button::new("provoke", "Provoke").danger(),
            );
            rect.cut_right(theme::GAP);
        } else {
            let (goal, light) = if battle.has_key() { ("Gate", theme::GOOD) } else { ("Key", theme::GOLD) };
            figures.push(("Next goal", goal.to_owned(), light));
        }
        arcade::stats(ui, rect, &figures);
        provokes
    }
}
