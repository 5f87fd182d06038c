//! A level: a layout with a start, a way to end, an inventory and its rule for diagonals.

use thiserror::Error;

use super::layout::Layout;
use super::moves::Diagonal;
use super::setup::{Geometry, Setup};
use super::tile::{Item, Role};
use crate::budget::{Budget, Stop};
use crate::maze::cell::Cell;
use crate::maze::definition::MazeError;
use crate::maze::notation::NamedCell;

/// Why a layout and its setup make no level.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum LevelError {
    #[error("The level has no start.")]
    MissingStart,
    #[error("There are starts at {first} and at {second}.")]
    MultipleStarts { first: NamedCell, second: NamedCell },
    #[error("The level has no exit and no target.")]
    MissingExit,
    #[error("A map of costs to the exit needs an exit.")]
    NoExitToMap,
    /// The start or the goal is no place to stand.
    #[error(transparent)]
    Misplaced(#[from] MazeError),
}

/// A level that exists is valid, so the engines check nothing again.
#[derive(Clone, Debug)]
pub struct Level {
    layout: Layout,
    setup: Setup,
    start: usize,
    goal: Option<usize>,
    has_exit: bool,
    target_count: usize,
}

impl Level {
    /// # Errors
    ///
    /// - The start or the goal lies outside the grid.
    /// - No start is given, and the grid marks none or several.
    /// - The start is a wall, a door that spends, or a door whose item is not in the inventory.
    /// - There is no goal, exit or target.
    pub fn new(layout: Layout, setup: Setup) -> Result<Self, LevelError> {
        let [start, goal] = setup.ends(&layout)?;
        let start = start.map_or_else(|| marked_start(&layout), Ok)?;
        if !setup.can_stand_on(layout.role(start)) {
            return Err(MazeError::StartOnWall(layout.name(layout.cell(start))).into());
        }
        let has_exit = goal.is_some() || layout.find(Role::Exit).next().is_some();
        let target_count = layout.find(Role::Target).count();
        if !has_exit && target_count == 0 {
            return Err(LevelError::MissingExit);
        }
        Ok(Self { layout, setup, start, goal, has_exit, target_count })
    }

    /// The same level with another start and inventory, and the `used` cells used up. Something must be left to do.
    pub(super) fn changed(
        &self,
        start: Cell,
        inventory: Vec<u32>,
        used: impl Iterator<Item = usize>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let setup = Setup { start: Some(start), inventory, ..self.setup };
        Ok(Self::new(self.layout.used_up(used, budget)?, setup).expect("a legal play leaves a valid level"))
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// Without an exit, the level ends on its last target.
    pub fn has_exit(&self) -> bool {
        self.has_exit
    }

    #[inline]
    pub fn is_exit(&self, index: usize) -> bool {
        match self.goal {
            Some(goal) => index == goal,
            None => self.layout.role(index) == Role::Exit,
        }
    }

    /// In reading order.
    pub fn exits(&self) -> impl Iterator<Item = usize> + Clone {
        let marked = self.goal.is_none().then(|| self.layout.find(Role::Exit));
        self.goal.into_iter().chain(marked.into_iter().flatten())
    }

    pub fn target_count(&self) -> usize {
        self.target_count
    }

    /// How many of the item the player starts with.
    pub fn inventory(&self, item: Item) -> u32 {
        self.setup.inventory[item.index()]
    }

    pub fn diagonal(&self) -> Diagonal {
        self.setup.diagonal
    }

    pub fn diagonal_cost(&self) -> f64 {
        self.setup.diagonal_cost
    }
}

impl Geometry for Level {
    #[inline]
    fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    fn setup(&self) -> &Setup {
        &self.setup
    }
}

fn marked_start(layout: &Layout) -> Result<usize, LevelError> {
    let mut starts = layout.find(Role::Start);
    match (starts.next(), starts.next()) {
        (None, _) => Err(LevelError::MissingStart),
        (Some(only), None) => Ok(only),
        (Some(first), Some(second)) => {
            let [first, second] = [first, second].map(|index| layout.name(layout.cell(index)));
            Err(LevelError::MultipleStarts { first, second })
        }
    }
}
