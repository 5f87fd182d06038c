//! A maze as it stands, for a distance map. Nothing is picked up, spent or switched, and nothing ends it.

use super::definition::Maze;
use super::error::MazeError;
use super::grid::Grid;
use super::setup::{Goal, Setup};
use super::tile::Tile;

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
    /// - The grid has ice.
    /// - Costs are from the start, and there is none, or one counts as a wall.
    /// - Costs are to the exit, and there is none.
    pub fn new(grid: Grid, setup: Setup, measure: Measure) -> Result<Self, MazeError> {
        setup.check_ends(&grid)?;
        let given_end = if measure == Measure::FromStart { setup.start } else { setup.goal_cell() };
        let given_end = given_end.map(|cell| grid.index(cell));
        if let Some(ice) = grid.find(|tile| tile.is_ice).next() {
            return Err(MazeError::IceInMap(grid.name(grid.cell(ice))));
        }
        let is_wall = |&index: &usize| !setup.can_stand_on(grid.tile_at(index), &grid);
        if measure == Measure::FromStart
            && let Some(start) = ends(&grid, measure, given_end).find(is_wall)
        {
            return Err(MazeError::StartOnWall(grid.name(grid.cell(start))));
        }
        let first_end = ends(&grid, measure, given_end).next().ok_or(match measure {
            Measure::FromStart => MazeError::MissingStart(setup.preset, grid.coordinates()),
            Measure::ToExit => MazeError::NoExitToMap(grid.coordinates()),
        })?;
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

    /// Whether the cell is a wall, or a door or a gate that counts as one.
    pub fn is_wall(&self, index: usize) -> bool {
        !self.is_passable(self.grid().tile_at(index))
    }

    pub fn is_passable(&self, tile: &Tile) -> bool {
        self.maze.setup().can_stand_on(tile, self.grid())
    }
}

/// The starts or the exits.
fn ends(grid: &Grid, measure: Measure, given: Option<usize>) -> impl Iterator<Item = usize> {
    let marked = given.is_none().then(|| {
        grid.find(move |tile| if measure == Measure::FromStart { tile.is_start } else { tile.is_exit })
    });
    given.into_iter().chain(marked.into_iter().flatten())
}
