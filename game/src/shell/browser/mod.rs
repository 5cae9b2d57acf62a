//! The browser. The other half is the JavaScript in `game/web`.

mod exports;
mod page;
mod storage;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use assets::sound::music::{THINKING_SECONDS, TUNES};
use macroquad::miniquad::{self, EventHandler};
use model::jobs::Order;
use storage::BrowserStore;

use super::audio::Bank;
use super::events::Translator;
use super::frames::{self, Frames};
use super::host::{FocusLoss, Host, Surface, frame_delay};
use super::render::Renderer;
use crate::app::App;
use crate::effect::{Effect, Pace};
use crate::input::Input;

thread_local! {
    // The page reaches these between frames, through `exports`.
    static APP: RefCell<Option<Rc<RefCell<App>>>> = const { RefCell::new(None) };
    static SOUNDS: RefCell<Bank> = RefCell::new(Bank::new());
}

pub fn run() -> ExitCode {
    miniquad::start(frames::window_conf(), start);
    ExitCode::SUCCESS
}

fn start() -> Box<dyn EventHandler> {
    // This replaces miniquad's hook, which logs a panic as if it were nothing.
    page::report_panics();
    let mut browser = Browser::default();
    let launch = frames::launch(&mut browser, Box::new(BrowserStore), page::seed(), page::languages());
    let mut frames = Frames::new(browser, launch);
    let mut context = miniquad::window::new_rendering_backend();
    let mut renderer = Renderer::new(&mut *context);
    let mut events = Translator::new(Browser::FOCUS_LOSS);
    events.frame = Some(Box::new(move |events| {
        let take_events = |density| {
            events.density = density;
            events.take()
        };
        frames.next(take_events, |scene, pixels| {
            renderer.draw(&mut *context, scene, pixels);
            context.commit_frame();
        });
    }));
    Box::new(events)
}

/// While things move, the mirror for screen readers is brought up to date this often.
const MIRROR_SECONDS: f64 = 0.3;

#[derive(Default)]
struct Browser {
    outline: String,
    outlined_at: f64,
}

impl Host for Browser {
    const FOCUS_LOSS: FocusLoss = FocusLoss::OnlyCancels;

    fn clock(&self) -> f64 {
        page::clock()
    }

    fn seconds_east(&self) -> i32 {
        page::page_seconds_east()
    }

    fn prefers_reduced_motion(&self) -> bool {
        page::page_prefers_reduced_motion()
    }

    fn surface(&mut self) -> Surface {
        Surface { insets: page::insets(), ..Surface::of_window(page::density()) }
    }

    fn receive(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(std::iter::from_fn(page::next_input));
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Play { sound, volume } => SOUNDS.with_borrow(|sounds| sounds.play(sound, volume)),
            Effect::Music(cue) => {
                let tune = cue.and_then(|cue| TUNES.iter().position(|tune| tune == cue.tune)).unwrap_or(0);
                let thins_after =
                    cue.filter(|cue| cue.is_thinking).map_or(f32::INFINITY, |_| THINKING_SECONDS);
                page::page_cue_music(tune, thins_after, cue.map_or(0.0, |cue| cue.volume));
            }
            Effect::Job(Order::Start { id, lane, request }) => page::start_job(id, lane, &request),
            Effect::Job(Order::Cancel(id)) => page::cancel_job(id),
            Effect::FetchPack(pack) => page::page_fetch_pack(pack as usize),
            Effect::Announce(text) => page::announce(&text),
            Effect::Copy(text) => page::copy(&text),
            Effect::RequestPaste => page::request_paste(),
            Effect::AskForText { label, text } => page::ask_for_text(&label, &text),
            Effect::PickFile => page::pick_file(),
            Effect::OfferFile { name, bytes } => page::offer_file(&name, &bytes),
            Effect::ToggleFullscreen => page::toggle_fullscreen(),
            Effect::Leave => {}
        }
    }

    fn finish_frame(&mut self, app: &Rc<RefCell<App>>, pace: Pace, until_midnight: Duration) {
        APP.set(Some(Rc::clone(app)));
        page::page_set_depth(app.borrow().depth());
        let is_ready = app.borrow().has_its_words();
        if is_ready && (pace != Pace::Animating || self.clock() > self.outlined_at + MIRROR_SECONDS) {
            let outline = nanoserde::SerJson::serialize_json(&app.borrow().outline());
            if outline != self.outline {
                page::show_outline(&outline);
            }
            (self.outline, self.outlined_at) = (outline, self.clock());
        }
        page::page_finish_frame(frame_delay(pace, until_midnight), is_ready);
    }
}
