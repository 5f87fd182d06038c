//! Answers a file that holds one maze.

use std::cell::OnceCell;
use std::path::Path;

use super::commands::READ;
use super::disk::{self, STANDARD_INPUT};
use super::drawing;
use super::invocation::{Invocation, Style};
use crate::api::{Call, Error, Operation, run_listing_symbols};
use crate::input::UnusedKeys;
use crate::output::Reply;

/// One legend serves all the files, so a key of it is at fault only if it is among `unused_everywhere`. Those are found
/// when the first map lacks a key.
pub fn answer(
    invocation: &Invocation,
    file: &Path,
    body: &[u8],
    unused_everywhere: &OnceCell<Vec<String>>,
) -> Result<Reply, Error> {
    let attempt = || {
        let unused_keys =
            unused_everywhere.get().map_or(UnusedKeys::Refused, |keys| UnusedKeys::RefusedAmong(keys));
        invocation.with_call(file, body, |call| {
            run_listing_symbols(invocation.operation.run, &Call { unused_keys, ..*call })
        })
    };
    let mut result = attempt();
    if let Some(keys) = result.as_ref().err().and_then(Error::unused_keys)
        && invocation.files.len() > 1
        && unused_everywhere.get().is_none()
    {
        unused_everywhere.get_or_init(|| unused_in_every_map(invocation, keys.to_vec()));
        result = attempt();
    }
    let mut reply = result?;
    if invocation.operation.name == READ && invocation.style == Style::Drawing {
        reply.body = drawing::draw(&reply.body).expect("the answer is a request in JSON").into_bytes();
    }
    Ok(reply)
}

/// Those of `keys` that match nothing in any of the maps.
fn unused_in_every_map(invocation: &Invocation, mut keys: Vec<String>) -> Vec<String> {
    let read = Operation::find(READ, invocation.operation.puzzle).expect("every puzzle can be read");
    // Standard input cannot be read twice.
    for file in invocation.files.iter().filter(|&file| file != STANDARD_INPUT && !invocation.is_batch(file)) {
        if keys.is_empty() {
            break;
        }
        let Ok(body) = disk::read(file, invocation.limits) else { continue };
        let listed = invocation.with_call(file, &body, |call| {
            (read.run)(&Call { query: invocation.legend_query(), unused_keys: UnusedKeys::Listed, ..*call })
        });
        if let Some(unused_here) = listed.as_ref().err().and_then(Error::unused_keys) {
            keys.retain(|key| unused_here.contains(key));
        }
    }
    keys
}
