//! Drives a headless Chromium over its DevTools protocol.

mod connection;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use connection::Connection;
use serde_json::{Value, json};

/// The browser, which closes once this and all its tabs are dropped.
pub struct Chromium(Rc<RefCell<Connection>>);

impl Chromium {
    /// Starts the program that `CHROMIUM` names, or else the `chromium` on PATH.
    pub fn start(profile: &Path) -> Result<Chromium> {
        Ok(Chromium(Rc::new(RefCell::new(Connection::open(profile)?))))
    }

    /// The ids of all the processes that make up the browser.
    pub fn process_ids(&self) -> Result<Vec<u32>> {
        let report = self.0.borrow_mut().call(None, "SystemInfo.getProcessInfo", json!({}))?;
        let processes = report["processInfo"].as_array().into_iter().flatten();
        Ok(processes.filter_map(|process| process["id"].as_u64()?.try_into().ok()).collect())
    }

    /// Opens a blank tab in a window of its own, so that every tab stays visible.
    pub fn new_tab(&self) -> Result<Tab> {
        let browser = |method, parameters| self.0.borrow_mut().call(None, method, parameters);
        let target = browser("Target.createTarget", json!({"url": "about:blank", "newWindow": true}))?;
        let attached =
            browser("Target.attachToTarget", json!({"targetId": target["targetId"], "flatten": true}))?;
        let session = attached["sessionId"].as_str().unwrap_or_default().to_owned();
        let tab = Tab { connection: Rc::clone(&self.0), session };
        for domain in ["Page", "Runtime", "Log", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}))?;
        }
        Ok(tab)
    }
}

/// One page.
pub struct Tab {
    connection: Rc<RefCell<Connection>>,
    session: String,
}

impl Tab {
    /// Sends a command of the protocol, and returns its result.
    pub fn call(&self, method: &str, parameters: Value) -> Result<Value> {
        self.connection.borrow_mut().call(Some(&self.session), method, parameters)
    }

    /// Returns once the new page has replaced the old.
    pub fn go(&self, url: &str) -> Result<()> {
        let outcome = self.call("Page.navigate", json!({"url": url}))?;
        ensure!(outcome["errorText"].is_null(), "cannot open {url}: {}", outcome["errorText"]);
        Ok(())
    }

    /// The value of some JavaScript, awaited if it is a promise.
    pub fn evaluate(&self, expression: &str) -> Result<Value> {
        let parameters = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut outcome = self.call("Runtime.evaluate", parameters)?;
        ensure!(
            outcome["exceptionDetails"].is_null(),
            "{expression} threw {}",
            outcome["result"]["description"]
        );
        Ok(outcome["result"]["value"].take())
    }

    /// The parameters of every event of this kind so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        let connection = self.connection.borrow();
        let events = connection
            .events
            .iter()
            .filter(|event| event["sessionId"] == self.session && event["method"] == method);
        events.map(|event| event["params"].clone()).collect()
    }
}
