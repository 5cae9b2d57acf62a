//! The recorded game under review, and how far the player has gone through it.

use chess_core::review::Report;
use chess_core::rules::Color;

use crate::app::Context;
use crate::profile::Ticket;
use crate::record::GameRecord;
use crate::scene::Rgba;
use crate::screens::coach::study::Study;
use crate::screens::coach::{amend, learning, wording};

/// Assessments are saved in batches of this many, so that leaving loses little work.
const SAVE_EVERY: usize = 16;

pub struct Subject {
    pub ticket: Ticket,
    pub record: GameRecord,
    pub study: Study,
    pub report: Report,
    /// For each move judged so far, its sign and colour.
    pub marks: Vec<Option<(&'static str, Rgba)>>,
    /// The plies that follow the key moves. There are none until the whole game is assessed.
    pub moments: Vec<usize>,
    visited: Vec<usize>,
    saved_batches: usize,
}

impl Subject {
    pub fn load(cx: &Context, ticket: Ticket) -> Option<Subject> {
        let record: GameRecord = cx.saves.record(ticket)?;
        let study = Study::new(record.line.game()?, &record.assessments);
        let (report, (marks, moments, visited)) = (study.report(), Default::default());
        let saved_batches = report.chances().len() / SAVE_EVERY;
        let mut subject = Subject { ticket, record, study, report, marks, moments, visited, saved_batches };
        subject.read_report();
        Some(subject)
    }

    pub fn player(&self) -> Option<Color> {
        self.record.player.map(Color::from)
    }

    pub fn set_side(&mut self, cx: &mut Context, side: Option<Color>) {
        amend::set_side(cx, self.ticket, &mut self.record, side);
        self.visited.clear();
        self.read_report();
    }

    pub fn name(&self, side: Color) -> &str {
        learning::opponent(&self.record, !side)
    }

    /// Assesses the positions `in_view` first, and then the rest in order.
    pub fn work(&mut self, cx: &mut Context, in_view: [usize; 2]) {
        if !self.study.work(&mut cx.jobs, in_view.into_iter().chain(0..=self.study.plies())) {
            return;
        }
        self.report = self.study.report();
        self.read_report();
        let batches = self.report.chances().len() / SAVE_EVERY;
        if std::mem::replace(&mut self.saved_batches, batches) < batches || self.study.is_complete() {
            self.record.assessments = self.study.texts();
            cx.saves.put_record(self.ticket, &self.record);
            learning::learn_from(cx, self.ticket);
        }
    }

    fn read_report(&mut self) {
        self.marks =
            self.report.judgements().iter().map(|judgement| wording::mark(judgement.label)).collect();
        if self.study.is_complete() {
            self.moments = self
                .report
                .key_moments(self.player())
                .into_iter()
                .filter(|moment| !moment.is_find)
                .map(|moment| moment.index + 1)
                .collect();
        }
    }

    pub fn visit(&mut self, ply: usize) {
        if self.moments.contains(&ply) && !self.visited.contains(&ply) {
            self.visited.push(ply);
        }
    }

    /// The next key moment after `ply`, or failing that an earlier one that the player has not seen.
    pub fn next_moment(&self, ply: usize) -> Option<usize> {
        let later = self.moments.iter().find(|&&moment| moment > ply);
        later.or(self.moments.iter().find(|moment| !self.visited.contains(moment))).copied()
    }

    pub fn subtitle(&self, ply: usize) -> String {
        match self.moments.iter().position(|&moment| moment == ply) {
            Some(index) => format!("Key moment {} of {}", index + 1, self.moments.len()),
            None => format!("{} vs {}", self.record.white, self.record.black),
        }
    }
}
