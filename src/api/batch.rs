//! A batch in JSON Lines: where its requests are, and how an answer says which one it belongs to.
//!
//! Whoever runs the batch gives each line a budget of its own.

use memchr::memchr;

use super::call::Call;
use super::catalog::Operation;
use super::error::Error;
use super::form::{self, FormError};
use super::merge::ID;
use super::parsed_query::ParsedQuery;
use crate::input::{self, InputError, Malformed};
use crate::output::Reply;

pub const MEDIA_TYPE: &str = "application/x-ndjson";

/// Checks the body as a whole. Gives it in UTF-8, if it is in another encoding.
///
/// # Errors
///
/// If the body is a form, or has no requests or more than `max_requests`.
pub fn prepare(call: &Call, max_requests: usize) -> Result<Option<Vec<u8>>, Error> {
    if form::is_announced(call) {
        return Err(FormError::InBatch.into());
    }
    let transcoded = input::transcode(call.body, call.budget)?.map(String::into_bytes);
    let body = transcoded.as_deref().unwrap_or(call.body);
    // Blank lines are not limited, and each takes a moment.
    call.budget.spend(body.len() / 32 + memchr::memchr_iter(b'\n', body).count())?;
    match Cursor::default().lines(body).take(max_requests.saturating_add(1)).count() {
        0 => Err(InputError::from(Malformed::EmptyBatch).into()),
        count if count > max_requests => Err(Error::BatchTooLong { max: max_requests }),
        _ => Ok(transcoded),
    }
}

/// A place between two lines.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    offset: usize,
    lines_before: usize,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub bytes: &'a [u8],
}

impl<'a> Line<'a> {
    /// `None` for a blank line.
    pub fn new(number: usize, bytes: &'a [u8]) -> Option<Self> {
        let is_blank = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii().is_empty();
        (!is_blank).then_some(Self { number, bytes })
    }
}

impl Cursor {
    /// The requests from here on, each with the place after it.
    pub fn lines(mut self, body: &[u8]) -> impl Iterator<Item = (Line<'_>, Self)> {
        let all = std::iter::from_fn(move || {
            let rest = body.get(self.offset..).filter(|rest| !rest.is_empty())?;
            let bytes = &rest[..memchr(b'\n', rest).unwrap_or(rest.len())];
            self = Self { offset: self.offset + bytes.len() + 1, lines_before: self.lines_before + 1 };
            Some(Line::new(self.lines_before, bytes).map(|line| (line, self)))
        });
        all.flatten()
    }
}

/// What became of one request.
pub struct Answer {
    pub label: Label,
    pub result: Result<Reply, Error>,
}

/// What tells a request from the others.
pub struct Label {
    pub line: usize,
    /// Any JSON value, as it was written.
    pub id: Option<String>,
}

impl Line<'_> {
    /// The query and the body of `call` are ignored.
    pub fn answer(self, operation: &Operation, query: &ParsedQuery, call: &Call) -> Answer {
        let call = &Call { body: self.bytes, batch_query: Some(query), ..*call };
        let (id, result) = match read_id(operation, call) {
            Ok(id) => (id, (operation.run)(call)),
            Err(error) => (None, Err(error)),
        };
        Answer { label: Label { line: self.number, id }, result }
    }

    /// For a request that could not be run. Its `id` is found only if the budget allows.
    pub fn label(self, operation: &Operation, call: &Call) -> Label {
        Label {
            line: self.number,
            id: read_id(operation, &Call { body: self.bytes, ..*call }).ok().flatten(),
        }
    }
}

fn read_id(operation: &Operation, call: &Call) -> Result<Option<String>, Error> {
    let budget = call.budget.scope();
    let line = input::decode(call.body, &budget)?;
    let parts = input::split_line(&line, call.context(operation.vocabulary).within(&budget))?;
    let mut ids = parts.iter().filter_map(|part| part.field(ID)).filter(|&json| json != "null");
    match (ids.next(), ids.next()) {
        (None, _) => Ok(None),
        // Between the parts of an array or an object, a tab or a return would otherwise be escaped.
        (Some(id), None) => Ok(Some(id.replace(['\t', '\r'], " "))),
        (Some(_), Some(_)) => Err(Error::RepeatedId),
    }
}

impl Label {
    /// Makes a line of output from an answer or a problem, which is a JSON object with at least one field.
    pub fn attach(&self, mut object: Vec<u8>) -> Vec<u8> {
        let opening = match &self.id {
            Some(id) => format!(r#"{{"line":{},"id":{},"#, self.line, input::escaped_json(id)),
            None => format!(r#"{{"line":{},"#, self.line),
        };
        object.reserve_exact(opening.len());
        object.splice(..1, opening.into_bytes());
        object.push(b'\n');
        object
    }
}
