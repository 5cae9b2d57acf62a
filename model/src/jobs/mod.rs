//! Slow work, done off the frame. A job travels as text, so that a Web Worker can answer it as a thread does.

mod analysis;
mod endings;
mod kinds;
mod prefetch;
mod queue;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use nanoserde::{DeJson, SerJson};

pub use analysis::Assess;
pub(crate) use analysis::{Advise, Explore};
pub(crate) use endings::{Guide, Referee};
pub use kinds::{BotMove, RideDeal, RogueDeal};
pub(crate) use prefetch::Prefetch;
pub(crate) use queue::Pending;
pub use queue::{Jobs, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u32);

/// Each lane has a worker to itself, so that analysis never delays a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player is waiting for this.
    Foreground,
    Background,
}

/// A request whose answer depends on its fields alone, unless it is a slice that goes on from the last. Keep it under about a second.
pub trait Job: SerJson + DeJson {
    const NAME: &'static str;
    const LANE: Lane;
    type Reply: SerJson + DeJson;

    fn run(self) -> Self::Reply;

    /// The text that it travels as.
    fn request(&self) -> String {
        format!("{}\n{}", Self::NAME, self.serialize_json())
    }
}

/// Runs the request of an [`Order::Start`].
pub fn answer(request: &str) -> String {
    (answer_with(request, Assess::run))
        .or_else(|| answer_with(request, Advise::run))
        .or_else(|| answer_with(request, Explore::run))
        .or_else(|| answer_with(request, Referee::run))
        .or_else(|| answer_with(request, Guide::run))
        .or_else(|| answer_with(request, BotMove::run))
        .or_else(|| answer_with(request, RideDeal::run))
        .or_else(|| answer_with(request, RogueDeal::run))
        .unwrap_or_else(|| panic!("no worker can read the job {request:.40}"))
}

/// What `run` makes of the request, if that is a `J`.
pub fn answer_with<J: Job>(request: &str, run: impl FnOnce(J) -> J::Reply) -> Option<String> {
    let body = request.strip_prefix(J::NAME)?.strip_prefix('\n')?;
    Some(run(J::deserialize_json(body).ok()?).serialize_json())
}

/// [`answer`], worked out once. Tests and simulations meet the same jobs again and again.
pub fn remembered(request: &str) -> String {
    static KNOWN: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    // Its answer depends on the slices before it.
    if request.starts_with(Explore::NAME) {
        return answer(request);
    }
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let remembered = known().get(request).cloned();
    let reply = remembered.unwrap_or_else(|| answer(request));
    known().insert(request.to_owned(), reply.clone());
    reply
}
