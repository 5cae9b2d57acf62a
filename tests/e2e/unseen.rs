//! Playing as a screen reader's user does: by Chromium's accessibility tree and the keyboard, with no pointer.

use std::collections::HashMap;
use std::fs;

use assets::tr;
use chess_core::engine::{Engine, Search};
use chess_core::notation::{fen, san};
use serde_json::{Value, json};
use xtask::workspace::root;

use crate::browser::{Device, Page, chromium};
use crate::player::{Player, eventually, strings, widget};
use crate::site::Site;

#[derive(Debug)]
struct Node {
    role: String,
    name: String,
    element: Value,
    is_focused: bool,
}

struct Reader(Page);

impl Reader {
    /// In reading order.
    fn nodes(&self) -> Vec<Node> {
        let tree = self.0.call("Accessibility.getFullAXTree", json!({}));
        let all = tree["nodes"].as_array().unwrap();
        let by_id: HashMap<&Value, &Value> = all.iter().map(|node| (&node["nodeId"], node)).collect();
        let (mut nodes, mut waiting) = (Vec::new(), vec![&all[0]]);
        while let Some(node) = waiting.pop() {
            waiting.extend(
                node["childIds"].as_array().into_iter().flatten().rev().filter_map(|id| by_id.get(id)),
            );
            let [role, name] =
                ["role", "name"].map(|part| node[part]["value"].as_str().unwrap_or_default().to_owned());
            let is_focused = node["properties"]
                .as_array()
                .into_iter()
                .flatten()
                .any(|property| property["name"] == "focused");
            if node["ignored"] == false {
                nodes.push(Node { role, name, element: node["backendDOMNodeId"].clone(), is_focused });
            }
        }
        nodes
    }

    #[track_caller]
    fn find(&self, role: &str, words: &str) -> Node {
        eventually(&format!("a {role} that says {words:?}"), || {
            self.nodes().into_iter().find(|node| node.role == role && node.name.starts_with(words))
        })
    }

    fn focus(&self, role: &str, words: &str) {
        self.0.call("DOM.focus", json!({"backendNodeId": self.find(role, words).element}));
    }

    fn focused(&self) -> String {
        self.nodes().into_iter().rfind(|node| node.is_focused).unwrap().name
    }

