//! The static site.
//!
//! All code goes in a folder named for its contents. Only `index.html` and the service worker name
//! that folder, so no cache can mix the files of two builds.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::icon::{self, Backdrop};
use crate::licences;
use crate::server::Server;
use crate::tool::Tool;
use crate::workspace::{Workspace, empty_folder, files_under, read_text, require_target, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// Each crate's own script, so that the two halves always match.
const CRATE_SCRIPTS: [(&str, &str); 3] =
    [("miniquad", "gl.js"), ("quad-snd", "audio.js"), ("sapp-jsutils", "sapp_jsutils.js")];
const ICONS: [(&str, u32, Backdrop); 3] = [
    ("icon-192.png", 192, Backdrop::Rounded),
    ("icon-512.png", 512, Backdrop::Rounded),
    ("icon-maskable.png", 512, Backdrop::FullBleed),
];

/// Makes `dist/web`, and returns its path.
pub fn build(workspace: &Workspace) -> Result<PathBuf> {
    require_target(TARGET)?;
    Tool::cargo().args(["build", "--bin", "gachamate", "--profile", "compact", "--target", TARGET]).run()?;
    let wasm = workspace.target().join(TARGET).join("compact/gachamate.wasm");
    let (source, site) = (root().join("game/web"), empty_folder(root().join("dist/web"))?);

    let mut code = files_under(&source.join("scripts"))?;
    code.extend([source.join("workers/worker.js"), wasm.clone()]);
    for (package, script) in CRATE_SCRIPTS {
        code.push(workspace.source(package)?.join("js").join(script));
    }
    for (name, side, backdrop) in ICONS {
        icon::write(&site.join(name), side, backdrop)?;
    }
    fs::copy(source.join("manifest.webmanifest"), site.join("manifest.webmanifest"))?;
    let page = read_text(&source.join("index.html"))?
        .replace("{{curtain script}}", &read_text(&source.join("curtain.js"))?)
        .replace("{{wasm bytes}}", &wasm.metadata()?.len().to_string());

    let build = build_name(&page, code.iter().chain(&files_under(&site)?))?;
    fs::create_dir(site.join(&build))?;
    for file in &code {
        fs::copy(file, site.join(&build).join(file.file_name().unwrap_or_default()))?;
    }
    let service_worker = read_text(&source.join("workers/service-worker.js"))?
        .replace("{{build}}", &build)
        .replace("{{files}}", &format!("./ {}", addresses(&site)?.join(" ")));
    fs::write(site.join("service-worker.js"), service_worker)?;
    fs::write(site.join("index.html"), page.replace("{{build}}", &build))?;
    licences::write(workspace, TARGET, &site)?;

    println!("{}: {} bytes gzipped", site.display(), gzipped_size(&site)?);
    Ok(site)
}

fn build_name<'a>(page: &str, files: impl Iterator<Item = &'a PathBuf>) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(page.as_bytes());
    for file in files {
        hasher.write(&fs::read(file)?);
    }
    Ok(format!("build-{:016x}", hasher.finish()))
}

fn addresses(site: &Path) -> Result<Vec<String>> {
    let address = |file: &PathBuf| Ok(file.strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
    files_under(site)?.iter().map(address).collect()
}

/// The bytes that a server would send for every file of the site.
pub fn gzipped_size(site: &Path) -> Result<usize> {
    let size = |file: &PathBuf| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&fs::read(file)?)?;
        Ok(encoder.finish()?.len())
    };
    files_under(site)?.iter().map(size).sum()
}

/// Serves the site to this machine until the process is ended.
pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::start(site, port)?;
    println!("Play at {}/ (Ctrl+C stops the server)", server.origin());
    loop {
        std::thread::park();
    }
}
