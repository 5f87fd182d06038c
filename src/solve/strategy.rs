//! Picks the engines for a maze. Each engine is exact by itself, so the choice changes only the time.
//!
//! `RUST_LOG=maze_solver=debug` logs what each engine made of a request.

use super::break_wall::{WallMaze, breadth_first, diagonal_sweep, fewest_walls, straight, word_sweep};
use super::keys::board::Board;
use super::keys::reachability::{self, Reach};
use super::keys::{lazy_doors, point_search, race};
use super::reference;
use super::solution::{Found, Outcome, Solution, Verdict};
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Maze, Puzzle};

/// The reference search may visit one state for this many cells. That costs a small part of what the other
/// engines spend on copying the grid.
const CELLS_PER_REFERENCE_STATE: usize = 512;

/// Finds a shortest route, or why there is none. With `trace`, the solution holds the route itself, or the cells
/// that block it.
///
/// # Errors
///
/// If the budget stops the work. A search that is cut short never gives an answer.
pub fn solve(maze: Maze, trace: bool, budget: &Budget) -> Result<Solution, Stop> {
    let outcome = budget.scope(|| outcome(&maze, trace, budget), Outcome::bytes)?;
    if trace {
        // The writers will replay the route.
        budget.charge(CellSet::max_bytes(maze.grid().cell_count()))?;
    }
    Ok(Solution { maze, outcome })
}

fn outcome(maze: &Maze, trace: bool, budget: &Budget) -> Result<Outcome, Stop> {
    let max_states = maze.grid().cell_count() / CELLS_PER_REFERENCE_STATE;
    let verdict = if reference::suits(maze, max_states) {
        run("reference", budget, || reference::search(maze, max_states, budget))?
    } else {
        Verdict::Declined
    };
    match (verdict, maze.grid().puzzle()) {
        (Verdict::Found(found), _) => Ok(Outcome::Found(found)),
        (_, Puzzle::Keys) => solve_keys(maze, trace, budget),
        (verdict, Puzzle::BreakWall) => solve_break_wall(&WallMaze::new(maze), verdict, trace, budget),
    }
}

fn solve_keys(maze: &Maze, trace: bool, budget: &Budget) -> Result<Outcome, Stop> {
    let board = Board::new(maze, budget)?;
    race::run(&board, trace, |budget| solve_by_points(maze, &board, trace, budget), budget)
}

/// The rival of the cell search: one flood tells whether there is a route, and a search over points finds it.
fn solve_by_points(maze: &Maze, board: &Board, trace: bool, budget: &Budget) -> Result<Outcome, Stop> {
    let obtainable = match budget.scope(|| reachability::examine(maze, board, trace, budget), Reach::bytes)? {
        Reach::Solvable { obtainable } => obtainable,
        Reach::Blocked(blocked) => return Ok(Outcome::Blocked(blocked)),
    };
    let route =
        lazy_doors::search(board, obtainable, |relaxed| point_search::search(relaxed, budget), budget)?;
    Ok(Outcome::Found(Found { moves: route.moves.len(), breaks: 0, route: Some(route) }))
}

/// A break-wall engine that is quick on some mazes and declines the others.
struct Shortcut {
    name: &'static str,
    suits: fn(&WallMaze) -> bool,
    search: fn(&WallMaze, bool, &Budget) -> Result<Verdict, Stop>,
}

/// In the order in which they are tried.
const SHORTCUTS: [Shortcut; 3] = [
    Shortcut { name: "straight", suits: straight::suits, search: straight::search },
    Shortcut { name: "diagonal_sweep", suits: diagonal_sweep::suits, search: diagonal_sweep::search },
    Shortcut {
        name: "word_sweep",
        // The two sweeps decline the same mazes, so only the quicker one is tried.
        suits: |maze| word_sweep::suits(maze) && !diagonal_sweep::suits(maze),
        search: word_sweep::search,
    },
];

/// `verdict` is what is known so far.
fn solve_break_wall(
    maze: &WallMaze,
    mut verdict: Verdict,
    trace: bool,
    budget: &Budget,
) -> Result<Outcome, Stop> {
    for shortcut in SHORTCUTS {
        if matches!(verdict, Verdict::Declined) && (shortcut.suits)(maze) {
            verdict =
                run(shortcut.name, budget, || (shortcut.search)(maze, trace, budget)).or_else(try_next)?;
        }
    }
    if matches!(verdict, Verdict::Declined) {
        verdict = run("breadth_first", budget, || breadth_first::search(maze, trace, budget))?;
    }
    match verdict {
        Verdict::Found(found) => Ok(Outcome::Found(found)),
        _ => fewest_walls::search(maze, trace, budget).map(Outcome::Blocked),
    }
}

/// An engine that outgrows the memory has only declined, since the next one may need less.
fn try_next(stop: Stop) -> Result<Verdict, Stop> {
    if stop == Stop::TooComplex { Ok(Verdict::Declined) } else { Err(stop) }
}

/// Runs one engine, gives its memory back, and logs its verdict.
fn run(
    engine: &str,
    budget: &Budget,
    search: impl FnOnce() -> Result<Verdict, Stop>,
) -> Result<Verdict, Stop> {
    let work_before = budget.work_done();
    let result = budget.scope(search, Verdict::bytes);
    let verdict = match result {
        Ok(Verdict::Found(_)) => "found",
        Ok(Verdict::NoRoute) => "no route",
        Ok(Verdict::Declined) => "declined",
        Err(_) => "stopped",
    };
    tracing::debug!(engine, verdict, work = budget.work_done() - work_before);
    result
}
