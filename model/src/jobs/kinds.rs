//! The jobs of the bots and the short modes.

use chess_core::bot::Bot;

use chess_core::ride::Course;
use chess_core::rogue::{Offer, Side};
use nanoserde::{DeJson, SerJson};

use super::{Job, Lane};
use crate::record::Line;

#[derive(SerJson, DeJson)]
pub struct BotMove {
    pub bot: String,
    pub seed: u64,
    pub line: Line,
}

impl Job for BotMove {
    const NAME: &'static str = "bot-move";
    const LANE: Lane = Lane::Foreground;
    /// The move, and the pause before it in milliseconds.
    type Reply = Option<(String, u32)>;

    fn run(self) -> Self::Reply {
        let reply = Bot::named(&self.bot)?.reply(&self.line.game()?, self.seed)?;
        Some((reply.mv.to_string(), reply.pause_ms))
    }
}

/// A level of Knight Ride, with its par.
#[derive(Clone, Copy, PartialEq, SerJson, DeJson)]
pub struct RideDeal {
    pub seed: u64,
    pub number: u32,
}

impl Job for RideDeal {
    const NAME: &'static str = "ride-deal";
    const LANE: Lane = Lane::Foreground;
    type Reply = String;

    fn run(self) -> String {
        Course::deal(self.seed, self.number).to_string()
    }
}

/// The two boards of a courtyard in Rogue Pawn.
#[derive(Clone, Copy, PartialEq, SerJson, DeJson)]
pub struct RogueDeal {
    pub seed: u64,
    pub rank: u8,
    pub depth: u8,
}

impl Job for RogueDeal {
    const NAME: &'static str = "rogue-deal";
    const LANE: Lane = Lane::Foreground;
    type Reply = Vec<String>;

    fn run(self) -> Vec<String> {
        [Side::Left, Side::Right]
            .map(|side| Offer::deal(self.seed, self.rank, self.depth, side).to_string())
            .into()
    }
}
