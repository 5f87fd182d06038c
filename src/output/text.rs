//! Answers for a terminal: the distance, and then the maze with its route and the route in words.

use std::fmt::Display;
use std::io::{self, Write};

use super::summary;
use super::writer::{BudgetedWriter, PLAIN_TEXT, Reply};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Direction, EventKind, Grid, Maze, Notation, Route};
use crate::solve::Solution;

/// The arrow for each set of directions in which a cell is left. The bits are up, down, left and right.
const ARROWS: [char; 16] = ['.', '↑', '↓', '↕', '←', '+', '+', '+', '→', '+', '+', '+', '↔', '+', '+', '+'];
/// The bit that marks a cell as part of the route, beside the four for its directions.
const VISITED: u8 = 16;

pub fn write(solution: &Solution, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    BudgetedWriter::collect(PLAIN_TEXT, 32, budget, |out| {
        writeln!(out, "{}", solution.distance())?;
        if !include_path {
            return Ok(());
        }
        if let Some(route) = solution.route() {
            let marks = mark_route(solution.maze.grid(), route, budget).map_err(io::Error::other)?;
            draw(&solution.maze, &marks, out)?;
            explain_drawing(solution.maze.grid(), out)?;
            describe(solution, route, out)?;
        }
        writeln!(out, "{}", summary::of(solution))?;
        if let Some(blocked) = solution.blocked() {
            write_cells("Removing these opens one", &blocked.walls, solution.maze.grid().notation(), out)?;
        }
        Ok(())
    })
}

/// Writes a line, unless there are no cells.
pub(super) fn write_cells(
    heading: &str,
    cells: &[Cell],
    notation: Notation,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    // Without brackets, a space would not show where one cell ends.
    let separator = if notation == Notation::RowCol { " " } else { "; " };
    write_list(heading, cells.iter().map(|&cell| notation.name(cell)), separator, out)
}

/// Writes a line, unless there are no items.
pub(super) fn write_list(
    heading: &str,
    mut items: impl Iterator<Item: Display>,
    separator: &str,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    let Some(first) = items.next() else { return Ok(()) };
    write!(out, "{heading}: {first}")?;
    items.try_for_each(|item| write!(out, "{separator}{item}"))?;
    writeln!(out)
}

/// For each cell, whether the route visits it and in which directions it leaves.
fn mark_route(grid: &Grid, route: &Route, budget: &Budget) -> Result<Vec<u8>, Stop> {
    let mut marks = budget.vec(0, grid.cell_count())?;
    for (step, cell) in route.cells().enumerate() {
        let leaves = route.moves.get(step).map_or(0, |&direction| 1 << direction as u8);
        marks[grid.index(cell)] |= VISITED | leaves;
        budget.spend(1)?;
    }
    Ok(marks)
}

fn draw(maze: &Maze, marks: &[u8], out: &mut BudgetedWriter) -> io::Result<()> {
    let grid = maze.grid();
    for (cell, &mark) in grid.cells().zip(marks) {
        let tile = grid.tile(cell);
        let character = match tile.letter() {
            _ if cell == maze.start() => '@',
            _ if maze.is_exit(cell) => '$',
            Some(letter) => letter,
            None if tile.is_floor() => ARROWS[usize::from(mark & !VISITED)],
            None if mark != 0 => '*',
            None => '#',
        };
        out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes())?;
        // The space makes cells about square.
        out.write_all(if cell.col + 1 == grid.cols() { b"\n" } else { b" " })?;
    }
    Ok(())
}

fn explain_drawing(grid: &Grid, out: &mut BudgetedWriter) -> io::Result<()> {
    let vocabulary = grid.vocabulary();
    write!(out, "\n@ start  $ {}", vocabulary.goal_name)?;
    // Only fetching a key makes a shortest route come back to a cell.
    if vocabulary.has_keys {
        write!(out, "  ↔ ↕ there and back  + passed more than once")?;
    }
    if vocabulary.has_breakable_walls {
        write!(out, "  * broken wall")?;
    }
    writeln!(out)
}

/// Writes a line for the moves up to each event, so that the order is plain where the route doubles back.
fn describe(solution: &Solution, route: &Route, out: &mut BudgetedWriter) -> io::Result<()> {
    let grid = solution.maze.grid();
    let mut described = 0;
    for event in solution.events() {
        write_moves(&route.moves[described..event.step], out)?;
        match event.kind {
            EventKind::Key(key) => write!(out, "take key {}", key.letter())?,
            EventKind::Door(key) => write!(out, "open door {}", key.door_letter())?,
            EventKind::Break => write!(out, "break the wall")?,
        }
        writeln!(out, " at {}", grid.name(event.cell))?;
        described = event.step;
    }
    if described < route.moves.len() {
        write_moves(&route.moves[described..], out)?;
        writeln!(out, "arrive at {}", grid.name(route.end()))?;
    }
    Ok(())
}

/// Writes moves in the form "R3 D1: ".
fn write_moves(moves: &[Direction], out: &mut BudgetedWriter) -> io::Result<()> {
    let mut runs = moves.chunk_by(|a, b| a == b).peekable();
    while let Some(run) = runs.next() {
        let end = if runs.peek().is_some() { " " } else { ": " };
        write!(out, "{}{}{end}", char::from(run[0].letter()), run.len())?;
    }
    Ok(())
}