    fn key(&self, key: &str) {
        let (code, text) = if key == "Enter" { (13, "\r") } else { (0, "") };
        for kind in ["keyDown", "keyUp"] {
            self.0.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "code": key, "text": text, "windowsVirtualKeyCode": code}),
            );
        }
    }

    fn press(&self, words: &str) -> Value {
        self.focus("button", words);
        self.key("Enter");
        self.0.settle()
    }

    /// By the words that the widget with this id has just now.
    fn press_widget(&self, id: &str) -> Value {
        let probe = self.0.wait_for(id, |probe| probe["idle"] == true && widget(probe, id).is_some());
        self.press(widget(&probe, id).unwrap()["label"].as_str().unwrap())
    }

    fn type_move(&self, text: &str) -> Value {
        self.focus("textbox", &tr!("typed-label"));
        self.0.call("Input.insertText", json!({"text": text}));
        self.key("Enter");
        self.0.settle()
    }

    fn last_heard(&self) -> String {
        self.0.evaluate("announcer.lastChild.textContent").as_str().unwrap().to_owned()
    }

    /// All that is on screen is in the tree, and axe-core has no complaint.
    #[track_caller]
    fn check(&self) {
        let probe = eventually("the tree to hold what the screen does", || {
            let (probe, nodes) = (self.0.settle(), self.nodes());
            let is_control = |label: &str| {
                nodes.iter().any(|node| node.role != "StaticText" && node.name.starts_with(label))
            };
            let mut labels =
                probe["widgets"].as_array()?.iter().filter_map(|widget| widget["label"].as_str());
            // Under a dialog the screen's own words are out of reach, and a passing message is announced instead.
            let is_covered =
                nodes.iter().all(|node| node.role != "grid") && !probe["squares"].as_object()?.is_empty();
            let mut texts = strings(&probe["texts"]).into_iter().filter(|text| text.len() > 8 && !is_covered);
            let missing = labels
                .find(|label| !is_control(label))
                .or(texts.find(|text| nodes.iter().all(|node| !node.name.contains(text))));
            missing.is_none().then(|| probe.clone())
        });
        let faults = "axe.run().then((report) => report.violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`))";
        assert_eq!(self.0.evaluate(faults), json!([]), "on the {} screen", probe["screen"]);
    }

    fn lesson(&self) {
        let mut probe = self.0.settle();
        self.check();
        while widget(&probe, "onward").is_none() {
            probe = match probe["answer"].as_str().unwrap() {
                "" => self.press_widget("continue"),
                squares => self.type_move(squares),
            };
        }
        self.find("heading", &tr!("lesson-done"));
        self.check();
    }

    fn walk_the_board(&self) {
        assert_eq!(self.nodes().iter().filter(|node| node.role == "gridcell").count(), 64);
        self.focus("gridcell", "d1");
        ["ArrowRight", "ArrowUp"].into_iter().for_each(|key| self.key(key));
        assert_eq!(self.focused(), "e2, White pawn");
        self.key("Enter");
        self.find("gridcell", &format!("e4, {}", tr!("square-reachable")));
        ["ArrowUp", "ArrowUp", "Enter"].into_iter().for_each(|key| self.key(key));
        self.0.wait_for("the reply", |probe| {
            probe["idle"] == true && probe["fen"].as_str().unwrap().ends_with(" 2")
        });
        assert_eq!(self.focused(), "e4, White pawn");
        self.press(&tr!("read-last-move"));
        assert!(self.last_heard().starts_with("Black "), "{}", self.last_heard());
        self.press(&tr!("read-position"));
        assert!(self.last_heard().starts_with("White king e1, White queen d1"), "{}", self.last_heard());
    }

    fn win(&self) {
        let (mut engine, mut probe) = (Engine::default(), self.0.settle());
        while probe["result"] == "*" {
            let position = fen::read(probe["fen"].as_str().unwrap()).unwrap();
            let best = engine.run(Search::position(&position).nodes(50_000)).best().unwrap();
            self.type_move(&san::write(&position, best));
            probe = self.0.wait_for("the move", |now| now["idle"] == true && now["fen"] != probe["fen"]);
        }
        self.find("heading", &tr!("match-you-won"));
    }
}

#[test]
fn a_lesson_a_match_its_review_and_a_summon_are_finished_without_sight() {
    let site = Site::serve();
    let reader = Reader(Page::blank(&chromium(), &site, Device::Desktop));
    reader.0.prepare(&fs::read_to_string(root().join("game/web/node_modules/axe-core/axe.min.js")).unwrap());
    reader.0.still();
    reader.0.go(&site.url());
    reader.check();
    reader.press(&tr!("skip"));
    reader.check();
    reader.press_widget("done");
    reader.press(&tr!("welcome-later"));
    reader.check();
    reader.press(&tr!("welcome-new"));
    reader.lesson();
    reader.key("Escape");
    reader.0.settle_on("home");
    reader.check();

    reader.press_widget("play");
    reader.check();
    reader.walk_the_board();
    reader.win();
    reader.check();

    let mut probe = reader.press(&tr!("match-review"));
    reader.check();
    while widget(&probe, "stay").is_none() {
        probe = reader.press_widget("continue");
    }
    reader.find("heading", &tr!("review-done"));
    reader.check();

    reader.press_widget("continue");
    assert_eq!(reader.0.settle()["screen"], "home");
    let before = reader.press(&tr!("summon"));
    reader.check();
    let after = reader.press(&tr!("summon-pull", count = 1));
    assert_eq!(after["gems"].as_u64().unwrap() + 160, before["gems"].as_u64().unwrap());
    assert!(reader.0.evaluate("announcer.innerText").to_string().contains(" stars: "));
    reader.check();
    reader.press(&tr!("collection-equip"));
}
