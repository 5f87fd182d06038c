//! Why a grid and its setup make no maze.

use thiserror::Error;

use super::cell::Cell;
use super::notation::NamedCell;
use super::preset::Preset;

/// The cure for a missing or repeated mark depends on the preset's symbols, so those errors name it.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum MazeError {
    #[error("The grid has no start.")]
    MissingStart(Preset),
    /// `is_binary` says that the grid has no symbols but 0 and 1, as a maze of floor and walls does.
    #[error("There are starts at {first} and at {second}.")]
    MultipleStarts { preset: Preset, first: NamedCell, second: NamedCell, is_binary: bool },
    #[error("The grid has no exit{}.", if *.0 == Preset::Level { " and no target" } else { "" })]
    MissingExit(Preset),
    #[error("A map of costs to the exit needs an exit.")]
    NoExitToMap,
    #[error(
        "The grid has ice at {0}, so it has no map of costs: the best move from a cell then depends on how the player \
         came to it. Give the ice as floor."
    )]
    IceInMap(NamedCell),
    /// `name` is "start" or "goal".
    #[error(
        "The {name} {cell} lies outside the grid of {rows} rows by {cols} columns. {}",
        coordinate_advice(*.cell, *.rows, *.cols)
    )]
    OutOfBounds { name: &'static str, cell: Cell, rows: usize, cols: usize },
    #[error("The start at {0} is a wall, a door or a shut gate.")]
    StartOnWall(NamedCell),
}

fn coordinate_advice(cell: Cell, rows: usize, cols: usize) -> &'static str {
    if cell.col < rows && cell.row < cols {
        "Are they swapped? A cell is [row, col], not [x, y]."
    } else {
        "A cell is [row, col], counted from 0."
    }
}
