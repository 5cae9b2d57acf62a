//! Bakes the assets that are made from other sources.

mod journey;
mod messages;
mod typeface;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::{fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    messages::bake(&out)?;
    journey::bake(&out)?;
    typeface::bake(&out)
}

/// The files of one kind in a folder, in order of name.
fn files(folder: &str, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    Ok(paths)
}
