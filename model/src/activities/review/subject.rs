//! The recorded game under review, and how far the player has gone through it.

use chess_core::review::Report;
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
    /// The plies that follow the key moves. There are none until the whole game is assessed.
    pub moments: Vec<usize>,
    visited: Vec<usize>,
    saved_batches: usize,
}

impl Subject {
    pub(super) fn load(shared: &Shared, ticket: Ticket) -> Option<Subject> {
        let record = shared.saves.game(ticket)?;
        let study = Study::new(record.line.game()?, &record.assessments);
        let (report, (moments, visited)) = (study.report(), Default::default());
        let saved_batches = report.chances().len() / SAVE_EVERY;
        let mut subject = Subject { ticket, record, study, report, moments, visited, saved_batches };
        subject.find_moments();
        Some(subject)
    }

    pub fn player(&self) -> Option<Color> {
        self.record.side()
    }

    /// The next key moment after `ply`, or failing that an earlier one that the player has not seen.
    pub fn next_moment(&self, ply: usize) -> Option<usize> {
        let later = self.moments.iter().find(|&&moment| moment > ply);
        later.or(self.moments.iter().find(|moment| !self.visited.contains(moment))).copied()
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
            learning::learn_from(shared, self.ticket);
        }
    }

    pub(super) fn visit(&mut self, ply: usize) {
        if self.moments.contains(&ply) && !self.visited.contains(&ply) {
            self.visited.push(ply);
        }
    }

    fn find_moments(&mut self) {
        if self.study.is_complete() {
            self.moments =
                self.report.key_moments(self.player()).into_iter().map(|index| index + 1).collect();
        }
    }
}
