//! The APK: a native library, a small activity, and the checks that need no device.

mod check;
mod dex;
mod key;
mod library;
mod sdk;
mod symbols;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use key::Key;
use sdk::Sdk;

use crate::icon::{self, Backdrop};
use crate::licences;
use crate::workspace::{Workspace, empty_folder, files_under, root};

const TARGET: &str = "aarch64-linux-android";
const MINIMUM_API: u32 = 28;
const TARGET_API: u32 = 36;
const PAGE_BYTES: u64 = 16_384;
const LIBRARY: &str = "lib/arm64-v8a/libgachamate.so";

/// Makes `dist/gachamate.apk`, and checks it.
pub fn build(workspace: &Workspace) -> Result<()> {
    let key = Key::find()?;
    let sdk = Sdk::find(workspace)?;
    let library = library::build(workspace)?;

    let work = empty_folder(workspace.target().join("android/package"))?;
    let contents = work.join("contents");
    fs::create_dir_all(contents.join(LIBRARY).with_file_name(""))?;
    fs::copy(library, contents.join(LIBRARY))?;
    licences::write(TARGET, &empty_folder(contents.join("assets"))?)?;
    compile_activity(&sdk, &work, &contents)?;
    let unaligned = link_resources(&sdk, workspace.version()?, &work)?;
    // Unlike most archivers, `jar` leaves resources.arsc uncompressed, as Android requires.
    sdk::java_tool("jar")
        .args(["--update", "--no-manifest", "--file"])
        .arg(&unaligned)
        .arg("-C")
        .arg(&contents)
        .arg(".")
        .run()?;

    let (aligned, signed) = (work.join("aligned.apk"), work.join("signed.apk"));
    sdk.tool("zipalign").arg("4").args([&unaligned, &aligned]).run()?;
    key.sign(&sdk, &aligned, &signed)?;
    check::apk(workspace, &sdk, &signed)?;

    let apk = root().join("dist/gachamate.apk");
    fs::create_dir_all(root().join("dist"))?;
    println!("{}: {} bytes, signed with {key}", apk.display(), fs::copy(signed, &apk)?);
    Ok(())
}

fn source() -> PathBuf {
    root().join("game/android")
}

fn compile_activity(sdk: &Sdk, work: &Path, contents: &Path) -> Result<()> {
    let classes = empty_folder(work.join("classes"))?;
    sdk::java_tool("javac")
        .args(["--release", "11", "-encoding", "UTF-8", "-classpath"])
        .arg(&sdk.classes)
        .arg("-d")
        .arg(&classes)
        .args(files_under(&source().join("src/main/java"))?)
        .read()?;
    sdk.dexer()
        .args(["--release", "--min-api", &MINIMUM_API.to_string(), "--output"])
        .arg(contents)
        .args(files_under(&classes)?)
        .read()
        .map(drop)
}

/// Returns an APK that holds the manifest and the resources.
fn link_resources(sdk: &Sdk, version: &str, work: &Path) -> Result<PathBuf> {
    let art = empty_folder(work.join("res/mipmap-xxxhdpi"))?.join("icon_art.png");
    icon::write(&art, 432, Backdrop::FullBleed)?;
    let (compiled, apk) = (empty_folder(work.join("compiled"))?, work.join("unaligned.apk"));
    sdk.tool("aapt2")
        .args(["compile", "-o"])
        .arg(&compiled)
        .arg(art)
        .args(files_under(&source().join("res"))?)
        .run()?;
    sdk.tool("aapt2")
        .args(["link", "--version-name", version, "--version-code", &version_code(version)?.to_string()])
        .args([
            "--min-sdk-version",
            &MINIMUM_API.to_string(),
            "--target-sdk-version",
            &TARGET_API.to_string(),
        ])
        .arg("--manifest")
        .arg(source().join("AndroidManifest.xml"))
        .arg("-I")
        .arg(&sdk.resources)
        .arg("-o")
        .arg(&apk)
        .args(files_under(&compiled)?)
        .run()?;
    Ok(apk)
}

/// Android installs an update only over a smaller number.
fn version_code(version: &str) -> Result<u32> {
    let code = version
        .split(['.', '-'])
        .take(3)
        .try_fold(0, |code, part| Some(code * 1000 + part.parse::<u32>().ok()?));
    code.with_context(|| format!("cannot number version {version}"))
}
