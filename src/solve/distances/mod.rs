//! A distance map: the least cost between each cell and the nearest of some sources.

mod reference;
#[cfg(test)]
mod tests;
mod tuned;

use super::movement::BY_CELL;
use super::switches::Engines;
use super::terrain::dial;
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Measure, Move, StaticMaze, features};

/// In a map each door and each gate is a wall or is passable, and pickups, targets and switches are floor.
const WITHOUT_EFFECT: Features = features![
    SWITCHES,
    TARGETS,
    PICKUPS,
    NEEDS,
    SPENDS,
    COUNTS,
    COMBINED,
    JOINED_DOORS,
    NEEDED_AND_SPENT,
    LOCKED_START
];

pub struct DistanceMap {
    pub maze: StaticMaze,
    /// For each cell. It is infinite for a wall, and for a cell out of reach.
    pub costs: Vec<f64>,
    /// Only towards the exits: for each cell within reach that is no exit, the first move of a cheapest route.
    pub next: Option<Vec<Option<Move>>>,
}

/// A cell that costs more than `max_cost` counts as out of reach.
///
/// # Errors
///
/// If the budget stops the work.
pub fn distances(
    maze: StaticMaze,
    max_cost: f64,
    engines: Engines,
    budget: &Budget,
) -> Result<DistanceMap, Stop> {
    let cell_count = maze.grid().cell_count();
    let setup = maze.maze().setup();
    let is_to_exit = maze.measure() == Measure::ToExit;
    let max_cost = max_cost * (1.0 + setup.tolerance());
    let mut costs = budget.vec(f64::INFINITY, cell_count)?;
    let mut next = budget.vec(None, if is_to_exit { cell_count } else { 0 })?;
    let movement = maze.maze().features() - WITHOUT_EFFECT;
    let search = if (dial::SUPPORTS & BY_CELL).contains(movement) && engines.has("dial") {
        tuned::by_dial
    } else if BY_CELL.contains(movement) && engines.has("dijkstra") {
        tuned::by_dijkstra
    } else {
        reference::search
    };
    search(&maze, max_cost, &mut costs, &mut next, &budget.scope())?;

    if max_cost.is_finite() {
        costs.iter_mut().filter(|cost| **cost > max_cost).for_each(|cost| *cost = f64::INFINITY);
    }
    let next = is_to_exit.then(|| {
        next.iter_mut().zip(&costs).filter(|(_, cost)| cost.is_infinite()).for_each(|(next, _)| *next = None);
        maze.sources().for_each(|exit| next[exit] = None);
        next
    });
    Ok(DistanceMap { maze, costs, next })
}
