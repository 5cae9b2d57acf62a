//! `lab opening-theory`: picks out the opening moves that are well known.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

/// Every joke has a name, but only a real opening has many named lines.
const LEAST_LINES: usize = 4;
const LEAST_LINES_OF_FIRST_MOVE: usize = 100;

pub fn print(files: &[PathBuf]) -> Result<()> {
    let mut lines_through: BTreeMap<Vec<String>, usize> = BTreeMap::new();
    for file in files {
        let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        for row in text.lines().skip(1) {
            let moves = row
                .split('\t')
                .nth(2)
                .with_context(|| format!("{}: expected three fields", file.display()))?;
            let moves: Vec<_> =
                moves.split(' ').filter(|word| !word.ends_with('.')).map(str::to_owned).collect();
            (1..=moves.len())
                .for_each(|plies| *lines_through.entry(moves[..plies].to_vec()).or_default() += 1);
        }
    }
    let known = lines_through.iter().filter(|&(line, &count)| {
        count >= LEAST_LINES && lines_through[&line[..1]] >= LEAST_LINES_OF_FIRST_MOVE
    });
    // In this order, a line either goes on from the one before it or branches off with one move.
    let (mut text, mut plies) = (String::new(), usize::MAX);
    for (line, _) in known {
        let shared = line.len() - 1;
        if shared != plies {
            text += &format!("\n{shared}");
        }
        text += &format!(" {}", line[shared]);
        plies = line.len();
    }
    Ok(writeln!(io::stdout(), "{}", text.trim_start())?)
}
