//! The moves of a game while it is being read.

use super::error::{Fault, Problem};
use super::reading::{Meaning, Reading};
use super::word;
use crate::notation::MoveError;
use crate::rules::{Move, Position};

/// With more ways than this to read the moves so far, the later ones are not waited for.
const MAX_READINGS: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub start: Position,
    /// Never empty. Later moves that are illegal in a reading rule it out.
    readings: Vec<Reading>,
    /// Each ply that had two meanings, and the fault if it keeps them.
    doubts: Vec<(usize, Fault)>,
    /// Moves have been found with no space between them.
    is_glued: bool,
}

impl Board {
    pub fn new(start: Position) -> Self {
        Self { readings: vec![Reading::new(start.clone())], start, doubts: Vec::new(), is_glued: false }
    }

    pub fn position(&self) -> &Position {
        &self.readings[0].position
    }

    /// Plays the move that `word` is or starts with, and returns its length.
    pub fn play(&mut self, line: usize, word: &str, after_number: bool) -> Result<usize, Fault> {
        let (mut text, mut meanings) = (word, self.meanings(word));
        // `e4e5` is two moves only where the rest is written that way. Elsewhere it is one, and illegal.
        let may_be_two = self.is_glued || after_number && self.readings[0].line.is_empty();
        if meanings
            .as_ref()
            .is_err_and(|&why| why == MoveError::Malformed || may_be_two && why == MoveError::Illegal)
            && let Some(found) =
                word::first_parts(word).find_map(|part| Some((part, self.meanings(part).ok()?)))
        {
            (text, meanings, self.is_glued) = (found.0, Ok(found.1), true);
        }
        let meanings = meanings.map_err(|why| self.fault(line, Problem::Move(text.into(), why)))?;
        if meanings.iter().flatten().any(|(_, rival)| rival.is_some()) {
            self.doubts
                .push((self.readings[0].line.len(), self.fault(line, Problem::PawnOrBishop(text.into()))));
        }
        for (mut reading, meaning) in std::mem::take(&mut self.readings).into_iter().zip(meanings) {
            let Some((mv, rival)) = meaning else { continue };
            if let Some(rival) = rival {
                let mut other = reading.clone();
                other.play(rival, text);
                self.readings.push(other);
            }
            reading.play(mv, text);
            self.readings.push(reading);
        }
        self.doubt()
            .filter(|_| self.readings.len() > MAX_READINGS)
            .map_or(Ok(text.len()), |doubt| Err(doubt.clone()))
    }

    pub fn pass(&mut self, line: usize) -> Result<(), Fault> {
        if self.readings.iter().all(|reading| reading.position.in_check()) {
            return Err(self.fault(line, Problem::PassInCheck));
        }
        self.readings.retain_mut(Reading::pass);
        Ok(())
    }

    /// The main line, unless it can still be read in two ways.
    pub fn into_line(mut self) -> Result<Vec<Option<Move>>, Fault> {
        self.doubt().cloned().map_or_else(|| Ok(self.readings.swap_remove(0).line), Err)
    }

    /// What `text` means in each reading, if it means something in any.
    fn meanings(&self, text: &str) -> Result<Vec<Option<Meaning>>, MoveError> {
        let all: Vec<_> = self.readings.iter().map(|reading| reading.meanings(text)).collect();
        match all[0] {
            Err(why) if all.iter().all(Result::is_err) => Err(why),
            _ => Ok(all.into_iter().map(Result::ok).collect()),
        }
    }

    /// The first move on which the readings disagree.
    fn doubt(&self) -> Option<&Fault> {
        let [first, .., last] = &self.readings[..] else { return None };
        self.doubts.iter().find(|(ply, _)| first.line[*ply] != last.line[*ply]).map(|(_, fault)| fault)
    }

    fn fault(&self, line: usize, problem: Problem) -> Fault {
        Fault::new(line, Some(self.position()), problem)
    }
}
