//! One exercise of the Journey, with its words and marks.

use chess_core::exercise::{Data, Exercise, ReadError};
use chess_core::notation::san;
use chess_core::rules::{Move, Position, Square};

use crate::coach::{Ink, Mark};
use crate::messages;
use crate::packs::Pack;

/// One exercise of the Journey.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// The id of its lesson, or that of its chapter followed by `/test` or `/placement`.
    pub owner: &'static str,
    /// Its place there, from 1.
    pub number: usize,
    /// As it is written.
    pub data: Data<'static>,
    ask: &'static str,
    show: &'static str,
    threat: &'static str,
}

pub(super) fn listed(id: &str, suffix: &str) -> Vec<Item> {
    let rows = Pack::Exercises.text().lines().filter_map(|row| row.split_once('\t'));
    let own = rows.filter(|(owner, _)| owner.strip_prefix(id) == Some(suffix));
    let item = |(number, (owner, row)): (usize, (_, &'static str))| {
        let mut fields = row.split('\t');
        let [goal, board, opening, answers, proof, ask, show, threat] =
            [(); 8].map(|()| fields.next().unwrap_or_default());
        Item { owner, number, data: Data { goal, board, opening, answers, proof }, ask, show, threat }
    };
    (1..).zip(own).map(item).collect()
}

impl Item {
    /// The exercise that it sets.
    ///
    /// # Errors
    /// If its data is wrong, which a test rules out.
    pub fn read(&self) -> Result<Exercise, ReadError> {
        Exercise::read(self.data)
    }

    /// Names what it asks for: its own `ask`, or else the first words of its goal.
    pub fn ask(&self) -> String {
        match self.data.goal.split(' ').collect::<Vec<_>>()[..] {
            _ if !self.ask.is_empty() => self.ask.to_owned(),
            ["do", rule, ..] => rule.to_owned(),
            [kind @ ("mate" | "tap" | "judge" | "play"), which, ..] => format!("{kind}-{which}"),
            [aim, ..] => aim.to_owned(),
            [] => String::new(),
        }
    }

    /// What it asks for, in a few words. With a `suffix` such as `-not`, one of the messages that go with that.
    pub fn asks(&self, suffix: &str) -> Option<String> {
        messages::named(&format!("ask-{}{suffix}", self.ask()))
    }

    /// What is said before the first try, if it is guided.
    pub fn guidance(&self) -> Option<String> {
        messages::named(&format!("lesson-{}-{}", self.owner, self.number))
    }

    /// What is said once it is solved, if it has words of its own for that.
    pub fn conclusion(&self) -> Option<String> {
        messages::named(&format!("lesson-{}-{}-done", self.owner, self.number))
    }

    /// What is drawn with its guidance. `None` for a word that is no mark.
    pub fn marks(&self) -> impl Iterator<Item = Option<Mark>> {
        self.show.split_whitespace().map(|word| {
            let ink = if word.starts_with('!') { Ink::Danger } else { Ink::Good };
            let (from, to) = word.trim_start_matches(['!', '~']).split_at_checked(2)?;
            Some(match (from.parse().ok()?, to) {
                (square, "") => Mark::Ring(square, ink),
                (from, to) if word.starts_with(['!', '~']) => Mark::Aim(from, to.parse().ok()?, ink),
                (from, to) => Mark::Move(from, to.parse().ok()?, ink),
            })
        })
    }

    /// The square that a task of tapping is about, which is ringed.
    pub fn subject(&self) -> Option<Square> {
        match self.data.goal.split(' ').collect::<Vec<_>>()[..] {
            ["tap", query, square] if query != "named" => square.parse().ok(),
            _ => None,
        }
    }

    /// What the other side would play in `start`, its first position, if it were its turn.
    pub fn threat(&self, start: &Position) -> Option<Move> {
        san::read(&start.passed()?, self.threat).ok()
    }
}
