//! The site in a Chromium tab. Any error or warning on the page, or request to another site, fails the test.

use std::fs;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use xtask::chromium::{Chromium, Tab};

use crate::player::{Player, Point, eventually};
use crate::site::Site;

const PROBE: &str = "(frames[0] ?? window).gachamate?.probe()";
/// Without a GPU it would take most of the tests' time. Firefox runs with it.
const NO_MULTISAMPLING: &str = "{
    const create = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return create.call(this, kind, { ...options, antialias: false });
    };
}";
/// What Chromium says of itself, whatever the page.
const BROWSER_REMARKS: [&str; 2] = ["GL Driver Message", "The AudioContext was not allowed to start"];

#[derive(Clone, Copy)]
pub enum Device {
    Desktop,
    Phone { density: u32 },
}

pub struct Page {
    pub tab: Tab,
    device: Device,
    origin: String,
    /// The errors that this test brings about.
    pub expected_errors: Vec<&'static str>,
}

pub fn chromium() -> Chromium {
    Chromium::start(&crate::scratch("chromium")).unwrap()
}

impl Page {
    /// A browser of its own, with the game at rest in it.
    pub fn open(site: &Site, device: Device) -> Page {
        let page = Page::blank(&chromium(), site, device);
        page.go(&site.url());
        page.settle();
        page
    }

    pub fn blank(browser: &Chromium, site: &Site, device: Device) -> Page {
        let page = Page {
            tab: browser.new_tab().unwrap(),
            device,
            origin: site.origin.clone(),
            expected_errors: Vec::new(),
        };
        page.call(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": matches!(device, Device::Phone { .. })}),
        );
        page.prepare(NO_MULTISAMPLING);
        page.resize(match device {
            Device::Desktop => [640, 400],
            Device::Phone { .. } => [390, 844],
        });
        page
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        let (density, mobile) = match self.device {
            Device::Desktop => (1, false),
            Device::Phone { density } => (density, true),
        };
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": mobile});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Asks for less motion, which also spares the software renderer.
    pub fn still(&self) {
        self.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}),
        );
    }

    pub fn go(&self, url: &str) {
        self.tab.go(url).unwrap();
    }

    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.tab.call(method, parameters).unwrap()
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.tab.evaluate(expression).unwrap()
    }

    /// Runs a script before the page's own, at every load from now on.
    pub fn prepare(&self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        // A page that is reloading cannot answer.
        eventually(condition, || self.tab.evaluate(condition).ok().filter(|value| *value == true));
    }

    /// Presses a widget, and returns the file that it gives.
    pub fn download(&self, id: &str) -> PathBuf {
        let downloads = crate::scratch("downloads");
        self.call("Page.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads}));
        self.press(id);
        eventually("the download", || {
            let file = fs::read_dir(&downloads).unwrap().next()?.unwrap().path();
            file.extension().is_some_and(|extension| extension == "gachamate").then_some(file)
        })
    }

    /// Presses a widget, and chooses this file in the dialog that it opens.
    pub fn upload(&self, id: &str, file: &Path) {
        self.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
        let earlier = self.tab.events("Page.fileChooserOpened").len();
        self.press(id);
        let chooser = eventually("the file dialog", || {
            self.probe();
            self.tab.events("Page.fileChooserOpened").into_iter().nth(earlier)
        });
        self.call(
            "DOM.setFileInputFiles",
            json!({"files": [file], "backendNodeId": chooser["backendNodeId"]}),
        );
    }

    fn check_for_errors(&self) {
        let console = self.tab.events("Runtime.consoleAPICalled").into_iter();
        let log = self.tab.events("Log.entryAdded").into_iter().map(|event| event["entry"].clone());
        let serious = |level: &Value| level == "error" || level == "warning";
        let errors = (console.filter(|call| serious(&call["type"])).map(|call| call["args"].clone()))
            .chain(log.filter(|entry| serious(&entry["level"])))
            .chain(self.tab.events("Runtime.exceptionThrown"))
            .chain(self.tab.events("Page.javascriptDialogOpening"));
        for error in errors.map(|error| error.to_string()) {
            let mut excuses = BROWSER_REMARKS.iter().chain(&self.expected_errors);
            assert!(excuses.any(|excuse| error.contains(excuse)), "the page complained: {error}");
        }
    }

    fn check_requests(&self) {
        for event in self.tab.events("Network.requestWillBeSent") {
            let url = event["request"]["url"].as_str().unwrap();
            let own = url.starts_with("data:") || url.trim_start_matches("blob:").starts_with(&self.origin);
            assert!(own, "the page asked for {url}");
        }
    }
}

impl Player for Page {
    fn probe(&self) -> Value {
        let probe = self.tab.evaluate(PROBE).unwrap_or_default();
        self.check_for_errors();
        probe
    }

    fn stroke(&self, points: &[Point]) {
        let (first, last) = (points[0], points[points.len() - 1]);
        if matches!(self.device, Device::Desktop) {
            let mouse = |kind, [x, y]: Point| {
                self.call(
                    "Input.dispatchMouseEvent",
                    json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}),
                );
            };
            mouse("mousePressed", first);
            points[1..].iter().for_each(|&point| mouse("mouseMoved", point));
            mouse("mouseReleased", last);
        } else {
            let touch = |kind, fingers| {
                drop(self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": fingers})))
            };
            touch("touchStart", json!([{"x": first[0], "y": first[1]}]));
            points[1..].iter().for_each(|[x, y]| touch("touchMove", json!([{"x": x, "y": y}])));
            touch("touchEnd", json!([]));
        }
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD
            .decode(self.tab.call("Page.captureScreenshot", json!({})).ok()?["data"].as_str()?)
            .ok()
    }

    fn restart(&mut self) {
        self.evaluate("window.beforeReload = true");
        self.call("Page.reload", json!({}));
        self.wait_until("window.beforeReload === undefined");
        self.settle();
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.probe();
            return self.check_requests();
        }
        self.keep_evidence(&self.tab.evaluate(PROBE).unwrap_or_default().to_string());
    }
}
