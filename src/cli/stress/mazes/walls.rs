//! Mazes whose walls may be broken.

use fastrand::Rng;

use super::corridor::corridor;
use crate::cli::stress::case::{Case, Problem};

/// Walls at random. More breaks get through more of them.
pub fn scattered(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    // With more than about 40% of walls, a large maze has no route.
    let max_share = (0.35 + 2.0 * f64::from(problem.breaks()) / (rows + cols) as f64).min(1.0);
    let wall_share = max_share * rng.f64().sqrt();
    let symbol = |_, _| if rng.f64() < wall_share { problem.wall() } else { problem.floor() };
    Case::from_fn(problem, rows, cols, symbol)
}

/// A corridor that winds away from the goal as often as towards it. Its walls are thin, or too thick to break through.
/// Mostly there are walls in the corridor too, where it leads away from the goal. No other shape makes a route break those.
pub fn winding(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let gap = if rng.u8(..3) == 0 { 1 } else { usize::from(problem.breaks()) + 1 };
    // The last row is open too, so that the corridor leads to the goal.
    let symbol = |row, _| if row + 1 == rows { problem.floor() } else { problem.wall() };
    let mut case = Case::from_fn(problem, rows, cols, symbol);
    let corridor = corridor(rows, cols, gap);
    corridor.iter().for_each(|&index| case.cells[index] = problem.floor());
    let mut backward: Vec<usize> =
        corridor.windows(2).filter(|step| step[1] < step[0]).map(|step| step[1]).collect();
    rng.shuffle(&mut backward);
    let plugs = if rng.u8(..3) == 0 { 0 } else { problem.breaks() };
    backward.into_iter().take(plugs.into()).for_each(|index| case.cells[index] = problem.wall());
    case
}

/// A few walls, and then a barrier before the goal that takes every break, or one more. Those walls tempt a search to
/// break early, so it must enter cells again with its breaks to spare. It also visits nearly every state.
pub fn barred(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let barrier = 1..=usize::from(problem.breaks()) + usize::from(rng.u8(..4) == 0);
    Case::from_fn(problem, rows, cols, |row, col| {
        let to_goal = (rows - 1 - row) + (cols - 1 - col);
        if barrier.contains(&to_goal) || rng.f64() < 0.15 { problem.wall() } else { problem.floor() }
    })
}

/// Turns a wall into floor, or floor into a wall.
pub fn mutate(case: &mut Case, rng: &mut Rng) {
    let index = rng.usize(..case.cells.len());
    let is_wall = case.cells[index] == case.problem.wall();
    case.cells[index] = if is_wall { case.problem.floor() } else { case.problem.wall() };
}
