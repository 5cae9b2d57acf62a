//! What a finished match leaves behind: its pay, its record and its outcome.

use chess_core::review;
use chess_core::rules::Outcome;

use super::Session;
use crate::Shared;
use crate::coaching::learning;
use crate::profile::{self, Kind};
use crate::record::{GameRecord, Line, Players};
use crate::rewards::{self, Deed, Payout, Thought};

impl Session {
    pub(super) fn settle(&self, shared: &mut Shared, outcome: Outcome) -> Payout {
        let (thoughts, game, player) = (self.thoughts(), self.game(), self.player());
        let played =
            |level| rewards::Match { level, game, player, aids: self.saved.aids, thoughts: &thoughts };
        let payout = self.bot().map(|bot| shared.pay(self.ticket(), &Deed::Match(played(bot.level))));
        if self.leaves_a_record() {
            let record = GameRecord {
                day: shared.today(),
                players: self.saved.bot.clone().map_or(Players::Friends, Players::Bot),
                player: self.bot().map(|_| player.into()),
                line: Line::of(game),
                result: outcome.into(),
                ending: Some(outcome.reason.into()),
                assessments: self.saved.assessments.clone(),
                ..GameRecord::default()
            };
            shared.saves.put_record(self.ticket(), &record);
            learning::learn_from(shared, self.ticket());
        }
        let told = match outcome.winner {
            _ if self.is_called_off() => profile::Outcome::MatchCalledOff,
            Some(winner) if winner == player => profile::Outcome::MatchWon,
            Some(_) => profile::Outcome::MatchLost,
            None => profile::Outcome::MatchDrawn,
        };
        shared.profile.errands.end(Kind::Match.name(), told);
        shared.saves.clear_activity(Kind::Match.name());
        payout.unwrap_or_default()
    }

    fn thoughts(&self) -> Vec<Thought> {
        let game = self.game();
        let own = (0..self.ply()).filter(|&ply| game.position_after(ply).turn() == self.player());
        let thought = |ply: usize| {
            let (before, after, turn) =
                (self.assessment(ply)?, self.assessment(ply + 1)?, self.saved.turns.get(ply)?);
            let judged = review::judge(game, ply, &before, &after);
            Some(Thought {
                win_percent_before: before.win_percent(self.player()),
                win_percent_lost: judged.loss,
                is_praised: judged.is_praised(),
                unaided: turn.unaided,
                seconds: turn.seconds as f32,
            })
        };
        own.map(|ply| thought(ply).unwrap_or_default()).collect()
    }
}
