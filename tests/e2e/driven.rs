//! The site in Firefox and in WebKit. Both take WebDriver's commands, each by a transport of its own.

use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Stdio;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use xtask::display::VirtualDisplay;
use xtask::tool::{Running, Tool};

use crate::player::{Player, Point, eventually};
use crate::scratch;
use crate::site::Site;

/// No first-run pages or background traffic, WebGL without a GPU, and any free port.
const FIREFOX_SETTINGS: &str = r#"
user_pref("marionette.port", 0);
user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
"#;

enum Transport {
    /// Firefox's: JSON after its length and a colon.
    Marionette(RefCell<BufReader<TcpStream>>),
    /// The address of a session.
    Http(String),
}

pub struct Driven {
    transport: Transport,
    _process: Running,
    _display: VirtualDisplay,
}

fn launch(mut tool: Tool, display: &VirtualDisplay) -> Running {
    let home = scratch("home");
    tool.with(|command| {
        command.env("DISPLAY", &display.name).env("HOME", home).stdout(Stdio::null()).stderr(Stdio::null())
    });
    tool.spawn().unwrap()
}

fn receive(stream: &mut impl BufRead) -> Value {
    let mut length = Vec::new();
    stream.read_until(b':', &mut length).unwrap();
    let length = str::from_utf8(&length).unwrap().trim_end_matches(':').parse().unwrap();
    serde_json::from_reader(stream.take(length)).unwrap()
}

fn post(url: &str, body: &Value) -> Option<Value> {
    let text = ureq::post(url)
        .config()
        .proxy(None)
        .build()
        .send(body.to_string())
        .ok()?
        .body_mut()
        .read_to_string()
        .ok()?;
    serde_json::from_str(&text).ok()
}

impl Driven {
    pub fn firefox(site: &Site) -> Driven {
        let (profile, display) = (scratch("firefox"), VirtualDisplay::start().unwrap());
        fs::write(profile.join("user.js"), FIREFOX_SETTINGS).unwrap();
        let mut tool = Tool::debian("firefox-esr", "firefox-esr");
        tool.args(["--marionette", "--no-remote", "--profile"]).arg(&profile);
        let process = launch(tool, &display);
        let port: u16 = eventually("Firefox's port", || {
            fs::read_to_string(profile.join("MarionetteActivePort")).ok()?.trim().parse().ok()
        });
        let mut stream = BufReader::new(TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap());
        receive(&mut stream);
        let firefox =
            Driven { transport: Transport::Marionette(stream.into()), _process: process, _display: display };
        firefox.command(("NewSession", ""), json!({})).unwrap();
        firefox.visit(site)
    }

    pub fn webkit(site: &Site) -> Driven {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let (mut tool, display) =
            (Tool::debian("WebKitWebDriver", "webkit2gtk-driver"), VirtualDisplay::start().unwrap());
        tool.arg(format!("--port={port}"));
        let (process, sessions) = (launch(tool, &display), format!("http://127.0.0.1:{port}/session"));
        let session = eventually("WebKit to start", || post(&sessions, &json!({"capabilities": {}})));
        let transport =
            Transport::Http(format!("{sessions}/{}", session["value"]["sessionId"].as_str().unwrap()));
        Driven { transport, _process: process, _display: display }.visit(site)
    }

    fn visit(self, site: &Site) -> Driven {
        // Small, so that software rendering keeps up.
        self.command(("SetWindowRect", "window/rect"), json!({"width": 660, "height": 500}));
        self.command(("Navigate", "url"), json!({"url": site.url()})).unwrap();
        self.settle();
        self
    }

    /// A command has a name in Marionette, and a path in HTTP.
    fn command(&self, (name, path): (&str, &str), parameters: Value) -> Option<Value> {
        let mut reply = match &self.transport {
            Transport::Http(session) => post(&format!("{session}/{path}"), &parameters)?,
            Transport::Marionette(stream) => {
                let (mut stream, request) =
                    (stream.borrow_mut(), json!([0, 1, format!("WebDriver:{name}"), parameters]).to_string());
                stream.get_mut().write_all(format!("{}:{request}", request.len()).as_bytes()).unwrap();
                Some(receive(&mut *stream)).filter(|reply| reply[2].is_null())?[3].take()
            }
        };
        Some(reply.get_mut("value").map(Value::take).unwrap_or_default())
    }

    fn evaluate(&self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression}"), "args": []});
        self.command(("ExecuteScript", "execute/sync"), script).unwrap_or_default()
    }
}

impl Player for Driven {
    fn probe(&self) -> Value {
        let probe = self.evaluate("window.gachamate?.probe()");
        let has_halted = probe["screen"] == "loading"
            && self.evaluate("document.getElementById('reload').hidden") == false;
        assert!(!has_halted, "the page gave up: {}", probe["texts"]);
        probe
    }

    fn stroke(&self, points: &[Point]) {
        let mut actions: Vec<Value> = points
            .iter()
            .map(|[x, y]| json!({"type": "pointerMove", "x": x, "y": y, "duration": 0}))
            .collect();
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        let mouse = json!({"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": actions});
        self.command(("PerformActions", "actions"), json!({"actions": [mouse]})).unwrap();
    }

    fn restart(&mut self) {
        self.command(("Refresh", "refresh"), json!({})).unwrap();
        self.settle();
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        let picture = match &self.transport {
            Transport::Marionette(_) => self.command(("TakeScreenshot", ""), json!({}))?,
            Transport::Http(session) => {
                let mut response =
                    ureq::get(format!("{session}/screenshot")).config().proxy(None).build().call().ok()?;
                serde_json::from_reader::<_, Value>(response.body_mut().as_reader()).ok()?["value"].take()
            }
        };
        BASE64_STANDARD.decode(picture.as_str()?).ok()
    }
}

impl Drop for Driven {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.keep_evidence(&self.evaluate("window.gachamate?.probe()").to_string());
        }
        // The browser is the driver's child, and would outlive it.
        if let Transport::Http(session) = &self.transport {
            let _ = ureq::delete(session).config().proxy(None).build().call();
        }
    }
}

#[test]
fn a_match_is_played_and_reloaded_in_firefox() {
    crate::journey::reloaded_match(&mut Driven::firefox(&Site::serve()));
}

#[test]
fn a_match_is_played_and_reloaded_in_webkit() {
    let site = Site::serve();
    crate::journey::reloaded_match(&mut Driven::webkit(&site));
}
