//! Rows with a symbol for each cell, and nothing between them.

use super::indents;
use super::lines::Lines;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, InputError};
use crate::input::symbol;
use crate::input::warning::Warning;

pub fn read(rows: &Lines, context: Context) -> Result<Parsed, InputError> {
    let mut builder = new_builder(rows, rows.len(), context)?;
    rows.read_each(&mut builder, |row, builder| builder.characters(row))?;
    let grid = builder.finish()?;
    if rows.legend.has_other() {
        indents::check(rows, ' ', Some(grid.cols), CellFault::SpaceMayBeCell)?;
    }
    Ok(grid.into())
}

/// Reads rows in which a space is a cell. Editors add and cut spaces at the end of a line, so those are evened out.
pub fn read_and_fill(rows: &Lines, context: Context) -> Result<Parsed, InputError> {
    let outline = Outline::of(rows, context)?;
    let cols = outline.shortest.max(outline.widest_drawn);
    let mut builder = new_builder(rows, context.cell_count(outline.rows, cols)?, context)?;
    rows.read_each(&mut builder, |row, builder| {
        builder.characters(row.trim_end_matches(' '))?;
        (builder.cursor().col..cols).try_for_each(|_| builder.character(' '))
    })?;
    let mut parsed = Parsed::from(builder.finish()?);
    if outline.shortest < cols {
        // A row may also be short because a tab has replaced its first spaces.
        indents::check(rows, '\t', None, CellFault::TabMayBeCell)?;
        parsed.warnings.push(Warning::RowsFilled);
    }
    if outline.has_blank_line {
        parsed.warnings.push(Warning::BlankLine);
    }
    Ok(parsed)
}

fn new_builder<'a>(
    rows: &Lines<'a>,
    max_len: usize,
    context: Context<'a>,
) -> Result<Builder<'a>, InputError> {
    if rows.legend.names_a_number_above(9) && rows.clone().next()?.is_some() {
        return Err(InputError::PackedTileNumbers);
    }
    Builder::new(rows.legend, max_len, context)
}

struct Outline {
    rows: usize,
    /// The width of the shortest row, with its trailing spaces.
    shortest: usize,
    /// The width of the longest row, without them.
    widest_drawn: usize,
    /// Only one between two rows counts.
    has_blank_line: bool,
}

impl Outline {
    fn of(rows: &Lines, context: Context) -> Result<Self, InputError> {
        let mut outline = Self { rows: 0, shortest: usize::MAX, widest_drawn: 0, has_blank_line: false };
        let mut follows_blank_line = false;
        let mut lines = rows.clone();
        while let Some(line) = lines.next_or_blank()? {
            if line.text.is_empty() {
                follows_blank_line = outline.rows > 0;
                continue;
            }
            context.budget.spend(line.text.len() / 8)?;
            let drawn = line.text.trim_end_matches(' ');
            let width = symbol::count(drawn);
            outline.rows += 1;
            outline.shortest = outline.shortest.min(width + line.text.len() - drawn.len());
            outline.widest_drawn = outline.widest_drawn.max(width);
            outline.has_blank_line |= follows_blank_line;
        }
        Ok(outline)
    }
}
