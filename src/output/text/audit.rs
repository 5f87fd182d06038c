//! An audit for a terminal: the verdict, the play that loses if there is one, and what is pointless.

use std::io::Write;

use super::lists::{write_cells, write_list};
use super::route::{write_play, write_route};
use crate::budget::{Budget, Stop};
use crate::output::writer::{BudgetedWriter, PLAIN_TEXT, Reply};
use crate::output::{items, summary};
use crate::solve::Audit;

/// Writes the report. With `include_path` it also draws the cheapest route.
pub fn write_audit(audit: &Audit, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    let solution = &audit.solution;
    let maze = &solution.maze;
    BudgetedWriter::collect(PLAIN_TEXT, 256, budget, |out| {
        let Some(findings) = &audit.findings else {
            writeln!(out, "The level cannot be finished.")?;
            return write_route(solution, budget, out);
        };
        if let Some(moves) = &findings.losing_play {
            writeln!(out, "A player can get stuck.")?;
            write_play(maze, moves, budget, out)?;
            writeln!(out, "{}\n", summary::of_losing_play(maze, moves))?;
        } else {
            writeln!(out, "No player can get stuck.")?;
        }
        if include_path {
            write_route(solution, budget, out)?;
        } else {
            writeln!(out, "{}", summary::of(solution))?;
        }
        write_cells("No play enters", &findings.unreachable, maze.grid(), out)?;
        write_cells("Optional pickups", &findings.optional_pickups, maze.grid(), out)?;
        let names = findings.optional_items.iter().map(|&item| items::name(maze.grid(), item));
        write_list("Optional items", names, " ", out)
    })
}
