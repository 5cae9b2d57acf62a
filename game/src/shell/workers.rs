//! Answers jobs on threads, one for each lane.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use model::jobs::{JobId, Lane, Order};

use crate::input::Input;

const STACK_BYTES: usize = 16 << 20;

pub struct Workers {
    foreground: Sender<(JobId, String)>,
    background: Sender<(JobId, String)>,
    wanted: Wanted,
}

/// The ids of the jobs that are neither answered nor cancelled.
#[derive(Clone, Default)]
struct Wanted(Arc<Mutex<HashSet<u32>>>);

impl Wanted {
    fn ids(&self) -> MutexGuard<'_, HashSet<u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Workers {
    /// Replies go to `inbox` as `Input::JobDone`.
    pub fn start(answer: fn(&str) -> String, inbox: &Sender<Input>) -> Workers {
        let wanted = Wanted::default();
        let lane = |name: &str| {
            let (sender, jobs) = mpsc::channel();
            let (wanted, inbox) = (wanted.clone(), inbox.clone());
            thread::Builder::new()
                .name(name.to_owned())
                .stack_size(STACK_BYTES)
                .spawn(move || work(answer, &jobs, &wanted, &inbox))
                .expect("the system should allow two more threads");
            sender
        };
        Workers { foreground: lane("foreground"), background: lane("background"), wanted }
    }

    pub fn obey(&self, order: Order) {
        match order {
            Order::Start { id, lane, request } => self.submit(id, lane, request),
            Order::Cancel(id) => self.cancel(id),
        }
    }

    fn submit(&self, id: JobId, lane: Lane, request: String) {
        self.wanted.ids().insert(id.0);
        let queue = match lane {
            Lane::Foreground => &self.foreground,
            Lane::Background => &self.background,
        };
        // A worker only stops once the inbox is gone, and then nobody waits for a reply.
        let _ = queue.send((id, request));
    }

    /// A job that has begun runs to its end, which is soon, and its reply is dropped.
    fn cancel(&self, id: JobId) {
        self.wanted.ids().remove(&id.0);
    }
}

fn work(
    answer: fn(&str) -> String,
    jobs: &Receiver<(JobId, String)>,
    wanted: &Wanted,
    inbox: &Sender<Input>,
) {
    for (id, request) in jobs {
        if !wanted.ids().contains(&id.0) {
            continue;
        }
        // One job's bug must not leave every later job unanswered.
        let reply = panic::catch_unwind(|| answer(&request)).unwrap_or_default();
        if wanted.ids().remove(&id.0) && inbox.send(Input::JobDone(id, reply)).is_err() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Barrier, mpsc};

    use super::{JobId, Lane, Workers};
    use crate::input::Input;

    static SLOW_JOB: Barrier = Barrier::new(2);

    fn answer(request: &str) -> String {
        match request {
            "slow" => drop(SLOW_JOB.wait()),
            "broken" => std::panic::resume_unwind(Box::new(())),
            _ => {}
        }
        request.to_uppercase()
    }

    #[test]
    fn lanes_are_independent_ordered_and_outlive_cancelled_and_broken_jobs() {
        let (inbox, replies) = mpsc::channel();
        let next = || match replies.recv() {
            Ok(Input::JobDone(id, reply)) => format!("{} {reply}", id.0),
            other => panic!("{other:?}"),
        };
        let workers = Workers::start(answer, &inbox);
        for (id, request) in (1..).zip(["slow", "unwanted", "broken", "last"]) {
            workers.submit(JobId(id), Lane::Background, request.to_owned());
        }
        workers.cancel(JobId(2));
        workers.submit(JobId(5), Lane::Foreground, "bot".to_owned());
        assert_eq!(next(), "5 BOT");
        SLOW_JOB.wait();
        assert_eq!([next(), next(), next()], ["1 SLOW", "3 ", "4 LAST"]);
    }
}
