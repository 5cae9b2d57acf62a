//! The frame loop: inputs go to the app, its scene to the renderer, and its effects to the host.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, RenderingBackend};
use macroquad::window::next_frame;

use super::events::Events;
use super::host::Host;
use super::render::Renderer;
use crate::app::{App, Launch};
use crate::effect::Pace;
use crate::input::Input;
use crate::profile::Now;
use crate::save::Store;

/// What the app is told has passed when it wakes, so that time spent still or hidden never skips
/// an animation or runs down a clock.
const WAKING_FRAME_SECONDS: f32 = 1.0 / 60.0;

/// A window that draws a frame only for input, or when one is asked for.
pub fn window_conf() -> Conf {
    let platform = miniquad::conf::Platform {
        blocking_event_loop: true,
        linux_wm_class: "gachamate",
        ..Default::default()
    };
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Gachamate".to_owned(),
        high_dpi: true,
        sample_count: 4,
        icon: None,
        platform,
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf, update_on: Some(update_on), ..Conf::default() }
}

/// Lends out the graphics context.
#[expect(unsafe_code, reason = "macroquad marks access to its context as unsafe")]
pub fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: callers pass the context to the renderer, which calls nothing else in macroquad.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

fn now(host: &impl Host) -> Now {
    Now { unix_seconds: miniquad::date::now() as i64, seconds_east: host.seconds_east() }
}

/// An ordinary start, with no position or file to open.
pub fn launch(host: &mut impl Host, store: Box<dyn Store>, seed: u64) -> Launch {
    Launch { store, seed, fen: None, file: None, viewport: host.surface().viewport(), now: now(host) }
}

/// Runs the game until its window closes.
pub async fn play<H: Host>(mut host: H, launch: Launch) {
    let mut viewport = launch.viewport;
    let shared = Rc::new(RefCell::new(App::new(launch)));
    let mut renderer = with_context(|context| Renderer::new(context));
    let mut events = Events::subscribe(H::FOCUS_LOSS);
    let mut last_frame = None;
    let mut reduced_motion = false;
    loop {
        let surface = host.surface();
        let (mut inputs, shortcuts) = events.take(surface.density);
        shortcuts.into_iter().for_each(|effect| host.perform(effect));
        if surface.viewport() != viewport {
            viewport = surface.viewport();
            inputs.insert(0, Input::Resize(viewport));
        }
        host.receive(&mut inputs);
        if host.prefers_reduced_motion() != reduced_motion {
            reduced_motion = !reduced_motion;
            inputs.insert(0, Input::ReducedMotion(reduced_motion));
        }
        if inputs.iter().any(|input| matches!(input, Input::Shown)) {
            last_frame = None;
        }

        let (began, now) = (host.clock(), now(&host));
        let elapsed = last_frame.map_or(WAKING_FRAME_SECONDS, |last| (began - last) as f32);
        let pace = {
            let mut app = shared.borrow_mut();
            inputs.into_iter().for_each(|input| app.input(input));
            let scene = app.frame(elapsed, now);
            with_context(|context| renderer.draw(context, scene, surface.pixels));
            app.take_effects().into_iter().for_each(|effect| host.perform(effect));
            app.pace()
        };
        last_frame = (pace != Pace::Still).then_some(began);
        host.finish_frame(&shared, pace, now.until_midnight());
        next_frame().await;
    }
}
