//! The protocol's transport: JSON messages, each ended by a zero byte, through a pair of pipes.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::tool::{Running, Tool};

const PATIENCE: Duration = Duration::from_secs(120);
const FLAGS: [&str; 11] = [
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--autoplay-policy=document-user-activation-required",
    "--no-first-run",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
];
/// Chromium wants the pipes as descriptors 3 and 4, and refuses to start as root with its sandbox on.
const LAUNCH: &str =
    r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#;

pub struct Connection {
    process: Running,
    messages: Receiver<Value>,
    last_id: u64,
    pub events: Vec<Value>,
}

impl Connection {
    pub fn open(profile: &Path) -> Result<Connection> {
        let program = env::var_os("CHROMIUM").unwrap_or(OsString::from("chromium"));
        Tool::new(&program, "run apt-get install chromium, or name another build in CHROMIUM")
            .arg("--version")
            .read()?;
        let mut process = Tool::new("sh", "use Linux or macOS")
            .args(["-c", LAUNCH, "sh"])
            .arg(program)
            .args(FLAGS)
            .arg(format!("--user-data-dir={}", profile.display()))
            .with(|command| command.stdin(Stdio::piped()).stdout(Stdio::piped()))
            .spawn()?;
        let output = BufReader::new(process.0.stdout.take().context("Chromium has no output")?);
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let mut parsed = output.split(0).map_while(|bytes| serde_json::from_slice(&bytes.ok()?).ok());
            parsed.try_for_each(|message: Value| sender.send(message))
        });
        Ok(Connection { process, messages, last_id: 0, events: Vec::new() })
    }

    pub fn call(&mut self, session: Option<&str>, method: &str, parameters: Value) -> Result<Value> {
        self.last_id += 1;
        let mut request = json!({"id": self.last_id, "method": method, "params": parameters});
        if let Some(session) = session {
            request["sessionId"] = session.into();
        }
        let input = self.process.0.stdin.as_mut().context("Chromium has no input")?;
        input.write_all(format!("{request}\0").as_bytes()).context("Chromium has gone")?;
        loop {
            let mut message =
                self.messages.recv_timeout(PATIENCE).with_context(|| format!("no answer to {method}"))?;
            if message["id"] == self.last_id {
                ensure!(message["error"].is_null(), "{method} failed: {}", message["error"]);
                return Ok(message["result"].take());
            }
            self.events.push(message);
        }
    }
}

impl Drop for Connection {
    /// Killed outright, it would leave its helper processes behind for a while.
    fn drop(&mut self) {
        if self.call(None, "Browser.close", json!({})).is_ok() {
            let _ = self.process.0.wait();
        }
    }
}
