//! Linux, Windows and macOS.

mod arguments;
mod benchmark;
mod contrast;
#[cfg(not(target_os = "macos"))]
mod dialogs;
#[cfg(windows)]
mod drops;
mod files;
mod host;
#[cfg(target_os = "macos")]
mod macos;

mod motion;
mod pacer;
mod probe_file;
mod shots;
mod size;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::process::ExitCode;

use arguments::Arguments;
use clap::Parser;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use host::Desktop;
#[cfg(target_os = "macos")]
use macos as dialogs;
use probe_file::ProbeFile;
use size::SizeMemory;

use super::audio::Speaker;
use super::host::random_seed;
use super::{frames, macroquad_window};
use crate::app::{Languages, Launch};
use assets::messages::Language;
use model::save::FolderStore;

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    assets::messages::set_language(arguments.language.unwrap_or_default());
    let size = arguments.size.unwrap_or_default();
    if let Some(folder) = arguments.shots {
        window::open(size, shots::take(folder, arguments.only, arguments.density));
    } else if arguments.contrast {
        window::open(size, contrast::run());
    } else if arguments.benchmark {
        window::open(size, benchmark::run(arguments.only));
    } else if let Err(cause) = play(arguments) {
        fail(&cause);
    }
    ExitCode::SUCCESS
}

/// Ends the program with one line on standard error.
fn fail(cause: &str) -> ! {
    eprintln!("gachamate: {cause}");
    std::process::exit(1)
}

fn play(arguments: Arguments) -> Result<(), String> {
    let Arguments { file, fen, save_dir, seed, size, mute, probe, language, .. } = arguments;
    let languages = Languages { system: Language::preferred(sys_locale::get_locales()), asked: language };
    let file = match file {
        Some(path) => {
            let bytes =
                files::read(&path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
            Some((files::name(&path), bytes))
        }
        None => None,
    };
    let save_dir = match save_dir {
        Some(folder) => folder,
        None => choose_native_strategy()
            .map(|folders| folders.data_dir().join("gachamate"))
            .map_err(|_| "there is no home folder to save in; name one with --save-dir")?,
    };
    let probe = probe.map(ProbeFile::new).transpose()?;
    let size_memory = SizeMemory::new(&save_dir);
    window::open(size.or_else(|| size_memory.recall()).unwrap_or_default(), async move {
        let speaker = if mute { Speaker::default() } else { Speaker::start() };
        let mut host = Desktop::new(speaker, probe, size_memory);
        let store = Box::new(FolderStore::new(save_dir));
        let launch = frames::launch(&mut host, store, seed.unwrap_or_else(random_seed), languages);
        macroquad_window::play(host, Launch { fen, file, ..launch }).await;
    });
    Ok(())
}
