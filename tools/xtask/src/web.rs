//! The static site.
//!
//! All code goes in a folder named for its contents. Only `index.html` and the service worker name
//! that folder, so no cache can mix the files of two builds. Each pack is named for its contents too.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use assets::messages::Language;
use assets::packs::Pack;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::icon::{self, Backdrop};
use crate::licences;
use crate::server::Server;
use crate::tool::Tool;
use crate::workspace::{Workspace, empty_folder, files_under, read_text, require_target, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// The folder of the site that holds them.
pub const PACKS: &str = "packs";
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
    Tool::cargo()
        .args(["build", "--package=gachamate", "--features=page", "--profile=compact", "--target", TARGET])
        .run()?;
    let wasm = pack(&workspace.target().join(TARGET).join("compact/gachamate.wasm"))?;
    let decoder = fs::read(wasm.with_file_name("decoder.wasm"))?;
    let mut packs: Vec<(&str, &[u8])> = Pack::ALL
        .map(|pack| (pack.file_name(), pack.bytes().expect("a native build has every pack inside")))
        .into();
    packs.push(("decoder.wasm", &decoder));
    let (source, site) = (root().join("game/web"), empty_folder(root().join("dist/web"))?);

    let mut code = files_under(&source.join("scripts"))?;
    code.extend([source.join("workers/worker.js"), wasm.with_file_name("unpacker.wasm"), wasm.clone()]);
    for (package, script) in CRATE_SCRIPTS {
        code.push(workspace.source(package)?.join("js").join(script));
    }
    for (name, side, backdrop) in ICONS {
        icon::write(&site.join(name), side, backdrop)?;
    }
    fs::write(site.join("manifest.webmanifest"), with_messages(&source.join("manifest.webmanifest"))?)?;
    let page = with_messages(&source.join("index.html"))?
        .replace("{{packs}}", &Value::from_iter(packs.iter().map(listing)).to_string())
        .replace("{{words}}", &page_words().to_string().replace('<', "\\u003c"))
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
    fs::create_dir(site.join(PACKS))?;
    for pack in &packs {
        fs::write(site.join(address(pack)), pack.1)?;
    }
    licences::write(TARGET, &site)?;

    let packs = gzipped_size(&site.join(PACKS))?;
    println!("{}: {} bytes gzipped, and {packs} of packs", site.display(), gzipped_size(&site)? - packs);
    Ok(site)
}

/// Writes what `modules/unpacker.rs` reads, beside the module.
fn pack(wasm: &Path) -> Result<PathBuf> {
    let (bytes, packed) = (fs::read(wasm)?, wasm.with_added_extension("lzma"));
    let options = LzmaOptions { lc: 4, pb: 0, dict_size: 4 << 20, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    fs::write(&packed, writer.finish()?)?;
    Ok(packed)
}

/// The file, with each `{{id}}` replaced by that message.
fn with_messages(file: &Path) -> Result<String> {
    let fill = |text: String, (id, message): (&str, String)| text.replace(&format!("{{{{{id}}}}}"), &message);
    Ok(Language::English.messages().into_iter().fold(read_text(file)?, fill))
}

/// What `curtain.js` says, by language.
fn page_words() -> Value {
    let of = |language: Language| {
        let own =
            language.messages().into_iter().filter(|(id, _)| id.starts_with("page-") || *id == "try-again");
        (language.tag(), Value::from_iter(own))
    };
    Value::from_iter(Language::ALL.map(of))
}

fn address((name, contents): &(&str, &[u8])) -> String {
    format!("{PACKS}/{:.16x}-{name}", Sha256::digest(contents))
}

/// What `scripts/packs.js` reads.
fn listing(pack: &(&str, &[u8])) -> Value {
    let digest = BASE64_STANDARD.encode(Sha256::digest(pack.1));
    json!({ "address": address(pack), "integrity": format!("sha256-{digest}") })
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
    files_under(site)?.iter().map(|file| gzipped_file(file)).sum()
}

/// The bytes that a server would send for one file.
pub fn gzipped_file(file: &Path) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&fs::read(file)?)?;
    Ok(encoder.finish()?.len())
}

/// Serves the site to this machine until the process is ended.
pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::start(site, port)?;
    println!("Play at {}/ (Ctrl+C stops the server)", server.origin());
    loop {
        std::thread::park();
    }
}
