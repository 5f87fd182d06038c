//! A line with a heading and a list.

use std::fmt::Display;
use std::io::{self, Write};

use crate::maze::{Cell, Grid, Notation};
use crate::output::writer::BudgetedWriter;

/// Writes nothing if there are no cells.
pub fn write_cells(heading: &str, cells: &[Cell], grid: &Grid, out: &mut BudgetedWriter) -> io::Result<()> {
    // Without brackets, a space would not show where one cell ends.
    let separator = if matches!(grid.notation(), Notation::Pair(_)) { " " } else { "; " };
    write_list(heading, cells.iter().map(|&cell| grid.name(cell)), separator, out)
}

/// Writes nothing if there are no items.
pub fn write_list(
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
