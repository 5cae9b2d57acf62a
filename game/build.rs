//! Tells the linker what the sound and storage crates need in the browser.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();

    if target("ARCH") == "wasm32" {
        // quad-snd and quad-storage declare their imports without naming a module.
        println!("cargo::rustc-link-arg=--import-undefined");
        if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
            // The linker otherwise pads every address to five bytes.
            println!("cargo::rustc-link-arg=--compress-relocations");
            println!("cargo::rustc-link-arg=--strip-debug");
        }
        // The search recurses with a move list in each frame.
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
    }
}
