//! The key that signs the APK.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

use super::sdk::{Sdk, java_tool};

const KEYSTORE: &str = "GACHAMATE_KEYSTORE";
const PASSWORD: &str = "GACHAMATE_KEYSTORE_PASSWORD";
const ALIAS: &str = "GACHAMATE_KEY_ALIAS";
/// The same for every Android developer, and no secret.
const DEBUG_PASSWORD: &str = "android";

pub enum Key {
    Release(PathBuf),
    Debug(PathBuf),
}

impl Key {
    /// The release key if the environment names one, else the debug key, which is made on first use.
    pub fn find() -> Result<Key> {
        if let Some(keystore) = env::var_os(KEYSTORE).filter(|path| !path.is_empty()).map(PathBuf::from) {
            ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is not a file", keystore.display());
            ensure!(env::var_os(PASSWORD).is_some(), "{KEYSTORE} is set, so {PASSWORD} must be too");
            return Ok(Key::Release(keystore));
        }
        // Outside the repository, because an APK signed with a new key installs only after an
        // uninstall, which deletes the save.
        let folder =
            env::home_dir().context("there is no home folder to keep a debug key in")?.join(".android");
        let keystore = folder.join("gachamate-debug.keystore");
        if !keystore.exists() {
            fs::create_dir_all(folder)?;
            java_tool("keytool")
                .args([
                    "-genkeypair",
                    "-keyalg",
                    "RSA",
                    "-keysize",
                    "2048",
                    "-validity",
                    "10000",
                    "-alias",
                    "debug",
                ])
                .args(["-dname", "CN=Android Debug", "-storepass", DEBUG_PASSWORD, "-keystore"])
                .arg(&keystore)
                .read()?;
        }
        Ok(Key::Debug(keystore))
    }

    pub fn sign(&self, sdk: &Sdk, unsigned: &Path, signed: &Path) -> Result<()> {
        let (keystore, password, alias) = match self {
            Key::Release(keystore) => (keystore, format!("env:{PASSWORD}"), env::var(ALIAS).ok()),
            Key::Debug(keystore) => (keystore, format!("pass:{DEBUG_PASSWORD}"), None),
        };
        sdk.tool("apksigner")
            .args(["sign", "--ks-pass", &password, "--ks"])
            .arg(keystore)
            .args(alias.iter().flat_map(|alias| ["--ks-key-alias", alias]))
            .arg("--out")
            .args([signed, unsigned])
            .read()
            .map(drop)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Release(keystore) => write!(f, "the release key in {}", keystore.display()),
            Key::Debug(keystore) => write!(f, "the debug key in {}", keystore.display()),
        }
    }
}
