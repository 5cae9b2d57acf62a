//! Plays the game without a window, through its real hit-testing.

use std::collections::VecDeque;

use assets::messages::recording;
use chess_core::rules::Role;
use glam::{Vec2, vec2};
use model::jobs::{self, JobId, Order};
use model::profile::Now;
use model::save::{MemoryStore, Store};
use model::{Event, World};

use crate::app::{App, Launch, Probe};
use crate::effect::Effect;
use crate::input::{Input, Key, Viewport};
use crate::route::Route;

/// Noon on 1 January 2026, UTC.
const START: Now = Now { unix_seconds: 1_767_268_800, seconds_east: 0 };
const STEP_SECONDS: f32 = 0.1;
/// A screen that is not idle after this many steps never will be.
const PATIENCE: u32 = 6000;

/// A game in memory. Time passes, and jobs are answered, only when the driver is told to.
///
/// ```
/// let mut game = gachamate::Driver::new(7, [1280.0, 720.0]);
/// game.settle();
/// assert!(game.probe().idle);
/// ```
pub struct Driver {
    pub(crate) app: App,
    pub(crate) store: MemoryStore,
    seed: u64,
    viewport: Viewport,
    /// The clock when it was last set, and the seconds since.
    clock: Now,
    seconds: f64,
    /// Jobs that are still to be answered. Cancelled ones stay, since a real worker may answer them too.
    jobs: VecDeque<(JobId, String)>,
    exports: Vec<Vec<u8>>,
}

impl Driver {
    /// A first launch, in a window of this width and height.
    pub fn new(seed: u64, size: [f32; 2]) -> Driver {
        Driver::on(MemoryStore::default(), seed, Viewport { size: size.into(), insets: [0.0; 4] })
    }

    pub(crate) fn on(store: MemoryStore, seed: u64, viewport: Viewport) -> Driver {
        let app = launch(store.clone(), seed, viewport, START);
        let mut driver = Driver {
            app,
            store,
            seed,
            viewport,
            clock: START,
            seconds: 0.0,
            jobs: VecDeque::new(),
            exports: Vec::new(),
        };
        driver.wait(0.0);
        driver
    }

    /// Kills the game and starts it again from its save.
    pub fn restart(&mut self) {
        self.app = launch(self.store.clone(), self.seed, self.viewport, self.now());
        self.jobs.clear();
        self.wait(0.0);
    }

