//! The whole game without its window: input and time go in, and a scene and effects come out.

mod delivery;
mod fade;
mod language;
mod music;
#[cfg(any(test, target_arch = "wasm32"))]
mod outline;
mod pack_wait;
mod probe;
mod requests;
mod routes;
mod typing;

use std::cell::RefCell;

use assets::packs::Pack;
use chess_core::rules::Position;
use model::activities::import::File;
use model::profile::Now;
use model::save::Store;
use model::{Event, PackState, World};

use crate::context::Request;
use crate::effect::{Effect, Pace};
use crate::input::{Input, Key, Viewport};
use crate::parts::{ways, words};
use crate::route::Route;
use crate::scene::Scene;
use crate::screen::Screen;
use crate::screens::{home, transfer};
use crate::ui::Ui;
use fade::Fade;
pub use language::Languages;
pub use probe::{Probe, ProbedWidget};

/// A pass that asks for something is followed by one that shows what came of it, up to this many in all.
const MOST_PASSES: usize = 4;

pub struct Launch {
    pub store: Box<dyn Store>,
    /// Seeds a new save; an existing one keeps its own.
    pub seed: u64,
    pub fen: Option<Position>,
    /// A file's name and contents, to open at once.
    pub file: Option<(String, Vec<u8>)>,
    pub viewport: Viewport,
    pub now: Now,
    pub languages: Languages,
}

pub struct App {
    pub ui: Ui,
    pub world: World,
    /// Every event, if someone has asked for them to be kept.
    pub heard: Option<Vec<Event>>,
    /// Home first, and the screen in view last.
    stack: Vec<(Route, Box<dyn Screen>)>,
    requests: RefCell<Vec<Request>>,
    /// A request that waits for a pack.
    awaited: Option<(Pack, Request)>,
    inputs: Vec<Input>,
    fade: Option<Fade>,
    languages: Languages,
    /// The language that was last wanted, and how its pack stood.
    followed: Option<(assets::messages::Language, PackState)>,
    /// The move that is being typed.
    line: Option<String>,
    music: Option<assets::sound::music::Cue>,
    system_reduces_motion: bool,
}

impl App {
    pub fn new(launch: Launch) -> App {
        let mut app = App {
            ui: Ui::default(),
            world: World::load(launch.store, launch.seed, launch.now),
            heard: None,
            stack: vec![(Route::Home, Box::new(home::Home::default()))],
            requests: RefCell::default(),
            awaited: None,
            inputs: Vec::new(),
            fade: None,
            languages: launch.languages,
            followed: None,
            line: None,
            music: None,
            system_reduces_motion: false,
        };
        app.ui.resize(launch.viewport);
        app.follow_language();
        app.with_screen(|_, ui, cx| match (launch.fen, launch.file) {
            (Some(position), _) => delivery::play_from(ui, cx, position),
            (_, Some((name, bytes))) => delivery::open(ui, cx, File { name: Some(name), bytes }, false),
            (None, None) => ways::first_screen(cx),
        });
        app.serve_requests();
        app.fade = None;
        app.pass();
        app
    }

    /// Inputs wait for the next frame, so that what they start is timed from then.
    pub fn input(&mut self, input: Input) {
        self.inputs.push(input);
    }

    pub fn frame(&mut self, elapsed_seconds: f32, now: Now) -> &Scene {
        self.ui.advance(elapsed_seconds.max(0.0));
        self.world.set_time(now);
        let events = self.world.advance(self.route().activity(), elapsed_seconds.max(0.0));
        self.tell(events);
        for input in std::mem::take(&mut self.inputs) {
            self.apply(input);
        }
        self.pass();

        let known = self.world.notices.len();
        let events = self.world.commit();
        if self.world.notices.len() > known || !events.is_empty() {
            self.tell(events);
            self.pass();
        }
        self.ui.scene()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects: Vec<Effect> = self.world.jobs.take_orders().into_iter().map(Effect::Job).collect();
        let wanted = self.wanted_music();
        if std::mem::replace(&mut self.music, wanted) != wanted {
            effects.push(Effect::Music(wanted));
        }
        effects.extend(self.ui.take_effects(self.world.profile.settings.loudness()));
        effects
    }

    pub fn pace(&self) -> Pace {
        let is_waiting = self.world.jobs.any_out() || self.world.saves.trouble().is_some();
        let waiting = if is_waiting { Pace::Waiting } else { Pace::Still };
        if self.inputs.is_empty() { self.ui.pace().max(waiting) } else { Pace::Animating }
    }

    /// How many times Back can be pressed before it leaves the game.
    #[cfg(target_arch = "wasm32")]
    pub fn depth(&self) -> usize {
        if self.ui.takes_back() { self.stack.len() - 1 + usize::from(self.ui.has_dialog()) } else { 0 }
    }

    fn apply(&mut self, input: Input) {
        let Some(input) = self.type_into_line(input) else { return };
        let reached_widget = self.ui.route(&input);
        let is_motion = matches!(input, Input::Move(_));
        match input {
            Input::Key(Key::Back) if !reached_widget && self.stack.len() == 1 => {
                self.ui.request(Effect::Leave)
            }
            Input::Paste(text) if !reached_widget => {
                self.deliver(File { name: None, bytes: text.into_bytes() })
            }
            Input::File { name, bytes } => self.deliver(File { name: Some(name), bytes }),
            Input::Notice(notice) => {
                let (tone, text) = words::platform_notice(&notice);
                self.ui.toast(tone, text);
            }
            Input::Resize(viewport) => self.ui.resize(viewport),
            Input::ReducedMotion(asked) => self.system_reduces_motion = asked,
            Input::Hidden => self.world.is_hidden = true,
            Input::Shown => self.world.is_hidden = false,
            Input::JobDone(id, reply) => self.world.jobs.deliver(id, reply),
            Input::PackArrived(pack) => self.world.set_pack(pack, PackState::Ready),
            Input::PackFailed(pack) => self.world.set_pack(pack, PackState::Failed),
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

    fn deliver(&mut self, file: File) {
        self.with_screen(|screen, ui, cx| delivery::open(ui, cx, file, screen.asks_for_save()));
    }

    fn pass(&mut self) {
        for _ in 0..MOST_PASSES {
            self.serve_requests();
            self.ui
                .set_reduced_motion(self.world.profile.settings.reduces_motion(self.system_reduces_motion));
            if let Some(kind) = self.route().activity() {
                let events = self.world.work(kind);
                self.tell(events);
            }
            self.follow_language();
            let settings = &self.world.profile.settings;
            self.ui.set_legibility(
                f32::from(settings.text_growth_percent.min(50)) / 100.0,
                settings.safe_colours,
            );
            self.ui.celebration = self.world.profile.flourish();
            self.ui.begin_pass();
            self.with_screen(|screen, ui, cx| screen.show(ui, cx));
            self.wait_for_pack();
            self.with_screen(|_, ui, cx| transfer::save_notices(ui, cx));
            self.show_line();
            self.fade = self.fade.take().filter(|fade| fade.draw(&mut self.ui));
            self.ui.end_pass();
            if !self.serve_requests() {
                break;
            }
        }
    }
}
