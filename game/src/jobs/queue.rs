//! Keeps track of the jobs that are out.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use nanoserde::DeJson;

use super::Job;
use crate::effect::{Effect, JobId};

type Mailbox = RefCell<Option<String>>;

/// The claim to a job's reply. Dropping it cancels the job, so a stale reply has nowhere to arrive.
pub struct Pending<J> {
    mailbox: Rc<Mailbox>,
    kind: PhantomData<J>,
}

impl<J: Job> Pending<J> {
    /// The reply, once, when it has come.
    pub fn take(&self) -> Option<J::Reply> {
        J::Reply::deserialize_json(&self.mailbox.take()?).ok()
    }
}

#[derive(Default)]
pub struct Jobs {
    last_id: u32,
    out: Vec<(JobId, Weak<Mailbox>)>,
    effects: Vec<Effect>,
}

impl Jobs {
    #[must_use = "dropping it cancels the job"]
    pub fn start<J: Job>(&mut self, job: &J) -> Pending<J> {
        self.cancel_abandoned();
        self.last_id = self.last_id.wrapping_add(1);
        let (id, mailbox) = (JobId(self.last_id), Rc::default());
        self.out.push((id, Rc::downgrade(&mailbox)));
        self.effects.push(Effect::StartJob {
            id,
            lane: J::LANE,
            request: format!("{}\n{}", J::NAME, job.serialize_json()),
        });
        Pending { mailbox, kind: PhantomData }
    }

    pub fn deliver(&mut self, id: JobId, reply: String) {
        let mailbox =
            self.out.extract_if(.., |(out, _)| *out == id).next().and_then(|(_, mailbox)| mailbox.upgrade());
        if let Some(mailbox) = mailbox {
            mailbox.replace(Some(reply));
        }
    }

    pub fn any_out(&self) -> bool {
        !self.out.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cancel_abandoned();
        std::mem::take(&mut self.effects)
    }

    fn cancel_abandoned(&mut self) {
        let abandoned = self.out.extract_if(.., |(_, mailbox)| mailbox.strong_count() == 0);
        self.effects.extend(abandoned.map(|(id, _)| Effect::CancelJob(id)));
    }
}
