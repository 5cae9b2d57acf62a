//! Keeps track of the jobs that are out.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use nanoserde::DeJson;

use super::{Job, JobId, Lane};

/// What the workers are to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// Run [`super::answer`] on the request, after the lane's earlier jobs.
    Start { id: JobId, lane: Lane, request: String },
    /// The reply is no longer wanted. It is dropped if it comes anyway.
    Cancel(JobId),
}

/// A job that fails this often has a bug, and asking again would never end.
const MOST_TRIES: u8 = 3;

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

/// A job that has yet to be answered.
struct Errand {
    id: JobId,
    lane: Lane,
    request: String,
    tries: u8,
    mailbox: Weak<Mailbox>,
}

#[derive(Default)]
pub struct Jobs {
    last_id: u32,
    out: Vec<Errand>,
    orders: Vec<Order>,
}

impl Jobs {
    #[must_use = "dropping it cancels the job"]
    pub(crate) fn start<J: Job>(&mut self, job: &J) -> Pending<J> {
        self.cancel_abandoned();
        self.last_id = self.last_id.wrapping_add(1);
        let mailbox = Rc::default();
        self.send(Errand {
            id: JobId(self.last_id),
            lane: J::LANE,
            request: job.request(),
            tries: 0,
            mailbox: Rc::downgrade(&mailbox),
        });
        Pending { mailbox, kind: PhantomData }
    }

    /// An empty reply means that the worker died, as a browser's may when memory is short.
    pub fn deliver(&mut self, id: JobId, reply: String) {
        let Some(errand) = self.out.extract_if(.., |errand| errand.id == id).next() else { return };
        match errand.mailbox.upgrade() {
            Some(mailbox) if !reply.is_empty() => drop(mailbox.replace(Some(reply))),
            Some(_) if errand.tries < MOST_TRIES => self.send(errand),
            _ => {}
        }
    }

    pub fn any_out(&self) -> bool {
        !self.out.is_empty()
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        self.cancel_abandoned();
        std::mem::take(&mut self.orders)
    }

    fn send(&mut self, errand: Errand) {
        self.orders.push(Order::Start { id: errand.id, lane: errand.lane, request: errand.request.clone() });
        self.out.push(Errand { tries: errand.tries + 1, ..errand });
    }

    fn cancel_abandoned(&mut self) {
        let abandoned = self.out.extract_if(.., |errand| errand.mailbox.strong_count() == 0);
        self.orders.extend(abandoned.map(|errand| Order::Cancel(errand.id)));
    }
}

#[cfg(test)]
mod tests {
    use nanoserde::SerJson;

    use super::*;

    #[derive(SerJson, DeJson)]
    struct Double(u32);

    impl Job for Double {
        const NAME: &'static str = "double";
        const LANE: Lane = Lane::Background;
        type Reply = u32;

        fn run(self) -> u32 {
            2 * self.0
        }
    }

    #[test]
    fn a_job_whose_worker_died_is_sent_again() {
        let mut jobs = Jobs::default();
        let pending = jobs.start(&Double(21));
        let sent = jobs.take_orders();
        jobs.deliver(JobId(1), String::new());
        assert_eq!((jobs.take_orders(), pending.take()), (sent, None));
        jobs.deliver(JobId(1), Double(21).run().serialize_json());
        assert_eq!((pending.take(), jobs.any_out()), (Some(42), false));
    }

    #[test]
    fn a_job_that_kills_every_worker_is_given_up() {
        let mut jobs = Jobs::default();
        let _pending = jobs.start(&Double(21));
        for _ in 0..10 {
            jobs.deliver(JobId(1), String::new());
        }
        assert_eq!((jobs.take_orders().len(), jobs.any_out()), (MOST_TRIES.into(), false));
    }
}
