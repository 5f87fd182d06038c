//! What every reader needs, and what every reader gives.

use super::error::InputError;
use super::files::Files;
use super::found::Found;
use super::hints::Hints;
use super::raw_grid::RawGrid;
use crate::budget::Budget;
use crate::maze::{Cell, GridError, NamedCell, Tile, Vocabulary};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub vocabulary: &'static Vocabulary,
    pub max_cells: usize,
    pub budget: &'a Budget<'a>,
    /// The grid is read only for the list of its symbols, so none of them is unknown.
    pub is_survey: bool,
    /// The text is a whole HTTP body, from which `curl -d` may have stripped the line breaks.
    pub may_lack_line_breaks: bool,
    pub files: &'a dyn Files,
    pub hints: Hints<'a>,
}

impl<'a> Context<'a> {
    /// Returns the same context with its memory charged to a scope.
    pub fn within(self, scope: &'a Budget<'a>) -> Self {
        Self { budget: scope, ..self }
    }

    pub fn surveying(self) -> Self {
        Self { is_survey: true, ..self }
    }

    /// A request for messages to show.
    pub fn example(self) -> &'static str {
        self.vocabulary.example
    }

    /// The cell as an error should name it.
    pub fn name(self, cell: Cell) -> NamedCell {
        self.hints.coordinates.name(cell)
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
    /// way may be tried, so the memory is given back.
    pub fn attempt(
        self,
        read: impl FnOnce(Context) -> Result<Parsed, InputError>,
    ) -> Result<Result<Parsed, InputError>, InputError> {
        let scope = self.budget.scope();
        match read(self.within(&scope)) {
            Err(error) if error.is_limit() => Err(error),
            Err(error) => Ok(Err(error)),
            parsed => {
                self.budget.keep(scope);
                Ok(parsed)
            }
        }
    }
}

#[derive(Default)]
pub struct Parsed {
    pub grid: RawGrid,
    /// The breaks that stood beside the cells, as in a judge's size line. It is a number in JSON.
    pub max_breaks: Option<String>,
    /// Only for an infinite Tiled map: the map's row and column of the grid's first cell.
    pub origin: Option<[i64; 2]>,
    /// Only for a picture that was read by squares or rooms.
    pub picture: Option<Placement>,
    /// It is a Moving AI map whose published lengths assume diagonal moves.
    pub is_octile: bool,
    pub walled_in: WalledIn,
}

/// Where a grid begins in its picture, and how large a cell is, in pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    pub left: f64,
    pub top: f64,
    pub cell_width: f64,
    pub cell_height: f64,
}

/// The first thing of each kind that a Tiled map has in a wall that stays shut. The grid has only the wall.
#[derive(Default)]
pub struct WalledIn {
    pub start: Option<NamedCell>,
    pub exit: Option<NamedCell>,
    pub target: Option<NamedCell>,
    pub pickup: Option<NamedCell>,
}

impl WalledIn {
    pub fn add(&mut self, tile: Tile, cell: NamedCell) {
        let kinds = [
            (tile.is_start, &mut self.start),
            (tile.is_exit, &mut self.exit),
            (tile.is_target, &mut self.target),
            (!tile.gives.is_empty(), &mut self.pickup),
        ];
        for (_, first) in kinds.into_iter().filter(|(is_of_kind, _)| *is_of_kind) {
            first.get_or_insert(cell);
        }
    }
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
