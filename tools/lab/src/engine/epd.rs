//! Files of positions: a FEN on each line, with or without counters, then operations ending in `;`.

use std::path::Path;

use anyhow::{Context, ensure};
use chess_core::notation::{FenError, fen};
use chess_core::rules::Position;

pub struct Record {
    /// The file and line, for messages.
    pub place: String,
    pub position: Result<Position, FenError>,
    /// Each a name and its operands.
    pub operations: Vec<(String, String)>,
}

impl Record {
    fn parse(line: &str, place: String) -> Record {
        let spaced = line.replace(';', " ; ");
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let counters = words.iter().skip(4).take(2).take_while(|word| word.parse::<u32>().is_ok()).count();
        let (position, rest) = words.split_at(words.len().min(4 + counters));
        let operations = rest.split(|&word| word == ";").filter_map(<[&str]>::split_first);
        Record {
            place,
            position: fen::read(&position.join(" ")),
            operations: operations.map(|(name, operands)| (name.to_string(), operands.join(" "))).collect(),
        }
    }

    pub fn legal_position(&self) -> anyhow::Result<Position> {
        self.position.clone().with_context(|| self.place.clone())
    }

    pub fn operands(&self, name: &str) -> Option<&str> {
        self.operations.iter().find(|operation| operation.0 == name).map(|operation| operation.1.as_str())
    }
}

pub fn read(path: &Path) -> anyhow::Result<Vec<Record>> {
    let text = super::read_text(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let records: Vec<Record> =
        lines.map(|(line, number)| Record::parse(line, format!("{}:{number}", path.display()))).collect();
    ensure!(!records.is_empty(), "{} holds no positions", path.display());
    Ok(records)
}
