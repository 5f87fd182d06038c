//! A* for open ground on which every move costs the same.
//!
//! The heuristic is the number of moves to the exit if nothing were in the way. A move changes it by at most one, so it
//! makes the estimated route longer by 0, 1 or 2 moves: its *detour*. Three stacks, one for each, are then the whole
//! priority queue. Where routes wind, the heuristic saves nothing, so the search declines at its `Limits`.
//!
//! ```text
//! S . # . .      0 0 # 2 2      Each cell shows the detour of the best route through it. The search ends before it
//! . . . . E      0 0 0 0 0      visits any cell with more than the exit's.
//! ```

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Diagonal, Features, Move, cells_matching, features};
use crate::solve::movement::MoveTable;
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

pub const SUPPORTS: Features = features![WALLS, COSTS, THIN_WALLS, ONE_WAY, DIAGONALS];

/// When the search gives way to one that visits more cells, but each more quickly.
pub struct Limits {
    pub detours: usize,
    pub visits: usize,
}

impl Limits {
    pub fn new(table: &MoveTable, exit: usize) -> Self {
        let grid = table.maze.grid();
        let least_moves = heuristic(table, grid.cell(table.maze.start()), grid.cell(exit));
        Self { detours: least_moves / 4, visits: (grid.cell_count() / 4).min(1 << 19) }
    }
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let table = problem.move_table()?;
    match problem.maze.only_exit() {
        Some(exit) if table.min_cost == table.max_cost => {
            search_within(table, exit, Limits::new(table, exit), budget)
        }
        _ => Ok(Verdict::Declined),
    }
}

#[inline(always)]
fn heuristic(table: &MoveTable, from: Cell, to: Cell) -> usize {
    match table.maze.setup().diagonal {
        Diagonal::Never => from.manhattan(to),
        _ => from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)),
    }
}

/// Searches until the `limits` are met. Every cell must cost the same.
pub fn search_within(
    table: &MoveTable,
    exit: usize,
    mut limits: Limits,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    let grid = table.maze.grid();
    let start = table.maze.start();
    let exit_cell = grid.cell(exit);
    let mut entered_by: Vec<Option<Move>> = budget.vec(None, grid.cell_count())?;
    // Each holds cells, and the moves into them. The first is for the current number of detours.
    let mut stacks: [Vec<(u32, Move)>; 3] = [vec![(start as u32, Move::Up)], Vec::new(), Vec::new()];
    for _ in 0..=limits.detours {
        while let Some((index, direction)) = stacks[0].pop() {
            let index = index as usize;
            if entered_by[index].is_some() {
                continue;
            }
            entered_by[index] = Some(direction);
            if index == exit {
                let moves =
                    table.retrace(start, exit, |index| entered_by[index].expect("it was visited"), budget)?;
                return Ok(Verdict::Found(Route::replayed(table.maze, moves)));
            }
            if limits.visits == 0 {
                return Ok(Verdict::Declined);
            }
            limits.visits -= 1;
            budget.spend(8)?;
            let cell = grid.cell(index);
            let remaining = heuristic(table, cell, exit_cell);
            for (direction, next) in table.successors(index).filter(|&(_, next)| entered_by[next].is_none()) {
                let detour = 1 + heuristic(table, cell.shifted(direction.offset()), exit_cell) - remaining;
                budget.push(&mut stacks[detour], (next as u32, direction))?;
            }
        }
        stacks.rotate_left(1);
        if stacks.iter().all(Vec::is_empty) {
            let entered = cells_matching(entered_by.len(), |index| entered_by[index].is_some(), budget)?;
            return Ok(Verdict::NoRoute(Some(entered)));
        }
    }
    Ok(Verdict::Declined)
}
