//! A solution as JSON, text or SVG.

mod echo;
mod json;
mod path;
mod sheet;
mod summary;
mod svg;
mod text;

pub use echo::request;
pub use json::json;
#[cfg(test)]
pub use json::{BreakWallAnswer, KeysAnswer};
pub use svg::{MOST_SVG_CELLS, svg};
pub use text::text;

use crate::maze::{Budget, Cell, Event, Grid, Route, Stop, break_wall, keys};

pub struct Reply {
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

pub enum Solution {
    Keys(keys::Maze, keys::Outcome),
    BreakWall(break_wall::Maze, break_wall::Outcome),
}

type Events<'a> = Box<dyn Iterator<Item = Event> + 'a>;

impl Solution {
    fn grid(&self) -> &Grid {
        match self {
            Self::Keys(maze, _) => maze.grid(),
            Self::BreakWall(maze, _) => maze.grid(),
        }
    }

    fn start(&self) -> Cell {
        match self {
            Self::Keys(maze, _) => maze.start(),
            Self::BreakWall(maze, _) => maze.start(),
        }
    }

    fn is_exit(&self, cell: Cell) -> bool {
        match self {
            Self::Keys(maze, _) => maze.is_exit(cell),
            Self::BreakWall(maze, _) => cell == maze.goal(),
        }
    }

    /// A grid's symbol in the terms of both puzzles: `#`, `.` or a letter.
    fn terrain(&self, symbol: u8) -> u8 {
        match self {
            Self::Keys(..) if symbol == b'#' || symbol.is_ascii_alphabetic() => symbol,
            Self::BreakWall(..) if break_wall::is_wall(symbol) => b'#',
            _ => b'.',
        }
    }

    fn moves(&self) -> Option<usize> {
        match self {
            Self::Keys(_, keys::Outcome::Found(route)) => Some(route.moves.len()),
            Self::BreakWall(_, break_wall::Outcome::Found(found)) => Some(found.moves),
            _ => None,
        }
    }

    /// As each puzzle's judge counts it: moves for keys, cells for break-wall.
    fn distance(&self) -> i64 {
        self.moves().map_or(-1, |moves| moves as i64 + i64::from(matches!(self, Self::BreakWall(..))))
    }

    fn route(&self) -> Option<&Route> {
        match self {
            Self::Keys(_, keys::Outcome::Found(route)) => Some(route),
            Self::BreakWall(_, break_wall::Outcome::Found(found)) => found.route.as_ref(),
            _ => None,
        }
    }

    fn events<'a>(&'a self, route: &'a Route, budget: &'a Budget) -> Result<Events<'a>, Stop> {
        Ok(match self {
            Self::Keys(maze, _) => Box::new(maze.events(route, budget)?),
            Self::BreakWall(maze, _) => Box::new(maze.events(route)),
        })
    }
}
