//! Everything about the APK that can be checked without a device.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::abi::{DT_NEEDED, EM_AARCH64, PT_LOAD, STB_WEAK};
use elf::endian::LittleEndian;

use super::sdk::{Sdk, java_tool};
use super::{LIBRARY, MINIMUM_API, PAGE_BYTES, TARGET_API, dex, symbols};
use crate::workspace::{Workspace, empty_folder, files_under, read_text, root};

const LARGEST_APK_BYTES: u64 = 10_000_000;
const ACTIVITY: &str = "app/gachamate/MainActivity";

pub fn apk(workspace: &Workspace, sdk: &Sdk, apk: &Path) -> Result<()> {
    ensure!(apk.metadata()?.len() < LARGEST_APK_BYTES, "the APK has grown past {LARGEST_APK_BYTES} bytes");
    sdk.tool("apksigner").arg("verify").arg(apk).read()?;
    sdk.tool("zipalign").args(["-c", "4"]).arg(apk).read()?;
    println!("checked: size, signature and archive alignment");
    manifest(sdk, apk)?;

    let unpacked = empty_folder(apk.with_file_name("unpacked"))?;
    java_tool("jar")
        .args(["--extract", "--file"])
        .arg(apk)
        .with(|command| command.current_dir(&unpacked))
        .run()?;
    let (resources, archive) = (fs::read(unpacked.join("resources.arsc"))?, fs::read(apk)?);
    ensure!(archive.windows(resources.len()).any(|bytes| bytes == resources), "resources.arsc is compressed");
    let library = Library::read(&fs::read(unpacked.join(LIBRARY))?)?;
    imports(workspace, &library)?;
    jni(workspace, &library, &dex::methods(&sdk.tool("dexdump").arg(unpacked.join("classes.dex")).read()?))
}

fn manifest(sdk: &Sdk, apk: &Path) -> Result<()> {
    let summary = sdk.tool("aapt2").args(["dump", "badging"]).arg(apk).read()?;
    // Newer versions of aapt2 say minSdkVersion.
    let summary = summary.replace("minSdkVersion", "sdkVersion");
    for fact in [
        format!("sdkVersion:'{MINIMUM_API}'"),
        format!("targetSdkVersion:'{TARGET_API}'"),
        format!("launchable-activity: name='{}'", ACTIVITY.replace('/', ".")),
        "icon='res/mipmap-anydpi".to_owned(),
        "native-code: 'arm64-v8a'".to_owned(),
    ] {
        ensure!(summary.contains(&fact), "the manifest lacks {fact}\n{summary}");
    }
    ensure!(
        !summary.contains("permission") && !summary.contains("debuggable"),
        "the manifest asks too much\n{summary}"
    );
    let resources = sdk.tool("aapt2").args(["dump", "resources"]).arg(apk).read()?;
    ensure!(resources.contains("0xd000ffff"), "the activity would be recreated by some change\n{resources}");
    println!("checked: API levels {MINIMUM_API} and {TARGET_API}, launcher, icon, and no permissions");
    Ok(())
}

#[derive(Default)]
struct Library {
    exports: BTreeSet<String>,
    /// Without the weak ones, which are looked for before use.
    imports: BTreeSet<String>,
    needs: BTreeSet<String>,
}

impl Library {
    fn read(bytes: &[u8]) -> Result<Library> {
        let file = ElfBytes::<LittleEndian>::minimal_parse(bytes)?;
        ensure!(file.ehdr.e_machine == EM_AARCH64, "the library is not for arm64");
        let segments = file.segments().context("the library has no segments")?;
        let smallest =
            segments.iter().filter(|segment| segment.p_type == PT_LOAD).map(|segment| segment.p_align).min();
        ensure!(smallest >= Some(PAGE_BYTES), "the library is aligned to {smallest:?} bytes");
        println!("checked: arm64 and {PAGE_BYTES}-byte pages");

        let (table, names) = file.dynamic_symbol_table()?.context("the library has no symbols")?;
        let mut library = Library::default();
        for symbol in table.iter().skip(1).filter(|symbol| symbol.st_bind() != STB_WEAK) {
            let set = if symbol.is_undefined() { &mut library.imports } else { &mut library.exports };
            set.insert(names.get(symbol.st_name as usize)?.to_owned());
        }
        for entry in file.dynamic()?.into_iter().flatten().filter(|entry| entry.d_tag == DT_NEEDED) {
            library.needs.insert(names.get(entry.d_val() as usize)?.to_owned());
        }
        Ok(library)
    }
}

