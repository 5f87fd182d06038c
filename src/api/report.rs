//! The problem that a client gets for each error: its code, and the field and the cell at fault.

use super::call::Limits;
use super::caller::Caller;
use super::error::Error;
use super::fields::GRID;
use super::options::OptionError;
use super::problem::{Code, Problem};
use super::wording;
use crate::budget::Stop;
use crate::input::{InputError, MapError, PictureError};
use crate::maze::{GridError, MazeError, NamedCell};

/// A code, and the field and the cell at fault.
type Blame<'a> = (Code, Option<&'a str>, Option<NamedCell>);

impl Error {
    pub fn to_problem(&self, caller: Caller, limits: Limits) -> Problem {
        if let Self::WithSymbols { error, symbols } = self {
            return error.to_problem(caller, limits).with_symbols(symbols.clone());
        }
        let (code, field, cell) = blame(self);
        let problem =
            Problem::new(code, wording::detail(self, caller, limits)).with_field(field).with_cell(cell);
        match self {
            Self::Input(error) => problem.with_text_line(error.text_line()),
            _ => problem,
        }
    }

    pub fn code(&self) -> Code {
        blame(self).0
    }
}

fn blame(error: &Error) -> Blame<'_> {
    match error {
        Error::Option(error @ OptionError::Conflict { .. }) => {
            (Code::ConflictingOptions, Some(error.field_name()), None)
        }
        Error::Option(error) => invalid(error.field_name()),
        Error::Form(_) => (Code::MalformedBody, None, None),
        Error::Input(error) => blame_input(error),
        Error::Maze(error) => blame_maze(error),
        Error::Stopped { stop, .. } => blame_stop(*stop),
        Error::GoalWithAllKeys => (Code::ConflictingOptions, Some("goal"), None),
        Error::GoalAmongExits => invalid("goal"),
        Error::KeyInWall(key) => (Code::InvalidField, Some("in_walls"), Some(*key)),
        Error::PictureTooLarge => in_grid(Code::GridTooLarge, None),
        Error::NoRouteGiven | Error::Directions(_) => invalid("directions"),
        Error::TwoRoutesGiven(_, second) => (Code::ConflictingOptions, Some(second), None),
        Error::Path(_) | Error::PathFromElsewhere { .. } => invalid("path"),
        Error::RepeatedId => invalid("id"),
        Error::BatchTooLong { .. } => (Code::BodyTooLarge, None, None),
        Error::WithSymbols { error, .. } => blame(error),
    }
}

fn invalid(field: &str) -> Blame<'_> {
    (Code::InvalidField, Some(field), None)
}

fn in_grid(code: Code, cell: Option<NamedCell>) -> Blame<'static> {
    (code, Some(GRID), cell)
}

fn blame_input(error: &InputError) -> Blame<'_> {
    match error {
        InputError::AtLine { error, .. }
        | InputError::Advised { error, .. }
        | InputError::InFile { error, .. } => blame_input(error),
        InputError::Stopped(stop) => blame_stop(*stop),
        InputError::Malformed(_) => (Code::MalformedBody, None, None),
        InputError::Map(error) => blame_map(error),
        InputError::Legend(_) | InputError::Picture(PictureError::UnusedKey { .. }) => invalid("legend"),
        InputError::Picture(PictureError::UnknownColours { cell, .. })
        | InputError::BadCell { cell, .. }
        | InputError::EmptyCell { cell, .. }
        | InputError::UnevenIndent { first_cell: cell, .. }
        | InputError::LoneLetter { cell, .. } => in_grid(Code::UnknownSymbol, Some(*cell)),
        InputError::Picture(_) => invalid("read_as"),
        InputError::PortalEnds { cell, .. } | InputError::Landings { cell, .. } => {
            (Code::InvalidField, Some("legend"), Some(*cell))
        }
        InputError::UnknownItem { .. } | InputError::RepeatedItem(_) => invalid("inventory"),
        InputError::Grid(GridError::Empty) => in_grid(Code::EmptyGrid, None),
        InputError::Grid(GridError::TooLarge { .. }) => in_grid(Code::GridTooLarge, None),
        InputError::LongValue { name } => invalid(name),
        InputError::PackedTileNumbers => invalid(GRID),
        InputError::RowType { cell, .. } | InputError::CellType { cell, .. } => {
            in_grid(Code::InvalidField, Some(*cell))
        }
        InputError::Ragged(ragged) | InputError::ShortWall(ragged) => {
            in_grid(Code::RaggedGrid, Some(ragged.cell()))
        }
        InputError::RaggedUnderSizeLine(ragged) => in_grid(Code::SizeMismatch, Some(ragged.cell())),
        InputError::SizeLine { .. } => in_grid(Code::SizeMismatch, None),
        InputError::Counting(_) | InputError::Drawing(_) | InputError::DrawingIsLevel { .. } => {
            in_grid(Code::UnknownSymbol, None)
        }
    }
}

fn blame_map(error: &MapError) -> Blame<'static> {
    match error {
        MapError::MissingFile { .. } | MapError::Misfit { .. } | MapError::TwoProperties { .. } => {
            invalid("legend")
        }
        MapError::InWall { cell, .. } => (Code::InvalidField, Some("in_walls"), Some(*cell)),
        MapError::Crowded { cell, .. } | MapError::Fence([cell, _]) => {
            in_grid(Code::InvalidField, Some(*cell))
        }
        MapError::ThinDoor { cell, .. } | MapError::DoorInParts { cell, .. } => {
            in_grid(Code::InvalidField, cell.in_grid)
        }
        MapError::OffTheMap { .. } => in_grid(Code::OutOfBounds, None),
        MapError::TooManyCells { .. } | MapError::TooManyKinds { .. } => in_grid(Code::GridTooLarge, None),
        MapError::Orientation(_) | MapError::Slanted(_) => in_grid(Code::InvalidField, None),
    }
}

fn blame_maze(error: &MazeError) -> Blame<'static> {
    match *error {
        MazeError::MissingStart(..) => in_grid(Code::MissingStart, None),
        MazeError::MultipleStarts { second, .. } => in_grid(Code::MultipleStarts, Some(second)),
        MazeError::MissingExit(..) | MazeError::NoExitToMap(_) => in_grid(Code::MissingExit, None),
        MazeError::IceInMap(ice) => in_grid(Code::InvalidField, Some(ice)),
        MazeError::OutOfBounds { name, cell, .. } => (Code::OutOfBounds, Some(name), Some(cell)),
        MazeError::StartOnWall(start) => (Code::StartOnWall, Some("start"), Some(start)),
    }
}

fn blame_stop(stop: Stop) -> Blame<'static> {
    let code = match stop {
        Stop::Timeout => Code::SolveTimeout,
        Stop::TooComplex => Code::TooComplex,
        Stop::NoMemoryFree | Stop::Cancelled | Stop::NeedsWorker => Code::Overloaded,
    };
    (code, None, None)
}
