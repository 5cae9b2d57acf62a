//! Checks the move generator against published counts.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chess_core::notation::FenError;
use chess_core::rules::SetupError;

use super::epd;

#[derive(clap::Args)]
pub struct Args {
    /// EPD files with counts such as `D4 197281`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Skip counts above this
    #[arg(long, default_value_t = 1_000_000)]
    max_nodes: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        self.files.iter().try_for_each(|file| self.check(file))
    }

    fn check(&self, file: &Path) -> anyhow::Result<()> {
        let (mut matched, mut refused) = (0, 0);
        for record in epd::read(file)? {
            if record.position == Err(FenError::Impossible(SetupError::ImpossibleCheck)) {
                eprintln!("{}: refused: {}", record.place, SetupError::ImpossibleCheck);
                refused += 1;
                continue;
            }
            let position = record.legal_position()?;
            for (name, count) in &record.operations {
                let depth = name.strip_prefix('D').and_then(|depth| depth.parse::<u8>().ok());
                let (depth, expected) = depth
                    .zip(count.parse::<u64>().ok())
                    .with_context(|| format!("{}: `{name} {count}` is not a count", record.place))?;
                if expected <= self.max_nodes {
                    let found = position.perft(depth);
                    ensure!(
                        found == expected,
                        "{}: depth {depth} gives {found}, not {expected}",
                        record.place
                    );
                    matched += 1;
                }
            }
        }
        ensure!(matched > 0, "{} has no count of at most {} nodes", file.display(), self.max_nodes);
        Ok(writeln!(io::stdout(), "{}\t{matched} counts match\t{refused} positions refused", file.display())?)
    }
}
