//! Where things are, and building them with cargo.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tool::Tool;

/// The top of the repository.
pub fn root() -> PathBuf {
    // The running cargo's word comes first, because a target folder can be shared or moved.
    let package = env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    package.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&package).to_owned()
}

/// How a program for this machine is compiled.
#[derive(Clone, Copy)]
pub enum Profile {
    /// As for `cargo test`.
    Dev,
    /// As players get it.
    Release,
}

/// What cargo says about the packages.
pub struct Workspace {
    metadata: Value,
}

impl Workspace {
    /// Asks cargo.
    pub fn find() -> Result<Workspace> {
        let json = Tool::cargo().args(["metadata", "--format-version=1"]).read()?;
        Ok(Workspace { metadata: serde_json::from_str(&json)? })
    }

    /// Where cargo builds.
    pub fn target(&self) -> PathBuf {
        self.metadata["target_directory"].as_str().unwrap_or("target").into()
    }

    /// Where a program is once it is built.
    pub fn program(&self, name: &str, profile: Profile) -> PathBuf {
        let folder = match profile {
            Profile::Dev => "debug",
            Profile::Release => "release",
        };
        self.target().join(folder).join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    /// Builds a program for this machine.
    pub fn build_program(&self, name: &str, profile: Profile) -> Result<PathBuf> {
        let flags = match profile {
            // The same features as `cargo test --workspace`, so that the two share their work.
            Profile::Dev => vec!["--workspace"],
            Profile::Release => vec!["--release", "--package", name],
        };
        Tool::cargo().args(["build", "--bin", name]).args(flags).run()?;
        Ok(self.program(name, profile))
    }

    fn package(&self, name: &str) -> Result<&Value> {
        let mut packages = self.metadata["packages"].as_array().into_iter().flatten();
        packages.find(|package| package["name"] == name).with_context(|| format!("no package {name}"))
    }

    /// The source of a package, ours or a dependency.
    pub(crate) fn source(&self, name: &str) -> Result<PathBuf> {
        Ok(Path::new(self.package(name)?["manifest_path"].as_str().unwrap_or_default()).with_file_name(""))
    }

    pub(crate) fn version(&self) -> Result<&str> {
        self.package("gachamate")?["version"].as_str().context("the game has no version")
    }
}

/// Fails, with the cure, if Rust cannot build for `target`.
pub(crate) fn require_target(target: &str) -> Result<()> {
    let libraries = Tool::rustc().args(["--print", "target-libdir", "--target", target]).read()?;
    ensure!(
        Path::new(libraries.trim()).exists(),
        "Rust's {target} target is missing. To get it, run: rustup target add {target}"
    );
    Ok(())
}

/// This machine's target triple.
pub(crate) fn host() -> Result<String> {
    Ok(Tool::rustc().args(["--print", "host-tuple"]).read()?.trim().to_owned())
}

/// Makes `folder`, with nothing in it.
pub fn empty_folder(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Every file under `folder`, in a fixed order.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
