//! Rows with a symbol for each cell, and nothing between them.

use super::indents;
use super::lines::Lines;
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::context::{Context, Parsed};
use crate::input::error::{CellFault, InputError, Ragged};
use crate::input::raw_grid::RawGrid;
use crate::input::symbol;

pub fn read(rows: &Lines, context: Context) -> Result<Parsed, InputError> {
    let mut builder = new_builder(rows, rows.len(), context)?;
    rows.read_each(&mut builder, |row, builder| builder.characters(row))?;
    let grid = builder.finish()?;
    if rows.legend.has_other() {
        indents::check(rows, ' ', Some(grid.cols), CellFault::SpaceMayBeCell, context)?;
    }
    Ok(grid.into())
}

/// Reads rows in which a space is a cell. Editors add and cut spaces at the end of a line, so those are evened out.
pub fn read_and_fill(rows: &Lines, context: Context) -> Result<Parsed, InputError> {
    let outline = Outline::of(rows, context)?;
    let cols = outline.shortest.max(outline.widest_drawn);
    let mut builder = new_builder(rows, context.cell_count(outline.rows, cols)?, context)?;
    rows.read_each_or_blank(&mut builder, |row, builder| {
        builder.characters(row.trim_end_matches(' '))?;
        (builder.cursor().cell.col..cols).try_for_each(|_| builder.character(' '))
    })?;
    let grid = builder.finish()?;
    if outline.shortest < cols {
        // A row may also be short because a tab has replaced its first spaces.
        indents::check(rows, '\t', None, CellFault::TabMayBeCell, context)?;
        expect_no_breach(rows, &grid, context)?;
    }
    Ok(grid.into())
}

/// Refuses a wall that was drawn too short, if filling its row has opened a way between the rows above and below.
fn expect_no_breach(rows: &Lines, grid: &RawGrid, context: Context) -> Result<(), InputError> {
    let is_wall = |&byte: &u8| context.vocabulary.is_wall(byte);
    let cols = grid.cols;
    let cells_of = |row: usize| grid.bytes.chunks(cols).nth(row);
    let mut row = 0usize;
    rows.each_row(|text| {
        context.budget.spend(text.len() / 8)?;
        let width = symbol::count(text);
        let around = row.checked_sub(1).map(|above| [above, row, row + 1].map(cells_of));
        if let Some([Some(above), Some(own), Some(below)]) = around
            && (1..cols).contains(&width)
            && own[..width].iter().all(is_wall)
            && [above, own, below].iter().all(|cells| !cells[width..].iter().all(is_wall))
        {
            let ragged = Ragged { row, width, cols, coordinates: context.hints.coordinates };
            return Err(rows.locate(InputError::ShortWall(ragged), text));
        }
        row += 1;
        Ok(())
    })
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
    /// The width of the shortest row that is not blank, with its trailing spaces.
    shortest: usize,
    /// The width of the longest row, without them.
    widest_drawn: usize,
}

impl Outline {
    fn of(rows: &Lines, context: Context) -> Result<Self, Stop> {
        let mut outline = Self { rows: 0, shortest: usize::MAX, widest_drawn: 0 };
        rows.each_row(|row| {
            outline.rows += 1;
            if !row.is_empty() {
                let drawn = row.trim_end_matches(' ');
                let width = symbol::count(drawn);
                outline.shortest = outline.shortest.min(width + row.len() - drawn.len());
                outline.widest_drawn = outline.widest_drawn.max(width);
            }
            context.budget.spend(row.len() / 8)
        })?;
        Ok(outline)
    }
}
