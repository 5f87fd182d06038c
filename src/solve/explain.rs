//! Says why a maze cannot be finished, once an engine has shown that it cannot. Each preset has its own kind of reason.

use super::break_wall::fewest_walls;
use super::items::find_cause;
use super::keys::reachability;
use super::problem::Problem;
use super::solution::Blocked;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Maze, Preset, Tile};

/// No answer lists more cells as unreachable.
const MAX_LISTED: usize = 1000;

/// Finds the reason. `entered` holds the cells that some play enters, if they are known.
pub fn blocked(problem: &Problem, entered: Option<CellSet>) -> Result<Blocked, Stop> {
    const OWN_ENGINES: &str = "a preset suits its own engines";
    let budget = problem.budget.scope();
    match problem.maze.preset() {
        Preset::Keys => reachability::explain(problem, problem.board()?.expect(OWN_ENGINES), &budget),
        Preset::BreakWall => {
            fewest_walls::search(problem.wall_maze()?.expect(OWN_ENGINES), problem.with_path, &budget)
        }
        Preset::Level => of_level(problem, entered, &budget),
    }
}

fn of_level(problem: &Problem, entered: Option<CellSet>, budget: &Budget) -> Result<Blocked, Stop> {
    let maze = problem.maze;
    budget.charge(maze.grid().cell_count() / 8)?;
    let cause = find_cause(maze, &problem.supplies, entered.as_ref(), &budget.scope())?;
    let Some(entered) = entered else { return Ok(Blocked::new(cause)) };
    Ok(Blocked {
        unreachable: unreachable(maze, &entered),
        nearest: nearest(maze, &entered, budget)?,
        entered: Some(entered),
        ..Blocked::new(cause)
    })
}

/// Returns the first pickups, doors that spend, targets and exits that are not `entered`, in reading order.
pub fn unreachable(maze: &Maze, entered: &CellSet) -> Vec<Cell> {
    let grid = maze.grid();
    let is_missed = |index: &usize| !entered.contains(*index);
    let notable = grid.find(Tile::works_once);
    let mut missed: Vec<usize> = notable.filter(is_missed).take(MAX_LISTED).collect();
    missed.extend(maze.exits().filter(is_missed).take(MAX_LISTED));
    missed.sort_unstable();
    missed.dedup();
    missed.into_iter().take(MAX_LISTED).map(|index| grid.cell(index)).collect()
}

/// Returns the entered cell with the least Manhattan distance to an exit. One sweep from each of two opposite corners
/// gives every cell that distance.
fn nearest(maze: &Maze, entered: &CellSet, budget: &Budget) -> Result<Option<Cell>, Stop> {
    if !maze.has_exit() {
        return Ok(None);
    }
    let grid = maze.grid();
    let cols = grid.cols();
    let mut gaps = budget.vec(u32::MAX / 2, grid.cell_count())?;
    maze.exits().for_each(|exit| gaps[exit] = 0);
    for _ in 0..2 {
        for first in (0..gaps.len()).step_by(cols) {
            let mut from_left = u32::MAX;
            for index in first..first + cols {
                let from_above = index.checked_sub(cols).map_or(u32::MAX, |above| gaps[above] + 1);
                gaps[index] = gaps[index].min(from_above).min(from_left);
                from_left = gaps[index] + 1;
            }
            budget.spend(1 + cols / 4)?;
        }
        gaps.reverse();
    }
    Ok(entered.ones().min_by_key(|&index| gaps[index]).map(|index| grid.cell(index)))
}
