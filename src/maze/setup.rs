//! All that a request says of a maze besides its tiles.

use super::cell::Cell;
use super::error::MazeError;
use super::grid::Grid;
use super::item::Bundle;
use super::moves::{Diagonal, Heading, Move};
use super::preset::Preset;
use super::switch::SwitchSet;
use super::tile::Tile;

#[derive(Clone, Debug)]
pub struct Setup {
    pub preset: Preset,
    /// Without one, the maze begins on the tile that is marked as its start.
    pub start: Option<Cell>,
    pub goal: Goal,
    /// A count for each of the grid's items.
    pub inventory: Vec<u64>,
    pub diagonal: Diagonal,
    /// A diagonal move costs this many times what a straight one does.
    pub diagonal_cost: f64,
    /// What a quarter turn between two moves costs.
    pub turn_cost: f64,
    /// The heading before the first move. Only a maze that is resumed may begin with a slide.
    pub heading: Heading,
    /// Only a maze that is resumed may begin with any.
    pub switches_on: SwitchSet,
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
            turn_cost: 0.0,
            heading: Heading::Any,
            switches_on: SwitchSet::EMPTY,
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
                let cell = grid.coordinates().name(cell);
                return Err(MazeError::OutOfBounds { name, cell, rows: grid.rows(), cols: grid.cols() });
            }
        }
        Ok(())
    }

    /// Whether the player can be on such a tile of the grid with nothing picked up, spent or switched.
    pub(super) fn can_stand_on(&self, tile: &Tile, grid: &Grid) -> bool {
        !tile.is_wall
            && tile.spends.is_empty()
            && !tile.is_shut(self.switches_on)
            && self.holds(tile.needs, grid)
    }

    /// Whether the inventory has all of one of the grid's bundles.
    pub(super) fn holds(&self, bundle: Bundle, grid: &Grid) -> bool {
        grid.amounts(bundle).all(|(item, count)| self.inventory[item.index()] >= count.into())
    }

    /// The heading after a move that is no jump, and that does not begin a slide.
    #[inline]
    pub fn heading_after(&self, direction: Move) -> Heading {
        if self.turn_cost > 0.0 { Heading::Facing(direction) } else { Heading::Any }
    }

    /// How many of [`Move::ALL`], from the first on, lead to a neighbour.
    pub fn direction_count(&self) -> usize {
        if self.diagonal == Diagonal::Never { 4 } else { 8 }
    }

    /// What a move multiplies the cost of the cell that it enters by.
    #[inline]
    pub fn cost_factor(&self, direction: Move) -> f64 {
        if direction.is_diagonal() { self.diagonal_cost } else { 1.0 }
    }

    /// Whether a diagonal move, if there are any, costs what a straight one does.
    pub fn has_even_moves(&self) -> bool {
        self.diagonal == Diagonal::Never || self.diagonal_cost == 1.0
    }

    /// Whether every cost is an integer.
    pub fn has_whole_costs(&self) -> bool {
        let least_turn = if self.diagonal == Diagonal::Never { self.turn_cost } else { self.turn_cost / 2.0 };
        self.has_even_moves() && least_turn.fract() == 0.0
    }

    /// Two costs are equal if they differ by no more than this share.
    pub fn tolerance(&self) -> f64 {
        if self.has_whole_costs() { 0.0 } else { 1e-9 }
    }
}
