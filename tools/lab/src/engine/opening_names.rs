//! Checks our names of openings against a fuller list.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chess_core::notation::san;
use chess_core::openings;
use chess_core::rules::Position;

use super::read_text;

#[derive(clap::Args)]
pub struct Args {
    /// The tables of lichess-org/chess-openings: a header, then code, name and moves
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let known = self.names_by_position()?;
        let (mut same, mut shortened) = (0, 0);
        for opening in openings::all() {
            let (ours, end) =
                (opening.name(), opening.moves().iter().fold(Position::default(), |now, &mv| now.after(mv)));
            let theirs =
                known.get(&end.key()).with_context(|| format!("the position of `{ours}` is not listed"))?;
            ensure!(
                ours.split([' ', ':']).all(|word| theirs.contains(word)),
                "`{ours}` is listed as `{theirs}`"
            );
            *if ours == theirs { &mut same } else { &mut shortened } += 1;
        }
        Ok(writeln!(io::stdout(), "{same} names are the same\t{shortened} leave out some words")?)
    }

    fn names_by_position(&self) -> anyhow::Result<HashMap<u64, String>> {
        let mut names = HashMap::new();
        for file in &self.files {
            for (line, number) in read_text(file)?.lines().zip(1..).skip(1) {
                let (key, name) = read_row(line).with_context(|| format!("{}:{number}", file.display()))?;
                names.insert(key, name.to_owned());
            }
        }
        Ok(names)
    }
}

fn read_row(line: &str) -> anyhow::Result<(u64, &str)> {
    let (name, moves) =
        line.split('\t').nth(1).zip(line.split('\t').nth(2)).context("expected three fields")?;
    let mut position = Position::default();
    for text in moves.split_whitespace().filter(|word| !word.ends_with('.')) {
        position.play(san::read(&position, text).with_context(|| text.to_owned())?);
    }
    Ok((position.key(), name))
}
