//! What every reader needs, and what every reader gives.

use super::error::InputError;
use super::found::Found;
use super::raw_grid::RawGrid;
use super::warning::Warning;
use crate::budget::Budget;
use crate::maze::{GridError, Vocabulary};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub vocabulary: &'static Vocabulary,
    pub max_cells: usize,
    pub budget: &'a Budget<'a>,
    /// The grid is read only for the list of its symbols, so none of them is unknown.
    pub is_survey: bool,
    /// The body did not come through curl, so its line breaks are as they were saved.
    pub is_local_file: bool,
}

impl Context<'_> {
    pub fn surveying(self) -> Self {
        Self { is_survey: true, ..self }
    }

    /// A request for messages to show.
    pub fn example(self) -> &'static str {
        self.vocabulary.example
    }

    /// How many cells a grid of a declared size has.
    ///
    /// # Errors
    ///
    /// If it has none, or too many.
    pub fn cell_count(self, rows: usize, cols: usize) -> Result<usize, GridError> {
        match rows.saturating_mul(cols) {
            0 => Err(GridError::Empty),
            count if count > self.max_cells => Err(GridError::TooLarge { max_cells: self.max_cells }),
            count => Ok(count),
        }
    }

    /// Tries one way to read a grid. The outer error is a limit, which ends the request. After the inner one another
    /// way may be tried, so the memory is refunded.
    pub fn attempt(
        self,
        read: impl FnOnce() -> Result<Parsed, InputError>,
    ) -> Result<Result<Parsed, InputError>, InputError> {
        let bytes_before = self.budget.bytes_held();
        match read() {
            Err(error) if error.is_limit() => Err(error),
            Err(error) => {
                self.budget.refund(self.budget.bytes_held() - bytes_before);
                Ok(Err(error))
            }
            parsed => Ok(parsed),
        }
    }
}

#[derive(Default)]
pub struct Parsed {
    pub grid: RawGrid,
    /// The breaks that stood beside the cells, as in a judge's size line. It is a number in JSON.
    pub max_breaks: Option<String>,
    pub warnings: Vec<Warning>,
    /// Only for an infinite Tiled map: the map's row and column of the grid's first cell.
    pub origin: Option<[i64; 2]>,
}

impl From<RawGrid> for Parsed {
    fn from(grid: RawGrid) -> Self {
        Self { grid, ..Self::default() }
    }
}

/// A survey needs no cells.
impl From<Found> for Parsed {
    fn from(found: Found) -> Self {
        RawGrid { found, ..RawGrid::default() }.into()
    }
}
