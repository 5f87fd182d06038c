//! Picks the engines for a level. Each engine is exact by itself, so the choice changes only the time.
//!
//! `RUST_LOG=maze_solver=debug` logs which one gave the answer.

use super::ground::Ground;
use super::plays::Plays;
use super::point_search::PointSearch;
use super::race::{self, Entrant};
use super::reference::Reference;
use super::solution::{Route, Solution, Verdict};
use super::supplies::Supplies;
use super::{a_star, bombs, classic, explain, first_touch, terrain};
use crate::budget::{Budget, Stop};
use crate::maze::level::{Geometry, Level, Progress};

/// Finds a cheapest route, or why there is none.
///
/// # Errors
///
/// If the budget stops the work. A search that is cut short never gives an answer.
pub fn solve(level: Level, budget: &Budget) -> Result<Solution, Stop> {
    let supplies = Supplies::new(&level);
    let outcome = match budget.scope(|| verdict(&level, &supplies, true, budget), Verdict::bytes)? {
        Verdict::Found(moves) => {
            // The writers will replay the route.
            budget.charge(moves.len().min(level.layout().features().len()) * Progress::BYTES_PER_CELL)?;
            Ok(Route { cost: level.total_cost(&moves), moves })
        }
        Verdict::NoRoute(entered) => Err(explain::blocked(&level, &supplies, entered, budget)?),
    };
    Ok(Solution { level, outcome })
}

/// Like [`solve`], but it spends nothing on saying why there is no route.
pub fn cheapest(level: &Level, budget: &Budget) -> Result<Option<Route>, Stop> {
    Ok(match verdict(level, &Supplies::new(level), false, budget)? {
        Verdict::Found(moves) => Some(Route { cost: level.total_cost(&moves), moves }),
        Verdict::NoRoute(_) => None,
    })
}

fn verdict(level: &Level, supplies: &Supplies, wants_reach: bool, budget: &Budget) -> Result<Verdict, Stop> {
    if level.target_count() == 0 && supplies.scarce_items().next().is_none() {
        return cross_terrain(&Ground::new(level, supplies.obtainable, budget)?, budget);
    }
    if let Some(verdict) = attempt("classic", budget, || classic::search(level, supplies, budget))? {
        return Ok(verdict);
    }
    let ground = Ground::new(level, supplies.obtainable, budget)?;
    if let Some(item) = bombs::item(level, supplies) {
        tracing::debug!(engine = "bombs");
        return bombs::search(&ground, item, budget);
    }
    let entrants = vec![
        Entrant::new("reference", 1, Reference::new(level, budget)),
        Entrant::new("plays", 1, Plays::new(&ground, supplies, budget)),
        Entrant::new("point_search", 2, PointSearch::new(&ground, supplies, budget)),
    ];
    race::run(entrants, level.layout().cell_count(), wants_reach, budget)
}

/// For a level with no targets and no scarce items, where a cell is all the state there is.
fn cross_terrain(ground: &Ground, budget: &Budget) -> Result<Verdict, Stop> {
    if let Some(exit) = a_star::only_exit(ground)
        && let Some(verdict) = attempt("a_star", budget, || {
            a_star::search(ground, exit, a_star::Limits::new(ground, exit), budget)
        })?
    {
        Ok(verdict)
    } else if ground.level.setup().has_even_moves() {
        tracing::debug!(engine = "first_touch");
        first_touch::search(ground, budget)
    } else {
        tracing::debug!(engine = "terrain");
        terrain::search(ground, budget)
    }
}

/// Runs an engine that may decline, and gives its memory back.
fn attempt(
    engine: &str,
    budget: &Budget,
    search: impl FnOnce() -> Result<Option<Verdict>, Stop>,
) -> Result<Option<Verdict>, Stop> {
    let verdict = budget.scope(search, |verdict| verdict.as_ref().map_or(0, Verdict::bytes))?;
    tracing::debug!(engine, declined = verdict.is_none());
    Ok(verdict)
}
