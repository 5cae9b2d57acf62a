//! The desktop's side of the frame loop.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use assets::tr;

use macroquad::miniquad::window;

use super::pacer::Pacer;
use super::probe_file::ProbeFile;
use super::size::SizeMemory;
use super::{dialogs, files, motion};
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
    #[cfg(target_os = "macos")]
    has_focus: bool,
    pacer: Pacer,
}

impl Desktop {
    pub fn new(speaker: Speaker, probe: Option<ProbeFile>, size_memory: SizeMemory) -> Desktop {
        #[cfg(windows)]
        super::drops::intercept();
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
            #[cfg(target_os = "macos")]
            has_focus: true,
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
        let _ = self.to_inbox.send(Input::Paste(dialogs::paste().unwrap_or_default()));
        window::schedule_update();
    }
}

impl Host for Desktop {
    const FOCUS_LOSS: FocusLoss =
        if cfg!(target_os = "macos") { FocusLoss::OnlyCancels } else { FocusLoss::Hides };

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
        #[cfg(windows)]
        let dropped = super::drops::take();
        #[cfg(not(windows))]
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        inputs.extend(dropped.map(|path| files::open(&path)));
        #[cfg(target_os = "macos")]
        if self.has_focus != super::macos::has_focus() {
            self.has_focus ^= true;
            inputs.push(if self.has_focus { Input::Shown } else { Input::Hidden });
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
            Effect::Copy(text) => dialogs::copy(&text),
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
