//! Running other programs, and saying how to get one that is missing.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::process::{Child, Command, Stdio};

use anyhow::{Result, anyhow, ensure};

/// A command line, with advice for when its program is not installed.
pub struct Tool {
    command: Command,
    advice: String,
}

impl Tool {
    /// `advice` finishes the sentence "To get it, ...".
    pub fn new(program: impl AsRef<OsStr>, advice: &str) -> Tool {
        Tool { command: Command::new(program), advice: advice.to_owned() }
    }

    /// A program from the Debian package of this name.
    pub fn debian(program: &str, package: &str) -> Tool {
        Tool::new(program, &format!("install your system's package (on Debian: apt-get install {package})"))
    }

    /// The cargo on PATH, in the workspace.
    pub fn cargo() -> Tool {
        let mut cargo = Tool::new("cargo", "install Rust from https://rustup.rs");
        cargo.command.current_dir(crate::workspace::root());
        // `cargo run` sets these for xtask. Build scripts that watch them would run again at every turn.
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.command.env_remove(name);
            }
        }
        cargo
    }

    /// The rustc on PATH.
    pub fn rustc() -> Tool {
        Tool::new("rustc", "install Rust from https://rustup.rs")
    }

    /// Adds an argument.
    pub fn arg(&mut self, argument: impl AsRef<OsStr>) -> &mut Tool {
        self.args([argument])
    }

    /// Adds several.
    pub fn args(&mut self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> &mut Tool {
        self.command.args(arguments);
        self
    }

    /// For its environment, folder and streams.
    pub fn with(&mut self, adjust: impl FnOnce(&mut Command) -> &mut Command) -> &mut Tool {
        adjust(&mut self.command);
        self
    }

    /// Runs it to a successful end.
    pub fn run(&mut self) -> Result<()> {
        let status = self.command.status().map_err(|error| self.explain(&error))?;
        ensure!(status.success(), "{} failed ({status})", self.name());
        Ok(())
    }

    /// Runs it to a successful end, and returns what it printed. It is heard only if it fails.
    pub fn read(&mut self) -> Result<String> {
        let output = self.command.stdin(Stdio::null()).output().map_err(|error| self.explain(&error))?;
        let [printed, complaints] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(output.status.success(), "{} failed ({})\n{printed}{complaints}", self.name(), output.status);
        Ok(printed.into_owned())
    }

    /// Starts it in the background.
    pub fn spawn(&mut self) -> Result<Running> {
        self.command.spawn().map(Running).map_err(|error| self.explain(&error))
    }

    fn name(&self) -> String {
        self.command.get_program().to_string_lossy().into_owned()
    }

    fn explain(&self, error: &io::Error) -> anyhow::Error {
        match error.kind() {
            ErrorKind::NotFound => anyhow!("{} is missing. To get it, {}.", self.name(), self.advice),
            _ => anyhow!("cannot run {}: {error}", self.name()),
        }
    }
}

/// A process that ends when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
