//! Decides when the desktop draws.
//!
//! The window's loop has no timer, and no other thread may wake it. So a slow pace is kept by asking
//! for the next frame at once, and resting at its start.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window;

use super::window::uses_x11;
#[cfg(target_os = "linux")]
use super::x11::EventQueue;
use crate::effect::Pace;
use crate::input::Input;
use crate::shell::host::WAITING_INTERVAL;

/// A rest can listen for events or for replies, and looks for the other this often.
const GLANCE: Duration = Duration::from_millis(16);
/// Where events cannot be looked for, rests are as short as a glance for this long after any input.
const ATTENTION_SPAN: Duration = Duration::from_millis(500);

/// Waits for one of the window's events, for at most this long, and tells whether one came.
type Listen = Box<dyn Fn(Duration) -> bool>;

pub struct Pacer {
    listen: Option<Listen>,
    pace: Pace,
    until_midnight: Duration,
    /// macroquad draws no frame on regaining focus, so a game that paused for lack of it keeps looking.
    awaiting_focus: bool,
    last_frame: Instant,
    last_input: Instant,
}

impl Pacer {
    pub fn new() -> Pacer {
        #[cfg(target_os = "linux")]
        let listen =
            EventQueue::of_window().map(|queue| Box::new(move |patience| queue.wait(patience)) as Listen);
        #[cfg(not(target_os = "linux"))]
        let listen: Option<Listen> = None;
        // miniquad runs one more frame after the window is closed, and that one must not rest until midnight. Where
        // miniquad does the waiting, it draws no frame in which a quit could be seen, so it must be left to quit.
        if listen.is_some() {
            prevent_quit();
        }
        let now = Instant::now();
        Pacer {
            listen,
            pace: Pace::Animating,
            until_midnight: Duration::ZERO,
            awaiting_focus: false,
            last_frame: now,
            last_input: now,
        }
    }

    /// Rests if this frame has no inputs and is not yet due. A reply ends the rest, and joins them.
    pub fn begin_frame(&mut self, inputs: &mut Vec<Input>, inbox: &Receiver<Input>) {
        for input in inputs.iter() {
            self.last_input = Instant::now();
            match input {
                Input::Hidden => self.awaiting_focus = self.listen.is_none() && self.pace == Pace::Waiting,
                Input::Shown => self.awaiting_focus = false,
                _ => {}
            }
        }
        if is_quit_requested() {
            window::order_quit();
        } else if inputs.is_empty() {
            inputs.extend(self.rest(inbox));
        }
        self.last_frame = Instant::now();
    }

    fn rest(&self, inbox: &Receiver<Input>) -> Option<Input> {
        let time_left = |interval: Duration| interval.saturating_sub(self.last_frame.elapsed());
        match (self.pace, &self.listen) {
            (Pace::Still, Some(listen)) => drop(listen(self.until_midnight)),
            (Pace::Waiting, Some(listen)) => {
                while !time_left(WAITING_INTERVAL).is_zero() && !listen(GLANCE) {
                    if let Ok(reply) = inbox.try_recv() {
                        return Some(reply);
                    }
                }
            }
            (Pace::Waiting, None) => {
                let attentive = self.last_input.elapsed() < ATTENTION_SPAN;
                return inbox.recv_timeout(time_left(if attentive { GLANCE } else { WAITING_INTERVAL })).ok();
            }
            // A loop that may block has no vertical sync there.
            (Pace::Animating, _) if cfg!(target_os = "macos") => std::thread::sleep(time_left(GLANCE)),
            (Pace::Animating, _) | (Pace::Still, None) => {}
        }
        None
    }

    pub fn finish_frame(&mut self, pace: Pace, until_midnight: Duration) {
        self.until_midnight = until_midnight;
        // See `x11` for why miniquad is never left to wait there.
        let must_poll = self.awaiting_focus || (self.listen.is_none() && uses_x11());
        self.pace = if must_poll { pace.max(Pace::Waiting) } else { pace };
        if self.pace != Pace::Still || self.listen.is_some() {
            window::schedule_update();
        }
    }
}
