//! Walk straight: every move goes towards the goal.
//!
//! No route is shorter than that. The fewest walls on a straight route to a cell are its own plus the lesser
//! of those to the cell above and to the cell before it, so one pass over the rectangle finds them. If they
//! fit in `max_breaks`, that is the answer. It wins when `max_breaks` is large: its cost does not depend on it.

use super::window::Window;
use super::{Found, Maze, Verdict, is_wall};
use crate::maze::{Budget, Direction, Route, Stop};

const FAR: u32 = u32::MAX / 2;
/// Rows taken in one pass, which keeps those between them in registers.
const BAND: usize = 4;

/// With fewer breaks it seldom succeeds, and a first sweep finds the same routes about as soon.
pub fn suits(maze: &Maze) -> bool {
    maze.max_breaks >= (maze.start.manhattan(maze.goal) / 8).min(u8::MAX.into())
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let window = Window::new(maze, 0);
    let (rows, cols) = (window.rows(), window.cols());
    let mut fewest = budget.vec(FAR, cols)?;
    let (first_col, last_col) = if window.right_to_left { (cols - 1, 0) } else { (0, cols - 1) };
    fewest[first_col] = 0;
    // For each band and column, a bit a row.
    let mut from_above = budget.vec(0u8, if trace { rows.div_ceil(BAND) * cols } else { 0 })?;
    let mut row = 0;
    while row < rows {
        let choices = if trace { &mut from_above[row / BAND * cols..][..cols] } else { &mut [] };
        let descend = match (rows - row >= BAND, trace) {
            (true, false) => descend::<BAND, false>,
            (true, true) => descend::<BAND, true>,
            (false, false) => descend::<1, false>,
            (false, true) => descend::<1, true>,
        };
        row += descend(&window, row, &mut fewest, choices);
        budget.spend(1 + cols)?;
    }

    let (moves, breaks) = (rows + cols - 2, fewest[last_col] as usize);
    if breaks > maze.max_breaks {
        return Ok(Verdict::Unknown);
    }
    let mut route = None;
    if trace {
        let mut steps = budget.vec(Direction::Down, moves)?;
        let mut cell = maze.goal;
        for step in &mut steps {
            let (row, col) =
                (cell.row.abs_diff(maze.start.row), cell.col - maze.start.col.min(maze.goal.col));
            let is_from_above = from_above[row / BAND * cols + col] >> (row % BAND) & 1 == 1;
            *step = window.unmirrored(if is_from_above { Direction::Down } else { Direction::Right });
            cell = step.opposite().from(cell);
        }
        route = Some(Route::backwards(maze.start, steps));
    }
    Ok(Verdict::Found(Found { moves, breaks, route }))
}

/// Moves `fewest` down through `ROWS` rows from `top`, and returns how many that is.
fn descend<const ROWS: usize, const TRACE: bool>(
    window: &Window,
    top: usize,
    fewest: &mut [u32],
    from_above: &mut [u8],
) -> usize {
    let (cols, mut lines, mut before) = (fewest.len(), [&[][..]; ROWS], [FAR; ROWS]);
    for (row, line) in lines.iter_mut().enumerate() {
        *line = &window.row(top + row)[..cols];
    }
    let (mut col, step) = if window.right_to_left { (cols - 1, -1) } else { (0, 1) };
    while col < cols {
        let (mut above, mut choices) = (fewest[col], 0);
        for (row, before) in before.iter_mut().enumerate() {
            choices |= u8::from(above < *before) << row;
            above = above.min(*before) + u32::from(is_wall(lines[row][col]));
            *before = above;
        }
        fewest[col] = above;
        if TRACE {
            from_above[col] |= choices << (top % BAND);
        }
        col = col.wrapping_add_signed(step);
    }
    ROWS
}
