//! Runs an operation in `spawn_blocking`, within the limits on workers, time and memory.
//!
//! Size does not tell a hard maze from an easy one, so a request with a small body just starts. If it is not done
//! after about a millisecond of work, it takes a free worker and goes on. If none is free, it gives up its thread,
//! queues for a worker and starts again. So small requests never wait behind large ones.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use axum::body::Bytes;
use axum::response::{IntoResponse, Response};
use tracing::Span;

use super::app::App;
use super::extract::Upload;
use super::limits::memory::{Charge, Charged, Size};
use super::limits::workers::Worker;
use super::refusal::Refusal;
use super::response::{BodyWasRead, with_media_type};
use crate::api::{self, Call};
use crate::budget::{Budget, Stop, Supervisor};
use crate::output::Reply;

/// What a request may use without a worker.
const MAX_SMALL_WORK: usize = 300_000;
const MAX_SMALL_MEMORY: usize = 2 << 20;

type Operation = fn(&Call) -> Result<Reply, api::Error>;

/// Answers `upload` by running `operation` on a blocking thread. Dropping this future stops the work.
pub async fn spawn(app: Arc<App>, upload: Upload, operation: Operation) -> Response {
    let job =
        Arc::new(Job { app, upload, operation, span: Span::current(), abandoned: AtomicBool::new(false) });
    let _abandon_on_drop = AbandonOnDrop(&job.abandoned);
    let mut response = run(&job).await.unwrap_or_else(|refusal| refusal.report(&job.app).into_response());
    response.extensions_mut().insert(BodyWasRead);
    response
}

async fn run(job: &Arc<Job>) -> Result<Response, Refusal> {
    let App { workers, settings, .. } = &*job.app;
    let mut size = job.upload.size();
    loop {
        let worker = match size {
            Size::Small => None,
            Size::Large => Some(workers.acquire(settings.solve_timeout()).await?),
        };
        let job = Arc::clone(job);
        match tokio::task::spawn_blocking(move || job.attempt(worker)).await {
            Ok(Err(error)) if error.stop() == Some(Stop::NeedsWorker) => size = Size::Large,
            Ok(result) => return Ok(result?),
            Err(_) => return Err(Refusal::Panicked),
        }
    }
}

/// A blocking job cannot be aborted. It is told to stop through a flag, which it reads at each checkpoint.
struct AbandonOnDrop<'a>(&'a AtomicBool);

impl Drop for AbandonOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

struct Job {
    app: Arc<App>,
    upload: Upload,
    operation: Operation,
    /// The request's span, so that what the job logs carries the request's id.
    span: Span,
    abandoned: AtomicBool,
}

impl Job {
    fn attempt(&self, worker: Option<Worker>) -> Result<Response, api::Error> {
        let _in_span = self.span.enter();
        let attempt = Attempt {
            job: self,
            deadline: Instant::now() + self.app.settings.solve_timeout(),
            worker: RefCell::new(worker),
            charge: RefCell::new(Charge::new(&self.app.memory)),
        };
        let Reply { media_type, body } = (self.operation)(&Call {
            query: self.upload.uri.query().unwrap_or_default(),
            body: &self.upload.body.bytes,
            limits: self.app.settings.limits(),
            budget: &Budget::new(&attempt),
        })?;
        // The answer stays charged until it has been sent.
        let mut charge = attempt.charge.into_inner();
        charge.record(body.capacity());
        Ok(with_media_type(media_type, Bytes::from_owner(Charged { bytes: body, charge })))
    }
}

/// One run of a job, and what it holds.
struct Attempt<'a> {
    job: &'a Job,
    deadline: Instant,
    worker: RefCell<Option<Worker>>,
    charge: RefCell<Charge>,
}

impl Attempt<'_> {
    fn become_large(&self) -> Result<(), Stop> {
        let mut worker = self.worker.borrow_mut();
        if worker.is_none() {
            *worker = Some(self.job.app.workers.try_acquire().ok_or(Stop::NeedsWorker)?);
        }
        Ok(())
    }
}

impl Supervisor for Attempt<'_> {
    fn checkpoint(&self, work: usize) -> Result<(), Stop> {
        if self.job.abandoned.load(Relaxed) || self.job.app.workers.is_closed() {
            Err(Stop::Cancelled)
        } else if Instant::now() >= self.deadline {
            Err(Stop::Timeout)
        } else if work > MAX_SMALL_WORK {
            self.become_large()
        } else {
            Ok(())
        }
    }

    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        let mut charge = self.charge.borrow_mut();
        if bytes > charge.bytes() {
            let with_body = bytes.saturating_add(self.job.upload.body.charge.bytes());
            self.job.app.memory.could_ever_hold(with_body)?;
            if bytes > MAX_SMALL_MEMORY {
                self.become_large()?;
            }
        }
        let size = if self.worker.borrow().is_none() { Size::Small } else { Size::Large };
        charge.resize(bytes, size)
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;
    use crate::http::route_table::RouteTable;
    use crate::http::settings::Settings;

    #[tokio::test]
    async fn a_panic_is_one_500_and_frees_its_worker_and_memory() {
        let flags = Settings::augment_args(Command::new("")).get_matches_from(["", "--workers=1"]);
        let app = App::new(Settings::from_arg_matches(&flags).unwrap(), RouteTable::default());
        let status = async |operation| {
            let body = Charged { bytes: Vec::new(), charge: Charge::new(&app.memory) };
            spawn(Arc::clone(&app), Upload { uri: Default::default(), body }, operation).await.status()
        };
        let panics: Operation = |call| {
            call.budget.charge(MAX_SMALL_MEMORY + 1)?;
            panic!("a bug in a search")
        };
        assert_eq!(status(panics).await, 500);
        assert_eq!((app.workers.free_workers(), app.memory.used()), (1, 0));
        assert_eq!(status(|_| Ok(Reply { media_type: "", body: Vec::new() })).await, 200);
    }
}
