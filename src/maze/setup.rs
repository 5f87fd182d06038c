//! All that a request says of a maze besides its tiles.

use super::cell::Cell;
use super::error::MazeError;
use super::grid::Grid;
use super::moves::{Diagonal, Move};
use super::preset::Preset;
use super::tile::Tile;

#[derive(Clone, Debug)]
pub struct Setup {
    pub preset: Preset,
    /// Without one, the maze begins on the tile that is marked as its start.
    pub start: Option<Cell>,
    pub goal: Goal,
    /// A count for each of the grid's items.
    pub inventory: Vec<u32>,
    pub diagonal: Diagonal,
    /// A diagonal move costs this many times what a straight one does.
    pub diagonal_cost: f64,
}

/// What ends a maze, once every target has been visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Standing on any of the grid's exits. If it has none, the last target ends it.
    AnyExit,
    /// Standing on this cell.
    Cell(Cell),
    /// Holding every key that lies in the grid.
    AllKeys,
    /// Nothing does, as in a distance map.
    Never,
}

impl Setup {
    /// Returns the setup of a preset's own grid when a request says nothing more.
    pub fn new(preset: Preset) -> Self {
        Self {
            preset,
            start: None,
            goal: Goal::AnyExit,
            inventory: vec![0; preset.palette().item_names.len()],
            diagonal: Diagonal::Never,
            diagonal_cost: 1.0,
        }
    }

    /// The cell that is given as the goal, if one is.
    pub fn goal_cell(&self) -> Option<Cell> {
        if let Goal::Cell(cell) = self.goal { Some(cell) } else { None }
    }

    /// # Errors
    ///
    /// If the start or the goal lies outside the grid.
    pub(super) fn check_ends(&self, grid: &Grid) -> Result<(), MazeError> {
        for (name, cell) in [("start", self.start), ("goal", self.goal_cell())] {
            if let Some(cell) = cell.filter(|&cell| !grid.contains(cell)) {
                return Err(MazeError::OutOfBounds { name, cell, rows: grid.rows(), cols: grid.cols() });
            }
        }
        Ok(())
    }

    /// Whether the player can be on such a tile with nothing picked up and nothing spent.
    pub(super) fn can_stand_on(&self, tile: &Tile) -> bool {
        !tile.is_wall
            && tile.spends.is_none()
            && tile.needs.is_none_or(|item| self.inventory[item.index()] > 0)
    }

    /// What a move multiplies the cost of the cell that it enters by.
    #[inline]
    pub fn cost_factor(&self, direction: Move) -> f64 {
        if direction.is_diagonal() { self.diagonal_cost } else { 1.0 }
    }

    /// Whether every move into a cell costs the same.
    pub fn has_even_moves(&self) -> bool {
        self.diagonal == Diagonal::Never || self.diagonal_cost == 1.0
    }

    /// Two costs are equal if they differ by no more than this share. With even moves they are exact integers.
    pub fn tolerance(&self) -> f64 {
        if self.has_even_moves() { 0.0 } else { 1e-9 }
    }
}
