//! Runs an operation in `spawn_blocking`, within the limits on work, time and memory.
//!
//! Every request just starts. If its `attempt` has to stop for a slot or for memory, the request waits here, with no
//! thread and no memory but its body, and then starts again.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use tokio::time::Instant;
use tracing::Span;

use super::app::App;
use super::attempt::{Attempt, Grant, Needs};
use super::extract::Upload;
use super::limits::lanes::Lane;
use super::limits::memory::Charge;
use super::limits::tiny;
use super::refusal::Refusal;
use super::response::{BodyWasRead, with_media_type};
use crate::api::{self, Call};
use crate::budget::{Budget, Stop};
use crate::output::Reply;

type Operation = fn(&Call) -> Result<Reply, api::Error>;

/// Answers `upload` by running `operation` on a blocking thread. Dropping this future stops the work.
pub async fn spawn(app: Arc<App>, upload: Upload, operation: Operation) -> Response {
    let job = Job::new(app, upload);
    let work = move |task: &Task| {
        let budget = task.budget();
        api::run_listing_symbols(operation, &task.call(&budget))
    };
    let done = job.run(Lane::Instant, work).await;
    // The answer stays charged until it has been sent.
    job.respond(done.map(|(reply, charge)| with_media_type(reply.media_type, charge.keep(reply.body))))
}

/// A request whose body has arrived. Dropping it stops its work.
pub struct Job(Arc<Shared>);

/// What a job shares with its blocking threads.
struct Shared {
    app: Arc<App>,
    upload: Upload,
    /// The request's span, so that what the job logs carries the request's id.
    span: Span,
    abandoned: AtomicBool,
}

/// A blocking thread cannot be aborted. It is told to stop through a flag, which it reads at each checkpoint.
impl Drop for Job {
    fn drop(&mut self) {
        self.0.abandoned.store(true, Relaxed);
    }
}

impl Job {
    pub fn new(app: Arc<App>, upload: Upload) -> Self {
        Self(Arc::new(Shared { app, upload, span: Span::current(), abandoned: AtomicBool::new(false) }))
    }

    pub fn app(&self) -> &Arc<App> {
        &self.0.app
    }

    pub fn upload(&self) -> &Upload {
        &self.0.upload
    }

    /// Runs `work` until an attempt ends it. Gives its result, and the memory that was charged when it ended.
    pub async fn run<T: Send + 'static>(
        &self,
        first_lane: Lane,
        work: impl Fn(&Task) -> Result<T, api::Error> + Clone + Send + 'static,
    ) -> Result<(T, Charge), Refusal> {
        let began = Instant::now();
        let mut needs = Needs { lane: first_lane, bytes: 0 };
        loop {
            let grant = self.0.admit(needs, began).await?;
            let shared = Arc::clone(&self.0);
            let work = work.clone();
            let pool = if grant.is_in_tiny_pool { tiny::POOL.handle() } else { &Handle::current() };
            match pool.spawn_blocking(move || shared.attempt(grant, work)).await {
                Ok(Ending::Done(result)) => return Ok(result?),
                Ok(Ending::StartAgain(more)) => needs = more,
                Err(_) => return Err(Refusal::Panicked),
            }
        }
    }

    pub fn respond(&self, result: Result<Response, Refusal>) -> Response {
        let mut response = result.unwrap_or_else(|refusal| refusal.report(self.app()).into_response());
        response.extensions_mut().insert(BodyWasRead);
        response
    }
}

/// What work is given on its blocking thread.
pub struct Task<'a> {
    pub app: &'a App,
    pub upload: &'a Upload,
    attempt: &'a Attempt<'a>,
}

impl Task<'_> {
    /// The time and the memory of one request. Only the latest budget may be used.
    pub fn budget(&self) -> Budget<'_> {
        self.attempt.restart_clock();
        Budget::new(self.attempt)
    }

    pub fn call<'b>(&'b self, budget: &'b Budget<'b>) -> Call<'b> {
        let query = self.upload.uri.query().unwrap_or_default();
        let content_type = self.upload.content_type.as_ref().and_then(|value| value.to_str().ok());
        Call { content_type, ..Call::new(query, &self.upload.body.bytes, self.app.settings.limits(), budget) }
    }
}

enum Ending<T> {
    Done(Result<(T, Charge), api::Error>),
    StartAgain(Needs),
}

impl Shared {
    fn body_bytes(&self) -> usize {
        self.upload.body.charge.bytes()
    }

    /// Waits until the job can have what it needs. It holds neither the slot nor the memory while it waits for the
    /// other.
    async fn admit(&self, needs: Needs, began: Instant) -> Result<Grant, Refusal> {
        let App { lanes, memory, settings, .. } = &*self.app;
        // All the waits and lost attempts of a long search share one timeout, so its reply comes within two.
        let waiting_since = if needs.lane == Lane::Long { began } else { Instant::now() };
        let deadline = waiting_since + settings.solve_timeout();
        loop {
            if needs.bytes > 0 {
                memory.wait_for_room(needs.bytes, needs.purpose(), self.body_bytes(), deadline).await?;
            }
            let slot = lanes.enter(needs.lane, self.body_bytes(), deadline).await?;
            // With room to grow set aside, two searches cannot keep making each other start again.
            let mut reserved = Charge::new(memory);
            if reserved.reserve(needs.bytes, 2 * needs.bytes, needs.purpose()).is_ok() {
                let is_in_tiny_pool =
                    needs.lane == Lane::Instant && self.body_bytes() <= tiny::MAX_BODY_BYTES;
                return Ok(Grant { needs, slot, reserved, is_in_tiny_pool });
            }
        }
    }

    fn attempt<T>(&self, grant: Grant, work: impl Fn(&Task) -> Result<T, api::Error>) -> Ending<T> {
        let _in_span = self.span.enter();
        let attempt = Attempt::new(&self.app, grant, self.body_bytes(), &self.abandoned);
        let result = work(&Task { app: &self.app, upload: &self.upload, attempt: &attempt });
        let stop = result.as_ref().err().and_then(api::Error::stop);
        tracing::debug!(lane = ?attempt.needs().lane, ?stop, "attempt ended");
        if let Some(Stop::NeedsWorker | Stop::NoMemoryFree) = stop {
            return Ending::StartAgain(attempt.needs());
        }
        Ending::Done(result.map(|done| (done, attempt.into_charge())))
    }
}

#[cfg(test)]
mod tests;
