//! The one input of every engine: a maze, what is wanted of it, and the summaries that several engines share.

use std::cell::OnceCell;

use super::break_wall::WallMaze;
use super::keys::Board;
use super::movement::MoveTable;
use super::supplies::Supplies;
use super::switches::Engines;
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Maze, Preset, Tile, features};

/// How much a solution says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// What the route costs, or why there is none.
    Distance,
    /// Also the route's moves, or the cells that block it.
    Path,
}

pub struct Problem<'a> {
    pub maze: &'a Maze,
    pub supplies: Supplies,
    /// The features that are left once `supplies` has simplified the tiles.
    pub features: Features,
    pub with_path: bool,
    /// Whether a maze with no route is to be explained.
    pub with_reason: bool,
    pub engines: Engines,
    /// The summaries are charged to this.
    pub budget: Budget<'a>,
    move_table: OnceCell<MoveTable<'a>>,
    board: OnceCell<Option<Board>>,
    wall_maze: OnceCell<Option<WallMaze<'a>>>,
}

impl<'a> Problem<'a> {
    pub fn new(maze: &'a Maze, detail: Detail, engines: Engines, budget: &Budget<'a>) -> Self {
        let supplies = Supplies::new(maze);
        let features = features_with(maze, |tile| supplies.simplify(tile));
        Self {
            maze,
            supplies,
            features,
            with_path: detail == Detail::Path,
            with_reason: true,
            engines,
            budget: budget.scope(),
            move_table: OnceCell::new(),
            board: OnceCell::new(),
            wall_maze: OnceCell::new(),
        }
    }

    /// Whether an engine that finds no route should say which cells can be entered. A level's reason is made from them.
    pub fn wants_entered(&self) -> bool {
        self.with_reason && self.maze.preset() == Preset::Level
    }

    pub fn move_table(&self) -> Result<&MoveTable<'a>, Stop> {
        self.shared(&self.move_table, |budget| {
            MoveTable::new(self.maze, |tile| self.supplies.may_open(tile), budget)
        })
    }

    /// Returns the maze as the engines for keys read it, if it suits them.
    pub fn board(&self) -> Result<Option<&Board>, Stop> {
        self.shared(&self.board, |budget| Board::new(self.maze, &self.supplies, budget)).map(Option::as_ref)
    }

    /// Returns the maze as the engines for break-wall read it, if it suits them.
    pub fn wall_maze(&self) -> Result<Option<&WallMaze<'a>>, Stop> {
        self.shared(&self.wall_maze, |budget| WallMaze::new(self.maze, &self.supplies, budget))
            .map(Option::as_ref)
    }

    /// Makes a summary the first time that it is asked for.
    fn shared<'s, T>(
        &self,
        slot: &'s OnceCell<T>,
        make: impl FnOnce(&Budget) -> Result<T, Stop>,
    ) -> Result<&'s T, Stop> {
        if let Some(made) = slot.get() {
            return Ok(made);
        }
        let scope = self.budget.scope();
        let made = make(&scope)?;
        self.budget.keep(scope);
        Ok(slot.get_or_init(|| made))
    }
}

/// Returns the features that are left once `simplify` has taken some items off the tiles.
pub fn features_with(maze: &Maze, simplify: impl Fn(&Tile) -> Tile) -> Features {
    let of_items = features![PICKUPS, NEEDS, SPENDS, COUNTS, COMBINED, JOINED_DOORS, NEEDED_AND_SPENT];
    let mut features = (maze.features() - of_items) | Features::of_tiles(maze.grid().tiles().map(simplify));
    if !features.intersects(features![NEEDS, SPENDS]) {
        features -= Features::ICE_AT_DOORS;
    }
    features
}
