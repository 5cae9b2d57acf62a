//! What a finished match leaves behind: its pay, its part in the rating, and its record.
use chess_core::rules::Outcome;

use super::Session;
use crate::Kind;
use crate::Shared;
use crate::coaching::learning;
use crate::journey::Stop;
use crate::profile::Rating;
use crate::record::{GameRecord, Line, Players};
use crate::rewards::{self, Deed, Payout, Thought};

/// A match with fewer of the player's moves says nothing about their strength.
const RATED_MOVES: usize = 2;
const UPSET_POINTS: u16 = 200;

/// What a match did to the player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingChange {
    Rated {
        before: Rating,
        after: Rating,
    },
    /// It would have counted, but for the help.
    Aided,
    /// It was against a friend, from another position, or too short.
    Unrated,
}

impl Session {
    pub(super) fn settle(&self, shared: &mut Shared, outcome: Outcome) -> (Payout, RatingChange) {
        let (thoughts, game, player, before) =
            (self.thoughts(), self.game(), self.player(), shared.profile.rating());
        let (aids, is_coached) = (self.saved.aids, self.is_coached());
        let played = |bot| rewards::Match { bot, game, player, aids, is_coached, thoughts: &thoughts };
        let is_won = outcome.winner == Some(player);
        let payout = match self.week().filter(|_| is_won) {
            Some(week) => Some(week.complete(shared)),
            None => self.bot().map(|bot| shared.pay(self.ticket(), &Deed::Match(played(bot)))),
        };
        let change = if thoughts.len() < RATED_MOVES {
            RatingChange::Unrated
        } else {
            self.rate(shared, outcome, before)
        };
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
            let is_new = shared.saves.game(self.ticket()).is_none();
            shared.saves.put_record(self.ticket(), &record);
            learning::learn_from(shared, self.ticket());
            let is_stronger = self.bot().is_some_and(|bot| bot.rating >= before.points + UPSET_POINTS);
            if is_new {
                let is_upset = is_won && is_stronger && before.is_measured && self.is_rated();
                crate::honours::count_game(&mut shared.profile, self.ticket(), &record, is_upset);
            }
        }
        if let Some(bot) = self.bot().filter(|_| self.pays() && thoughts.len() >= RATED_MOVES) {
            let today = shared.today();
            Stop::note_match(&mut shared.profile, bot, today);
        }

        shared.saves.clear_activity(Kind::Match.name());
        (payout.unwrap_or_default(), change)
    }

    fn rate(&self, shared: &mut Shared, outcome: Outcome, before: Rating) -> RatingChange {
        let Some(bot) = self.bot().filter(|_| self.pays() && !self.has_odds()) else {
            return RatingChange::Unrated;
        };
        let (today, profile) = (shared.today(), &mut shared.profile);
        profile.ladder.coached_matches += u32::from(self.is_coached());
        if self.is_aided() {
            return RatingChange::Aided;
        }
        if !profile.training.match_rating.rests_on(self.ticket()) {
            let score = outcome.winner.map_or(0.5, |winner| f32::from(winner == self.player()));
            profile.training.match_rating.record(before.points, (self.ticket(), bot.rating, score, today));
        }
        RatingChange::Rated { before, after: profile.rating() }
    }

    fn thoughts(&self) -> Vec<Thought> {
        let game = self.game();
        let own = (0..self.ply()).filter(|&ply| game.position_after(ply).turn() == self.player());
        let thought = |ply: usize| {
            let (before, judged, turn) =
                (self.assessment(ply)?, self.judgement(ply)?, self.saved.turns.get(ply)?);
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
