//! All that a request says of a level besides its tiles.

use super::layout::Layout;
use super::moves::{Diagonal, Move};
use super::tile::Role;
use crate::maze::cell::Cell;
use crate::maze::definition::{MazeError, check_inside};

#[derive(Clone, Debug)]
pub struct Setup {
    /// Without one, the level begins at its [`Role::Start`].
    pub start: Option<Cell>,
    /// The only exit. Without one, every [`Role::Exit`] is an exit.
    pub goal: Option<Cell>,
    /// A count for each of the layout's items.
    pub inventory: Vec<u32>,
    pub diagonal: Diagonal,
    /// A diagonal move costs this many times what a straight one does.
    pub diagonal_cost: f64,
}

/// All that decides where a move leads and what it costs.
pub trait Geometry {
    fn layout(&self) -> &Layout;
    fn setup(&self) -> &Setup;
}

impl Setup {
    /// The indices of the start and the goal, where they are given.
    ///
    /// # Errors
    ///
    /// If one lies outside the grid.
    pub(super) fn ends(&self, layout: &Layout) -> Result<[Option<usize>; 2], MazeError> {
        let index_of = |name, cell: Option<Cell>| {
            let checked =
                |cell| check_inside(name, cell, layout.rows(), layout.cols()).map(|()| layout.index(cell));
            cell.map(checked).transpose()
        };
        Ok([index_of("start", self.start)?, index_of("goal", self.goal)?])
    }

    /// Whether the player can be on such a cell with nothing picked up and nothing spent.
    pub(super) fn can_stand_on(&self, role: Role) -> bool {
        match role {
            Role::Wall | Role::Spends(_) => false,
            Role::Needs(item) => self.inventory[item.index()] > 0,
            _ => true,
        }
    }

    #[inline]
    pub fn cost_factor(&self, way: Move) -> f64 {
        if way.is_diagonal() { self.diagonal_cost } else { 1.0 }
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
