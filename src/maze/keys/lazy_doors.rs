//! Track only the letters that turn out to matter.
//!
//! Solve with every door open. If the route passes a door without its key, lock the doors of that letter and
//! solve again. Opening doors never makes the best route longer, so the first route that breaks no rule is a
//! shortest one. It wins when most keys are decoys, and takes at most 27 rounds.

use super::board::Board;
use super::{Letters, Method};
use crate::maze::{Budget, Route, Stop};

pub fn search(board: &Board, method: Method, budget: &Budget) -> Result<Route, Stop> {
    let mut tracked = 0;
    loop {
        let route = method(board, tracked, budget)?;
        budget.spend(route.moves.len())?;
        match doors_forced(board, &route) {
            0 => return Ok(route),
            forced => tracked |= forced,
        }
        budget.refund(route.bytes());
    }
}

fn doors_forced(board: &Board, route: &Route) -> Letters {
    let (mut held, mut forced) = (0, 0);
    for square in route.cells().map(|cell| board.squares[board.frame.index(cell)]) {
        forced |= square.needs() & !held;
        held |= square.gives();
    }
    forced
}
