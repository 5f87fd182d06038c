//! Who may run, for how long, and in how much memory.
//!
//! Size does not tell a hard maze from an easy one, so a request with a small body just starts. If it is not
//! done after about a millisecond's work, it takes a free worker and goes on, or else gives up its thread,
//! queues for a worker and starts again. So small requests never wait behind large ones.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::memory::{Charge, Charged, Size};
use super::{App, body};
use crate::maze::{Budget, Stop, Supervisor};
use crate::output::Reply;
use crate::problem::{Code, Failure, Problem};

/// What a request may use without a worker.
const SMALL_WORK: usize = 300_000;
const SMALL_MEMORY: usize = 2 << 20;

pub struct Workers {
    running: Arc<Semaphore>,
    queue: Semaphore,
}

impl Workers {
    pub fn new(workers: usize, max_queue: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(workers)), queue: Semaphore::new(max_queue) }
    }

    /// Ends every large search, running or queued.
    pub fn dismiss(&self) {
        self.running.close();
    }

    /// How many workers, and how many places in the queue, are free.
    pub fn free(&self) -> (usize, usize) {
        (self.running.available_permits(), self.queue.available_permits())
    }

    fn try_take(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.running).try_acquire_owned().ok()
    }
}

async fn wait_for_worker(app: &App) -> Result<OwnedSemaphorePermit, Failure> {
    if let Some(worker) = app.workers.try_take() {
        return Ok(worker);
    }
    let Ok(_place) = app.workers.queue.try_acquire() else {
        return Err(overloaded(app, "queue_full", "Every worker is busy and the queue is full").into());
    };
    let turn = Arc::clone(&app.workers.running).acquire_owned();
    match tokio::time::timeout(app.settings.solve_timeout(), turn).await {
        Ok(worker) => worker.map_err(|_| Stop::Cancelled.into()),
        Err(_) => Err(overloaded(app, "no_worker", "No worker came free in time").into()),
    }
}

/// Runs `work` on `body` on a blocking thread, and stops it if this future is dropped.
pub async fn run<W>(app: &Arc<App>, body: Charged, work: W) -> Result<(&'static str, Charged), Failure>
where
    W: Fn(&[u8], &Budget) -> Result<Reply, Failure> + Send + Sync + 'static,
{
    let mut needs_worker = body.bytes.len() > body::SMALL_BYTES;
    let job = Arc::new(Job { app: Arc::clone(app), body, work, abandoned: AtomicBool::new(false) });
    let _abandon_on_drop = AbandonOnDrop(&job.abandoned);
    loop {
        let worker = if needs_worker { Some(wait_for_worker(app).await?) } else { None };
        let job = Arc::clone(&job);
        match tokio::task::spawn_blocking(move || job.attempt(worker)).await {
            Ok(Err(Failure::Stop(Stop::NeedsWorker))) => needs_worker = true,
            Ok(result) => return result,
            Err(_) => {
                return Err(Code::Internal
                    .because("This is a bug. Please report it with the request.")
                    .into());
            }
        }
    }
}

struct AbandonOnDrop<'a>(&'a AtomicBool);

impl Drop for AbandonOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

struct Job<W> {
    app: Arc<App>,
    body: Charged,
    work: W,
    abandoned: AtomicBool,
}

impl<W: Fn(&[u8], &Budget) -> Result<Reply, Failure>> Job<W> {
    fn attempt(&self, worker: Option<OwnedSemaphorePermit>) -> Result<(&'static str, Charged), Failure> {
        let deadline = Instant::now() + self.app.settings.solve_timeout();
        let charge = RefCell::new(Charge::new(&self.app.memory));
        let attempt = Attempt { job: self, deadline, worker: RefCell::new(worker), charge };
        let Reply { media_type, body } = (self.work)(&self.body.bytes, &Budget::new(&attempt))?;
        let mut charge = attempt.charge.into_inner();
        charge.record(body.capacity());
        Ok((media_type, Charged { bytes: body, charge }))
    }
}

struct Attempt<'a, W> {
    job: &'a Job<W>,
    deadline: Instant,
    worker: RefCell<Option<OwnedSemaphorePermit>>,
    charge: RefCell<Charge>,
}

impl<W> Attempt<'_, W> {
    fn become_large(&self) -> Result<(), Stop> {
        let mut worker = self.worker.borrow_mut();
        if worker.is_none() {
            *worker = Some(self.job.app.workers.try_take().ok_or(Stop::NeedsWorker)?);
        }
        Ok(())
    }
}

impl<W> Supervisor for Attempt<'_, W> {
    fn checkpoint(&self, work: usize) -> Result<(), Stop> {
        if self.job.abandoned.load(Relaxed) || self.job.app.workers.running.is_closed() {
            Err(Stop::Cancelled)
        } else if Instant::now() >= self.deadline {
            Err(Stop::Timeout)
        } else if work > SMALL_WORK {
            self.become_large()
        } else {
            Ok(())
        }
    }

    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        let mut charge = self.charge.borrow_mut();
        if bytes > charge.bytes() {
            self.job.app.memory.could_ever_hold(bytes.saturating_add(self.job.body.charge.bytes()))?;
            if bytes > SMALL_MEMORY {
                self.become_large()?;
            }
        }
        charge.resize(bytes, if self.worker.borrow().is_none() { Size::Small } else { Size::Large })
    }
}

/// Puts a failure in words, naming the limit that was met.
pub fn refusal(app: &App, failure: Failure) -> Box<Problem> {
    let settings = &app.settings;
    let problem = match failure {
        Failure::Problem(problem) => problem,
        Failure::Stop(Stop::Timeout) => Code::SolveTimeout.because(format!(
            "The search did not end within {} ms, this service's --solve-timeout-ms. Try fewer keys, a lower \
             max_breaks or a smaller grid.",
            settings.solve_timeout_ms
        )),
        Failure::Stop(Stop::TooComplex) => Code::TooComplex.because(format!(
            "The request, its search or its answer does not fit in this service's --memory-mib of {}. Try \
             without the path, with fewer keys, a lower max_breaks or a smaller grid.",
            settings.memory_mib
        )),
        Failure::Stop(Stop::NoMemoryFree) => overloaded(app, "no_memory", "Other requests hold the memory"),
        Failure::Stop(Stop::Cancelled | Stop::NeedsWorker) => {
            overloaded(app, "stopping", "The service is stopping")
        }
    };
    if problem.code != Code::Overloaded.name() {
        app.metrics.count_refusal(problem.code);
    }
    problem
}

fn overloaded(app: &App, cause: &'static str, reason: &str) -> Box<Problem> {
    app.metrics.count_refusal(cause);
    Code::Overloaded.because(format!("{reason}. Try again in a moment."))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::settings::Settings;

    #[tokio::test]
    async fn a_panic_is_one_500_and_frees_its_worker_and_memory() {
        let app = App::new(Settings::parse_from(["maze-solver", "--workers=1"]));
        let body = || Charged { bytes: Vec::new(), charge: Charge::new(&app.memory) };
        let failed = run(&app, body(), |_, budget| {
            budget.charge(SMALL_MEMORY + 1)?;
            panic!("a bug in a search")
        });
        assert_eq!(refusal(&app, failed.await.err().unwrap()).status, 500);
        assert_eq!((app.workers.free().0, app.memory.used()), (1, 0));
        assert!(run(&app, body(), |_, _| Ok(Reply { media_type: "", body: Vec::new() })).await.is_ok());
    }
}
