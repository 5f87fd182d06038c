//! For this repository's benchmark and fuzz target only. It may change in any release.

use crate::api::{Call, Limits, Operation, run_listing_symbols};
use crate::budget::{Allowance, Budget};
use crate::solve::Engines;
pub use crate::solve::engine_names;

/// How a request is answered, beyond what it says itself.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub content_type: Option<&'a str>,
    /// A tiny file may declare a huge grid.
    pub max_cells: usize,
    /// In units of about ten nanoseconds.
    pub max_work: usize,
    /// The name of an engine that is switched off.
    pub without: Option<&'static str>,
}

impl Default for Conditions<'_> {
    fn default() -> Self {
        Self { content_type: None, max_cells: Limits::NONE.max_cells, max_work: usize::MAX, without: None }
    }
}

/// The body of the answer to a POST. Memory has no limit.
///
/// # Errors
///
/// The `detail` of the problem that the service would send.
pub fn post(target: &str, body: &[u8], conditions: Conditions) -> Result<Vec<u8>, String> {
    let Conditions { content_type, max_cells, max_work, without } = conditions;
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let names = path.trim_start_matches('/').split_once('/');
    let operation = names.and_then(|(name, puzzle)| Operation::find(name, puzzle)).ok_or("no such route")?;
    let allowance = Allowance { work: max_work, bytes: usize::MAX };
    let budget = Budget::new(&allowance);
    let engines = without.map_or(Engines::All, Engines::Without);
    let call = Call {
        content_type,
        engines,
        ..Call::new(query, body, Limits { max_cells, ..Limits::NONE }, &budget)
    };
    let reply = run_listing_symbols(operation.run, &call);
    reply.map(|reply| reply.body).map_err(|error| error.to_problem(call.caller, call.limits).detail)
}
