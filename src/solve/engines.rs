//! The one ordered list of engines. An *engine* is a search method that is exact by itself, so the choice among them
//! changes only the time, and which of several equally good routes comes back.
//!
//! An engine gets only a maze whose [`Features`] it all supports, and may still answer [`Verdict::Declined`]. The maze
//! then goes to the next. The reference search supports everything, and never declines.
//!
//! `RUST_LOG=maze_solver=debug` logs what each engine made of a request.

use super::break_wall::{self, breadth_first, diagonal_sweep, straight, word_sweep};
use super::items::{self, plays, point_search};
use super::keys::{self, cell_search, key_search};
use super::problem::{Detail, Problem};
use super::race::{Race, Start};
use super::solution::{Route, Solution, Verdict};
use super::straighten::{may_zigzag, straighten};
use super::switches::Engines;
use super::terrain::{a_star, bombs, dial, dijkstra};
use super::{explain, reference};
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Maze};

struct Engine {
    name: &'static str,
    supports: Features,
    method: Method,
}

enum Method {
    /// It runs until it has a verdict, and alone for the work of its `head_start`.
    Direct { search: Search, head_start: fn(&Problem) -> usize },
    /// It can pause, so it joins the race and runs beside the direct engines that follow it.
    Pausable(Start),
    /// It is a step that the engine before it may take, and is listed so that it can be switched off.
    Part,
}

type Search = fn(&Problem, &Budget) -> Result<Verdict, Stop>;

const fn direct(name: &'static str, supports: Features, search: Search) -> Engine {
    Engine { name, supports, method: Method::Direct { search, head_start: |_| 0 } }
}

const fn pausable(name: &'static str, supports: Features, start: Start) -> Engine {
    Engine { name, supports, method: Method::Pausable(start) }
}

/// In the order in which they are tried.
const ENGINES: &[Engine] = &[
    direct("nearby", Features::all(), reference::search_nearby),
    direct("straight", break_wall::SUPPORTS, straight::search),
    direct("diagonal_sweep", break_wall::SUPPORTS, diagonal_sweep::search),
    direct("word_sweep", break_wall::SUPPORTS, word_sweep::search),
    direct("breadth_first", break_wall::SUPPORTS, breadth_first::search),
    direct("a_star", a_star::SUPPORTS, a_star::search),
    direct("dial", dial::SUPPORTS, dial::search),
    direct("dijkstra", dijkstra::SUPPORTS, dijkstra::search),
    direct("bombs", bombs::SUPPORTS, bombs::search),
    pausable("cell_search", keys::SUPPORTS, cell_search::start),
    direct("key_search", keys::SUPPORTS, key_search::search),
    Engine { name: "chain_table", supports: keys::SUPPORTS, method: Method::Part },
    pausable("reference", Features::all(), reference::start),
    pausable("plays", items::SUPPORTS, plays::start),
    Engine {
        name: "point_search",
        supports: items::SUPPORTS,
        method: Method::Direct { search: point_search::search, head_start: point_search::head_start },
    },
];

const NO_ENGINE: &str = "the reference search is switched off, and no other engine takes the maze";

/// The names of all engines, in the order in which they are tried.
pub fn engine_names() -> impl Iterator<Item = &'static str> {
    ENGINES.iter().map(|engine| engine.name)
}

/// Finds a cheapest route, or why there is none.
///
/// # Errors
///
/// If the budget stops the work. A search that is cut short never gives an answer.
pub fn solve(maze: Maze, detail: Detail, engines: Engines, budget: &Budget) -> Result<Solution, Stop> {
    let problem = Problem::new(&maze, detail, engines, budget);
    let outcome = match verdict(&problem)? {
        Verdict::Found(Route { moves: Some(moves), .. }) if may_zigzag(&maze) => {
            Ok(Route::replayed(&maze, straighten(&maze, &moves, budget)?))
        }
        Verdict::Found(route) => Ok(route),
        Verdict::NoRoute(entered) => Err(explain::blocked(&problem, entered)?),
        Verdict::Explained(blocked) => Err(*blocked),
        Verdict::Declined => panic!("{NO_ENGINE}"),
    };
    drop(problem);
    budget.charge(match &outcome {
        // The writers will replay the route.
        Ok(route) if detail == Detail::Path => route.bytes() + maze.replay_bytes(route.len),
        Ok(route) => route.bytes(),
        Err(blocked) => blocked.bytes(),
    })?;
    Ok(Solution { maze, outcome })
}

/// Like [`solve`] with the path, but it spends nothing on saying why there is no route. The caller charges the route.
pub(super) fn cheapest(maze: &Maze, engines: Engines, budget: &Budget) -> Result<Option<Route>, Stop> {
    let mut problem = Problem::new(maze, Detail::Path, engines, budget);
    problem.with_reason = false;
    match verdict(&problem)? {
        Verdict::Found(route) => Ok(Some(route)),
        Verdict::NoRoute(_) | Verdict::Explained(_) => Ok(None),
        Verdict::Declined => panic!("{NO_ENGINE}"),
    }
}

/// Goes down the list until an engine settles the problem.
pub(super) fn verdict(problem: &Problem) -> Result<Verdict, Stop> {
    let mut race = Race::new(problem);
    let may_run =
        |engine: &&Engine| engine.supports.contains(problem.features) && problem.engines.has(engine.name);
    for engine in ENGINES.iter().filter(may_run) {
        match engine.method {
            Method::Pausable(start) => race.enter(engine.name, start),
            Method::Part => {}
            Method::Direct { search, head_start } => {
                if let Some(verdict) =
                    race.lead(engine.name, head_start(problem), |budget| search(problem, budget))?
                {
                    return Ok(verdict);
                }
            }
        }
    }
    race.finish()
}
