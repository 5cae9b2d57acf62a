//! What a finished match leaves behind: its pay and its record.

use chess_core::review;
use chess_core::rules::{Color, Outcome, Reason};

use super::{ACTIVITY, Session};
use crate::app::Context;
use crate::record::{GameRecord, Line};
use crate::rewards::{self, Deed, Payout, Thought};
use crate::screens::coach;

impl Session {
    /// Pays for a finished match and moves it into the records.
    pub fn settle(&self, cx: &mut Context, outcome: Outcome) -> Payout {
        let (thoughts, today) = (self.thoughts(), cx.today());
        let played = rewards::Match {
            level: self.saved.level,
            game: &self.game,
            player: self.player(),
            aids: self.aids(),
            thoughts: &thoughts,
        };
        let payout = rewards::pay(&mut cx.profile, self.ticket(), &Deed::Match(played), today);
        let record = GameRecord {
            day: today,
            white: self.name(Color::White).to_owned(),
            black: self.name(Color::Black).to_owned(),
            player: self.bot().map(|_| self.saved.player),
            level: self.saved.level,
            line: Line::of(&self.game),
            result: outcome.result().to_owned(),
            ending: ending_name(outcome).to_owned(),
            assessments: self.saved.assessments.clone(),
            tags: Vec::new(),
        };
        if self.leaves_a_record() {
            cx.saves.put_record(self.ticket(), &record);
            coach::learn_from(cx, self.ticket());
        }
        cx.saves.clear_activity(ACTIVITY);
        payout
    }

    fn thoughts(&self) -> Vec<Thought> {
        let own = (0..self.ply()).filter(|&ply| self.game.position_after(ply).turn() == self.player());
        let thought = |ply: usize| {
            let (before, after, turn) =
                (self.assessment(ply)?, self.assessment(ply + 1)?, self.saved.turns.get(ply)?);
            let lost = review::judge(&self.game, ply, &before, &after).loss;
            let (unaided, seconds) = (turn.unaided, turn.seconds as f32);
            Some(Thought {
                win_percent_before: before.win_percent(self.player()),
                win_percent_lost: lost,
                unaided,
                seconds,
            })
        };
        own.map(|ply| thought(ply).unwrap_or_default()).collect()
    }
}

pub fn ending_name(outcome: Outcome) -> &'static str {
    match outcome.reason {
        Reason::Checkmate => "checkmate",
        Reason::Stalemate => "stalemate",
        Reason::InsufficientMaterial => "too little material to mate",
        Reason::Threefold => "threefold repetition",
        Reason::FiftyMoves => "the fifty-move rule",
        Reason::Resignation => "resignation",
        Reason::Agreement => "agreement",
        _ if outcome.winner.is_none() => "timeout, no mate possible",
        _ => "timeout",
    }
}
