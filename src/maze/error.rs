//! Why a grid and its setup make no maze.

use thiserror::Error;

use super::notation::{Coordinates, NamedCell};
use super::preset::Preset;

/// The cure for a missing or repeated mark depends on the preset's symbols, and on how a cell is given, so those errors
/// name them.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum MazeError {
    #[error("The grid has no start.")]
    MissingStart(Preset, Coordinates),
    /// `is_binary` says that the grid has no symbols but 0 and 1, as a maze of floor and walls does.
    #[error("There are starts at {first} and at {second}.")]
    MultipleStarts { preset: Preset, first: NamedCell, second: NamedCell, is_binary: bool },
    #[error("The grid has no exit{}.", if *.0 == Preset::Level { " and no target" } else { "" })]
    MissingExit(Preset, Coordinates),
    #[error("A map of costs to the exit needs an exit.")]
    NoExitToMap(Coordinates),
    #[error(
        "The grid has ice at {0}, so it has no map of costs: the best move from a cell then depends on how the player \
         came to it. Give the ice as floor."
    )]
    IceInMap(NamedCell),
    /// `name` is "start" or "goal".
    #[error(
        "The {name} {cell} lies outside the grid of {}. {}",
        describe_size(.cell, *.rows, *.cols),
        coordinate_advice(.cell, *.rows, *.cols)
    )]
    OutOfBounds { name: &'static str, cell: NamedCell, rows: usize, cols: usize },
    #[error("The start at {0} is a wall, a door or a shut gate.")]
    StartOnWall(NamedCell),
}

fn describe_size(cell: &NamedCell, rows: usize, cols: usize) -> String {
    cell.notation.coordinates().reorder([format!("{rows} rows"), format!("{cols} columns")]).join(" by ")
}

fn coordinate_advice(cell: &NamedCell, rows: usize, cols: usize) -> String {
    let coordinates = cell.notation.coordinates();
    if cell.cell.is_within(cols, rows) {
        format!("Are they swapped? A cell is {coordinates}, not {}.", coordinates.swapped())
    } else {
        format!("A cell is {coordinates}, counted from 0.")
    }
}
