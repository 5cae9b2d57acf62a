//! A virtual X display, so that windows open unseen and take input from nobody else.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result, bail};

use crate::tool::{Running, Tool};

/// Clear of the numbers that desktops take.
const NUMBERS: std::ops::RangeInclusive<u32> = 71..=79;

/// It closes when this is dropped.
pub struct VirtualDisplay {
    /// The value for `DISPLAY`.
    pub name: String,
    _server: Running,
}

impl VirtualDisplay {
    /// Returns once the display takes connections.
    pub fn start() -> Result<VirtualDisplay> {
        for name in NUMBERS.map(|number| format!(":{number}")) {
            let mut server = Tool::debian("Xvfb", "xvfb")
                .args([
                    &name,
                    "-displayfd",
                    "1",
                    "-screen",
                    "0",
                    "1440x1800x24",
                    "-nolisten",
                    "tcp",
                    "-noreset",
                ])
                .with(|command| command.stdout(Stdio::piped()).stderr(Stdio::null()))
                .spawn()?;
            // It prints its number when it is ready, and ends without a word if that is taken.
            let output = server.0.stdout.as_mut().context("Xvfb has no output")?;
            if BufReader::new(output).read_line(&mut String::new())? > 0 {
                return Ok(VirtualDisplay { name, _server: server });
            }
        }
        bail!("Xvfb could not start on any display in {NUMBERS:?}")
    }
}
