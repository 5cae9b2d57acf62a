//! One way to read a game's moves. There are several only while letter case or the language leaves a move in doubt.

use super::game::after_pass;
use super::word;
use crate::notation::{Letters, MoveError, san};
use crate::rules::{Move, Position, Role};

/// A move, and another that is spelled the same.
pub(super) type Meaning = (Move, Option<Move>);

#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub position: Position,
    pub letters: Letters,
    /// `None` is a null move.
    pub line: Vec<Option<Move>>,
    /// For each side: whether its last piece letter was small, and whether its last pawn's file was a capital.
    small_pieces: [Option<bool>; 2],
    capital_files: [Option<bool>; 2],
}

impl Reading {
    pub fn new(position: Position, letters: Letters) -> Self {
        Self { position, letters, line: Vec::new(), small_pieces: [None; 2], capital_files: [None; 2] }
    }

    /// What `text` can mean: one move, or two if it fits both a bishop and the b-pawn and its case tells nothing.
    pub fn meanings(&self, text: &str) -> Result<Meaning, MoveError> {
        let text = word::unmarked(text);
        if self.letters != Letters::ENGLISH {
            // Each small letter is a file here, or a careless English game could pass for a foreign one.
            let english = self.letters.to_english(text).ok_or(MoveError::Malformed)?;
            let mv = san::read(&self.position, &english)?;
            let is_plain = mv.role() == Role::Pawn
                || !english.starts_with('b')
                || english.as_bytes()[1].is_ascii_digit();
            return is_plain.then_some((mv, None)).ok_or(MoveError::Illegal);
        }
        let side = self.position.turn().index();
        let habit = |by_side: [Option<bool>; 2]| by_side[side].or(by_side[1 - side]);
        let recased = |first: char| self.read(&format!("{first}{}", &text[1..]));
        let (other, is_careless) = match *text.as_bytes() {
            [b'b', b'1'..=b'8', ..] => return self.read(text).map(|mv| (mv, None)),
            [b'b', ..] => ('B', habit(self.small_pieces)),
            [b'B', ..] => ('b', habit(self.capital_files)),
            [file @ b'A'..=b'H', ..] if habit(self.capital_files) == Some(true) => {
                return recased(file.to_ascii_lowercase().into()).map(|mv| (mv, None));
            }
            _ => return self.read(text).map(|mv| (mv, None)),
        };
        match self.read(text) {
            Ok(mv) if is_careless == Some(true) => Ok((mv, recased(other).ok().filter(|&rival| rival != mv))),
            Ok(mv) => Ok((mv, None)),
            // From a careful writer, a capture that only the other piece can make is a mistake in the record.
            Err(why) if is_careless == Some(false) && text.contains('x') => Err(why),
            Err(why) => recased(other).map(|mv| (mv, None)).map_err(|_| why),
        }
    }

    /// A last `N` that is no promotion marks a novelty.
    fn read(&self, text: &str) -> Result<Move, MoveError> {
        san::read(&self.position, text).or_else(|why| {
            let plain = text.strip_suffix("TN").or(text.strip_suffix('N')).ok_or(why)?;
            san::read(&self.position, word::unmarked(plain))
        })
    }

    /// Plays one of the meanings of `text`, and learns from it how its writer uses capitals.
    pub fn play(&mut self, mv: Move, text: &str) {
        let side = self.position.turn().index();
        let first = text.chars().next().unwrap_or_default();
        let is_square = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        match (mv.role(), first.to_ascii_uppercase()) {
            (Role::Pawn, 'A'..='H') => self.capital_files[side] = Some(first.is_ascii_uppercase()),
            (role, letter) if letter == role.letter() && !is_square && role != Role::Pawn => {
                self.small_pieces[side] = Some(first.is_ascii_lowercase());
            }
            _ => {}
        }
        self.position.play(mv);
        self.line.push(Some(mv));
    }

    /// Returns false when in check.
    pub fn pass(&mut self) -> bool {
        let Some(next) = after_pass(&self.position) else { return false };
        self.position = next;
        self.line.push(None);
        true
    }
}
