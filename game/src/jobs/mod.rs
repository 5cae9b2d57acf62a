//! Slow work, done off the frame. A job travels as text, so that a Web Worker can answer it as a thread does.

mod queue;

use nanoserde::{DeJson, SerJson};

use crate::effect::Lane;
use crate::screens;
pub use queue::{Jobs, Pending};

/// A request whose answer depends on nothing but its fields. Keep it under about a second.
pub trait Job: SerJson + DeJson {
    const NAME: &'static str;
    const LANE: Lane;
    type Reply: SerJson + DeJson;

    fn run(self) -> Self::Reply;
}

/// A kind of job, as a worker looks it up.
pub struct Worker {
    name: &'static str,
    run: fn(&str) -> Option<String>,
}

impl Worker {
    pub const fn of<J: Job>() -> Worker {
        Worker { name: J::NAME, run: |body| Some(J::deserialize_json(body).ok()?.run().serialize_json()) }
    }
}

/// Runs a request from `Effect::StartJob`.
pub fn answer(request: &str) -> String {
    let (name, body) = request.split_once('\n').unwrap_or_default();
    let worker = screens::WORKERS.iter().copied().flatten().find(|worker| worker.name == name);
    worker
        .and_then(|worker| (worker.run)(body))
        .unwrap_or_else(|| panic!("no worker can read the job {name:?}"))
}
