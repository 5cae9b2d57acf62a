//! Says what a puzzle is about.

use chess_core::puzzle::Theme;
use chess_core::review::Motif;

use crate::screens::chrome::capitalised;
use crate::screens::coach::narrator::tactic;

/// A sentence on a line with these themes, for a player who chose to practise `chosen`.
pub fn explain(themes: &[Theme], chosen: Option<Theme>, mates: bool) -> String {
    // "Endgame" names no idea, and a back-rank mate says more than its length does.
    let preferred = [chosen.filter(|&theme| theme != Theme::Endgame), Some(Theme::BackRankMate)];
    let lead = preferred.into_iter().flatten().find(|theme| themes.contains(theme));
    capitalised(&match lead.or(themes.first().copied()).unwrap_or(Theme::Advantage) {
        Theme::MateIn1 => "checkmate: the king is attacked and has no escape.".to_owned(),
        Theme::MateIn2 => "checkmate in two moves, against any defence.".to_owned(),
        Theme::MateIn3 => "checkmate in three moves, against any defence.".to_owned(),
        Theme::BackRankMate => "back-rank mate: the king is shut in by his own pieces.".to_owned(),
        Theme::Fork => tactic(Motif::Fork),
        Theme::Pin => tactic(Motif::Pin),
        Theme::Skewer => tactic(Motif::Skewer),
        Theme::DiscoveredAttack => tactic(Motif::DiscoveredAttack),
        Theme::HangingPiece => "a piece was left unprotected.".to_owned(),
        Theme::Promotion => "promotion: a pawn reaches the far side.".to_owned(),
        Theme::Sacrifice => "sacrifice: give up a piece to get more.".to_owned(),
        _ if mates => "a forced checkmate, against any defence.".to_owned(),
        _ => "one move comes out well ahead.".to_owned(),
    })
}
