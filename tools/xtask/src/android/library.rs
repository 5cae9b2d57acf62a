//! Links the game as an Android library: with the NDK, or else against stubs of the system's libraries.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{PAGE_BYTES, TARGET, sdk, symbols};
use crate::tool::Tool;
use crate::workspace::{Workspace, empty_folder, require_target};

const RUST_LLD: [&str; 2] = ["-Clinker=rust-lld", "-Clinker-flavor=ld.lld"];

pub fn build(workspace: &Workspace) -> Result<PathBuf> {
    require_target(TARGET)?;
    let options = [
        format!("-zmax-page-size={PAGE_BYTES}"),
        "--no-undefined".into(),
        "--error-limit=0".into(),
        "-soname=libgachamate.so".into(),
    ];
    let mut cargo = Tool::cargo();
    // In the manifest, a cdylib would collide with the browser's program of the same name.
    cargo.args([
        "rustc",
        "--package=gachamate",
        "--lib",
        "--crate-type=cdylib",
        "--profile=compact",
        "--target",
        TARGET,
        "--",
    ]);
    let shared_flags = if let Some(linker) = sdk::ndk_linker() {
        cargo.arg(format!("-Clink-arg=-Wl,{}", options.join(",")));
        format!("-Clinker={}", linker.display())
    } else {
        let stubs = empty_folder(workspace.target().join("android/stubs"))?;
        cargo.args(options.map(|option| format!("-Clink-arg={option}")));
        cargo.args(write_stubs(&stubs)?.iter().map(|library| format!("-Clink-arg=-l{library}")));
        format!("{}\x1f-L{}", RUST_LLD.join("\x1f"), stubs.display())
    };
    // Every crate gets the linker, because one of quad-snd's dependencies builds a cdylib of its own.
    cargo.with(|command| command.env("CARGO_ENCODED_RUSTFLAGS", shared_flags)).run()?;
    Ok(workspace.target().join(TARGET).join("compact/libgachamate.so"))
}

/// Each stub defines only what is on the list, so anything new fails to link. Returns their names.
fn write_stubs(folder: &Path) -> Result<Vec<String>> {
    let mut sources: BTreeMap<String, String> = BTreeMap::new();
    for group in symbols::read()? {
        let definitions = group.names.iter().map(|name| match name.starts_with("SL_IID_") {
            true => format!("#[no_mangle] pub static {name}: usize = 0;\n"),
            false => format!("#[no_mangle] pub extern \"C\" fn {name}() {{}}\n"),
        });
        sources.entry(group.library).or_default().extend(definitions);
    }
    for (library, definitions) in &sources {
        let source = folder.join(format!("{library}.rs"));
        fs::write(
            &source,
            format!(
                "#![no_std]\n#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! {{ loop {{}} }}\n{definitions}"
            ),
        )?;
        Tool::rustc()
            .args([
                "--crate-type=cdylib",
                "--edition=2021",
                "--cap-lints=allow",
                "-Cpanic=abort",
                "--target",
                TARGET,
            ])
            .args(RUST_LLD)
            .arg(format!("-Clink-arg=-soname=lib{library}.so"))
            .arg("--out-dir")
            .args([folder, &source])
            .read()?;
    }
    // The standard library names this, but the `unwinding` crate has supplied its symbols.
    fs::write(folder.join("libunwind.a"), "!<arch>\n")?;
    Ok(sources.into_keys().collect())
}
