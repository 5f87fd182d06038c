//! A solution for a terminal: the distance, and then the maze with its route, and the route in words.

use std::io::{self, Write};

use super::drawing::draw;
use super::lists::write_cells;
use crate::budget::{Budget, Stop};
use crate::maze::{EventKind, Maze, Move, Preset};
use crate::output::distance::Distance;
use crate::output::writer::{BudgetedWriter, PLAIN_TEXT, Reply};
use crate::output::{items, summary};
use crate::solve::Solution;

pub fn write(solution: &Solution, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    BudgetedWriter::collect(PLAIN_TEXT, 32, budget, |out| {
        writeln!(out, "{}", Distance::or_none(solution.distance()))?;
        if include_path { write_route(solution, budget, out) } else { Ok(()) }
    })
}

/// Writes the maze with its route and the summary, or the reason that there is no route.
pub(super) fn write_route(solution: &Solution, budget: &Budget, out: &mut BudgetedWriter) -> io::Result<()> {
    // With no route to show, a drawing is of use only where a legend has changed the client's symbols.
    if solution.route().is_some() || solution.maze.preset() == Preset::Level {
        write_play(&solution.maze, solution.moves().unwrap_or_default(), budget, out)?;
    }
    writeln!(out, "{}", summary::of(solution))?;
    let Some(blocked) = solution.blocked() else { return Ok(()) };
    write_cells("No play enters", &blocked.unreachable, solution.maze.grid(), out)?;
    write_cells("Removing these opens one", &blocked.walls, solution.maze.grid(), out)
}

/// Draws the maze with legal `moves`, and puts those in words.
pub(super) fn write_play(
    maze: &Maze,
    moves: &[Move],
    budget: &Budget,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    draw(maze, moves, budget, out)?;
    describe(maze, moves, out)
}

/// Writes a line for the moves up to each event, so that the order is plain where the route doubles back.
fn describe(maze: &Maze, moves: &[Move], out: &mut BudgetedWriter) -> io::Result<()> {
    let grid = maze.grid();
    let letter = |key| items::key_letter(grid, key);
    let mut described = 0;
    for event in maze.replay(moves) {
        write_moves(&moves[described..event.step], out)?;
        match event.kind {
            EventKind::Pickup(key, _) if grid.is_key(key) => write!(out, "take key {} at", letter(key))?,
            EventKind::Pickup(item, count) => {
                write!(out, "take {} at", items::amount(grid, item, count.into()))?
            }
            EventKind::Unlock(key) => write!(out, "open door {} at", letter(key).to_ascii_uppercase())?,
            EventKind::Open(..) if grid.tile(event.cell).is_breakable_wall => {
                write!(out, "break the wall at")?
            }
            EventKind::Open(item, count) => {
                write!(out, "spend {} at", items::amount(grid, item, count.into()))?
            }
            EventKind::Target => write!(out, "visit the target at")?,
            EventKind::Jump => write!(out, "jump to")?,
            EventKind::Toggle { switch, is_on } => {
                write!(out, "{} at", items::flip(grid, switch, is_on, "turn"))?
            }
        }
        writeln!(out, " {}", grid.name(event.cell))?;
        described = event.step;
    }
    if described < moves.len() {
        write_moves(&moves[described..], out)?;
        writeln!(out, "arrive at {}", grid.name(maze.end_of(moves)))?;
    }
    Ok(())
}

/// Writes moves in the form "R3 DR1: ". A diagonal has two letters, since its digit would run into the count. A jump
/// is left to its event.
fn write_moves(moves: &[Move], out: &mut BudgetedWriter) -> io::Result<()> {
    const NAMES: [&str; 8] = ["U", "D", "L", "R", "UL", "UR", "DL", "DR"];
    let mut runs = moves.chunk_by(|a, b| a == b).filter(|run| run[0] != Move::Jump).peekable();
    while let Some(run) = runs.next() {
        let end = if runs.peek().is_some() { " " } else { ": " };
        write!(out, "{}{}{end}", NAMES[run[0] as usize], run.len())?;
    }
    Ok(())
}
