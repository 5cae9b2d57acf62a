//! Tells the linker what the sound and storage crates need in the browser.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();

    if target("ARCH") == "wasm32" {
        // quad-snd and quad-storage declare their imports without naming a module.
        println!("cargo::rustc-link-arg=--import-undefined");
        // The search recurses with a move list in each frame.
        println!("cargo::rustc-link-arg=-zstack-size=4194304");
    }
}
