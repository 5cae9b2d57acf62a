//! The recorded game under review, and how far the player has gone through it.

use std::collections::BTreeMap;

use chess_core::review::{Crowd, Label, Moment, Report};
use chess_core::rules::Color;

use crate::Shared;
use crate::coaching::{Study, amend, learning};
use crate::profile::Ticket;
use crate::record::GameRecord;

/// Assessments are saved in batches of this many, so that leaving loses little work.
const SAVE_EVERY: usize = 16;

pub struct Subject {
    pub ticket: Ticket,
    pub record: GameRecord,
    pub study: Study,
    pub report: Report,
    /// In order. Until the whole game is assessed, these are the mistakes that stand out so far.
    pub moments: Vec<Moment>,
    /// One that the player has seen stays a key moment, whatever is found later.
    visited: Vec<Moment>,
    /// The player's, and what their peers would do at the moves that have been asked about.
    rating: u16,
    crowds: BTreeMap<usize, Crowd>,
    saved_batches: usize,
}

impl Subject {
    pub(super) fn load(shared: &Shared, ticket: Ticket) -> Option<Subject> {
        let record = shared.saves.game(ticket)?;
        let study = Study::new(record.line.game()?, &record.assessments);
        let (report, (moments, visited, crowds)) = (study.report(), Default::default());
        let saved_batches = report.chances().len() / SAVE_EVERY;
        let rating = shared.profile.rating().points;
        let mut subject =
            Subject { ticket, record, study, report, moments, visited, rating, crowds, saved_batches };
        subject.find_moments();
        Some(subject)
    }

    pub fn player(&self) -> Option<Color> {
        self.record.side()
    }

    /// The next key moment after `ply`, or failing that an earlier one that the player has not seen.
    pub fn next_moment(&self, ply: usize) -> Option<&Moment> {
        let later = self.moments.iter().find(|moment| moment.index >= ply);
        later.or(self.moments.iter().find(|moment| !self.has_visited(moment)))
    }

    /// The place among the key moments of the move that led to `ply`.
    pub fn moment_at(&self, ply: usize) -> Option<usize> {
        self.moments.iter().position(|moment| moment.index + 1 == ply)
    }

    /// What the player's peers would do, at a key moment of the player's own.
    pub fn crowd_at(&self, ply: usize) -> Option<Crowd> {
        self.player().and(self.moment_at(ply)).and_then(|_| self.crowds.get(&(ply - 1)).copied())
    }

    pub(super) fn set_side(&mut self, shared: &mut Shared, side: Option<Color>) {
        amend::set_side(shared, self.ticket, &mut self.record, side);
        self.visited.clear();
        self.find_moments();
    }

    /// Assesses the positions `in_view` first, and then the rest in order.
    pub(super) fn work(&mut self, shared: &mut Shared, in_view: [usize; 2]) {
        if !self.study.work(&mut shared.jobs, in_view.into_iter().chain(0..=self.study.plies())) {
            return;
        }
        self.report = self.study.report();
        self.find_moments();
        let batches = self.report.chances().len() / SAVE_EVERY;
        if std::mem::replace(&mut self.saved_batches, batches) < batches || self.study.is_complete() {
            self.record.assessments = self.study.texts();
            shared.saves.put_record(self.ticket, &self.record);
        }
        if let Some(side) = self.player().filter(|_| self.study.is_complete()) {
            learning::learn_from(shared, self.ticket);
            learning::revise(shared, self.ticket, &self.report, side);
        }
    }

    pub(super) fn visit(&mut self, ply: usize) {
        let moment = self.moment_at(ply).map(|place| &self.moments[place]);
        self.visited.extend(moment.filter(|moment| !self.has_visited(moment)).cloned());
    }

    fn has_visited(&self, moment: &Moment) -> bool {
        self.visited.iter().any(|seen| seen.index == moment.index)
    }

    fn find_moments(&mut self) {
        let is_mistake = |moment: &Moment| self.report.judgements()[moment.index].label >= Label::Mistake;
        let (player, game, judgements) = (self.player(), self.study.game(), self.report.judgements());
        let mut crowd = |index| {
            *self
                .crowds
                .entry(index)
                .or_insert_with(|| Crowd::of(game, index, &judgements[index], self.rating))
        };
        let mut moments = self.report.key_moments(player, &mut crowd);
        moments.iter().for_each(|moment| _ = crowd(moment.index));
        moments.retain(|moment| self.study.is_complete() || is_mistake(moment));
        moments.extend(self.visited.iter().cloned());
        moments.sort_by_key(|moment| moment.index);
        moments.dedup_by_key(|moment| moment.index);
        self.moments = moments;
    }
}
