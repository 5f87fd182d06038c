//! Walks straight: every move goes towards the goal, so no route is shorter.
//!
//! The fewest walls on a straight route to a cell are the cell's own wall, plus the lesser of the counts above it
//! and to its left. One pass over the rectangle between start and goal finds them all:
//!
//! ```text
//! S # .      0 1 1
//! # # .      1 2 1      One break is enough to walk straight.
//! . # G      1 2 1
//! ```
//!
//! If the goal's count is within `max_breaks`, that is the answer. Otherwise the engine declines. It wins when
//! `max_breaks` is large, because its cost does not depend on that.

use super::wall_maze::{SOLID, WallMaze};
use super::window::Window;
use crate::budget::{Budget, Stop};
use crate::maze::{MAX_CELLS, Move};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

/// The count for a cell outside the rectangle.
const UNREACHABLE: u64 = u64::MAX / 2;
/// What each byte adds to a count. A solid wall counts as more walls than a grid has.
const COSTS: [u64; 256] = {
    let mut costs = [0; 256];
    let mut wall = 1;
    while wall < costs.len() {
        costs[wall] = 1;
        wall += 2;
    }
    costs[SOLID as usize] = MAX_CELLS as u64 + 1;
    costs
};
/// A band of this many rows is taken in one pass, which keeps the counts between them in registers.
const BAND: usize = 4;

/// Whether there are enough breaks. With fewer it seldom succeeds, and a first sweep finds the same routes about as
/// soon.
fn suits(maze: &WallMaze) -> bool {
    maze.max_breaks >= (maze.straight_moves() / 8).min(u8::MAX.into())
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(maze) = problem.wall_maze()?.filter(|maze| suits(maze)) else {
        return Ok(Verdict::Declined);
    };
    walk_straight(maze, problem.with_path, budget)
}

pub(super) fn walk_straight(maze: &WallMaze, with_path: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let window = Window::new(maze, 0);
    let (rows, cols) = (window.rows(), window.cols());
    let (start_col, goal_col) = if window.right_to_left { (cols - 1, 0) } else { (0, cols - 1) };
    // The counts of the latest row.
    let mut fewest = budget.vec(UNREACHABLE, cols)?;
    fewest[start_col] = 0;
    // For each band and column, a bit for each row whose cell is best entered from above.
    let mut from_above = budget.vec(0u8, if with_path { rows.div_ceil(BAND) * cols } else { 0 })?;

    let mut row = 0;
    while row < rows {
        let choices = if with_path { &mut from_above[row / BAND * cols..][..cols] } else { &mut [] };
        let descend = match (rows - row >= BAND, with_path) {
            (true, false) => descend::<BAND, false>,
            (true, true) => descend::<BAND, true>,
            (false, false) => descend::<1, false>,
            (false, true) => descend::<1, true>,
        };
        row += descend(&window, row, &mut fewest, choices);
        budget.spend(1 + cols)?;
    }

    let breaks = fewest[goal_col];
    if breaks > maze.useful_breaks() as u64 {
        return Ok(Verdict::Declined);
    }
    let moves = with_path.then(|| walk_back(maze, &window, &from_above, budget)).transpose()?;
    Ok(Verdict::Found(Route::of_len(maze.straight_moves(), breaks as usize, moves)))
}

/// Moves `fewest` down through `ROWS` rows from `top`, and returns how many rows that is.
fn descend<const ROWS: usize, const WITH_PATH: bool>(
    window: &Window,
    top: usize,
    fewest: &mut [u64],
    from_above: &mut [u8],
) -> usize {
    let cols = fewest.len();
    let mut lines = [&[][..]; ROWS];
    for (row, line) in lines.iter_mut().enumerate() {
        *line = &window.row(top + row)[..cols];
    }
    // The counts of the column before this one.
    let mut before = [UNREACHABLE; ROWS];
    let (mut col, step) = if window.right_to_left { (cols - 1, -1) } else { (0, 1) };
    while col < cols {
        let mut above = fewest[col];
        let mut choices = 0;
        for (row, before) in before.iter_mut().enumerate() {
            choices |= u8::from(above < *before) << row;
            above = above.min(*before) + COSTS[usize::from(lines[row][col])];
            *before = above;
        }
        fewest[col] = above;
        if WITH_PATH {
            from_above[col] |= choices << (top % BAND);
        }
        col = col.wrapping_add_signed(step);
    }
    ROWS
}

fn walk_back(
    maze: &WallMaze,
    window: &Window,
    from_above: &[u8],
    budget: &Budget,
) -> Result<Vec<Move>, Stop> {
    let mut moves = budget.vec(Move::Down, maze.straight_moves())?;
    let mut cell = maze.goal;
    for direction in &mut moves {
        let row = cell.row.abs_diff(maze.start.row);
        let col = cell.col - maze.start.col.min(maze.goal.col);
        let is_from_above = from_above[row / BAND * window.cols() + col] >> (row % BAND) & 1 == 1;
        *direction = window.unmirror(if is_from_above { Move::Down } else { Move::Right });
        cell = cell.neighbour(direction.opposite());
    }
    moves.reverse();
    Ok(moves)
}
