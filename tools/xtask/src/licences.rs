//! The licences of everything that is compiled into the game.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::tool::Tool;
use crate::workspace::{Workspace, files_under, root, source_of};

/// Writes ours, and one file for the dependencies that `target` uses.
pub fn write(workspace: &Workspace, target: &str, folder: &Path) -> Result<()> {
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(root().join(name), folder.join(name))?;
    }
    Ok(fs::write(folder.join("THIRD-PARTY-LICENSES.txt"), third_party(workspace, target)?)?)
}

fn third_party(workspace: &Workspace, target: &str) -> Result<String> {
    let tree = Tool::cargo()
        .args(["tree", "--package", "gachamate", "--edges", "normal,no-proc-macro", "--prefix", "none"])
        .args(["--target", target])
        .read()?;
    let used: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(" (").next()).collect();

    let mut notice = "Gachamate contains Rust's standard library (MIT OR Apache-2.0) and these packages.\n\
        Where one brings no text of its own, the standard text of its licence applies.\n\n"
        .to_owned();
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in workspace.packages().filter(|package| !package["source"].is_null()) {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if !used.contains(title.as_str()) {
            continue;
        }
        let authors =
            package["authors"].as_array().into_iter().flatten().filter_map(|author| author.as_str());
        let authors = authors.collect::<Vec<_>>().join(", ");
        writeln!(notice, "{title}\t{}\t{}\t{authors}", field("license"), field("repository"))?;
        for file in files_under(&source_of(package))?.iter().filter(|file| is_licence(file)) {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
            users_by_text.entry(text).or_default().push(title.clone());
        }
    }
    for (text, users) in users_by_text {
        write!(notice, "\n\n======== {} ========\n\n{text}\n", users.join(", "))?;
    }
    Ok(notice)
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICEN", "UNLICEN", "COPYING", "NOTICE", "OFL"].iter().any(|start| name.starts_with(start))
        && !name.ends_with(".RS")
}
