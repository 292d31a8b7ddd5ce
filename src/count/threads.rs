//! Sharing jobs out among all cores.

use std::ops::Range;
use std::sync::{Mutex, OnceLock};
use std::thread;

use crate::count::limits::Uncounted;
use crate::engine::deadline::Deadline;

/// More threads would take more memory than they save time.
const MOST_THREADS: usize = 32;

pub struct Team<'a> {
    pub deadline: &'a Deadline,
    pub threads: usize,
    /// The part of the whole work, from 0 to 1, that the next jobs are.
    stage: Range<f64>,
}

impl<'a> Team<'a> {
    pub fn new(deadline: &'a Deadline) -> Team<'a> {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        Team { deadline, threads, stage: 0.0..1.0 }
    }

    /// One thread, for work that is itself a job of a larger team.
    pub fn alone(deadline: &'a Deadline) -> Team<'a> {
        Team { deadline, threads: 1, stage: 0.0..1.0 }
    }

    /// The same team, for a part of its stage.
    pub fn during(&self, part: Range<f64>) -> Team<'a> {
        Team { stage: self.share_done(part.start)..self.share_done(part.end), ..*self }
    }

    fn share_done(&self, of_stage: f64) -> f64 {
        self.stage.start + of_stage * (self.stage.end - self.stage.start)
    }

    /// A desk holds what one thread works with, and its results.
    pub fn desks<Desk>(&self, new: impl Fn() -> Desk) -> Vec<Desk> {
        (0..self.threads).map(|_| new()).collect()
    }

    /// Does each job at one of the desks. It stops at the first failure, or when time runs out.
    pub fn share<Job, Desk: Send>(
        &self,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        desks: &mut [Desk],
        work: impl Fn(&mut Desk, Job) -> Result<(), Uncounted> + Sync,
    ) -> Result<(), Uncounted> {
        let job_count = jobs.len();
        let queue = Mutex::new(jobs.enumerate());
        let failure: OnceLock<Uncounted> = OnceLock::new();
        let next_job = || queue.lock().ok()?.next().filter(|_| failure.get().is_none());
        let work_at = |desk: &mut Desk, watches_clock: bool| {
            while let Some((index, job)) = next_job() {
                let share_done = Some(self.share_done(index as f64 / job_count as f64));
                let in_time =
                    if watches_clock { self.deadline.check_with_progress(share_done) } else { Ok(()) };
                if let Err(why) = in_time.map_err(Uncounted::from).and_then(|()| work(desk, job)) {
                    failure.get_or_init(|| why);
                }
            }
        };
        thread::scope(|scope| {
            let mut desks = desks.iter_mut().take(job_count);
            let own = desks.next();
            for desk in desks {
                // If the system has no thread to give, the others do this one's share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work_at(desk, false));
            }
            if let Some(desk) = own {
                work_at(desk, true);
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}
