//! Answers for a terminal: the distance, then the maze with its route and the route in words.

use std::io::{self, Write};

use super::sheet::Sheet;
use super::{Events, Reply, Solution, summary};
use crate::maze::{Budget, Cell, Direction, EventKind, Route, Stop, break_wall};

/// For each set of directions in which a cell is left: bits in the order up, down, left, right.
const ARROWS: [&str; 16] = [".", "↑", "↓", "↕", "←", "+", "+", "+", "→", "+", "+", "+", "↔", "+", "+", "+"];
/// Marks a cell that is on the route.
const VISITED: u8 = 16;

pub fn text(solution: &Solution, include_path: bool, budget: &Budget) -> Result<Reply, Stop> {
    Sheet::fill("text/plain; charset=utf-8", 32, budget, |sheet| {
        writeln!(sheet, "{}", solution.distance())?;
        if !include_path {
            return Ok(());
        }
        if let Some(route) = solution.route() {
            let marks = sheet.or_stop(mark(solution, route, budget))?;
            draw(solution, &marks, sheet)?;
            let events = sheet.or_stop(solution.events(route, budget))?;
            return describe(solution, route, events, sheet);
        }
        writeln!(sheet, "{}", summary::of(solution))?;
        if let Solution::BreakWall(_, break_wall::Outcome::Shut(shut)) = solution {
            sheet.write_all(b"Removing these opens one:")?;
            shut.walls.iter().flatten().try_for_each(|wall| write!(sheet, " {wall}"))?;
            writeln!(sheet)?;
        }
        Ok(())
    })
}

fn mark(solution: &Solution, route: &Route, budget: &Budget) -> Result<Vec<u8>, Stop> {
    let grid = solution.grid();
    let mut marks = budget.vec(0, grid.symbols().len())?;
    for (step, cell) in route.cells().enumerate() {
        marks[grid.index(cell)] |=
            VISITED | route.moves.get(step).map_or(0, |&direction| 1 << direction as u8);
        budget.spend(1)?;
    }
    Ok(marks)
}

fn draw(solution: &Solution, marks: &[u8], sheet: &mut Sheet) -> io::Result<()> {
    let grid = solution.grid();
    for (row, (symbols, marks)) in grid.lines().zip(marks.chunks(grid.cols())).enumerate() {
        for (col, (&symbol, &mark)) in symbols.iter().zip(marks).enumerate() {
            let (cell, terrain) = (Cell { row, col }, [solution.terrain(symbol)]);
            sheet.write_all(match terrain {
                _ if cell == solution.start() => b"@",
                _ if solution.is_exit(cell) => b"$",
                [b'#'] if mark != 0 => b"*",
                [b'.'] => ARROWS[usize::from(mark & !VISITED)].as_bytes(),
                _ => &terrain,
            })?;
            // The space makes cells about square.
            sheet.write_all(if col + 1 == grid.cols() { b"\n" } else { b" " })?;
        }
    }
    let key = match solution {
        Solution::Keys(..) => "@ start  $ exit  ↔ ↕ there and back  + passed more than once",
        Solution::BreakWall(..) => "@ start  $ goal  * broken wall",
    };
    writeln!(sheet, "\n{key}")
}

/// A line for each stretch between two events, so that the order is plain where the route doubles back.
fn describe(solution: &Solution, route: &Route, events: Events, sheet: &mut Sheet) -> io::Result<()> {
    let mut done = 0;
    for event in events {
        stretch(&route.moves[done..event.step], sheet)?;
        match event.kind {
            EventKind::Key(key) => write!(sheet, "take key {key}"),
            EventKind::Door(key) => write!(sheet, "open door {}", key.to_ascii_uppercase()),
            EventKind::Break => write!(sheet, "break the wall"),
        }?;
        writeln!(sheet, " at {}", event.cell)?;
        done = event.step;
    }
    if done < route.moves.len() {
        stretch(&route.moves[done..], sheet)?;
        writeln!(sheet, "arrive at {}", route.cells().last().unwrap_or(route.start))?;
    }
    writeln!(sheet, "{}", summary::of(solution))
}

/// Such as "R3 D1: ".
fn stretch(moves: &[Direction], sheet: &mut Sheet) -> io::Result<()> {
    let mut runs = moves.chunk_by(|a, b| a == b).peekable();
    while let Some(run) = runs.next() {
        let end = if runs.peek().is_some() { " " } else { ": " };
        write!(sheet, "{}{}{end}", char::from(run[0].letter()), run.len())?;
    }
    Ok(())
}
