//! What a level designer wants to know beyond the cheapest route: traps, and what is out of reach or pointless.
//!
//! A trap, which players call a *softlock*, is a state from which the level can no longer be finished. The `tuned`
//! audit works on the graph of regions. The `reference` audit walks every state, and takes whatever the other does not
//! support.

mod choices;
mod closets;
mod dead_end;
mod findings;
mod frontier;
mod losing_play;
mod one_way;
mod optional;
mod reference;
mod rooms;
#[cfg(test)]
mod tests;
mod tuned;

pub use findings::Audit;

use super::engines::solve;
use super::items;
use super::problem::Detail;
use super::switches::Engines;
use crate::budget::{Budget, Stop};
use crate::maze::Maze;

/// The tuned audit is switched off with the engine `plays`, on which it is built.
///
/// # Errors
///
/// If the budget stops the work. No question is then answered.
pub fn audit(maze: Maze, engines: Engines, budget: &Budget) -> Result<Audit, Stop> {
    let solution = solve(maze, Detail::Path, engines, budget)?;
    let maze = &solution.maze;
    let Some(route) = solution.moves() else { return Ok(Audit { solution, findings: None }) };
    let is_supported = engines.has("plays") && items::SUPPORTS.contains(maze.features());
    let tuned_findings = if is_supported { tuned::examine(maze, route, &budget.scope())? } else { None };
    let mut findings = match tuned_findings {
        Some(findings) => findings,
        None => reference::examine(maze, engines, &budget.scope())?,
    };
    findings.optional_items.sort_by_key(|&item| maze.grid().item_name(item));
    budget.charge(findings.bytes(maze))?;
    Ok(Audit { solution, findings: Some(findings) })
}
