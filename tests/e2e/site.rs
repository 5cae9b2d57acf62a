//! A copy of the built site, served from a folder deep in a server as a real host would.

use std::fs;
use std::path::PathBuf;

use xtask::server::Server;
use xtask::workspace::{files_under, root};

const PATH: &str = "games/gachamate";

pub struct Site {
    server: Option<Server>,
    pub origin: String,
    /// The top of the server.
    pub top: PathBuf,
    /// The game's folder.
    pub folder: PathBuf,
}

impl Site {
    pub fn serve() -> Site {
        let (built, top) = (root().join("dist/web"), crate::scratch("site"));
        let folder = top.join(PATH);
        for file in files_under(&built).unwrap() {
            let copy = folder.join(file.strip_prefix(&built).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        let server = Server::start(&top, 0).unwrap();
        Site { origin: server.origin(), server: Some(server), top, folder }
    }

    pub fn url(&self) -> String {
        format!("{}/{PATH}/?seed={}", self.origin, crate::journey::SEED)
    }

    pub fn shut_down(&mut self) {
        self.server = None;
    }

    /// The name of the folder that holds the code.
    pub fn build(&self) -> String {
        let names = fs::read_dir(&self.folder)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.into_iter().find(|name| name.starts_with("build-")).unwrap()
    }

    /// Replaces the build with one of another name, as an update would.
    pub fn publish(&self, build: &str) {
        let old = self.build();
        fs::rename(self.folder.join(&old), self.folder.join(build)).unwrap();
        for file in ["index.html", "service-worker.js"].map(|name| self.folder.join(name)) {
            fs::write(&file, fs::read_to_string(&file).unwrap().replace(&old, build)).unwrap();
        }
    }

    /// Puts a page at the top of the server that holds the game in an iframe, and returns its address.
    pub fn embed(&self, script: &str) -> String {
        let frame = format!("<iframe src='{}' width=640 height=400 style='border: 0'></iframe>", self.url());
        let page = format!(
            "<!doctype html><link rel=icon href=data:,><body style='margin: 0'>{frame}<script>{script}</script>"
        );
        fs::write(self.top.join("index.html"), page).unwrap();
        format!("{}/", self.origin)
    }
}
