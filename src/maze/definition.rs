//! A maze: a grid with a start, a way to end, an inventory, and its rules for diagonals and turns.

use std::iter;

use super::error::MazeError;
use super::features::{Features, features};
use super::grid::Grid;
use super::item::{Bundle, Item, ItemSet};
use super::moves::{Diagonal, Heading, Move};
use super::preset::Preset;
use super::setup::{Goal, Setup};
use super::tile::Tile;
use crate::budget::{Budget, Stop};

/// A maze that exists is valid, so the engines check nothing again.
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    setup: Setup,
    start: usize,
    exits: Exits,
    target_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exits {
    None,
    One(usize),
    /// The grid marks several.
    Marked,
}

impl Maze {
    /// # Errors
    ///
    /// - The start or the goal lies outside the grid.
    /// - No start is given, and the grid marks none or several.
    /// - The start is a wall, a door that spends, a shut gate, or a door whose items are not in the inventory.
    /// - The goal is [`Goal::AnyExit`], and the grid has no exit and no target.
    pub fn new(grid: Grid, setup: Setup) -> Result<Self, MazeError> {
        setup.check_ends(&grid)?;
        let start = match setup.start {
            Some(start) => grid.index(start),
            None => marked_start(&grid, setup.preset)?,
        };
        if !setup.can_stand_on(grid.tile_at(start), &grid) {
            return Err(MazeError::StartOnWall(grid.name(grid.cell(start))));
        }
        let maze = Self::starting_at(start, grid, setup);
        if maze.goal() == Goal::AnyExit && !maze.has_exit() && maze.target_count == 0 {
            return Err(MazeError::MissingExit(maze.preset(), maze.grid.coordinates()));
        }
        Ok(maze)
    }

    /// Makes a maze of parts that the caller knows to fit.
    pub(super) fn starting_at(start: usize, grid: Grid, setup: Setup) -> Self {
        let exits = match setup.goal {
            Goal::AnyExit => match grid.find(|tile| tile.is_exit).take(2).collect::<Vec<_>>()[..] {
                [] => Exits::None,
                [only] => Exits::One(only),
                _ => Exits::Marked,
            },
            Goal::Cell(goal) => Exits::One(grid.index(goal)),
            Goal::AllKeys | Goal::Never => Exits::None,
        };
        let target_count = grid.count(|tile| tile.is_target);
        Self { grid, setup, start, exits, target_count }
    }

    /// Returns the same maze with a pickup that gives nothing.
    pub fn without_pickup(&self, index: usize, budget: &Budget) -> Result<Self, Stop> {
        let grid =
            self.grid.changed(iter::once(index), |tile| Tile { gives: Bundle::EMPTY, ..tile }, budget)?;
        Ok(Self::starting_at(self.start, grid, self.setup.clone()))
    }

    /// Returns the same maze with an item gone from the inventory and from every pickup. The start stays valid.
    pub fn without_item(&self, item: Item, budget: &Budget) -> Result<Self, Stop> {
        let pickups = self.grid.find(|tile| tile.gives.contains(item));
        let others = ItemSet::ALL - Bundle::one(item).items;
        let grid =
            self.grid.changed(pickups, |tile| Tile { gives: tile.gives.only(others), ..tile }, budget)?;
        let mut setup = self.setup.clone();
        setup.inventory[item.index()] = 0;
        Ok(Self::starting_at(self.start, grid, setup))
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn preset(&self) -> Preset {
        self.setup.preset
    }

    #[inline]
    pub fn goal(&self) -> Goal {
        self.setup.goal
    }

    #[inline]
    pub fn start(&self) -> usize {
        self.start
    }

    #[inline]
    pub fn has_exit(&self) -> bool {
        self.exits != Exits::None
    }

    /// The exit, if there is just one.
    pub fn only_exit(&self) -> Option<usize> {
        if let Exits::One(exit) = self.exits { Some(exit) } else { None }
    }

    #[inline]
    pub fn is_exit(&self, index: usize) -> bool {
        match self.exits {
            Exits::None => false,
            Exits::One(exit) => index == exit,
            Exits::Marked => self.grid.tile_at(index).is_exit,
        }
    }

    /// Returns the exits in reading order.
    pub fn exits(&self) -> impl Iterator<Item = usize> + Clone {
        let marked = (self.exits == Exits::Marked).then(|| self.grid.find(|tile| tile.is_exit));
        self.only_exit().into_iter().chain(marked.into_iter().flatten())
    }

    /// Returns the targets in reading order.
    pub fn targets(&self) -> impl Iterator<Item = usize> + Clone {
        self.grid.find(|tile| tile.is_target)
    }

    pub fn target_count(&self) -> usize {
        self.target_count
    }

    /// How many of the item the player starts with.
    pub fn inventory(&self, item: Item) -> u64 {
        self.setup.inventory[item.index()]
    }

    /// The parts of the rules that its tiles and its setup use.
    pub fn features(&self) -> Features {
        let mut features = self.grid.features();
        features.set(Features::DIAGONALS, self.setup.diagonal != Diagonal::Never);
        features.set(Features::EXPENSIVE_DIAGONALS, !self.setup.has_even_moves());
        features.set(Features::SEVERAL_EXITS, self.exits == Exits::Marked);
        features.set(Features::ALL_KEYS, self.goal() == Goal::AllKeys);
        features.set(Features::FEWEST_SPENT, self.preset() == Preset::BreakWall);
        features
            .set(Features::LOCKED_START, !self.setup.holds(self.grid.tile_at(self.start).needs, &self.grid));
        features.set(Features::TURNS, self.setup.turn_cost > 0.0);
        if features.intersects(features![ICE, WARPS]) {
            features.set(Features::ICE_AT_DOORS, features.contains(Features::ICE) && self.has_ice_at_doors());
            features.set(Features::SLIDING_END, self.may_end_sliding());
        }
        features
    }

    fn has_ice_at_doors(&self) -> bool {
        let grid = &self.grid;
        let is_ice = |cell| grid.contains(cell) && grid.tile(cell).is_ice;
        let directions = &Move::ALL[..self.setup.direction_count()];
        let mut doors = grid.find(Tile::is_door).map(|index| grid.cell(index));
        doors.any(|door| directions.iter().any(|&direction| is_ice(door.neighbour(direction))))
    }

    fn may_end_sliding(&self) -> bool {
        let is_start_forced =
            matches!(self.setup.heading, Heading::Sliding(_)) || self.grid.tile_at(self.start).is_warp();
        let has_slippery_target =
            self.grid.tiles().any(|tile| tile.is_target && (tile.is_ice || tile.is_warp()));
        !self.has_exit() && self.goal() != Goal::Never && (is_start_forced || has_slippery_target)
    }
}

/// Returns the index of the one cell that the grid marks as its start.
///
/// # Errors
///
/// If it marks none, or several.
pub fn marked_start(grid: &Grid, preset: Preset) -> Result<usize, MazeError> {
    let mut starts = grid.find(|tile| tile.is_start);
    match (starts.next(), starts.next()) {
        (None, _) => Err(MazeError::MissingStart(preset, grid.coordinates())),
        (Some(only), None) => Ok(only),
        (Some(first), Some(second)) => {
            let [first, second] = [first, second].map(|index| grid.name(grid.cell(index)));
            let is_binary = grid.bytes_if(|byte, _| matches!(byte, b'0' | b'1')).is_some();
            Err(MazeError::MultipleStarts { preset, first, second, is_binary })
        }
    }
}
