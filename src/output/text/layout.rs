//! Sets a character for each cell out in rows: close together, or between lines if the maze has thin walls.

use std::io::{self, Write};

use crate::maze::Grid;
use crate::output::look::ThinWalls;
use crate::output::writer::BudgetedWriter;

/// Where lines meet. From the lowest, the bits of a place in this list stand for a line up, down, left and right.
const CORNERS: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// `character_at` takes a cell's index.
pub fn write_compact(
    grid: &Grid,
    mut character_at: impl FnMut(usize) -> char,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    for index in 0..grid.cell_count() {
        // The space makes cells about square.
        let end = if (index + 1) % grid.cols() == 0 { '\n' } else { ' ' };
        write_characters([character_at(index), end], out)?;
    }
    Ok(())
}

/// Gives each cell four columns and two lines, so that its edges have room.
pub fn write_lined(
    grid: &Grid,
    walls: &ThinWalls,
    mut character_at: impl FnMut(usize) -> char,
    out: &mut BudgetedWriter,
) -> io::Result<()> {
    for row in 0..grid.rows() {
        write_edges_above(row, grid, walls, out)?;
        for col in 0..grid.cols() {
            let edge = if walls.is_left_of(row, col) { '│' } else { ' ' };
            let character = character_at(row * grid.cols() + col);
            let padding = if matches!(character, '#' | '░') { character } else { ' ' };
            write_characters([edge, padding, character, padding], out)?;
        }
        writeln!(out, "│")?;
    }
    write_edges_above(grid.rows(), grid, walls, out)
}

fn write_edges_above(row: usize, grid: &Grid, walls: &ThinWalls, out: &mut BudgetedWriter) -> io::Result<()> {
    for col in 0..=grid.cols() {
        let up = row > 0 && walls.is_left_of(row - 1, col);
        let down = row < grid.rows() && walls.is_left_of(row, col);
        let left = col > 0 && walls.is_above(row, col - 1);
        let right = col < grid.cols() && walls.is_above(row, col);
        let place = [right, left, down, up].into_iter().fold(0, |bits, bit| bits << 1 | usize::from(bit));
        write_characters([CORNERS[place]], out)?;
        if col < grid.cols() {
            write_characters([if right { '─' } else { ' ' }; 3], out)?;
        }
    }
    writeln!(out)
}

fn write_characters<const N: usize>(characters: [char; N], out: &mut BudgetedWriter) -> io::Result<()> {
    characters
        .into_iter()
        .try_for_each(|character| out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes()))
}
