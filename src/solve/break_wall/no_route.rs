//! How a search ends if there is no route.
//!
//! A search learns that only when it has run out of cells, and it may visit each one again for every break. The flood of
//! `fewest_walls` ignores distance, and tells the same in one visit.

use super::fewest_walls::Flood;
use super::wall_maze::WallMaze;
use crate::budget::{Budget, Stop};
use crate::solve::problem::Problem;
use crate::solve::solution::Verdict;

/// Floods the maze once a search has taken long.
pub struct Lookout {
    /// The work after which it floods. `None` once it has seen that there is a route.
    due: Option<usize>,
}

impl Lookout {
    /// It floods after `work_per_cell`, which should be enough for most searches that do find a route.
    pub fn new(maze: &WallMaze, work_per_cell: usize, budget: &Budget) -> Self {
        Self { due: Some(budget.work_done() + work_per_cell * maze.rows * maze.cols) }
    }

    /// Returns the verdict if the flood is due, and shows that there is no route.
    pub fn check(
        &mut self,
        problem: &Problem,
        maze: &WallMaze,
        budget: &Budget,
    ) -> Result<Option<Verdict>, Stop> {
        if self.due.take_if(|due| budget.work_done() >= *due).is_none() {
            return Ok(None);
        }
        match by_flood(problem, maze, budget) {
            // The search may still fit without the flood.
            Ok(Verdict::Declined) | Err(Stop::TooComplex) => Ok(None),
            verdict => verdict.map(Some),
        }
    }
}

/// The verdict on a maze that is known to have no route.
pub fn verdict(problem: &Problem, maze: &WallMaze, budget: &Budget) -> Result<Verdict, Stop> {
    if problem.wants_entered() { by_flood(problem, maze, budget) } else { Ok(Verdict::NoRoute(None)) }
}

/// Declines a maze that has a route.
pub(super) fn by_flood(problem: &Problem, maze: &WallMaze, budget: &Budget) -> Result<Verdict, Stop> {
    let scope = budget.scope();
    let mut flood = Flood::new(maze, false, &scope)?;
    if flood.spread(maze.max_breaks, &scope)?.is_some() {
        return Ok(Verdict::Declined);
    }
    Ok(Verdict::NoRoute(problem.wants_entered().then(|| flood.cells(budget)).transpose()?))
}
