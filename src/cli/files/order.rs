//! What the flags of a command ask for, and the reading of the files that they name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use thiserror::Error;

use super::commands::{BATCH, FILES, FORMAT, options};
use crate::api::{Call, Field, Kind, Limits, Operation};
use crate::budget::Budget;
use crate::input::{decode, quoted};

#[derive(Debug, Error)]
pub enum OrderError {
    #[error("--{flag} is {}, which is neither JSON nor a file that can be read: {reason}", quoted(.value))]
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

pub struct Order {
    pub operation: &'static Operation,
    pub query: String,
    pub style: Style,
    pub files: Vec<PathBuf>,
    pub limits: Limits,
    is_all_batches: bool,
}

impl Order {
    /// # Errors
    ///
    /// If the flags are wrong whatever the files hold.
    pub fn new(
        operation: &'static Operation,
        flags: &ArgMatches,
        limits: Limits,
    ) -> Result<Self, OrderError> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for field in options(operation) {
            if let Some(value) = value_of(field, flags, limits)? {
                query.append_pair(&field.name, &value);
            }
        }
        let mut query = query.finish();
        (operation.check_query)(&Call::new(&query, &[], limits, &Budget::unlimited()))
            .map_err(|error| OrderError::BadOption(error.to_string()))?;

        let format = flags.get_one::<String>(FORMAT).map(String::as_str);
        let style = match format {
            None => Style::Sentence,
            Some("json") => Style::Json,
            Some(drawing) => {
                query += &format!("&{FORMAT}={drawing}");
                Style::Drawing
            }
        };
        let files = flags.get_many(FILES).into_iter().flatten().cloned().collect();
        let order = Self { operation, query, style, files, limits, is_all_batches: flags.get_flag(BATCH) };
        if style == Style::Drawing && order.files.iter().any(|file| order.is_batch(file)) {
            Err(OrderError::DrawnBatch)
        } else if format == Some("svg") && order.files.len() > 1 {
            Err(OrderError::SeveralPictures)
        } else {
            Ok(order)
        }
    }

    pub fn is_batch(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        self.is_all_batches || ["jsonl", "ndjson"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }
}

/// A flag's value as the query would have it.
fn value_of(field: &'static Field, flags: &ArgMatches, limits: Limits) -> Result<Option<String>, OrderError> {
    if matches!(field.kind, Kind::Boolean) {
        return Ok(flags.get_flag(&field.name).then(|| "true".into()));
    }
    let Some(value) = flags.get_one::<String>(&field.name) else { return Ok(None) };
    if !field.kind.is_json() || value.trim_start().starts_with(['{', '[']) {
        return Ok(Some(value.clone()));
    }
    let unreadable = |reason| OrderError::Unreadable { flag: &field.name, value: value.clone(), reason };
    let bytes = read(Path::new(value), limits).map_err(|error| unreadable(error.to_string()))?;
    let text =
        decode(&bytes, &Budget::unlimited()).map_err(|_| unreadable("it is not UTF-8 or UTF-16".into()))?;
    Ok(Some(text.trim().into()))
}

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path, limits: Limits) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    let max_bytes = limits.memory_bytes() as u64;
    if source.take(max_bytes).read_to_end(&mut bytes)? as u64 == max_bytes {
        return Err(io::Error::other(format!(
            "it does not fit in the --memory-mib of {}",
            limits.memory_mib
        )));
    }
    Ok(bytes)
}
