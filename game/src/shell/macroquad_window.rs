//! The window as macroquad runs it, on a desktop and on Android.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{MouseButton, RenderingBackend};
use macroquad::window::next_frame;

use super::events::Translator;
use super::frames::{self, Frames};
use super::host::Host;
use super::render::Renderer;
use crate::app::Launch;

pub fn conf() -> Conf {
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf: frames::window_conf(), update_on: Some(update_on), ..Conf::default() }
}

/// Lends out the graphics context.
#[expect(unsafe_code, reason = "macroquad marks access to its context as unsafe")]
pub fn with_context<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: callers pass the context to the renderer, which calls nothing else in macroquad.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

/// Runs the game until its window closes.
pub async fn play<H: Host>(host: H, launch: Launch) {
    let mut frames = Frames::new(host, launch);
    let mut renderer = with_context(|context| Renderer::new(context));
    // A simulated mouse stays held after a cancelled touch.
    simulate_mouse_with_touch(false);
    let (subscriber, mut events) = (register_input_subscriber(), Translator::new(H::FOCUS_LOSS));
    loop {
        let take_events = |density| {
            events.density = density;
            repeat_all_miniquad_input(&mut events, subscriber);
            if is_mouse_button_down(MouseButton::Left) {
                events.take_back_release();
            }
            events.take()
        };
        frames.next(take_events, |scene, pixels| {
            with_context(|context| renderer.draw(context, scene, pixels));
        });
        next_frame().await;
    }
}
