//! The moves of a game while it is being read.

use super::error::{Fault, Problem};
use super::reading::{Meaning, Reading};
use super::word;
use crate::notation::{Letters, MoveError};
use crate::rules::{Move, Position};

/// With more ways than this to read the moves so far, the later ones are not waited for.
const MAX_READINGS: usize = 16 + Letters::ALL.len();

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
        Self {
            readings: Letters::ALL.map(|letters| Reading::new(start.clone(), letters)).into(),
            start,
            doubts: Vec::new(),
            is_glued: false,
        }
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
        } else if meanings.iter().flatten().any(|meaning| Some(meaning) != meanings.iter().flatten().next()) {
            self.doubts
                .push((self.readings[0].line.len(), self.fault(line, Problem::KingOrRook(text.into()))));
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

    /// The main line and its letters, unless it can still be read in two ways.
    ///
    /// A game that `is_standard` has PGN's own tags, and so PGN's own letters if those make it legal.
    pub fn into_line(mut self, is_standard: bool) -> Result<(Vec<Option<Move>>, Letters), Fault> {
        if is_standard && self.readings[0].letters == Letters::ENGLISH {
            self.readings.retain(|reading| reading.letters == Letters::ENGLISH);
        }
        if let Some(doubt) = self.doubt() {
            return Err(doubt.clone());
        }
        let Reading { line, letters, .. } = self.readings.swap_remove(0);
        Ok((line, letters))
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
        let is_open =
            |ply: usize| self.readings.iter().any(|reading| reading.line[ply] != self.readings[0].line[ply]);
        self.doubts.iter().find(|(ply, _)| is_open(*ply)).map(|(_, fault)| fault)
    }

    fn fault(&self, line: usize, problem: Problem) -> Fault {
        Fault::new(line, Some(self.position()), problem)
    }
}
