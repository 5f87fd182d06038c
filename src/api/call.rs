//! What an operation is given.

use super::caller::Caller;
use super::parsed_query::ParsedQuery;
use crate::budget::Budget;
use crate::input::{Context, Files, Hints, NoFiles, UnusedKeys};
use crate::maze::{MAX_CELLS, Vocabulary};
use crate::solve::Engines;

#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// The query string, without its `?`.
    pub query: &'a str,
    /// It matters only if it announces a multipart form.
    pub content_type: Option<&'a str>,
    pub body: &'a [u8],
    pub limits: Limits,
    pub budget: &'a Budget<'a>,
    /// Stands in for `query` if the body is one line of a batch. The body is then JSON, and may have an `id`.
    pub batch_query: Option<&'a ParsedQuery>,
    /// The answer is to be one line for a person, as the command line prints by default.
    pub wants_sentence: bool,
    pub caller: Caller,
    /// Where the command line finds the files that the body refers to. A form brings its own.
    pub files: &'a dyn Files,
    /// The command line excuses the keys of a legend that another of its files uses.
    pub unused_keys: UnusedKeys<'a>,
    pub engines: Engines,
}

impl<'a> Call<'a> {
    pub fn new(query: &'a str, body: &'a [u8], limits: Limits, budget: &'a Budget<'a>) -> Self {
        Self {
            query,
            content_type: None,
            body,
            limits,
            budget,
            batch_query: None,
            wants_sentence: false,
            caller: Caller::Http,
            files: &NoFiles,
            unused_keys: UnusedKeys::Refused,
            engines: Engines::All,
        }
    }

    /// What the readers need to read the body as a grid of `vocabulary`.
    pub fn context(&self, vocabulary: &'static Vocabulary) -> Context<'a> {
        Context {
            vocabulary,
            max_cells: self.limits.max_cells,
            budget: self.budget,
            is_survey: false,
            may_lack_line_breaks: self.caller == Caller::Http,
            files: self.files,
            hints: Hints { unused_keys: self.unused_keys, ..Hints::default() },
        }
    }
}

/// The settings that an error may have to name. The budget's supervisor enforces those on time and memory.
#[derive(Clone, Copy)]
pub struct Limits {
    pub max_cells: usize,
    pub solve_timeout_ms: usize,
    pub memory_mib: usize,
}

impl Limits {
    /// These go with [`Budget::unlimited`].
    pub const NONE: Self =
        Self { max_cells: MAX_CELLS, solve_timeout_ms: usize::MAX, memory_mib: usize::MAX };

    pub fn memory_bytes(self) -> usize {
        self.memory_mib.saturating_mul(1 << 20)
    }
}
