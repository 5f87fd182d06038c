//! A maze: a grid with a start, a goal and an allowance of breaks.

use thiserror::Error;

use super::cell::Cell;
use super::grid::Grid;
use super::key::KeySet;
use super::notation::NamedCell;
use super::tile::Tile;

/// What ends a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Standing on any of the grid's exits.
    AnyExit,
    Cell(Cell),
    /// Holding every key that lies in the grid.
    AllKeys,
}

/// Why a grid and its options make no maze.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum MazeError {
    #[error("The grid has no start.")]
    MissingStart,
    /// `is_binary` is [`Grid::is_binary`].
    #[error("There are starts at {first} and at {second}.")]
    MultipleStarts { first: NamedCell, second: NamedCell, is_binary: bool },
    #[error("The grid has no exit.")]
    MissingExit,
    /// `name` is "start" or "goal".
    #[error(
        "The {name} {cell} lies outside the grid of {rows} rows by {cols} columns. {}",
        coordinate_advice(*.cell, *.rows, *.cols)
    )]
    OutOfBounds { name: &'static str, cell: Cell, rows: usize, cols: usize },
    #[error("The start at {0} is a wall or a door.")]
    StartOnWall(NamedCell),
}

fn coordinate_advice(cell: Cell, rows: usize, cols: usize) -> &'static str {
    if cell.col < rows && cell.row < cols {
        "Are they swapped? A cell is [row, col], not [x, y]."
    } else {
        "A cell is [row, col], counted from 0."
    }
}

/// A maze that exists is valid, so the engines check nothing again.
#[derive(Clone, Debug)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goal: Goal,
    max_breaks: u32,
    keys: KeySet,
}

impl Maze {
    /// Without `start`, the maze begins at the grid's one [`Tile::Start`].
    ///
    /// # Errors
    ///
    /// - The start or the goal lies outside the grid.
    /// - The start is a wall or a door.
    /// - No start is given, and the grid marks none or several.
    /// - The goal is [`Goal::AnyExit`], and the grid has no exit.
    pub fn new(grid: Grid, start: Option<Cell>, goal: Goal, max_breaks: u32) -> Result<Self, MazeError> {
        let start = start.map_or_else(|| marked_start(&grid), Ok)?;
        check_inside("start", start, grid.rows(), grid.cols())?;
        if let Goal::Cell(goal) = goal {
            check_inside("goal", goal, grid.rows(), grid.cols())?;
        }
        if matches!(grid.tile(start), Tile::Wall | Tile::BreakableWall | Tile::Door(_)) {
            return Err(MazeError::StartOnWall(grid.name(start)));
        }
        if goal == Goal::AnyExit && grid.find(Tile::Exit, 1).is_empty() {
            return Err(MazeError::MissingExit);
        }
        let keys = keys_in(&grid);
        Ok(Self { grid, start, goal, max_breaks, keys })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn max_breaks(&self) -> u32 {
        self.max_breaks
    }

    /// The keys that lie in the grid.
    pub fn keys(&self) -> KeySet {
        self.keys
    }

    /// Whether standing on `cell` ends the maze.
    #[inline]
    pub fn is_exit(&self, cell: Cell) -> bool {
        match self.goal {
            Goal::AnyExit => self.grid.tile(cell) == Tile::Exit,
            Goal::Cell(goal) => cell == goal,
            Goal::AllKeys => false,
        }
    }
}

/// The grid's one [`Tile::Start`].
///
/// # Errors
///
/// If it has none, or several.
pub fn marked_start(grid: &Grid) -> Result<Cell, MazeError> {
    match grid.find(Tile::Start, 2)[..] {
        [] => Err(MazeError::MissingStart),
        [only] => Ok(only),
        [first, second, ..] => Err(MazeError::MultipleStarts {
            first: grid.name(first),
            second: grid.name(second),
            is_binary: grid.is_binary(),
        }),
    }
}

pub fn check_inside(name: &'static str, cell: Cell, rows: usize, cols: usize) -> Result<(), MazeError> {
    if cell.is_within(rows, cols) { Ok(()) } else { Err(MazeError::OutOfBounds { name, cell, rows, cols }) }
}

fn keys_in(grid: &Grid) -> KeySet {
    if !grid.vocabulary().has_keys {
        return KeySet::EMPTY;
    }
    let key = |tile| if let Tile::Key(key) = tile { Some(key) } else { None };
    grid.distinct_tiles().filter_map(key).collect()
}
