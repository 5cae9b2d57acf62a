//! The frame loop: inputs go to the app, its scene to the renderer, and its effects to the host.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::conf::{Conf, Platform};
use macroquad::miniquad::date;
use model::profile::Now;
use model::save::Store;

use super::host::Host;
use crate::app::{App, Languages, Launch};
use crate::effect::{Effect, Pace};
use crate::input::{Input, Viewport};
use crate::scene::Scene;

/// What the app is told has passed when it wakes, so that time spent still or hidden never skips
/// an animation or runs down a clock.
const WAKING_FRAME_SECONDS: f32 = 1.0 / 60.0;

/// A window that draws a frame only for input, or when one is asked for.
pub fn window_conf() -> Conf {
    let platform = Platform { blocking_event_loop: true, linux_wm_class: "gachamate", ..Platform::default() };
    let window_title = "Gachamate".to_owned();
    Conf { window_title, high_dpi: true, sample_count: 4, icon: None, platform, ..Conf::default() }
}

fn now(host: &impl Host) -> Now {
    Now { unix_seconds: date::now() as i64, seconds_east: host.seconds_east() }
}

/// An ordinary start, with no position or file to open.
pub fn launch(host: &mut impl Host, store: Box<dyn Store>, seed: u64, languages: Languages) -> Launch {
    Launch {
        store,
        seed,
        fen: None,
        file: None,
        viewport: host.surface().viewport(),
        now: now(host),
        languages,
    }
}

/// The app, running on a host.
pub struct Frames<H> {
    host: H,
    app: Rc<RefCell<App>>,
    viewport: Viewport,
    last_began: Option<f64>,
    reduced_motion: bool,
}

impl<H: Host> Frames<H> {
    pub fn new(host: H, launch: Launch) -> Frames<H> {
        let viewport = launch.viewport;
        let app = Rc::new(RefCell::new(App::new(launch)));
        Frames { host, app, viewport, last_began: None, reduced_motion: false }
    }

    /// One frame. `take_events` is given the density, and `draw` the window's size in pixels.
    pub fn next(
        &mut self,
        take_events: impl FnOnce(f32) -> (Vec<Input>, Vec<Effect>),
        draw: impl FnOnce(&Scene, (u32, u32)),
    ) {
        let host = &mut self.host;
        let surface = host.surface();
        let (mut inputs, shortcuts) = take_events(surface.density);
        shortcuts.into_iter().for_each(|effect| host.perform(effect));
        if surface.viewport() != self.viewport {
            self.viewport = surface.viewport();
            inputs.insert(0, Input::Resize(self.viewport));
        }
        host.receive(&mut inputs);
        if host.prefers_reduced_motion() != self.reduced_motion {
            self.reduced_motion = !self.reduced_motion;
            inputs.insert(0, Input::ReducedMotion(self.reduced_motion));
        }
        if inputs.iter().any(|input| matches!(input, Input::Shown)) {
            self.last_began = None;
        }

        let (began, now) = (host.clock(), now(host));
        let elapsed = self.last_began.map_or(WAKING_FRAME_SECONDS, |last| (began - last) as f32);
        let pace = {
            let mut app = self.app.borrow_mut();
            inputs.into_iter().for_each(|input| app.input(input));
            draw(app.frame(elapsed, now), surface.pixels);
            app.take_effects().into_iter().for_each(|effect| host.perform(effect));
            app.pace()
        };
        self.last_began = (pace != Pace::Still).then_some(began);
        host.finish_frame(&self.app, pace, now.until_midnight());
    }
}
