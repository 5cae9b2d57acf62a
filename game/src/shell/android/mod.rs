//! Android. The other half is the activity in `game/android`.

mod activity;
mod natives;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use macroquad::conf::UpdateTrigger;
use natives::{FRAME_DUE, INBOX};
// Supplies the `_Unwind_*` functions that the standard library refers to.
use unwinding as _;

use super::audio::Speaker;
use super::host::{FocusLoss, Host, Surface, frame_delay, random_seed};
use super::workers::Workers;
use super::{frames, macroquad_window};
use crate::app::App;
use crate::effect::{Effect, Pace};
use crate::input::Input;
use model::jobs;
use model::save::FolderStore;

/// Returns at once: miniquad runs the game on a thread of its own.
pub fn run() -> ExitCode {
    let mut conf = macroquad_window::conf();
    // The activity asks for every frame itself; see `FramePacer.java`.
    conf.update_on = Some(UpdateTrigger::default());
    conf.miniquad_conf.sample_count = activity::sample_count();
    let store = Box::new(FolderStore::new(activity::save_folder()));
    let languages = crate::app::Languages {
        system: assets::messages::Language::preferred(activity::languages().split(',')),
        asked: None,
    };
    let (to_inbox, inbox) = mpsc::channel();
    let workers = Workers::start(jobs::answer, INBOX.get_or_init(|| to_inbox));
    macroquad::Window::from_config(conf, async move {
        let mut host = Android {
            started: Instant::now(),
            inbox,
            workers,
            hears_other_music: activity::is_music_active(),
            speaker: Speaker::start(),
        };
        let launch = frames::launch(&mut host, store, random_seed(), languages);
        macroquad_window::play(host, launch).await;
    });
    ExitCode::SUCCESS
}

struct Android {
    started: Instant,
    inbox: Receiver<Input>,
    workers: Workers,
    speaker: Speaker,
    /// Asked only before the game's own sound starts, which would count too.
    hears_other_music: bool,
}

impl Host for Android {
    const FOCUS_LOSS: FocusLoss = FocusLoss::Hides;

    fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn seconds_east(&self) -> i32 {
        activity::seconds_east()
    }

    fn prefers_reduced_motion(&self) -> bool {
        activity::prefers_reduced_motion()
    }

    fn surface(&mut self) -> Surface {
        // A frame begins here. Whatever arrives from now on needs another.
        FRAME_DUE.store(false, Ordering::SeqCst);
        let (density, insets) = natives::metrics();
        Surface { insets, ..Surface::of_window(density) }
    }

    fn receive(&mut self, inputs: &mut Vec<Input>) {
        for input in inputs.iter() {
            match input {
                Input::Hidden => self.speaker.set_paused(true),
                Input::Shown => {
                    self.hears_other_music = activity::is_music_active();
                    self.speaker.set_paused(false);
                }
                _ => {}
            }
        }
        inputs.extend(self.inbox.try_iter());
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Play { sound, volume } => self.speaker.play(sound, volume),
            Effect::Music(cue) => {
                self.speaker.cue(cue.filter(|_| !self.hears_other_music));
            }
            Effect::Job(order) => self.workers.obey(order),
            Effect::Announce(text) => activity::announce(&text),
            Effect::Copy(text) => activity::copy(&text),
            Effect::RequestPaste => activity::request_paste(),
            Effect::AskForText { label, text } => activity::ask_for_text(&label, &text),
            Effect::PickFile => activity::pick_file(),
            Effect::OfferFile { name, bytes } => activity::offer_file(&name, &bytes),
            Effect::Leave => activity::leave(),
            // The game always fills the screen here, and has its packs inside.
            Effect::ToggleFullscreen | Effect::FetchPack(_) => {}
        }
    }

    fn finish_frame(&mut self, _app: &Rc<RefCell<App>>, pace: Pace, until_midnight: Duration) {
        activity::request_frame(frame_delay(pace, until_midnight));
    }
}
