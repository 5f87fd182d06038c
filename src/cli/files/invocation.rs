//! What the flags of a command ask for.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use thiserror::Error;

use super::commands::{BATCH, FILES, FORMAT, READ, options};
use super::disk::{self, Folder};
use super::limits::FixedLimits;
use crate::api::{self, Call, Caller, Field, Kind, Limits, Operation, ParsedQuery, Problem};
use crate::budget::Budget;
use crate::input::{decode, parse_cells, quoted};

#[derive(Debug, Error)]
pub enum InvocationError {
    #[error("{} is {}, which is neither JSON nor a file that can be read: {reason}", Caller::CommandLine.option(flag), quoted(.value))]
    Unreadable { flag: &'static str, value: String, reason: String },
    #[error("{0}")]
    BadOption(String),
    #[error("--format svg draws one maze. Give one file.")]
    SeveralPictures,
    #[error("A batch is answered in JSON or with a line for a person. Use --format json, or no --format.")]
    DrawnBatch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Sentence,
    Json,
    /// Text or SVG.
    Drawing,
}

pub struct Invocation {
    pub operation: &'static Operation,
    pub query: String,
    /// The lines of a batch share it.
    pub parsed_query: ParsedQuery,
    pub style: Style,
    pub files: Vec<PathBuf>,
    pub limits: Limits,
    is_all_batches: bool,
}

impl Invocation {
    /// # Errors
    ///
    /// If the flags are wrong whatever the files hold.
    pub fn new(
        operation: &'static Operation,
        flags: &ArgMatches,
        limits: Limits,
    ) -> Result<Self, InvocationError> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for field in options(operation) {
            if let Some(value) = value_of(field, flags, limits)? {
                query.append_pair(&field.name, &value);
            }
        }
        let mut query = query.finish();
        let parsed_query = (operation.parse_query)(&Call::new(&query, &[], limits, &Budget::unlimited()))
            .map_err(|error| {
                InvocationError::BadOption(error.to_problem(Caller::CommandLine, limits).detail)
            })?;

        let format = flags.get_one::<String>(FORMAT).map(String::as_str);
        let style = match format {
            Some("json") => Style::Json,
            None if operation.name == READ => Style::Json,
            None => Style::Sentence,
            Some(drawing) => {
                query += &format!("&{FORMAT}={drawing}");
                Style::Drawing
            }
        };
        let files = flags.get_many(FILES).into_iter().flatten().cloned().collect();
        let invocation = Self {
            operation,
            query,
            parsed_query,
            style,
            files,
            limits,
            is_all_batches: flags.get_flag(BATCH),
        };
        if style == Style::Drawing && invocation.files.iter().any(|file| invocation.is_batch(file)) {
            Err(InvocationError::DrawnBatch)
        } else if format == Some("svg") && invocation.files.len() > 1 {
            Err(InvocationError::SeveralPictures)
        } else {
            Ok(invocation)
        }
    }

    /// Gives `work` the time and the memory of one request. `body` is all or part of `file`.
    pub fn with_call<T>(&self, file: &Path, body: &[u8], work: impl FnOnce(&Call) -> T) -> T {
        let supervisor = FixedLimits::new(self.limits, body.len());
        let budget = Budget::new(&supervisor);
        work(&Call {
            wants_sentence: self.style == Style::Sentence,
            caller: Caller::CommandLine,
            files: &Folder::of(file),
            ..Call::new(&self.query, body, self.limits, &budget)
        })
    }

    pub fn problem(&self, error: &api::Error) -> Problem {
        error.to_problem(Caller::CommandLine, self.limits)
    }

    /// The part of the query that gives the legend.
    pub fn legend_query(&self) -> &str {
        self.query.split('&').find(|pair| pair.starts_with("legend=")).unwrap_or_default()
    }

    pub fn is_batch(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        self.is_all_batches || ["jsonl", "ndjson"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }
}

/// A flag's value as the query would have it.
fn value_of(
    field: &'static Field,
    flags: &ArgMatches,
    limits: Limits,
) -> Result<Option<String>, InvocationError> {
    if matches!(field.kind, Kind::Boolean) {
        return Ok(flags.get_flag(&field.name).then(|| "true".into()));
    }
    let Some(value) = flags.get_one::<String>(&field.name) else { return Ok(None) };
    let is_cells = matches!(field.kind, Kind::Path)
        && (value.starts_with('(') || parse_cells::<[i64; 2]>(value).is_ok());
    if !field.kind.is_json() || value.trim_start().starts_with(['{', '[']) || is_cells {
        return Ok(Some(value.clone()));
    }
    let unreadable = |reason| InvocationError::Unreadable { flag: &field.name, value: value.clone(), reason };
    let bytes = disk::read(Path::new(value), limits).map_err(|error| unreadable(error.to_string()))?;
    let text =
        decode(&bytes, &Budget::unlimited()).map_err(|_| unreadable("it is not UTF-8 or UTF-16".into()))?;
    Ok(Some(text.trim().into()))
}
