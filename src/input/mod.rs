//! From a query and a body, in any form, to a grid and its options.
//!
//! Every form puts its cells through the one [`builder::Builder`]. Nothing is guessed: what can be read in two
//! ways is refused.

mod builder;
mod encoding;
mod json;
mod legend;
mod lines;
mod mistakes;
mod options;
mod scanner;
mod size_line;
#[cfg(test)]
mod tests;
mod text;

#[cfg(test)]
pub use options::Field;
pub use options::{Format, Objective, Options};

use crate::maze::{Budget, Grid, break_wall, keys};
use crate::problem::{Code, Failure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Keys,
    BreakWall,
}

impl Puzzle {
    #[inline]
    fn is_symbol(self, byte: u8) -> bool {
        match self {
            Self::Keys => keys::is_symbol(byte),
            Self::BreakWall => break_wall::is_symbol(byte),
        }
    }

    fn symbols(self) -> &'static str {
        match self {
            Self::Keys => ". # 0 @ 1 a-z A-Z",
            Self::BreakWall => "0 1 . #",
        }
    }

    /// A request to show in messages.
    fn example(self) -> &'static str {
        match self {
            Self::Keys => r#"{"grid": ["0.a", ".A1"]}"#,
            Self::BreakWall => r#"{"grid": [[0,1],[0,0]], "max_breaks": 1}"#,
        }
    }
}

#[derive(Debug)]
pub struct Request {
    pub grid: Grid,
    pub options: Options,
}

/// What every reader needs.
#[derive(Clone, Copy)]
struct Context<'a> {
    puzzle: Puzzle,
    max_cells: usize,
    budget: &'a Budget<'a>,
}

pub fn read(
    puzzle: Puzzle,
    query: &str,
    body: &[u8],
    max_cells: usize,
    budget: &Budget,
) -> Result<Request, Failure> {
    let context = Context { puzzle, max_cells, budget };
    let mut options = Options::from_query(query, context)?;
    let body = encoding::decode(body, budget)?;
    let grid = match body.trim_start().as_bytes().first() {
        Some(b'{') => json::read_request(&body, &mut options, context)?,
        Some(b'[') => json::read_grid_alone(&body, &mut options, context)?,
        Some(_) => {
            mistakes::before_reading(&body, puzzle)?;
            text::read(&body, &mut options, context)
                .map_err(|failure| mistakes::explain(failure, &body, puzzle))?
        }
        None => {
            let detail =
                format!("The body is empty. Send the grid as text, or JSON such as {}.", puzzle.example());
            return Err(Code::MalformedBody.because(detail).into());
        }
    };
    Ok(Request { grid, options })
}
