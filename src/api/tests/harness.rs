//! Calls the code under test as a handler would.

use crate::api::call::{Call, Limits};
use crate::api::merge;
use crate::api::requests::{BreakWallRequest, KeysRequest};
use crate::api::view::View;
use crate::budget::Budget;
use crate::maze::{Grid, Puzzle};

/// The grid of a request, or the code of its error.
pub fn read_grid(puzzle: Puzzle, query: &str, body: &[u8]) -> Result<Grid, &'static str> {
    let budget = Budget::unlimited();
    let call = Call::new(query, body, Limits::NONE, &budget);
    let grid = match puzzle {
        Puzzle::Keys => merge::parse::<KeysRequest, View>(&call).map(|(request, _)| request.grid.0),
        Puzzle::BreakWall => merge::parse::<BreakWallRequest, View>(&call).map(|(request, _)| request.grid.0),
    };
    grid.map_err(|error| error.to_problem(call.limits).code.name())
}
