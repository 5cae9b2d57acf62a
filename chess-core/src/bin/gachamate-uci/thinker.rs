//! Does the long work in order on a thread of its own, so that `stop` and `isready` are always heard.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use chess_core::engine::Engine;

use crate::signals::Signals;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

pub struct Thinker {
    thread: JoinHandle<()>,
    jobs: Sender<Job>,
    /// One for each `go`, alive until it is answered.
    searches: Vec<Weak<Signals>>,
}

impl Thinker {
    pub fn start(mut engine: Engine) -> Thinker {
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || queue.into_iter().for_each(|job| job(&mut engine)));
        Thinker { thread, jobs, searches: Vec::new() }
    }

    /// Runs `job` after those before it, so that commands can be piped in. A search that would wait for ever is stopped.
    pub fn queue(&self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        self.stop(Signals::is_held);
        self.jobs.send(Box::new(job)).expect("the thread runs until it is finished");
    }

    pub fn search(&mut self, signals: Signals, job: impl FnOnce(&mut Engine, &Signals) + Send + 'static) {
        let signals = Arc::new(signals);
        let handle = Arc::downgrade(&signals);
        self.queue(move |engine| job(engine, &signals));
        self.searches.retain(|search| search.strong_count() > 0);
        self.searches.push(handle);
    }

    /// Waits for the hash table to be set up and for a stopped search to answer, but never for one that goes on.
    pub fn catch_up(&self) {
        if self.unanswered().all(|search| search.is_stopped()) {
            let (done, wait) = mpsc::channel::<()>();
            self.queue(move |_| drop(done));
            let _ = wait.recv();
        }
    }

    pub fn stop(&self, is_meant: impl Fn(&Signals) -> bool) {
        for search in self.unanswered().filter(|search| is_meant(search)) {
            search.stop.store(true, Ordering::Relaxed);
        }
        self.thread.thread().unpark();
    }

    pub fn ponder_hit(&self) {
        for search in self.unanswered() {
            search.ponder_hit.get_or_init(Instant::now);
        }
        self.thread.thread().unpark();
    }

    /// Waits for all that will end by itself.
    pub fn finish(self) {
        self.stop(Signals::is_held);
        drop(self.jobs);
        let _ = self.thread.join();
    }

    fn unanswered(&self) -> impl Iterator<Item = Arc<Signals>> {
        self.searches.iter().filter_map(Weak::upgrade)
    }
}
