//! Picks the engines for a maze. Each engine is exact by itself, so the choice changes only the time.
//!
//! `RUST_LOG=maze_solver=debug` logs what each engine made of a request.

use super::break_wall::{WallMaze, breadth_first, diagonal_sweep, fewest_walls, straight, word_sweep};
use super::keys::board::Board;
use super::keys::key_graph::KeyGraph;
use super::keys::point_search::{self, best_order};
use super::keys::reachability::{self, Reach};
use super::keys::{lazy_doors, race};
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

/// The cell search races a rival, in which one flood tells whether there is a route and the point search finds it.
fn solve_keys(maze: &Maze, trace: bool, budget: &Budget) -> Result<Outcome, Stop> {
    let board = Board::new(maze, budget)?;
    let rival = |racing: &Budget| {
        let obtainable =
            match racing.scope(|| reachability::examine(maze, &board, trace, racing), Reach::bytes)? {
                Reach::Solvable { obtainable } => obtainable,
                Reach::Blocked(blocked) => return Ok(Outcome::Blocked(blocked)),
            };
        // With single keys, each state of the search for an order is one that the cell search must visit too. It
        // cannot gain much then, so the race pauses.
        let find_order =
            |graph: &KeyGraph| best_order(graph, if graph.has_single_keys() { budget } else { racing });
        let search = |relaxed: &Board| point_search::search(relaxed, find_order, racing);
        let route = lazy_doors::search(&board, obtainable, search, racing)?;
        Ok(Outcome::Found(Found { moves: route.moves.len(), breaks: 0, route: Some(route) }))
    };
    race::run(&board, trace, rival, budget)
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