fn imports(workspace: &Workspace, library: &Library) -> Result<()> {
    let (groups, declarations) = (symbols::read()?, android_declarations(workspace)?);
    for name in &library.imports {
        let group = groups.iter().find(|group| group.names.contains(name));
        let group =
            group.with_context(|| format!("the library needs {name}, which is not in symbols.txt"))?;
        ensure!(group.api <= MINIMUM_API, "the library needs {name}, which came with API {}", group.api);
        ensure!(
            library.needs.contains(&format!("lib{}.so", group.library)),
            "nothing loads the library with {name}"
        );
        // The last form is a line in one of libc's lists of what bionic shares with other systems.
        let declared = ["fn NAME(", "static NAME:", "static mut NAME:", "\n    NAME,"]
            .map(|form| form.replace("NAME", name));
        // No binding declares C's mathematics, which Rust reaches without one.
        ensure!(
            group.library == "m" || declared.iter().any(|form| declarations.contains(form)),
            "no binding declares {name} for Android"
        );
    }
    println!("checked: Android has all {} imported symbols at API {MINIMUM_API}", library.imports.len());
    Ok(())
}

/// The source of other people's bindings to Android, as a second opinion on symbols.txt.
fn android_declarations(workspace: &Workspace) -> Result<String> {
    let libc = workspace.source("libc")?.join("src");
    let mut files = vec![libc.join("unix/mod.rs"), libc.join("unix/linux_like/mod.rs")];
    for folder in ["unix/linux_like/android", "new/bionic_libc"] {
        files.extend(files_under(&libc.join(folder))?);
    }
    for package in ["ndk-sys", "audir-sles"] {
        files.extend(files_under(&workspace.source(package)?.join("src"))?);
    }
    files.iter().map(|file| read_text(file)).collect()
}

fn jni(workspace: &Workspace, library: &Library, methods: &[dex::Method]) -> Result<()> {
    let natives: BTreeSet<_> =
        methods.iter().filter(|method| method.is_native()).map(dex::Method::symbol).collect();
    let exported: BTreeSet<_> =
        library.exports.iter().filter(|name| name.starts_with("Java_")).cloned().collect();
    let unmatched: Vec<_> = natives.symmetric_difference(&exported).collect();
    ensure!(
        !natives.is_empty() && unmatched.is_empty(),
        "only the dex or only the library has {unmatched:?}"
    );
    ensure!(library.exports.contains("JNI_OnLoad"), "the library does not export JNI_OnLoad");
    println!("checked: the library exports all {} native methods", natives.len());

    let callers = [
        workspace.source("miniquad")?.join("src/native/android.rs"),
        root().join("game/src/shell/android/activity.rs"),
    ];
    for caller in callers {
        let source = read_text(&caller)?;
        let calls = dex::calls(&source);
        ensure!(!calls.is_empty(), "found no calls to Java in {}", caller.display());
        for &(name, signature) in &calls {
            let matches = |method: &dex::Method| {
                method.class == ACTIVITY && method.name == name && method.signature == signature
            };
            ensure!(
                methods.iter().any(|method| matches(method) && !method.is_static()),
                "the activity lacks {name}{signature}"
            );
        }
        println!(
            "checked: the activity has all {} methods that {} calls",
            calls.len(),
            caller.file_name().unwrap_or_default().display()
        );
    }
    Ok(())
}
