//! `lab games`: what the PGN reader makes of a file.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chess_core::pgn::{self, MAX_FILE_BYTES, PgnGame, Reader};
use chess_core::rules::Reason;

/// Stops one byte past the limit, so that a huge or endless file is refused at once.
pub fn open(path: &Path) -> Result<Reader> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Reader::new(&bytes).with_context(|| path.display().to_string())
}

/// Calls `print` with each game and its number. A game that cannot be read gets an `error` line.
pub fn each(path: &Path, mut print: impl FnMut(&mut dyn Write, usize, &PgnGame) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut any_read, mut first_error) = (false, None);
    for (index, game) in open(path)?.enumerate() {
        match game {
            Ok(game) => {
                any_read = true;
                print(&mut out, index + 1, &game)?;
            }
            Err(error) => {
                writeln!(out, "error\t{error}")?;
                first_error.get_or_insert(error);
            }
        }
    }
    out.flush()?;
    let cause = first_error.map_or("it holds no tags and no moves".to_owned(), |error| error.to_string());
    ensure!(any_read, "no game could be read from {}: {cause}", path.display());
    Ok(())
}

pub fn list(path: &Path) -> Result<()> {
    each(path, |out, _, game| {
        let end = game.last_stretch();
        let state = match end.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Checkmate) => "checkmate",
            Some(Reason::Stalemate) => "stalemate",
            Some(Reason::InsufficientMaterial) => "insufficient",
            Some(Reason::Threefold) => "threefold",
            Some(Reason::FiftyMoves) => "fifty",
            _ => "ongoing",
        };
        Ok(writeln!(out, "{}\t{}\t{}\t{state}", game.plies(), end.position(), game.result())?)
    })
}

/// Writes the games again, with their notes and variations. Errors go to standard error, to keep the output PGN.
pub fn export(path: &Path) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut any_read = false;
    for (game, number) in open(path)?.zip(1..) {
        let Ok(game) = game.inspect_err(|error| eprintln!("{error}")) else { continue };
        let Ok(tree) = game.tree().inspect_err(|error| eprintln!("game {number}: {error}")) else { continue };
        write!(out, "{}", pgn::write_tree(&game.tags().collect::<Vec<_>>(), &tree, game.result()))?;
        any_read = true;
    }
    ensure!(any_read, "no game could be read from {}", path.display());
    Ok(out.flush()?)
}
