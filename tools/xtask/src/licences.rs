//! The licences of everything that is compiled into the game.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, anyhow};
use license_fetcher::prelude::{ConfigBuilder, package_list_with_licenses};

use crate::tool::Tool;
use crate::workspace::{Workspace, read_text, root};

/// The font's outlines are in the game, although only the build uses its crate.
const FONT: &str = "ttf-inter";

/// Writes ours, and one file for the dependencies that `target` uses.
pub fn write(target: &str, folder: &Path) -> Result<()> {
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(name), folder.join(name))?;
    }
    // license-fetcher takes its target from the environment alone, so it gets a process of its own.
    let list = Tool::new(env::current_exe()?, "Run it as `cargo xtask`.")
        .arg("licences")
        .with(|command| command.env("CARGO_BUILD_TARGET", target))
        .read()?;
    Ok(fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), list)?)
}

/// For the target in `CARGO_BUILD_TARGET`, or for this machine.
pub fn third_party(workspace: &Workspace) -> Result<String> {
    let config =
        ConfigBuilder::from_path(root().join("game")).build().map_err(|cause| anyhow!("{cause:?}"))?;
    let packages = package_list_with_licenses(config).map_err(|cause| anyhow!("{cause:?}"))?;
    let mut notice = "Gachamate contains Rust's standard library (MIT OR Apache-2.0), the Inter typeface, and these packages.\n\
        Where one brings no text of its own, the standard text of its licence applies.\n\n"
        .to_owned();
    // Most texts are shared, and the list is part of a download.
    let mut users_by_text =
        BTreeMap::from([(read_text(&workspace.source(FONT)?.join("LICENSE.txt"))?, vec!["Inter"])]);
    for package in packages.iter().filter(|package| !package.name.starts_with("gachamate")) {
        let [licence, source] = [&package.license_identifier, &package.repository]
            .map(|field| field.as_deref().unwrap_or_default());
        writeln!(
            notice,
            "{} {}\t{licence}\t{source}\t{}",
            package.name,
            package.version,
            package.authors.join(", ")
        )?;
        for (_, text) in &package.license_texts {
            users_by_text.entry(text.trim().to_owned()).or_default().push(&package.name);
        }
    }
    for (text, users) in users_by_text {
        write!(notice, "\n\n======== {} ========\n\n{text}\n", users.join(", "))?;
    }
    Ok(notice)
}
