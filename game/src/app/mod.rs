//! The whole game without its window: input and time go in, and a scene and effects come out.

mod context;
mod fade;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod gallery;
#[cfg(all(test, not(any(target_arch = "wasm32", target_os = "android"))))]
mod layout_tests;
mod probe;
mod screen;
#[cfg(all(test, not(any(target_arch = "wasm32", target_os = "android"))))]
mod tap_tests;

use chess_core::rules::Position;

use crate::effect::{Effect, Pace};
use crate::input::{Input, Key, Viewport};
use crate::profile::Now;
use crate::save::Store;
use crate::scene::Scene;
use crate::screens;
use crate::ui::{Tone, Ui};
pub use context::Context;
use fade::Fade;
pub use probe::{Probe, ProbedWidget};
use screen::Turn;
pub use screen::{Delivery, Screen};

pub struct Launch {
    pub store: Box<dyn Store>,
    /// Seeds a new save; an existing one keeps its own.
    pub seed: u64,
    pub fen: Option<Position>,
    /// A file's name and contents, to open at once.
    pub file: Option<(String, Vec<u8>)>,
    pub viewport: Viewport,
    pub now: Now,
}

pub struct App {
    ui: Ui,
    pub cx: Context,
    home: Box<dyn Screen>,
    /// The screens opened over home, the visible one last.
    stack: Vec<Box<dyn Screen>>,
    inputs: Vec<Input>,
    fade: Option<Fade>,
}

impl App {
    pub fn new(launch: Launch) -> App {
        let cx = Context::load(launch.store, launch.seed, launch.now);
        let mut app = App {
            ui: Ui::default(),
            cx,
            home: screens::home(),
            stack: Vec::new(),
            inputs: Vec::new(),
            fade: None,
        };
        app.ui.resize(launch.viewport);
        if let Some(fen) = launch.fen {
            screens::start_from_fen(&mut app.ui, &mut app.cx, &fen);
        } else if let Some((name, bytes)) = launch.file {
            screens::open_delivery(&mut app.ui, &mut app.cx, Delivery { name: Some(name), bytes });
        } else {
            screens::open_first(&mut app.cx);
        }
        app.take_turn();
        app.pass();
        app
    }

    /// Inputs wait for the next frame, so that what they start is timed from then.
    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
    }

    pub fn frame(&mut self, elapsed_seconds: f32, now: Now) -> &Scene {
        self.ui.advance(elapsed_seconds.max(0.0));
        self.cx.set_time(now);
        for input in std::mem::take(&mut self.inputs) {
            self.apply(input);
        }
        self.pass();
        let known = self.cx.notices.len();
        self.cx.commit();
        if self.cx.notices.len() > known {
            self.pass();
        }
        self.ui.scene()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.cx.jobs.take_effects();
        effects.extend(self.ui.take_effects(self.cx.profile.settings.loudness()));
        effects
    }

    pub fn pace(&self) -> Pace {
        let waiting = if self.cx.jobs.any_out() || self.cx.saves.trouble().is_some() {
            Pace::Waiting
        } else {
            Pace::Still
        };
        if self.inputs.is_empty() { self.ui.pace().max(waiting) } else { Pace::Animating }
    }

    /// How many times Back can be pressed before it leaves the game.
    #[cfg(target_arch = "wasm32")]
    pub fn depth(&self) -> usize {
        if self.ui.takes_back() { self.stack.len() + usize::from(self.ui.has_dialog()) } else { 0 }
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().unwrap_or(&self.home).as_ref()
    }

    fn apply(&mut self, input: Input) {
        let reached_widget = self.ui.route(&input);
        let is_motion = matches!(input, Input::Move(_));
        match input {
            Input::Key(Key::Back) if !reached_widget && self.stack.is_empty() => {
                self.ui.request(Effect::Leave)
            }
            Input::Paste(text) => self.deliver(Delivery { name: None, bytes: text.into_bytes() }),
            Input::File { name, bytes: Ok(bytes) } => self.deliver(Delivery { name: Some(name), bytes }),
            Input::File { name, bytes: Err(cause) } => {
                self.ui.toast(Tone::Warning, format!("Could not open {name}: {cause}"))
            }
            Input::Notice(text) => self.ui.toast(Tone::Info, text),
            Input::Resize(viewport) => self.ui.resize(viewport),
            Input::ReducedMotion(asked) => self.cx.system_reduces_motion = asked,
            Input::Hidden => self.cx.hidden = true,
            Input::Shown => self.cx.hidden = false,
            Input::JobDone(id, reply) => self.cx.jobs.deliver(id, reply),
            _ => {}
        }
        if reached_widget {
            self.pass();
        }
        // The next input must meet the widgets as this one left them.
        if !is_motion {
            self.pass();
        }
    }

    fn deliver(&mut self, delivery: Delivery) {
        let screen = self.stack.last_mut().unwrap_or(&mut self.home);
        if let Some(delivery) = screen.receive(&mut self.ui, &mut self.cx, delivery) {
            screens::open_delivery(&mut self.ui, &mut self.cx, delivery);
        }
    }

    fn pass(&mut self) {
        self.ui.set_reduced_motion(self.cx.profile.settings.reduces_motion(self.cx.system_reduces_motion));
        self.ui.begin_pass();
        self.stack.last_mut().unwrap_or(&mut self.home).show(&mut self.ui, &mut self.cx);
        screens::save_notices(&mut self.ui, &mut self.cx);
        if self.take_turn() {
            self.fade = Some(Fade::begin(&self.ui, self.ui.scene().items.clone()));
        }
        self.fade = self.fade.take().filter(|fade| fade.draw(&mut self.ui));
        self.ui.end_pass();
    }

    fn take_turn(&mut self) -> bool {
        let Some(turn) = self.cx.turn.take() else { return false };
        let (kept, opened) = match turn {
            Turn::Open(screen) => (self.stack.len(), Some(screen)),

            Turn::FromHome(screen) => (0, screen),
            Turn::Back => (self.stack.len().saturating_sub(1), None),
        };
        self.stack.truncate(kept);
        // Two screens of one activity would each keep their own copy of its save.
        let twin = |new: &dyn Screen| {
            self.stack.iter().position(|old| new.is_activity() && old.name() == new.name())
        };
        if let Some(index) = opened.as_deref().and_then(twin) {
            self.stack.truncate(index);
        }
        let is_new = opened.is_some() || self.stack.is_empty();
        self.stack.extend(opened);
        if self.stack.is_empty() {
            self.home = screens::home();
        }
        self.ui.change_screen(self.stack.len(), is_new);
        self.stack.last_mut().unwrap_or(&mut self.home).appear();
        self.ui.busy();
        self.ui.keep_drawing();
        true
    }
}
