//! What the pieces on the board are worth, and whether they can mate.

use super::{Bitboard, Color, Position, Role};

impl Position {
    /// The sum of [`Role::points`] over one side's pieces.
    pub fn points(&self, color: Color) -> i32 {
        Role::ALL.into_iter().map(|role| role.points() * self.by_piece(color, role).len() as i32).sum()
    }

    /// Whether a side has the material to mate, however badly the other side plays.
    pub(crate) fn has_mating_material(&self, color: Color) -> bool {
        let army = self.by_color(color) - self.by_role(Role::King);
        let (pawns, knights) = (self.by_role(Role::Pawn), self.by_role(Role::Knight));
        if (army & (pawns | self.straight_sliders())).any() {
            true
        } else if (army & knights).any() {
            // A lone knight needs the king hemmed in by a piece that cannot then take it, as a queen can.
            let blockers = self.by_color(!color) - self.by_role(Role::King) - self.by_role(Role::Queen);
            army.several() || blockers.any()
        } else {
            let bishops = self.by_role(Role::Bishop);
            let on_both_shades = (bishops & Bitboard::DARK).any() && (bishops - Bitboard::DARK).any();
            army.any() && (on_both_shades || (pawns | knights).any())
        }
    }

    /// Whether neither side can mate, which ends the game.
    #[inline]
    pub(crate) fn is_insufficient_material(&self) -> bool {
        (self.by_role(Role::Pawn) | self.straight_sliders()).is_empty()
            && !Color::ALL.into_iter().any(|color| self.has_mating_material(color))
    }
}
