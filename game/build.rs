//! Tells the linker what the sound and storage crates need on Linux and in the browser.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" {
        // quad-snd links `-lasound`, which needs ALSA's development package. `shell::audio::alsa`
        // defines the functions instead, so an empty archive of that name is enough.
        let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
        fs::write(folder.join("libasound.a"), "!<arch>\n")?;
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    if target("ARCH") == "wasm32" {
        // quad-snd and quad-storage declare their imports without naming a module.
        println!("cargo::rustc-link-arg=--import-undefined");
        // The search recurses with a move list in each frame.
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
    }
    Ok(())
}
