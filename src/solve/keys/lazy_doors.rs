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
//!
//! A key that lies behind a door would cost another round, and a chain of them one round each. So a letter is tracked
//! together with its [`Guards`]. Tracking a letter too many costs time, but the route is still a shortest one.

use super::board::Board;
use super::explorer::Guards;
use super::key::KeySet;
use crate::budget::{Budget, Stop};
use crate::maze::Move;

/// Returns a shortest route, which must exist. `obtainable` are the keys within reach, and `solve` is an exact search.
pub fn search(
    board: &Board,
    obtainable: KeySet,
    guards: &Guards,
    mut solve: impl FnMut(&Board, &Budget) -> Result<Vec<Move>, Stop>,
    budget: &Budget,
) -> Result<Vec<Move>, Stop> {
    let mut tracked = if board.collect_all { board.keys } else { KeySet::EMPTY };
    loop {
        let round = budget.scope();
        let moves = solve(&board.relaxed(tracked, obtainable, &round)?, &round)?;
        budget.spend(moves.len())?;
        let forced = forced_doors(board, &moves);
        if forced.is_empty() {
            return Ok(moves);
        }
        tracked |= guards.closure(forced);
    }
}

/// Returns the letters of the doors that `moves` pass without their keys.
fn forced_doors(board: &Board, moves: &[Move]) -> KeySet {
    let mut index = board.start;
    let mut held = KeySet::EMPTY;
    let mut forced = KeySet::EMPTY;
    for &direction in moves {
        index = board.frame.neighbours(index)[direction as usize];
        let square = board.squares[index];
        forced |= square.needs() - held;
        held |= square.gives();
    }
    forced
}
