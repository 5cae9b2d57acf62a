//! Brings in another save, whole or not at all, a little in each frame.
//!
//! The present save is kept as an export, and the new games are stored beside the old ones. Then one write of the
//! journal decides the import. Until that write, nothing of the present save has been touched.

use std::ops::Range;

use super::Shelf;
use super::journal::{self, JOURNAL, Strays};
use super::replaced::replaced_key;
use crate::save::lines::Parts;
use crate::save::{Notice, Part, StoreError, envelope};

const CHUNKS_A_FRAME: u32 = 32;

pub struct Arrival {
    parts: Parts,
    /// The numbers that its chunks take, after all of the present ones.
    chunks: Range<u32>,
    /// The number that the present save is kept under, and the one that the new save was kept under.
    kept_as: u32,
    kept_before_as: Option<u32>,
    stage: Stage,
    pub(super) failure: Option<StoreError>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NotBegun,
    Storing { next_chunk: u32 },
    Deciding,
}

impl Arrival {
    fn strays_if_refused(&self) -> Strays {
        Strays { chunks: self.chunks.clone(), replaced: Some(self.kept_as) }
    }

    fn strays_if_accepted(&self) -> Strays {
        Strays { chunks: 0..self.chunks.start, replaced: self.kept_before_as }
    }
}

impl Shelf {
    pub fn begin_import(&mut self, parts: Parts, kept_before_as: Option<u32>) {
        let start = self.chunk_with_room(0);
        let mut end = start;
        let renumber = |(part, body): (Part, String)| {
            end += u32::from(part.is_games());
            (if part.is_games() { Part::Games(end - 1) } else { part }, body)
        };
        let parts = parts.into_iter().map(renumber).collect();
        self.first_free_chunk = end;
        let (kept_as, stage) = (self.next_replaced_number(), Stage::NotBegun);
        self.arrival =
            Some(Arrival { parts, chunks: start..end, kept_as, kept_before_as, stage, failure: None });
    }

    /// How far it has got, from 0 to 1. At 1, the parts are the new save's.
    pub fn continue_import(&mut self) -> Result<f32, StoreError> {
        self.flush();
        let Some(mut arrival) = self.arrival.take() else { return Ok(1.0) };
        match self.advance(&mut arrival) {
            Ok(true) => {
                self.accept(arrival);
                Ok(1.0)
            }
            Ok(false) => {
                let stored = match arrival.stage {
                    Stage::NotBegun => 0,
                    Stage::Storing { next_chunk } => next_chunk - arrival.chunks.start,
                    Stage::Deciding => arrival.chunks.len() as u32,
                };
                let progress = stored as f32 / (arrival.chunks.len() + 1) as f32;
                self.arrival = Some(arrival);
                Ok(progress)
            }
            Err(cause) => {
                if arrival.stage != Stage::NotBegun {
                    self.strays = Some(arrival.strays_if_refused());
                    self.flush();
                }
                Err(cause)
            }
        }
    }

    /// Whether the import is decided.
    fn advance(&mut self, arrival: &mut Arrival) -> Result<bool, StoreError> {
        if self.is_barred() {
            return Err(StoreError::InUse);
        }
        if self.store.is_writing() {
            return Ok(false);
        }
        arrival.failure.take().map_or(Ok(()), Err)?;
        match arrival.stage {
            Stage::NotBegun => {
                // The journal of an earlier import must not be overwritten.
                if let (Some(_), Some(Notice::CannotSave(cause))) = (&self.strays, &self.trouble) {
                    return Err(cause.clone());
                }
                arrival.stage = Stage::Storing { next_chunk: arrival.chunks.start };
                self.store.write(JOURNAL, &journal::seal(&arrival.strays_if_refused(), &Parts::new()))?;
                self.store.write(&replaced_key(arrival.kept_as), &self.export())?;
            }
            Stage::Storing { next_chunk } if next_chunk < arrival.chunks.end => {
                let end = arrival.chunks.end.min(next_chunk + CHUNKS_A_FRAME);
                for (part, body) in arrival.parts.range(Part::Games(next_chunk)..Part::Games(end)) {
                    let sealed = envelope::seal(body);
                    self.store.write(&part.key(), &sealed)?;
                    if self.store.wants_spare_games() {
                        self.store.write(&part.spare_key(), &sealed)?;
                    }
                }
                arrival.stage = Stage::Storing { next_chunk: end };
            }
            Stage::Storing { .. } => {
                self.store.write(JOURNAL, &journal::seal(&arrival.strays_if_accepted(), &arrival.parts))?;
                arrival.stage = Stage::Deciding;
                return Ok(!self.store.is_writing());
            }
            Stage::Deciding => return Ok(true),
        }
        Ok(false)
    }

    fn accept(&mut self, arrival: Arrival) {
        self.strays = Some(arrival.strays_if_accepted());
        let old = std::mem::replace(&mut self.parts, arrival.parts);
        self.unwritten.extend(old.into_keys().chain(self.parts.keys().cloned()));
        self.unwritten.retain(|part| !part.is_games());
        self.flush();
    }
}
