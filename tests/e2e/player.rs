//! Playing by what the probe shows, the same way on every device.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

/// Software rendering on a busy machine is slow. Nothing waits this long unless it has failed.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub type Point = [i64; 2];

/// Asks until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    // A failed test shows these, as the story so far.
    eprintln!("waiting for {}", what.lines().next().unwrap_or_default());
    let started = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(25));
    }
}

pub fn widget<'a>(probe: &'a Value, id: &str) -> Option<&'a Value> {
    probe["widgets"].as_array()?.iter().find(|widget| widget["id"] == id && widget["enabled"] == true)
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// A message goes by itself and a clock's text runs on, which says nothing of the last input.
pub fn differs(probe: &Value, before: &Value) -> bool {
    let mut fields = probe.as_object().into_iter().flatten();
    fields.any(|(name, value)| name != "messages" && name != "texts" && *value != before[name])
}

/// The two squares of a move such as `j9j10`.
pub fn ends(squares: &str) -> (&str, &str) {
    squares.split_at(squares.rfind(char::is_alphabetic).unwrap())
}

/// A device has a mouse or a finger, and the rest follows from that.
pub trait Player {
    /// Null while the game starts.
    fn probe(&self) -> Value;
    /// Presses at the first point, moves through the others, and releases at the last.
    fn stroke(&self, points: &[Point]);
    /// Ends the game with no warning, and starts it again.
    fn restart(&mut self);
    /// A PNG of what the player sees.
    fn screenshot(&self) -> Option<Vec<u8>>;

    #[track_caller]
    fn wait_for(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.probe()).filter(|probe| !probe.is_null() && wanted(probe)))
    }

    #[track_caller]
    fn settle(&self) -> Value {
        self.wait_for("the game to come to rest", |probe| probe["idle"] == true)
    }

    #[track_caller]
    fn settle_on(&self, screen: &str) -> Value {
        self.wait_for(&format!("the {screen} screen"), |probe| {
            probe["idle"] == true && probe["screen"] == screen
        })
    }

    #[track_caller]
    fn wait_for_message(&self, words: &str) {
        self.wait_for(words, |probe| {
            strings(&probe["messages"]).iter().any(|message| message.contains(words))
        });
    }

    /// Waits for a widget to stand still, taps it, and returns the probe from before the tap.
    #[track_caller]
    fn press(&self, id: &str) -> Value {
        let before = self.wait_for(&format!("the {id} widget"), |probe| {
            probe["idle"] == true && widget(probe, id).is_some()
        });
        let [x, y, w, h] =
            ["x", "y", "w", "h"].map(|side| widget(&before, id).unwrap()[side].as_f64().unwrap());
        self.stroke(&[[(x + w / 2.0) as i64, (y + h / 2.0) as i64]]);
        before
    }

    /// Presses a widget, and returns the probe once what that began is over.
    #[track_caller]
    fn tap(&self, id: &str) -> Value {
        let before = self.press(id);
        self.wait_for(&format!("{id} to change something"), |probe| {
            probe["idle"] == true && differs(probe, &before)
        })
    }

    /// The colours around a point, at a density of 1.
    fn patch(&self, [x, y]: Point) -> Vec<u8> {
        let file = self.screenshot().unwrap();
        let mut reader = png::Decoder::new(&file[..]).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let (x, y, depth) = (x as usize, y as usize, frame.line_size / frame.width as usize);
        let rows = pixels.chunks(frame.line_size).take(y + 8).skip(y - 8);
        rows.flat_map(|row| &row[(x - 8) * depth..(x + 8) * depth]).copied().collect()
    }

    fn keep_evidence(&self, probe: &str) {
        let picture = crate::scratch("failure").join("screenshot.png");
        let _ = std::fs::write(&picture, self.screenshot().unwrap_or_default());
        eprintln!("the probe: {probe}\nthe screen: {}", picture.display());
    }

    fn point_on(&self, square: &str) -> Point {
        let probe = self.probe();
        [0, 1].map(|axis| {
            probe["squares"][square][axis].as_f64().unwrap_or_else(|| panic!("no {square}")) as i64
        })
    }

    fn tap_move(&self, squares: &str) {
        let (from, to) = ends(squares);
        for point in [from, to].map(|square| self.point_on(square)) {
            self.stroke(&[point]);
        }
    }

    fn drag_move(&self, squares: &str) {
        let (from, to) = ends(squares);
        let (from, to) = (self.point_on(from), self.point_on(to));
        self.stroke(&[from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to]);
    }
}
