//! The search for a level whose only scarce item is in the inventory, such as bombs for cracked walls.
//!
//! With nothing to fetch, a cheapest route never comes back to a cell, so it does not matter which doors were opened,
//! only how many. Dijkstra's search visits a cell again only with more of the item left than on any cheaper visit.
//!
//! ```text
//! S % . % E      With one bomb, the middle cell is visited at cost 2 with none left, and again at cost 4 with one.
//! . . . # #
//! ```

use super::cost_queue::CostQueue;
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Move, cells_matching};
use crate::solve::movement::BY_CELL;
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict, retrace};

pub const SUPPORTS: Features = BY_CELL.union(Features::SPENDS);

/// The work of one visit.
const VISIT_WORK: usize = 8;
const UNVISITED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    /// The bits of a cost, which sort as the cost does.
    cost: u64,
    spent: u32,
    index: u32,
    /// The place in the trail of the visit before, and the place in [`Move::ALL`] of the move from there.
    parent: u32,
    direction: u8,
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let maze = problem.maze;
    let scarce = problem.supplies.scarce;
    let Some(item) = scarce.iter().next().filter(|_| scarce.len() == 1) else { return Ok(Verdict::Declined) };
    let table = problem.move_table()?;
    let mut least_spent = budget.vec(UNVISITED, table.moves.len())?;
    let mut trail: Vec<(u32, Move)> = Vec::new();
    // If every way into a cell costs the same, visits to it are queued in the order of their costs. One that an earlier
    // one dominates is then never queued.
    let is_even = maze.setup().has_even_moves();
    let mut open = CostQueue::new(maze, table.max_cost, !is_even, budget)?;
    open.push(0.0, Visit { cost: 0, spent: 0, index: maze.start() as u32, parent: 0, direction: 0 }, budget)?;
    while let Some(visit) = open.pop(|visit| f64::from_bits(visit.cost), budget)? {
        budget.spend(VISIT_WORK)?;
        let index = visit.index as usize;
        if !is_even && visit.spent >= least_spent[index] {
            continue;
        }
        least_spent[index] = visit.spent.min(least_spent[index]);
        let parent = trail.len() as u32;
        budget.push(&mut trail, (visit.parent, Move::ALL[usize::from(visit.direction)]))?;
        if table.is_exit(index) {
            let moves = retrace(0, parent, |place| trail[place as usize], budget)?;
            return Ok(Verdict::Found(Route::replayed(maze, moves)));
        }
        for (direction, next) in table.successors(index) {
            let tile = maze.grid().tile_at(next);
            let spent = visit.spent + u32::from(tile.spends.contains(item));
            if spent < least_spent[next] && u64::from(spent) <= maze.inventory(item) {
                if is_even {
                    least_spent[next] = spent;
                }
                let cost =
                    f64::from_bits(visit.cost) + f64::from(tile.cost) * maze.setup().cost_factor(direction);
                let visit = Visit {
                    cost: cost.to_bits(),
                    spent,
                    index: next as u32,
                    parent,
                    direction: direction as u8,
                };
                open.push(cost, visit, budget)?;
            }
        }
    }
    let entered = cells_matching(least_spent.len(), |index| least_spent[index] != UNVISITED, budget)?;
    Ok(Verdict::NoRoute(Some(entered)))
}
