//! A job that is started before its answer is needed.

use crate::jobs::{Job, Jobs, Pending};

pub struct Prefetch<J>(Option<(J, Pending<J>)>);

impl<J> Default for Prefetch<J> {
    fn default() -> Self {
        Prefetch(None)
    }
}

impl<J: Job + Copy + PartialEq> Prefetch<J> {
    /// Starts the job, unless it is already under way or done.
    pub fn prepare(&mut self, jobs: &mut Jobs, job: J) {
        if self.0.as_ref().is_none_or(|(started, _)| *started != job) {
            self.0 = Some((job, jobs.start(&job)));
        }
    }

    /// The job's reply, once it has come.
    pub fn take(&mut self, jobs: &mut Jobs, job: J) -> Option<J::Reply> {
        self.prepare(jobs, job);
        let reply = self.0.as_ref()?.1.take()?;
        self.0 = None;
        Some(reply)
    }
}
