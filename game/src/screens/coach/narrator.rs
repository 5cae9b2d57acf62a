//! Says what went wrong in everyday words, for someone who reads no notation and knows no jargon.

use assets::coach::{self, Voice};
use chess_core::review::{Judgement, Motif};
use chess_core::rules::Color;

/// Calls the player's side "you", and any other by its colour.
#[derive(Clone, Copy)]
pub struct Narrator(pub Option<Color>);

impl Narrator {
    pub fn who(self, side: Color) -> String {
        if self.0 == Some(side) { "you".to_owned() } else { side.to_string() }
    }

    pub fn whose(self, side: Color) -> String {
        if self.0 == Some(side) { "your".to_owned() } else { format!("{side}'s") }
    }

    /// What was wrong with a move. It does not give away the better one.
    pub fn fault(self, judgement: &Judgement) -> String {
        let note = coach::comment(judgement, self.0.map_or(Voice::Neutral, Voice::Player));
        note.body.into_iter().map(|sentence| sentence.text).collect::<Vec<_>>().join(" ")
    }
}

/// A tactic's name, and what that means.
pub fn tactic(motif: Motif) -> String {
    match motif {
        Motif::Fork => "fork: one piece attacks two at once.".to_owned(),
        Motif::Pin => "pin: a piece is stuck in front of a greater one.".to_owned(),
        Motif::Skewer => "skewer: a piece must flee, and the one behind it falls.".to_owned(),
        Motif::DiscoveredAttack => "discovered attack: one piece clears the way for another.".to_owned(),
    }
}
