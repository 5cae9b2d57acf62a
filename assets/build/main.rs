//! Bakes the assets that are made from other sources.

mod messages;
mod typeface;

use std::env;
use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    messages::bake(&out)?;
    typeface::bake(&out)
}