    /// Starts the game again on the save in a real folder. [`Driver::restart`] goes back to the one in memory.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start_in(&mut self, folder: &std::path::Path) {
        self.app = launch(model::save::FolderStore::new(folder), self.seed, self.viewport, self.now());
        self.jobs.clear();
        self.wait(0.0);
    }

    /// What is on screen.
    pub fn probe(&self) -> Probe {
        self.app.describe()
    }

    /// The model behind the screen.
    pub fn world(&self) -> &World {
        &self.app.world
    }

    /// Sets the model up for a test, behind the screens' back.
    pub fn arrange<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.app.world);
        self.app.with_screen(|screen, _, _| screen.appear());
        self.wait(0.0);
        result
    }

    /// What has happened in the model since this was last called, or since the last restart.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.app.heard.replace(Vec::new()).unwrap_or_default()
    }

    /// Whether the message with this id is on screen, alone or among other words.
    ///
    /// # Panics
    /// If there is no such message.
    pub fn says(&self, id: &str) -> bool {
        let texts = recording::texts_of(id);
        self.app.ui.texts().any(|shown| texts.iter().any(|text| shown.contains(text)))
    }

    /// Lets time pass, in one frame, without answering any job.
    pub fn wait(&mut self, seconds: f32) {
        self.seconds += f64::from(seconds);
        self.app.frame(seconds, self.now());
        for effect in self.app.take_effects() {
            match effect {
                Effect::Job(Order::Start { id, request, .. }) => self.jobs.push_back((id, request)),
                Effect::Copy(text) => self.exports.push(text.into_bytes()),
                Effect::OfferFile { bytes, .. } => self.exports.push(bytes),
                _ => {}
            }
        }
    }

    /// Sets the device's clock, in seconds since 1970. It starts at noon on 1 January 2026, UTC.
    pub fn set_clock(&mut self, unix_seconds: i64) {
        (self.clock.unix_seconds, self.seconds) = (unix_seconds, 0.0);
        self.wait(0.0);
    }

    /// Moves the device to the time zone that is this far ahead of UTC.
    pub fn set_zone(&mut self, seconds_east: i32) {
        self.clock.seconds_east = seconds_east;
        self.wait(0.0);
    }

    /// Turns the system's preference for less motion on or off, until the next restart.
    pub fn prefer_reduced_motion(&mut self, reduced: bool) {
        self.send(Input::ReducedMotion(reduced));
    }

    /// Answers the oldest job. Returns false if there was none.
    pub fn answer_job(&mut self) -> bool {
        let Some((id, request)) = self.jobs.pop_front() else { return false };
        self.send(Input::JobDone(id, jobs::remembered(&request)));
        true
    }

    /// Answers jobs and lets time pass until the player has nothing to wait for.
    ///
    /// # Panics
    /// If that never comes.
    pub fn settle(&mut self) {
        for _ in 0..PATIENCE {
            if self.is_only_deepening() || !self.answer_job() {
                self.wait(STEP_SECONDS);
            }
            if self.app.is_idle() {
                return;
            }
        }
        panic!("the {} screen never came to rest", self.probe().screen);
    }

    /// Taps a widget, scrolling down to it if need be, and settles.
    ///
    /// # Panics
    /// If the screen has no such widget, or it is disabled.
    pub fn tap(&mut self, id: &str) {
        let find = |driver: &Driver| {
            driver.probe().widgets.into_iter().find(|widget| widget.id == id && widget.enabled)
        };
        let mut scrolls = [-1e6].into_iter().chain([120.0; 200]);
        let widget = loop {
            match (find(self), scrolls.next()) {
                (Some(widget), _) => break widget,
                (None, Some(pixels)) => self.scroll(pixels),
                (None, None) => {
                    let probe = self.probe();
                    let ids: Vec<_> = probe.widgets.iter().map(|widget| &widget.id).collect();
                    panic!("the {} screen has no enabled `{id}` among {ids:?}", probe.screen);
                }
            }
        };
        self.tap_at([widget.x + widget.w / 2, widget.y + widget.h / 2]);
        self.settle();
    }

    /// Taps one square and then another, given as `e2e4`, and settles.
    ///
    /// # Panics
    /// If those are not two squares of the board on screen.
    pub fn play(&mut self, squares: &str) {
        let split = squares.rfind(|character: char| character.is_ascii_alphabetic()).unwrap_or(0);
        for square in [&squares[..split], &squares[split..]] {
            let at = self.probe().squares.get(square).copied();
            self.tap_at(at.unwrap_or_else(|| panic!("there is no square `{square}` on screen")));
        }
        self.settle();
    }

    /// Solves the exercise on screen by taps, taking a hint where a play-out needs one.
    pub fn solve(&mut self) {
        while self.world().open.practice.as_ref().is_some_and(|open| !open.is_over()) {
            let answer = self.probe().facts.remove("answer").unwrap_or_default();
            match answer.len() {
                0 => self.tap("hint"),
                2 => {
                    self.tap_at(self.probe().squares[&answer]);
                    self.settle();
                }
                4 | 5 => {
                    self.play(&answer[..4]);
                    let promotion = answer[4..].to_uppercase().chars().find_map(Role::from_letter);
                    promotion.into_iter().for_each(|role| self.tap(&format!("promote-{role}")));
                }
                _ => self.tap(&answer),
            }
        }
    }

    /// Presses and releases at one point.
    pub fn tap_at(&mut self, at: [i32; 2]) {
        self.press(at);
        self.release(at);
    }

    /// Puts a finger down.
    pub fn press(&mut self, at: [i32; 2]) {
        self.send(Input::Press(point(at)));
    }

    /// Moves the pointer, pressed or not.
    pub fn move_to(&mut self, at: [i32; 2]) {
        self.send(Input::Move(point(at)));
    }

    /// Lifts the finger.
    pub fn release(&mut self, at: [i32; 2]) {
        self.send(Input::Release(point(at)));
    }

    /// Turns the wheel; positive pixels go down the page.
    pub fn scroll(&mut self, pixels: f32) {
        self.send(Input::Scroll(pixels));
    }

    /// Presses a key.
    pub fn key(&mut self, key: Key) {
        self.send(Input::Key(key));
    }

    /// Types a character.
    pub fn type_char(&mut self, character: char) {
        self.send(Input::Char(character));
    }

    /// Pastes text.
    pub fn paste(&mut self, text: &str) {
        self.send(Input::Paste(text.to_owned()));
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        self.send(Input::File { name: name.to_owned(), bytes: bytes.to_vec() });
    }

    /// Changes the window's width and height.
    pub fn resize(&mut self, size: [f32; 2]) {
        self.viewport.size = size.into();
        self.send(Input::Resize(self.viewport));
    }

    /// Sends the game to the background for a while, and brings it back.
    pub fn leave_for(&mut self, seconds: f32) {
        self.send(Input::Hidden);
        self.wait(seconds);
        self.send(Input::Shown);
    }

    /// The text that the game has copied and the files that it has offered since this was last called.
    pub fn take_exports(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.exports)
    }

    /// A player does not wait for the analysis board's lines to get deeper.
    fn is_only_deepening(&self) -> bool {
        let analysis = self.world().open.analysis.as_ref().filter(|_| *self.app.route() == Route::Analysis);
        analysis.is_some_and(|analysis| !analysis.insight.is_awaited())
    }

    fn now(&self) -> Now {
        Now { unix_seconds: self.clock.unix_seconds + self.seconds as i64, ..self.clock }
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.app.input(input);
        self.wait(0.0);
    }
}

fn launch(store: impl Store + 'static, seed: u64, viewport: Viewport, now: Now) -> App {
    recording::start();
    let languages = crate::app::Languages { system: assets::messages::language(), asked: None };
    let mut app =
        App::new(Launch { store: Box::new(store), seed, fen: None, file: None, viewport, now, languages });
    app.heard = Some(Vec::new());
    app
}

fn point([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}
