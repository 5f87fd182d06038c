//! Walk straight: every move goes towards the goal.
//!
//! No route is shorter than that. The fewest walls on a straight route to a cell are its own plus the lesser
//! of those to the cell above and to the cell before it, so one pass over the rectangle finds them. If they
//! fit in `max_breaks`, that is the answer. It wins when `max_breaks` is large: its cost does not depend on it.

use super::window::Window;
use super::{Found, Maze, Verdict, is_wall};
use crate::maze::{Budget, Direction, Route, Stop};

const FAR: u32 = u32::MAX / 2;

/// With fewer breaks it seldom succeeds, and a first sweep finds the same routes about as soon.
pub fn suits(maze: &Maze) -> bool {
    maze.max_breaks >= (maze.start.manhattan(maze.goal) / 8).min(u8::MAX.into())
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let window = Window::new(maze, 0);
    let (rows, cols) = (window.rows(), window.cols());
    let mut fewest = budget.vec(FAR, cols)?;
    fewest[0] = 0;
    let mut from_above = budget.vec(false, if trace { rows * cols } else { 0 })?;
    for row in 0..rows {
        let choices = trace.then(|| &mut from_above[row * cols..][..cols]);
        if window.right_to_left {
            descend(window.row(row).iter().rev(), &mut fewest, choices);
        } else {
            descend(window.row(row).iter(), &mut fewest, choices);
        }
        budget.spend(1 + cols / 4)?;
    }

    let (moves, breaks) = (rows + cols - 2, fewest[cols - 1] as usize);
    if breaks > maze.max_breaks {
        return Ok(Verdict::Unknown);
    }
    let mut route = None;
    if trace {
        let mut steps = budget.vec(Direction::Down, moves)?;
        let mut at = rows * cols - 1;
        for step in &mut steps {
            let (direction, back) =
                if from_above[at] { (Direction::Down, cols) } else { (Direction::Right, 1) };
            *step = window.unmirrored(direction);
            at -= back;
        }
        route = Some(Route::backwards(maze.start, steps));
    }
    Ok(Verdict::Found(Found { moves, breaks, route }))
}

/// Moves `fewest` one row down.
fn descend<'a>(symbols: impl Iterator<Item = &'a u8>, fewest: &mut [u32], from_above: Option<&mut [bool]>) {
    let mut before = FAR;
    let choices = symbols.zip(fewest).map(|(&symbol, fewest)| {
        let above_is_better = *fewest < before;
        before = before.min(*fewest) + u32::from(is_wall(symbol));
        *fewest = before;
        above_is_better
    });
    match from_above {
        Some(from_above) => choices.zip(from_above).for_each(|(choice, slot)| *slot = choice),
        None => choices.for_each(drop),
    }
}
