//! A small static file server that listens to this machine only.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use anyhow::{Context, Result};

const LONGEST_REQUEST_BYTES: u64 = 64 << 10;

/// It stops when this is dropped.
pub struct Server {
    address: SocketAddr,
    stopped: Arc<AtomicBool>,
}

impl Server {
    /// Port 0 takes any that is free.
    pub fn start(folder: &Path, port: u16) -> Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        let server = Server { address: listener.local_addr()?, stopped: Arc::default() };
        let (folder, stopped) = (folder.to_owned(), Arc::clone(&server.stopped));
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !stopped.load(Ordering::SeqCst)) {
                let (folder, stopped) = (folder.clone(), Arc::clone(&stopped));
                thread::spawn(move || respond(&stream, &folder, &stopped));
            }
        });
        Ok(server)
    }

    /// Such as `http://127.0.0.1:8080`.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // The listener only looks at the flag when someone connects.
        let _ = TcpStream::connect(self.address);
    }
}

fn respond(mut stream: &TcpStream, folder: &Path, stopped: &AtomicBool) -> io::Result<()> {
    let lines = BufReader::new(stream.take(LONGEST_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    // Browsers open connections before they need them.
    if stopped.load(Ordering::SeqCst) {
        return Ok(());
    }
    let file = head.first().and_then(|line| file_for(line.split(' ').nth(1)?));
    let (status, kind, body) = match file.and_then(|file| Some((fs::read(folder.join(&file)).ok()?, file))) {
        Some((body, file)) => ("200 OK", content_type(&file), body),
        None => ("404 Not Found", "text/plain", b"Not found\n".to_vec()),
    };
    let headers =
        format!("Content-Type: {kind}\r\nContent-Length: {}\r\nCache-Control: no-cache", body.len());
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes())?;
    stream.write_all(&body)
}

/// Nothing outside the folder has an address.
fn file_for(address: &str) -> Option<PathBuf> {
    let path = address.split('?').next()?;
    let index = if path.ends_with('/') { "index.html" } else { "" };
    let file = PathBuf::from(format!("{}{index}", path.strip_prefix('/')?));
    file.components().all(|part| matches!(part, Component::Normal(_))).then_some(file)
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn addresses_stay_inside_the_folder() {
        assert_eq!(file_for("/?seed=1"), Some("index.html".into()));
        assert_eq!(file_for("/games/chess/"), Some("games/chess/index.html".into()));
        assert_eq!(file_for("/build-1/main.js"), Some("build-1/main.js".into()));
        for outside in ["/../notes.txt", "/games/../../notes.txt", "//notes.txt", "notes.txt"] {
            assert_eq!(file_for(outside), None, "{outside}");
        }
    }
}
