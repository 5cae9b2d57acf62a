//! `lab messages`: every word that a player reads.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use assets::messages::Language;

pub fn list(language: Language) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    language.messages().into_iter().try_for_each(|(id, text)| writeln!(out, "{id}\t{text}"))?;
    Ok(out.flush()?)
}
