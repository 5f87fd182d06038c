//! Lock only the doors that turn out to matter.
//!
//! Solve with every door open. If the route passes a door without its key, track that letter, which locks all its
//! doors, and solve again. Opening doors never makes the best route longer, so the first route that breaks no rule
//! is a shortest one. It wins when most keys and doors are decoys.
//!
//! ```text
//! a . 0 . A . 1      The first route goes straight through A, so a is tracked. The second fetches a and is legal.
//! b B c C d D .      The other letters are never tracked.
//! ```

use super::board::Board;
use crate::budget::{Budget, Stop};
use crate::maze::{KeySet, Route};

/// A shortest route, which must exist. `obtainable` are the keys within reach, and `solve` is an exact engine.
pub fn search(
    board: &Board,
    obtainable: KeySet,
    mut solve: impl FnMut(&Board) -> Result<Route, Stop>,
    budget: &Budget,
) -> Result<Route, Stop> {
    let mut tracked = if board.collect_all { board.keys } else { KeySet::EMPTY };
    loop {
        let route = budget.scope(|| solve(&board.relaxed(tracked, obtainable, budget)?), Route::bytes)?;
        budget.spend(route.moves.len())?;
        let forced = forced_doors(board, &route);
        if forced.is_empty() {
            return Ok(route);
        }
        tracked |= forced;
        budget.refund(route.bytes());
    }
}

/// The letters of the doors that `route` passes without their keys.
fn forced_doors(board: &Board, route: &Route) -> KeySet {
    let mut held = KeySet::EMPTY;
    let mut forced = KeySet::EMPTY;
    for cell in route.cells() {
        let square = board.squares[board.frame.index(cell)];
        forced |= square.needs() - held;
        held |= square.gives();
    }
    forced
}
