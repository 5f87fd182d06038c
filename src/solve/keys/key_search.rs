//! Searches from key to key, and not from cell to cell.
//!
//! Between one new key and the next, a shortest route takes a shortest way that its keys allow, which is one of the
//! `key_edges`. So what is left to find is the order of the keys, by `chain_table` or by `a_star`. This wins whenever
//! keys and doors are few beside the cells.
//!
//! ```text
//! a . 0 . b . A 1      The edges from 0: to a in 2 moves, to b in 2, and to 1 in 5 with a and b.
//!                      The best order is a, b, 1.
//! ```

use super::board::Board;
use super::chain_table::Chains;
use super::flood::Flood;
use super::key::KeySet;
use super::key_graph::KeyGraph;
use super::point_graph::EXIT;
use super::reachability::{self, Reach};
use super::{a_star, lazy_doors};
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

/// One flood tells whether there is a route. If so, it is found with lazy doors.
pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(board) = problem.board()? else { return Ok(Verdict::Declined) };
    let (obtainable, guards) = match reachability::examine(problem, board, &budget.scope())? {
        Reach::Solvable { obtainable, guards } => (obtainable, guards),
        Reach::Blocked(verdict) => return Ok(verdict),
    };
    let find_order = |graph: &KeyGraph| {
        // With single keys, each state of the search for an order is one that the cell search must visit too. That
        // cannot gain much then, so the order is found on the request's own budget, which pauses the race.
        let budget = if graph.has_single_keys() { problem.budget.scope() } else { budget.scope() };
        match Chains::new(graph).filter(|chains| chains.are_long() && problem.engines.has("chain_table")) {
            Some(chains) => chains.search(&budget),
            None => a_star::search(graph, &budget),
        }
    };
    let solve = |relaxed: &Board, budget: &Budget| shortest_route(relaxed, find_order, budget);
    let moves = lazy_doors::search(board, obtainable, &guards, solve, budget)?;
    Ok(Verdict::Found(Route::of_len(moves.len(), 0, Some(moves))))
}

/// Returns a shortest route, which must exist. `find_order` gives the points that it goes to.
pub(super) fn shortest_route(
    board: &Board,
    find_order: impl Fn(&KeyGraph) -> Result<Vec<usize>, Stop>,
    budget: &Budget,
) -> Result<Vec<Move>, Stop> {
    let mut moves = Vec::new();
    if board.is_won(board.squares[board.start], KeySet::EMPTY) {
        return Ok(moves);
    }
    let mut flood = Flood::new(board, budget)?;
    let is_exit = |index: usize| board.squares[index].is_exit();
    if board.keys.is_empty() {
        flood.walk(board.start, KeySet::EMPTY, is_exit, &mut moves, budget)?;
        return Ok(moves);
    }

    let graph = KeyGraph::new(board, &mut flood, budget)?;
    let mut here = board.start;
    let mut held = KeySet::EMPTY;
    for point in find_order(&graph)? {
        let is_end = |index| if point == EXIT { is_exit(index) } else { index == graph.points[point].index };
        here = flood.walk(here, held, is_end, &mut moves, budget)?;
        held |= board.squares[here].gives();
    }
    Ok(moves)
}
