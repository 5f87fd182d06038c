//! Searches from key to key, and not from cell to cell.
//!
//! Between one new key and the next, a shortest route takes a shortest way that its keys allow, which is one of the
//! `legs`. So what is left to find is the order of the keys, by `chain_table` or by `a_star`. This wins whenever
//! keys and doors are few beside the cells.
//!
//! ```text
//! a . 0 . b . A 1      The legs from 0: to a in 2 moves, to b in 2, and to 1 in 5 with a and b.
//!                      The best order is a, b, 1.
//! ```

use super::a_star;
use super::board::Board;
use super::chain_table::Chains;
use super::flood::Flood;
use super::key_graph::KeyGraph;
use super::point_graph::EXIT;
use crate::budget::{Budget, Stop};
use crate::maze::{KeySet, Route};

/// A shortest route, which must exist. `find_order` is `best_order`, or one of the two methods that it picks from.
pub fn search(
    board: &Board,
    find_order: impl Fn(&KeyGraph) -> Result<Vec<usize>, Stop>,
    budget: &Budget,
) -> Result<Route, Stop> {
    let mut route = board.empty_route();
    if board.is_won(board.squares[board.start], KeySet::EMPTY) {
        return Ok(route);
    }
    let mut flood = Flood::new(board, budget)?;
    let is_exit = |index: usize| board.squares[index].is_exit();
    if board.keys.is_empty() {
        flood.walk(board.start, KeySet::EMPTY, is_exit, &mut route, budget)?;
        return Ok(route);
    }

    let graph = KeyGraph::new(board, &mut flood, budget)?;
    let mut here = board.start;
    let mut held = KeySet::EMPTY;
    for point in find_order(&graph)? {
        let is_end = |index| if point == EXIT { is_exit(index) } else { index == graph.points[point].index };
        here = flood.walk(here, held, is_end, &mut route, budget)?;
        held |= board.squares[here].gives();
    }
    Ok(route)
}

/// The points that a shortest route goes to, in order.
pub fn best_order(graph: &KeyGraph, budget: &Budget) -> Result<Vec<usize>, Stop> {
    let search = || match Chains::new(graph).filter(Chains::are_long) {
        Some(chains) => chains.search(budget),
        None => a_star::search(graph, budget),
    };
    budget.scope(search, |_| 0)
}
