//! A maze as it stands, for a distance map. Nothing is picked up or spent, and nothing ends it.

use super::definition::Maze;
use super::error::MazeError;
use super::grid::Grid;
use super::item::ItemSet;
use super::setup::{Goal, Setup};

/// Which way the costs of a distance map are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    FromStart,
    ToExit,
}

/// It may have several starts, and needs only the end that its measure names.
#[derive(Debug)]
pub struct StaticMaze {
    maze: Maze,
    measure: Measure,
    /// The start or the goal, if the request gave the one that the measure names.
    given_end: Option<usize>,
}

impl StaticMaze {
    /// # Errors
    ///
    /// - The start or the goal lies outside the grid.
    /// - Costs are from the start, and there is none, or the one that is given counts as a wall.
    /// - Costs are to the exit, and there is none.
    pub fn new(grid: Grid, setup: Setup, measure: Measure) -> Result<Self, MazeError> {
        setup.check_ends(&grid)?;
        let given_end = if measure == Measure::FromStart { setup.start } else { setup.goal_cell() };
        let given_end = given_end.map(|cell| grid.index(cell));
        let first_end = ends(&grid, measure, given_end).next();
        let first_end = match (measure, first_end) {
            (Measure::FromStart, None) => return Err(MazeError::MissingStart(setup.preset)),
            (Measure::FromStart, Some(start)) if !setup.can_stand_on(grid.tile_at(start)) => {
                return Err(MazeError::StartOnWall(grid.name(grid.cell(start))));
            }
            (Measure::ToExit, None) => return Err(MazeError::NoExitToMap),
            (_, Some(end)) => end,
        };
        let maze = Maze::starting_at(first_end, grid, Setup { goal: Goal::Never, ..setup });
        Ok(Self { maze, measure, given_end })
    }

    /// The maze by whose rules moves are made. Its own start means nothing.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The cells at distance 0, in reading order.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        ends(self.grid(), self.measure, self.given_end).filter(|&index| !self.is_wall(index))
    }

    /// Whether the cell is a wall, or a door that counts as one.
    pub fn is_wall(&self, index: usize) -> bool {
        !self.maze.setup().can_stand_on(self.grid().tile_at(index))
    }

    /// The items whose doors are no walls.
    pub fn passable_items(&self) -> ItemSet {
        let passable = self.grid().tiles().filter(|tile| self.maze.setup().can_stand_on(tile));
        passable.filter_map(|tile| tile.needs).collect()
    }
}

/// The starts or the exits.
fn ends(grid: &Grid, measure: Measure, given: Option<usize>) -> impl Iterator<Item = usize> {
    let marked = given.is_none().then(|| {
        grid.find(move |tile| if measure == Measure::FromStart { tile.is_start } else { tile.is_exit })
    });
    given.into_iter().chain(marked.into_iter().flatten())
}
