//! A grid as people save and paste it.

use super::builder::Builder;
use super::legend::{self, Legend};
use super::lines::{Lines, cells};
use super::options::{Field, Options};
use super::{Context, size_line};
use crate::maze::{Cell, Grid};
use crate::problem::{Code, Failure};

pub fn read(text: &str, options: &mut Options, context: Context) -> Result<Grid, Failure> {
    let lines = Lines::new(text, options.legend.as_ref().unwrap_or(&legend::NONE), context.budget);
    let Some(announced) = size_line::find(&lines, context.puzzle)? else {
        return read_rows(lines.clone(), lines.separator()?, text.len(), context);
    };
    let grid =
        read_rows(announced.rows, announced.separator, text.len(), context).map_err(
            |failure| match failure {
                Failure::Problem(ragged) if ragged.code == Code::RaggedGrid.name() => {
                    let mut mismatch = Code::SizeMismatch
                        .because(format!("A row disagrees with the size line. {}", ragged.detail));
                    mismatch.cell = ragged.cell;
                    mismatch.field("grid").into()
                }
                failure => failure,
            },
        )?;
    if let Some(max_breaks) = announced.max_breaks.map(str::to_owned) {
        options.set(Field::MaxBreaks, &max_breaks, context)?;
    }
    Ok(grid)
}

fn read_rows(rows: Lines, separator: Option<u8>, text_len: usize, context: Context) -> Result<Grid, Failure> {
    let legend = rows.legend;
    let mut builder = Builder::new(legend, text_len, context)?;
    let mut lines = rows.clone();
    while let Some(row) = lines.next()? {
        match separator {
            Some(separator) => read_cells(row.text, separator, legend, &mut builder)?,
            None if legend.names_a_number_above(9) => {
                let detail = "The legend has tile numbers of several characters, so packed text could be split in \
                              more than one way. Put a comma after each cell.";
                return Err(Code::InvalidField.because(detail).field("grid").into());
            }
            None => builder.characters(row.text)?,
        }
        builder.end_row()?;
    }
    let grid = builder.finish()?;
    match separator {
        Some(b'\t') => check_padding(rows, '\t', None, "Fill the empty cell, or indent every row alike.")?,
        None if legend.has_other() => check_padding(rows, ' ', Some(grid.cols()), SPACE_MAY_BE_A_CELL)?,
        _ => {}
    }
    Ok(grid)
}

const SPACE_MAY_BE_A_CELL: &str = "With \"other\" in the legend a space may be a cell. Name \" \" in the legend, or set cells apart with commas.";

fn read_cells(row: &str, separator: u8, legend: &Legend, builder: &mut Builder) -> Result<(), Failure> {
    let integers_only = separator == b' ' && legend.has_other();
    let quote_is_cell = legend.names('"');
    let done = builder
        .integers(row.as_bytes(), separator, |cell| cells(cell, separator, legend).next().unwrap_or(""))?;
    for cell in cells(&row[done..], separator, legend) {
        match *cell.as_bytes() {
            [digit @ b'0'..=b'9'] => builder.character(digit.into())?,
            [b'0'..=b'9' | b'-', _, ..] => builder.integer(cell)?,
            _ if integers_only => return Err(builder.refuse_cell(cell, SPACE_MAY_BE_A_CELL)),
            // What is left of a quoted separator.
            [b'"'] if !quote_is_cell => return Err(builder.not_a_cell(cell)),
            [byte] => builder.character(byte.into())?,
            _ => builder.character(cell.parse().map_err(|_| builder.not_a_cell(cell))?)?,
        }
    }
    Ok(())
}

/// Where `padding` may also stand for cells, dropping it is safe only if every row has as much, and no blank
/// line is as wide as a row of `cols`.
fn check_padding(mut rows: Lines, padding: char, cols: Option<usize>, advice: &str) -> Result<(), Failure> {
    let count = |indent: &str| indent.matches(padding).count();
    let usual = rows.clone().next()?.map_or(0, |first| count(first.indent));
    let mut row = 0;
    while let Some(line) = rows.next_or_blank()? {
        let indent = count(line.indent);
        let is_blank = line.text.is_empty();
        if if is_blank { cols.is_some_and(|cols| indent == usual + cols) } else { indent != usual } {
            let cell = Cell { row: if indent < usual { 0 } else { row }, col: 0 };
            let detail = format!("Row {} begins with white space that other rows lack. {advice}", cell.row);
            return Err(Code::UnknownSymbol.because(detail).field("grid").cell(cell).into());
        }
        row += usize::from(!is_blank);
    }
    Ok(())
}
