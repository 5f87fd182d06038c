//! Streams the answers to a batch, a slice of lines at a time.
//!
//! A slice is about two milliseconds of work. It queues for a slot like any quick request, so others go first between
//! slices, and a line that turns out to be long moves to the slower lanes as a request of its own would. The next slice
//! begins when the connection has room for it, so few answers are held at once, and none are made for a client that
//! has left.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::response::Response;
use futures_util::stream;

use super::app::App;
use super::blocking::{Job, Task};
use super::extract::Upload;
use super::limits::lanes::{Lane, WORK_PER_MS};
use super::limits::memory::{Charge, Charged};
use super::refusal::Refusal;
use super::response::{CutOff, with_media_type};
use crate::api::batch::{self, Answer, Cursor, Label, Line};
use crate::api::{self, Operation, ParsedQuery};
use crate::budget::{Budget, Stop};

const MAX_REQUESTS: usize = 100_000;
/// A slice ends after the line that takes it past either of these.
const SLICE_WORK: usize = 2 * WORK_PER_MS;
const SLICE_BYTES: usize = 64 << 10;
/// What a line takes beyond the work that it counts, which leaves out all that does not grow with the maze.
const LINE_WORK: usize = 500;

pub async fn spawn(app: Arc<App>, upload: Upload, operation: &'static Operation) -> Response {
    let mut job = Job::new(app, upload);
    let parse_query = |task: &Task| (operation.parse_query)(&task.call(&task.budget()));
    let (query, query_charge) = match job.run(Lane::Instant, parse_query).await {
        Ok(parsed) => parsed,
        Err(refusal) => return job.respond(Err(refusal)),
    };
    let prepare = |task: &Task| batch::prepare(&task.call(&task.budget()), MAX_REQUESTS);
    match job.run(Lane::Instant, prepare).await {
        Err(refusal) => return job.respond(Err(refusal)),
        Ok((None, _)) => {}
        Ok((Some(bytes), mut charge)) => {
            charge.record(bytes.capacity());
            let upload =
                Upload { uri: job.upload().uri.clone(), content_type: None, body: Charged { bytes, charge } };
            job = Job::new(Arc::clone(job.app()), upload);
        }
    }
    let head = job.respond(Ok(with_media_type(batch::MEDIA_TYPE, Body::empty())));
    let batch = Batch {
        job,
        operation,
        query: Arc::new(query),
        _query_charge: query_charge,
        cursor: Some(Cursor::default()),
    };
    let slices = stream::try_unfold(batch, Batch::advance);
    head.map(|_| Body::from_stream(slices))
}

struct Batch {
    job: Job,
    operation: &'static Operation,
    query: Arc<ParsedQuery>,
    _query_charge: Charge,
    /// `None` after the last request.
    cursor: Option<Cursor>,
}

/// The answers to some lines, and the place after them if any lines remain.
struct Slice {
    answers: Vec<u8>,
    end: Option<Cursor>,
}

impl Batch {
    /// An error breaks the response off, so that the client cannot take a part of the batch for all of it.
    async fn advance(mut self) -> Result<Option<(Bytes, Self)>, CutOff> {
        let Some(cursor) = self.cursor else { return Ok(None) };
        let slice = self.next_slice(cursor).await;
        let (slice, charge) = slice.map_err(|refusal| CutOff(refusal.report(self.job.app()).code))?;
        self.cursor = slice.end;
        Ok(Some((charge.keep(slice.answers), self)))
    }

    async fn next_slice(&self, cursor: Cursor) -> Result<(Slice, Charge), Refusal> {
        let operation = self.operation;
        let query = Arc::clone(&self.query);
        match self.job.run(Lane::Short, move |task| answer_slice(task, operation, &query, cursor)).await {
            Err(refusal) if !self.job.app().lanes.is_closed() => self.refuse_line(cursor, &refusal).await,
            result => result,
        }
    }

    /// Answers the next line with a refusal that came while it waited.
    async fn refuse_line(&self, cursor: Cursor, refusal: &Refusal) -> Result<(Slice, Charge), Refusal> {
        let operation = self.operation;
        let label_next = move |task: &Task| {
            let line = cursor.lines(&task.upload.body.bytes).next();
            Ok(line.map(|(line, end)| (line.label(operation, &task.call(&Budget::unlimited())), end)))
        };
        let (next, charge) = self.job.run(Lane::Short, label_next).await?;
        let answers = next.iter().flat_map(|(label, _)| refuse(label, refusal, self.job.app())).collect();
        Ok((Slice { answers, end: next.map(|(_, end)| end) }, charge))
    }
}

/// Fails only if the first line has to wait or is no longer wanted. A later such line is left to the next slice.
fn answer_slice(
    task: &Task,
    operation: &Operation,
    query: &ParsedQuery,
    cursor: Cursor,
) -> Result<Slice, api::Error> {
    let mut answers = Vec::new();
    let mut end = cursor;
    let mut work = 0;
    for (line, line_end) in cursor.lines(&task.upload.body.bytes) {
        if work >= SLICE_WORK || answers.len() >= SLICE_BYTES {
            return Ok(Slice { answers, end: Some(end) });
        }
        let budget = task.budget();
        match answer_line(task, operation, query, line, &budget) {
            Ok(answer) if answers.is_empty() => answers = answer,
            Ok(answer) => answers.extend(answer),
            Err(stop) if answers.is_empty() => return Err(stop.into()),
            Err(_) => return Ok(Slice { answers, end: Some(end) }),
        }
        work += budget.work_done() + LINE_WORK;
        end = line_end;
    }
    Ok(Slice { answers, end: None })
}

fn answer_line(
    task: &Task,
    operation: &Operation,
    query: &ParsedQuery,
    line: Line,
    budget: &Budget,
) -> Result<Vec<u8>, Stop> {
    let call = task.call(budget);
    let Ok(Answer { label, result }) =
        panic::catch_unwind(AssertUnwindSafe(|| line.answer(operation, query, &call)))
    else {
        return Ok(refuse(&line.label(operation, &call), &Refusal::Panicked, task.app));
    };
    match result {
        Ok(reply) => Ok(label.attach(reply.body)),
        Err(error) => match error.stop() {
            Some(stop @ (Stop::NeedsWorker | Stop::NoMemoryFree | Stop::Cancelled)) => Err(stop),
            _ => Ok(refuse(&label, &error.into(), task.app)),
        },
    }
}

fn refuse(label: &Label, refusal: &Refusal, app: &App) -> Vec<u8> {
    label.attach(refusal.report(app).to_json())
}
