//! The search for a level whose only scarce item is in the inventory, such as bombs for cracked walls.
//!
//! With nothing to fetch, a cheapest route never comes back to a cell, so it does not matter which doors were opened,
//! only how many. Dijkstra's search visits a cell again only with more of the item left than on any cheaper visit.
//!
//! ```text
//! S % . % E      With one bomb, the middle cell is visited at cost 2 with none left, and again at cost 4 with one.
//! . . . # #
//! ```

use crate::budget::{Budget, Stop};
use crate::maze::{Features, Move, cells_matching};
use crate::solve::collections::MinHeap;
use crate::solve::movement::BY_CELL;
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict, retrace};

pub const SUPPORTS: Features = BY_CELL.union(Features::SPENDS);

/// The work of one visit, most of which is the heap's.
const VISIT_WORK: usize = 24;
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
    let mut open = MinHeap::new();
    open.push(Visit { cost: 0, spent: 0, index: maze.start() as u32, parent: 0, direction: 0 }, budget)?;
    while let Some(visit) = open.pop() {
        budget.spend(VISIT_WORK)?;
        let index = visit.index as usize;
        if visit.spent >= least_spent[index] {
            continue;
        }
        least_spent[index] = visit.spent;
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
                let cost = (f64::from_bits(visit.cost)
                    + f64::from(tile.cost) * maze.setup().cost_factor(direction))
                .to_bits();
                open.push(
                    Visit { cost, spent, index: next as u32, parent, direction: direction as u8 },
                    budget,
                )?;
            }
        }
    }
    let entered = cells_matching(least_spent.len(), |index| least_spent[index] != UNVISITED, budget)?;
    Ok(Verdict::NoRoute(Some(entered)))
}
