//! Finds Android's tools: in the SDK where there is one, else in Debian's packages and on Maven Central.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::tool::Tool;
use crate::workspace::Workspace;

const DEBIAN_ADVICE: &str = "set ANDROID_HOME to an Android SDK, or on Debian run: apt-get install \
    aapt android-framework-res apksigner dexdump zipalign maven default-jdk-headless";
const DEBIAN_RESOURCES: &str = "/usr/share/android-framework-res/framework-res.apk";
/// `pom.xml` compiles against the same one.
const FRAMEWORK_CLASSES: &str = "org.robolectric:android-all:15-robolectric-12650502";
const DEXER: &str = "com.android.tools:r8:8.5.35";

pub struct Sdk {
    /// The framework, for javac.
    pub classes: PathBuf,
    /// The framework, for aapt2.
    pub resources: PathBuf,
    dexer: PathBuf,
    /// Without this, the tools are on PATH.
    build_tools: Option<PathBuf>,
}

impl Sdk {
    pub fn find(workspace: &Workspace) -> Result<Sdk> {
        if let Some(home) = home() {
            let advice = format!(
                "has no build tools or platform. To get them, run: sdkmanager 'build-tools;{0}.0.0' 'platforms;android-{0}'",
                super::TARGET_API
            );
            let missing = || format!("the Android SDK in {} {advice}", home.display());
            let build_tools = newest_in(&home.join("build-tools")).with_context(missing)?;
            let framework = newest_in(&home.join("platforms")).with_context(missing)?.join("android.jar");
            let dexer = build_tools.join("lib/d8.jar");
            return Ok(Sdk {
                classes: framework.clone(),
                resources: framework,
                dexer,
                build_tools: Some(build_tools),
            });
        }
        ensure!(
            Path::new(DEBIAN_RESOURCES).exists(),
            "Android's build tools are missing. To get them, {DEBIAN_ADVICE}"
        );
        let jars = workspace.target().join("android/jars");
        let (classes, dexer) = (from_maven(FRAMEWORK_CLASSES, &jars)?, from_maven(DEXER, &jars)?);
        Ok(Sdk { classes, resources: DEBIAN_RESOURCES.into(), dexer, build_tools: None })
    }

    pub fn tool(&self, name: &str) -> Tool {
        let Some(folder) = &self.build_tools else { return Tool::new(name, DEBIAN_ADVICE) };
        let script =
            Some(folder.join(name).with_extension("bat")).filter(|script| cfg!(windows) && script.exists());
        Tool::new(script.unwrap_or(folder.join(name)), "install newer build tools with sdkmanager")
    }

    pub fn dexer(&self) -> Tool {
        let mut java = java_tool("java");
        java.arg("-cp").arg(&self.dexer).args(["com.android.tools.r8.D8", "--lib"]).arg(&self.classes);
        java
    }
}

pub fn java_tool(name: &str) -> Tool {
    let in_java_home = folder_named_by(&["JAVA_HOME"]).map(|home| home.join("bin").join(name));
    Tool::new(
        in_java_home.unwrap_or(name.into()),
        "install a JDK, 17 or later (on Debian: apt-get install default-jdk-headless)",
    )
}

/// The NDK's compiler driver for our target and API level, if there is an NDK.
pub fn ndk_linker() -> Option<PathBuf> {
    let ndk = folder_named_by(&["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"])
        .or_else(|| newest_in(&home()?.join("ndk")))?;
    let driver =
        format!("{}{}-clang{}", super::TARGET, super::MINIMUM_API, if cfg!(windows) { ".cmd" } else { "" });
    Some(newest_in(&ndk.join("toolchains/llvm/prebuilt"))?.join("bin").join(driver))
}

/// Where the environment says, or where Android Studio puts it.
fn home() -> Option<PathBuf> {
    folder_named_by(&["ANDROID_HOME", "ANDROID_SDK_ROOT"]).or_else(|| {
        let user = env::home_dir()?;
        let places = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
        places.iter().map(|place| user.join(place)).find(|folder| folder.is_dir())
    })
}

fn folder_named_by(variables: &[&str]) -> Option<PathBuf> {
    variables.iter().filter_map(env::var_os).map(PathBuf::from).find(|folder| folder.is_dir())
}

/// The folder with the highest numbers in its name.
fn newest_in(parent: &Path) -> Option<PathBuf> {
    let numbers = |folder: &PathBuf| -> Vec<u64> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name.split(|character: char| !character.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect()
    };
    fs::read_dir(parent)
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.is_dir())
        .max_by_key(numbers)
}

fn from_maven(artifact: &str, folder: &Path) -> Result<PathBuf> {
    let name: Vec<_> = artifact.split(':').skip(1).collect();
    let jar = folder.join(format!("{}.jar", name.join("-")));
    if !jar.exists() {
        println!("Fetching {artifact}");
        Tool::new("mvn", DEBIAN_ADVICE)
            .args(["--batch-mode", "--quiet", "dependency:copy", &format!("-Dartifact={artifact}")])
            .arg(format!("-DoutputDirectory={}", folder.display()))
            .read()?;
    }
    Ok(jar)
}
