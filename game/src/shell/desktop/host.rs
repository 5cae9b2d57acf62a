//! The desktop's side of the frame loop.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use assets::tr;
use macroquad::input::get_dropped_files;
use macroquad::miniquad::window;

use super::pacer::Pacer;
use super::probe_file::ProbeFile;
use super::size::SizeMemory;
use super::{files, motion};
use crate::app::App;
use crate::effect::{Effect, Pace};
use crate::input::Input;
use crate::shell::audio::Speaker;
use crate::shell::host::{FocusLoss, Host, Surface};
use crate::shell::workers::Workers;
use model::jobs;

pub struct Desktop {
    started: Instant,
    inbox: Receiver<Input>,
    to_inbox: Sender<Input>,
    workers: Workers,
    speaker: Speaker,
    probe: Option<ProbeFile>,
    size_memory: SizeMemory,
    dialog: Option<JoinHandle<()>>,
    fullscreen: bool,
    reduced_motion: bool,
    pacer: Pacer,
}

impl Desktop {
    pub fn new(speaker: Speaker, probe: Option<ProbeFile>, size_memory: SizeMemory) -> Desktop {
        let (to_inbox, inbox) = mpsc::channel();
        Desktop {
            started: Instant::now(),
            workers: Workers::start(jobs::answer, &to_inbox),
            inbox,
            to_inbox,
            speaker,
            probe,
            size_memory,
            dialog: None,
            fullscreen: false,
            reduced_motion: motion::is_reduced(),
            pacer: Pacer::new(),
        }
    }

    /// A dialog blocks its thread, so it gets its own.
    fn open_dialog(&mut self, dialog: impl FnOnce() -> Option<Input> + Send + 'static) {
        let inbox = self.to_inbox.clone();
        self.dialog
            .get_or_insert_with(|| thread::spawn(move || drop(dialog().map(|input| inbox.send(input)))));
    }

    fn paste(&self) {
        let _ = self.to_inbox.send(Input::Paste(window::clipboard_get().unwrap_or_default()));
        window::schedule_update();
    }
}

impl Host for Desktop {
    const FOCUS_LOSS: FocusLoss = FocusLoss::Hides;

    fn clock(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn seconds_east(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    fn surface(&mut self) -> Surface {
        let surface = Surface::of_window(window::dpi_scale());
        if !self.fullscreen {
            self.size_memory.notice(surface.viewport().size.into());
        }
        surface
    }

    fn receive(&mut self, inputs: &mut Vec<Input>) {
        self.dialog.take_if(|dialog| dialog.is_finished());
        inputs.extend(self.inbox.try_iter());
        if let Some(path) = get_dropped_files().into_iter().find_map(|file| file.path) {
            inputs.push(files::open(&path));
        }
        // The setting is changed in another window, so it is read again on coming back from one.
        if inputs.iter().any(|input| matches!(input, Input::Shown)) {
            self.reduced_motion = motion::is_reduced();
        }
        self.pacer.begin_frame(inputs, &self.inbox);
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Play { sound, volume } => self.speaker.play(sound, volume),
            Effect::Music(cue) => self.speaker.cue(cue),
            Effect::Job(order) => self.workers.obey(order),
            Effect::Copy(text) => window::clipboard_set(&text.replace('\0', "")),
            Effect::RequestPaste => self.paste(),
            Effect::PickFile => {
                let title = tr!("file-dialog-title");
                self.open_dialog(move || files::pick(&title));
            }
            Effect::OfferFile { name, bytes } => self.open_dialog(move || files::offer(&name, &bytes)),
            Effect::ToggleFullscreen => {
                self.fullscreen = !self.fullscreen;
                window::set_fullscreen(self.fullscreen);
            }
            Effect::Announce(_) | Effect::FetchPack(_) | Effect::AskForText { .. } | Effect::Leave => {}
        }
    }

    fn finish_frame(&mut self, app: &Rc<RefCell<App>>, pace: Pace, until_midnight: Duration) {
        if let Some(probe) = &mut self.probe {
            probe.publish(app.borrow().probe());
        }
        // A dialog's answer is looked for like a job's.
        self.pacer
            .finish_frame(if self.dialog.is_some() { pace.max(Pace::Waiting) } else { pace }, until_midnight);
    }
}
