//! Opens the window, or says in one line why it cannot.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use assets::icon;
use macroquad::miniquad::conf::{Icon, LinuxBackend};
use macroquad::miniquad::window::{dpi_scale, screen_size, set_window_size};

use super::fail;
use super::size::Size;
use crate::shell::macroquad_window;

/// Returns when `body` ends or the window is closed.
pub fn open(size: Size, body: impl Future<Output = ()> + 'static) {
    let mut conf = macroquad_window::conf();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (size.width as i32, size.height as i32);
    window.icon = Some(Icon { small: window_icon(), medium: window_icon(), big: window_icon() });
    if cfg!(target_os = "linux") {
        window.platform.linux_backend = linux_backend();
    }
    let opened = explain_failure_to_open();
    macroquad::Window::from_config(conf, async move {
        opened.store(true, Ordering::Relaxed);
        scale_for_dense_screens(size);
        body.await;
    });
}

fn window_icon<const BYTES: usize>() -> [u8; BYTES] {
    let pixels = icon::draw((BYTES / 4).isqrt() as u32, icon::Backdrop::Rounded);
    std::array::from_fn(|index| pixels[index])
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// X11 comes first, because miniquad's Wayland support is the younger.
pub fn uses_x11() -> bool {
    cfg!(target_os = "linux") && is_set("DISPLAY")
}

fn linux_backend() -> LinuxBackend {
    if uses_x11() {
        LinuxBackend::X11Only
    } else if is_set("WAYLAND_DISPLAY") {
        LinuxBackend::WaylandOnly
    } else {
        fail("there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set)")
    }
}

/// miniquad reports a missing display, library or driver by panicking. Until the returned flag is
/// set, a panic is taken for one of those.
fn explain_failure_to_open() -> Arc<AtomicBool> {
    let opened = Arc::new(AtomicBool::new(false));
    let (flag, report_bug) = (Arc::clone(&opened), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if flag.load(Ordering::Relaxed) {
            return report_bug(panic);
        }
        let cause: Vec<_> = panic.payload_as_str().unwrap_or("no reason given").split_whitespace().collect();
        fail(&format!("cannot open a window with OpenGL on this display ({})", cause.join(" ")));
    }));
    opened
}

/// Some systems take the size asked for as physical pixels, and the density is unknown until now.
fn scale_for_dense_screens(size: Size) {
    let density = dpi_scale();
    // Windows rounds the size down twice on its way through a density such as 1.5.
    if density > 1.0 && (screen_size().0 - size.width as f32).abs() <= density + 1.0 {
        set_window_size((size.width as f32 * density) as u32, (size.height as f32 * density) as u32);
    }
}
