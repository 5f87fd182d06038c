//! For this repository's benchmark and fuzz target only. It may change in any release.

use crate::api::{Call, Limits, Operation, list_symbols};
use crate::budget::Budget;

/// The body of the answer to a POST, with no limit on time or memory.
///
/// # Errors
///
/// The `detail` of the problem that the service would send.
pub fn post(target: &str, body: &[u8]) -> Result<Vec<u8>, String> {
    post_up_to(Limits::NONE.max_cells, target, None, body)
}

/// Like [`post`], with a `Content-Type`, and with a limit on the grid, as a tiny file may declare a huge one.
///
/// # Errors
///
/// As for [`post`].
pub fn post_up_to(
    max_cells: usize,
    target: &str,
    content_type: Option<&str>,
    body: &[u8],
) -> Result<Vec<u8>, String> {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let names = path.trim_start_matches('/').split_once('/');
    let operation = names.and_then(|(name, puzzle)| Operation::find(name, puzzle)).ok_or("no such route")?;
    let budget = Budget::unlimited();
    let call = Call { content_type, ..Call::new(query, body, Limits { max_cells, ..Limits::NONE }, &budget) };
    match (operation.run)(&call) {
        Ok(reply) => Ok(reply.body),
        Err(error) => Err(list_symbols(error, &call).to_problem(call.caller, call.limits).detail),
    }
}
