//! Says why a maze cannot be finished, once an engine has shown that it cannot. Each preset has its own kind of reason.

use super::break_wall::fewest_walls;
use super::items::find_cause;
use super::keys::reachability;
use super::problem::Problem;
use super::solution::Blocked;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Maze, Preset, Tile, no_cells};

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

/// Returns the first entered cell with the least Manhattan distance to an exit.
///
/// A sweep down the rows measures to the exits above each cell, and a sweep up to those below it.
fn nearest(maze: &Maze, entered: &CellSet, budget: &Budget) -> Result<Option<Cell>, Stop> {
    const FAR: usize = usize::MAX / 4;
    let grid = maze.grid();
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut exits = no_cells(grid.cell_count(), budget)?;
    exits.extend(maze.exits());
    // The distances along the latest row that has an exit.
    let mut gaps = budget.vec(FAR, cols)?;
    // The least distance so far, and its cell.
    let mut least = (FAR, 0);
    for is_downward in [true, false] {
        let mut rows_away = FAR;
        for step in 0..rows {
            let row = if is_downward { step } else { rows - 1 - step };
            let cells = row * cols..(row + 1) * cols;
            rows_away += 1;
            if exits.contains_any_in_range(cells.clone()) {
                for (gap, index) in gaps.iter_mut().zip(cells.clone()) {
                    *gap = if exits.contains(index) { 0 } else { *gap + rows_away };
                }
                spread(gaps.iter_mut());
                spread(gaps.iter_mut().rev());
                rows_away = 0;
            }
            if rows_away <= least.0 {
                let candidates = gaps.iter().zip(cells).filter(|&(_, index)| entered.contains(index));
                least = candidates.map(|(gap, index)| (gap + rows_away, index)).fold(least, Ord::min);
            }
            budget.spend(1 + cols / 4)?;
        }
    }
    Ok((least.0 < FAR).then(|| grid.cell(least.1)))
}

/// Lowers each gap to one more than the gap before it.
fn spread<'a>(gaps: impl Iterator<Item = &'a mut usize>) {
    let mut from_before = usize::MAX;
    for gap in gaps {
        *gap = from_before.min(*gap);
        from_before = *gap + 1;
    }
}
