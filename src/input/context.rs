//! What every reader needs, and what every reader gives.

use crate::budget::Budget;
use crate::maze::{Grid, Puzzle};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub puzzle: Puzzle,
    pub max_cells: usize,
    pub budget: &'a Budget<'a>,
}

impl Context<'_> {
    /// A request for messages to show.
    pub fn example(self) -> &'static str {
        self.puzzle.vocabulary().example
    }
}

pub struct Parsed {
    pub grid: Grid,
    /// The options that stood beside the cells, as in a judge's size line. Each is a name and a value in JSON.
    pub options: Vec<(&'static str, String)>,
}

impl From<Grid> for Parsed {
    fn from(grid: Grid) -> Self {
        Self { grid, options: Vec::new() }
    }
}
