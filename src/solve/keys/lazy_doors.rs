//! Lock only the doors that turn out to matter.
//!
//! Solve with every door open. If the route passes doors without their keys, lock those, track their letters
//! and solve again. Opening doors never makes the best route longer, so the first route that breaks no rule is
//! a shortest one. It wins when most keys and doors are decoys.
//!
//! A route that slips round a locked door by another of the same letter could do so many times. From then on
//! all doors of a tracked letter are locked, so there are at most 28 rounds.

use super::board::{Board, Letters};
use crate::budget::{Budget, Stop};
use crate::maze::Route;

/// A shortest route when only the `tracked` letters count: other keys and doors are floor. One must exist.
pub type Method = fn(&Board, Letters, &Budget) -> Result<Route, Stop>;

pub fn search(board: &Board, method: Method, budget: &Budget) -> Result<Route, Stop> {
    let (mut relaxed, mut tracked, mut slipped) = (board.without_doors(budget)?, 0, false);
    loop {
        let route = method(if slipped { board } else { &relaxed }, tracked, budget)?;
        budget.spend(route.moves.len())?;
        let (mut held, mut forced) = (0, 0);
        for index in route.cells().map(|cell| board.frame.index(cell)) {
            let square = board.squares[index];
            if square.needs() & !held != 0 {
                forced |= square.needs();
                relaxed.squares[index] = square;
            }
            held |= square.gives();
        }
        if forced == 0 {
            return Ok(route);
        }
        slipped |= forced & tracked != 0;
        tracked |= forced;
        budget.refund(route.bytes());
    }
}
