//! Finished games, one to a line, in chunks small enough to rewrite at once.

use std::collections::BTreeMap;

use nanoserde::{DeJson, SerJson};

use super::{Part, Saves, Shelf, first_format, json};
use crate::profile::Ticket;
use crate::record::GameRecord;

const CHUNK_BYTES: usize = 48 * 1024;

impl Saves {
    /// Adds the game with this ticket, or replaces it, as when its review arrives.
    pub fn put_record(&mut self, ticket: Ticket, record: &impl SerJson) {
        let line = format!("{} {}\n", ticket.0, json::write(record));
        let (chunk, body) = match self.index.0.get(&ticket) {
            Some(&chunk) => {
                let lines = self.chunk(chunk).split_inclusive('\n');
                let is_replaced = |old| split(old).is_some_and(|(other, _)| other == ticket);
                (chunk, lines.map(|old| if is_replaced(old) { &line } else { old }).collect())
            }
            None => {
                let chunk = self.shelf.chunk_with_room(CHUNK_BYTES);
                (chunk, [self.chunk(chunk), &line].concat())
            }
        };
        self.index.0.insert(ticket, chunk);
        self.shelf.put(Part::Games(chunk), body);
    }

    /// Deletes one game, which only the player may ask for. A game that is not on record is no error.
    pub(crate) fn remove_record(&mut self, ticket: Ticket) {
        let Some(chunk) = self.index.0.remove(&ticket) else { return };
        let lines = self.chunk(chunk).split_inclusive('\n');
        let body: String =
            lines.filter(|line| split(line).is_none_or(|(other, _)| other != ticket)).collect();
        if body.is_empty() {
            self.shelf.remove(&Part::Games(chunk));
        } else {
            self.shelf.put(Part::Games(chunk), body);
        }
    }

    /// Parses only this one game, so a long list can read just the rows that it shows. A game of format 1 is left as
    /// it was written, until it changes.
    pub fn game(&self, ticket: Ticket) -> Option<GameRecord> {
        self.record(ticket).or_else(|| first_format::record(self.record_text(ticket)?))
    }

    pub(super) fn record<T: DeJson>(&self, ticket: Ticket) -> Option<T> {
        json::parse(self.record_text(ticket)?).ok()
    }

    fn record_text(&self, ticket: Ticket) -> Option<&str> {
        let mut lines = self.chunk(*self.index.0.get(&ticket)?).lines().filter_map(split);
        Some(lines.find(|&(other, _)| other == ticket)?.1)
    }

    /// Of every game on record, in the order that they were started.
    pub fn record_tickets(&self) -> impl DoubleEndedIterator<Item = Ticket> + ExactSizeIterator + '_ {
        self.index.0.keys().copied()
    }

    fn chunk(&self, number: u32) -> &str {
        self.shelf.get(&Part::Games(number)).unwrap_or_default()
    }
}

/// Which chunk each game is in.
#[derive(Default)]
pub struct Index(BTreeMap<Ticket, u32>);

impl Index {
    pub fn of(shelf: &Shelf) -> Self {
        let games = shelf.chunks().flat_map(|(number, body)| {
            body.lines().filter_map(split).map(move |(ticket, _)| (ticket, number))
        });
        Self(games.collect())
    }

    pub(crate) fn highest_ticket(&self) -> Ticket {
        self.0.keys().next_back().copied().unwrap_or_default()
    }
}

/// A line's ticket and its JSON.
pub fn split(line: &str) -> Option<(Ticket, &str)> {
    let (ticket, record) = line.split_once(' ')?;
    Some((Ticket(ticket.parse().ok()?), record))
}
