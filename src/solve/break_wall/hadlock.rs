//! Hadlock's search, done in sweeps. `word_sweep` and `diagonal_sweep` are two ways to make a sweep.
//!
//! Mirror the maze so that the goal lies down and to the right. A move up or left is then a *detour*, and a route's
//! length is the straight distance plus twice its detours. So the route with the fewest detours is the shortest.
//!
//! A sweep updates the cells from the top left to the bottom right. The cells above and left of a cell are already
//! up to date, so moves from them are free. The cells below and right of it are one sweep old, so a move from them
//! is one more detour. This shows the sweep that first reaches each cell, with no breaks:
//!
//! ```text
//! S . .      0 0 0
//! # # .      # # 0
//! . . .      2 1 0      The goal takes two detours, so the route has 6 + 2 × 2 moves.
//! . # #      2 # #
//! . . G      2 2 2
//! ```
//!
//! The first sweep to reach the goal gives the distance, and the fewest breaks with which it does so are the
//! answer's. This wins on open ground, where detours are few. Where they are many, it declines.

use super::no_route::{self, Lookout};
use super::wall_maze::WallMaze;
use super::window::Window;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Move};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

/// Sweeps that take longer than this may be looking for a route that does not exist.
const USUAL_WORK_PER_CELL: usize = 1;

/// The cells of a window that can be reached so far, and with how many breaks.
pub trait Sweeps: Sized {
    /// Makes the first sweep, which allows no detour. If the path is wanted, later sweeps can be undone.
    fn new(
        window: &Window,
        start: Cell,
        breaks: usize,
        with_path: bool,
        budget: &Budget,
    ) -> Result<Self, Stop>;
    /// Allows one more detour, and says whether that changed anything.
    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop>;
    /// Takes back the latest sweep.
    fn undo(&mut self, budget: &Budget) -> Result<(), Stop>;
    /// Whether `cell` is reached with at most `breaks`. It may lie one step outside the window.
    fn reaches(&self, cell: Cell, breaks: usize) -> bool;
    /// The greatest sum of row and column that is reached.
    fn farthest(&self) -> usize;
}

/// When to decline a maze.
#[derive(Clone, Copy)]
pub struct DetourLimit {
    pub max_detours: usize,
    /// After this many sweeps, the search must be on course to arrive within `max_detours`.
    pub grace: usize,
}

impl DetourLimit {
    pub fn new(detours: usize) -> Self {
        const GRACE: usize = 12;
        Self { max_detours: detours + GRACE, grace: GRACE }
    }

    /// Whether to go on, with `progress` of the `straight_moves` made after that many detours.
    fn allows(self, detours: usize, progress: usize, straight_moves: usize) -> bool {
        let expected_progress =
            straight_moves.saturating_mul(detours.saturating_sub(self.grace)) / self.max_detours;
        detours < self.max_detours && progress >= expected_progress
    }
}

pub fn search<S: Sweeps>(
    problem: &Problem,
    maze: &WallMaze,
    limit: DetourLimit,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    let with_path = problem.with_path;
    let max_breaks = maze.useful_breaks_within(limit.max_detours);
    // Each step outside the rectangle of start and goal costs a detour, so no route within the limit goes further.
    let window = Window::new(maze, limit.max_detours);
    let start = window.locate(maze.start);
    let goal = window.locate(maze.goal);
    let mut sweeps = S::new(&window, start, max_breaks, with_path, budget)?;

    let mut lookout = Lookout::new(maze, USUAL_WORK_PER_CELL, budget);
    let mut detours = 0;
    while !sweeps.reaches(goal, max_breaks) {
        let progress = sweeps.farthest() - start.row - start.col;
        if !limit.allows(detours, progress, maze.straight_moves()) {
            return Ok(Verdict::Declined);
        }
        if let Some(verdict) = lookout.check(problem, maze, budget)? {
            return Ok(verdict);
        }
        if !sweeps.sweep(budget)? {
            return if window.is_whole_grid() {
                no_route::verdict(problem, maze, budget)
            } else {
                Ok(Verdict::Declined)
            };
        }
        detours += 1;
    }
    let breaks = (0..max_breaks).find(|&breaks| sweeps.reaches(goal, breaks)).unwrap_or(max_breaks);
    let moves = with_path.then(|| walk_back(maze, &window, sweeps, breaks, budget)).transpose()?;
    Ok(Verdict::Found(Route::of_len(maze.straight_moves() + 2 * detours, breaks, moves)))
}

/// Steps back from the goal by free moves while it can. Otherwise the move was a detour, from the sweep before.
fn walk_back<S: Sweeps>(
    maze: &WallMaze,
    window: &Window,
    mut sweeps: S,
    mut breaks: usize,
    budget: &Budget,
) -> Result<Vec<Move>, Stop> {
    let mut cell = maze.goal;
    let mut moves = Vec::new();
    while cell != maze.start {
        breaks -= usize::from(maze.is_wall(cell));
        let here = window.locate(cell);
        let mut direction = move_into(&sweeps, here, breaks, [Move::Down, Move::Right]);
        if direction.is_none() {
            sweeps.undo(budget)?;
            direction = move_into(&sweeps, here, breaks, [Move::Up, Move::Left]);
        }
        let direction = window.unmirror(direction.expect("a reached cell was entered from a neighbour"));
        budget.push(&mut moves, direction)?;
        budget.spend(2)?;
        cell = cell.neighbour(direction.opposite());
    }
    moves.reverse();
    Ok(moves)
}

/// Which of `candidates` leads to `cell` from a cell that is reached with at most `breaks`.
fn move_into(sweeps: &impl Sweeps, cell: Cell, breaks: usize, candidates: [Move; 2]) -> Option<Move> {
    candidates.into_iter().find(|direction| sweeps.reaches(cell.neighbour(direction.opposite()), breaks))
}
