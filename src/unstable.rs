//! For this repository's benchmark and fuzz target only. It may change in any release.

use crate::api::{Call, Limits, Operation};
use crate::budget::Budget;

/// The body of the answer to a POST, with no limit on time or memory.
///
/// # Errors
///
/// The `detail` of the problem that the service would send.
pub fn post(target: &str, body: &[u8]) -> Result<Vec<u8>, String> {
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let names = path.trim_start_matches('/').split_once('/');
    let operation = names.and_then(|(name, puzzle)| Operation::find(name, puzzle)).ok_or("no such route")?;
    match (operation.run)(&Call::new(query, body, Limits::NONE, &Budget::unlimited())) {
        Ok(reply) => Ok(reply.body),
        Err(error) => Err(error.to_problem(Limits::NONE).detail),
    }
}
