//! A maze that is drawn with two gaps in its outer wall, and has no other ends, runs from the first gap to the second.

use super::context::Context;
use super::legend::Legend;
use super::raw_grid::{Meaning, RawGrid};
use crate::maze::{Preset, Tile};

/// Whether a cell is a start or an exit.
pub fn are_marked(grid: &RawGrid, legend: &Legend, context: Context) -> bool {
    let things = grid.meanings().filter(|meaning| ![Meaning::FLOOR, Meaning::WALL].contains(meaning));
    things
        .map(|meaning| legend.piece(meaning, context.vocabulary).effect)
        .any(|tile| tile.is_start || tile.is_exit)
}

/// Makes a start and an exit of the cells at the `gaps`, if those are two different cells of floor.
pub fn mark(grid: &mut RawGrid, gaps: impl Iterator<Item = usize>, legend: &Legend, context: Context) {
    let symbols = match context.vocabulary.preset {
        Preset::Level => b"SE",
        Preset::Keys => b"01",
        Preset::BreakWall => return,
    };
    let is_floor = |index: usize| {
        Meaning::from_byte(grid.bytes[index])
            .is_some_and(|meaning| legend.piece(meaning, context.vocabulary).tile() == Tile::FLOOR)
    };
    if let [first, second] = gaps.take(3).collect::<Vec<_>>()[..]
        && first != second
        && is_floor(first)
        && is_floor(second)
        && !context.hints.has_ends
        && !are_marked(grid, legend, context)
    {
        [grid.bytes[first], grid.bytes[second]] = *symbols;
    }
}

/// Like [`mark`], for a grid whose outer wall is its outermost cells.
pub fn mark_in_rim(grid: &mut RawGrid, legend: &Legend, context: Context) {
    let (cols, rows) = (grid.cols, grid.bytes.len() / grid.cols);
    if rows.min(cols) < 3 {
        return;
    }
    let sides = (1..rows - 1).flat_map(|row| [row * cols, (row + 1) * cols - 1]);
    let rim = (0..cols).chain(sides).chain((rows - 1) * cols..rows * cols);
    let is_wall = |meaning| legend.piece(meaning, context.vocabulary).effect.is_wall;
    let gaps: Vec<usize> =
        rim.filter(|&index| !Meaning::from_byte(grid.bytes[index]).is_some_and(is_wall)).take(3).collect();
    // Two cells side by side are one wide gap.
    if let [first, second] = gaps[..]
        && grid.cell(first).manhattan(grid.cell(second)) > 1
    {
        mark(grid, gaps.into_iter(), legend, context);
    }
}
