//! The figures under the board, and the way out of a standoff.

use assets::messages::number;
use assets::tr;
use chess_core::rogue::Command;

use super::Field;
use crate::parts::arcade;
use crate::scene::Rect;
use crate::ui::{Button, Ui, theme};

const PROVOKE_WIDTH: f32 = 104.0;

impl Field {
    /// Returns true when the player presses Provoke. It costs a heart, so no other button ever has its place.
    pub(super) fn show_stats(&self, ui: &mut Ui, mut rect: Rect) -> bool {
        let battle = &self.battle;
        let has_chance = battle.is_flawless() && battle.turns() < self.par + u32::from(battle.is_cleared());
        let (par, color) = match has_chance {
            true if self.power.is_some() => (tr!("rogue-par-at-risk"), theme::DANGER),
            true => (tr!("rogue-par"), theme::TEXT),
            false if battle.is_flawless() => (tr!("rogue-par-missed"), theme::QUIET),
            false => (tr!("rogue-par-forfeited"), theme::QUIET),
        };
        let mut figures =
            vec![(tr!("rogue-turns"), number(battle.turns()), theme::TEXT), (par, number(self.par), color)];
        let mut provokes = false;
        if self.power.is_none() && battle.check(Command::Provoke).is_ok() {
            provokes = ui.button(
                rect.cut_right(PROVOKE_WIDTH).limited(PROVOKE_WIDTH, theme::BUTTON),
                Button::new("provoke", tr!("rogue-provoke")).danger(),
            );
            rect.cut_right(theme::GAP);
        } else {
            let (goal, light) = if battle.has_key() {
                (tr!("rogue-gate"), theme::GOOD)
            } else {
                (tr!("rogue-key"), theme::GOLD)
            };
            figures.push((tr!("rogue-next-goal"), goal, light));
        }
        arcade::stats(ui, rect, &figures);
        provokes
    }
}
