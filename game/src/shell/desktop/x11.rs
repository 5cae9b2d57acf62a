//! Waiting for the window's next event, on X11.
//!
//! miniquad's own wait cannot be used there: when events are already queued, it handles them and
//! then blocks for one more before it draws, so a click goes unanswered until the mouse moves.

#![expect(unsafe_code, reason = "this is the edge of Xlib")]

use std::ffi::{c_int, c_long, c_void};
use std::time::{Duration, Instant};

use macroquad::miniquad::native::module::Module;

/// `NoExpose` can follow any frame, and from `GenericEvent` on are extensions' events, among them
/// every motion of the mouse anywhere on the screen.
const NO_EXPOSE: c_int = 14;
const GENERIC_EVENT: c_int = 35;

type Display = *mut c_void;

/// `XEvent`, which is 24 longs.
#[derive(Default)]
#[repr(C)]
struct Event {
    kind: c_int,
    rest: [c_long; 23],
}

pub struct EventQueue {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut Event) -> c_int,
    take: unsafe extern "C" fn(Display, *mut Event) -> c_int,
    _library: Module,
}

impl EventQueue {
    /// Only a GLX context tells which connection is the window's.
    pub fn of_window() -> Option<EventQueue> {
        let (gl, x11) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current_display: extern "C" fn() -> Display = gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let socket_of: unsafe extern "C" fn(Display) -> c_int = x11.get_symbol("XConnectionNumber").ok()?;
        let display = Some(current_display()).filter(|display| !display.is_null())?;
        Some(EventQueue {
            display,
            // SAFETY: the display is open.
            socket: unsafe { socket_of(display) },
            pending: x11.get_symbol("XPending").ok()?,
            peek: x11.get_symbol("XPeekEvent").ok()?,
            take: x11.get_symbol("XNextEvent").ok()?,
            _library: x11,
        })
    }

    /// Tells whether an event came in time. It stays in the queue, for miniquad.
    pub fn wait(&self, patience: Duration) -> bool {
        let started = Instant::now();
        while !self.has_event() {
            let left = patience.saturating_sub(started.elapsed()).as_millis() as c_int;
            if left == 0 {
                return false;
            }
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: this is one valid `pollfd`.
            unsafe { libc::poll(&raw mut socket, 1, left) };
        }
        true
    }

    /// Drops the events that call for no frame.
    fn has_event(&self) -> bool {
        let mut event = Event::default();
        // SAFETY: the display stays open while frames run, this is their thread, and `event` has room.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &raw mut event);
                if event.kind != NO_EXPOSE && event.kind < GENERIC_EVENT {
                    return true;
                }
                (self.take)(self.display, &raw mut event);
            }
        }
        false
    }
}
