//! Why an operation has no answer, and the error code, field and cell that a client is given for each reason.

use thiserror::Error;

use super::call::Limits;
use super::fields::GRID;
use super::options::OptionError;
use super::problem::{Code, Problem, Symbol};
use crate::budget::Stop;
use crate::input::{InputError, MapError, UnknownMove};
use crate::maze::level::LevelError;
use crate::maze::{Cell, GridError, MazeError};
use crate::output::svg;

#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Maze(#[from] MazeError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("\"all_keys\" ends on the last key, so it takes no \"goal\". Drop one of the two.")]
    GoalWithAllKeys,
    #[error("An SVG shows at most {} cells. Ask for json or text.", svg::MAX_CELLS)]
    PictureTooLarge,
    #[error(
        "There is no route to check. Give \"directions\", such as \"RRD\", or \"path\", a list of cells."
    )]
    NoRouteGiven,
    #[error("Both \"directions\" and \"path\" are given. Keep one.")]
    TwoRoutesGiven,
    #[error(transparent)]
    UnknownMove(#[from] UnknownMove),
    #[error("\"path\" must begin with the start, {start}. A cell is [row, col], counted from 0.")]
    PathFromElsewhere { start: Cell },
    #[error("\"id\" must be one string or one number.")]
    BadId,
    #[error("The batch has more than {max} requests. Send it in parts.")]
    BatchTooLong { max: usize },
    #[error("{error}")]
    WithSymbols { error: Box<Self>, symbols: Vec<Symbol> },
}

impl Error {
    /// The budget's reason, if that is what ended the work.
    pub fn stop(&self) -> Option<Stop> {
        match *self {
            Self::Stopped(stop) | Self::Input(InputError::Stopped(stop)) => Some(stop),
            _ => None,
        }
    }

    pub fn to_problem(&self, limits: Limits) -> Problem {
        let problem = |code| Problem::new(code, self.to_string());
        match self {
            Self::Option(error @ OptionError::Conflict { .. }) => {
                problem(Code::ConflictingOptions).with_field(error.field_name())
            }
            Self::Option(error) => problem(Code::InvalidField).with_field(error.field_name()),
            Self::Input(error) => input_problem(error, limits).with_text_line(error.text_line()),
            Self::Maze(error) => maze_problem(error),
            Self::Level(error) => level_problem(error),
            Self::Stopped(stop) => stop_problem(*stop, SEARCH, limits),
            Self::GoalWithAllKeys => problem(Code::ConflictingOptions).with_field("goal"),
            Self::PictureTooLarge => problem(Code::GridTooLarge).with_field(GRID),
            Self::NoRouteGiven | Self::UnknownMove(_) => problem(Code::InvalidField).with_field("directions"),
            Self::TwoRoutesGiven => problem(Code::ConflictingOptions).with_field("path"),
            Self::PathFromElsewhere { .. } => problem(Code::InvalidField).with_field("path"),
            Self::BadId => problem(Code::InvalidField).with_field("id"),
            Self::BatchTooLong { .. } => problem(Code::BodyTooLarge),
            Self::WithSymbols { error, symbols } => error.to_problem(limits).with_symbols(symbols.clone()),
        }
    }
}

fn input_problem(error: &InputError, limits: Limits) -> Problem {
    let problem = |code| Problem::new(code, error.to_string());
    let in_grid = |code| problem(code).with_field(GRID);
    match *error {
        InputError::AtLine { error: ref cause, .. } | InputError::Advised { error: ref cause, .. } => {
            input_problem(cause, limits).with_detail(error.to_string())
        }
        InputError::Stopped(stop) => stop_problem(stop, READING, limits),
        InputError::Malformed(_) => problem(Code::MalformedBody),
        InputError::Legend(_)
        | InputError::Map(MapError::NothingNamed { .. } | MapError::MayBeExternal(_)) => {
            problem(Code::InvalidField).with_field("legend")
        }
        InputError::Map(MapError::TooManyCells { .. }) => in_grid(Code::GridTooLarge),
        InputError::Map(_) => in_grid(Code::InvalidField),
        InputError::PortalEnds { cell, .. } => {
            problem(Code::InvalidField).with_field("legend").with_cell(cell)
        }
        InputError::UnknownItem { .. } | InputError::RepeatedItem(_) => {
            problem(Code::InvalidField).with_field("inventory")
        }
        InputError::Grid(GridError::Empty) => in_grid(Code::EmptyGrid),
        InputError::Grid(GridError::NotRectangular) => in_grid(Code::RaggedGrid),
        InputError::Grid(GridError::TooLarge { .. }) => in_grid(Code::GridTooLarge),
        InputError::LongValue { ref name } => problem(Code::InvalidField).with_field(name),
        InputError::PackedTileNumbers => in_grid(Code::InvalidField),
        InputError::RowType { cell, .. } | InputError::CellType { cell, .. } => {
            in_grid(Code::InvalidField).with_cell(cell)
        }
        InputError::Ragged(ref ragged) => in_grid(Code::RaggedGrid).with_cell(ragged.cell()),
        InputError::RaggedUnderSizeLine(ref ragged) => in_grid(Code::SizeMismatch).with_cell(ragged.cell()),
        InputError::SizeLine { .. } => in_grid(Code::SizeMismatch),
        InputError::BadCell { cell, .. } | InputError::EmptyCell { cell, .. } => {
            in_grid(Code::UnknownSymbol).with_cell(cell)
        }
        InputError::UnevenIndent { row, .. } => in_grid(Code::UnknownSymbol).with_cell(Cell { row, col: 0 }),
    }
}

fn maze_problem(error: &MazeError) -> Problem {
    let problem = |code| Problem::new(code, error.to_string());
    match *error {
        MazeError::MissingStart => problem(Code::MissingStart).with_field(GRID),
        MazeError::MultipleStarts { second, .. } => {
            problem(Code::MultipleStarts).with_field(GRID).with_cell(second)
        }
        MazeError::MissingExit => problem(Code::MissingExit).with_field(GRID),
        MazeError::OutOfBounds { name, cell, .. } => {
            problem(Code::OutOfBounds).with_field(name).with_cell(cell)
        }
        MazeError::StartOnWall(cell) => problem(Code::StartOnWall).with_field("start").with_cell(cell),
    }
}

fn level_problem(error: &LevelError) -> Problem {
    let in_grid = |code| Problem::new(code, error.to_string()).with_field(GRID);
    match error {
        LevelError::MissingStart => in_grid(Code::MissingStart),
        LevelError::MultipleStarts { second, .. } => in_grid(Code::MultipleStarts).with_cell(*second),
        LevelError::MissingExit | LevelError::NoExitToMap => in_grid(Code::MissingExit),
        LevelError::Misplaced(error) => maze_problem(error),
    }
}

/// How a message names the work that was stopped, and what it advises.
struct Stage {
    slow_work: &'static str,
    to_save_time: &'static str,
    large_work: &'static str,
    to_save_memory: &'static str,
}

const READING: Stage = Stage {
    slow_work: "Reading the body",
    to_save_time: "Send a smaller body.",
    large_work: "The body with its grid",
    to_save_memory: "Send a smaller body.",
};

const SEARCH: Stage = Stage {
    slow_work: "The search",
    to_save_time: "Try fewer keys, items or targets, a lower max_breaks or a smaller grid.",
    large_work: "The request, its search or its answer",
    to_save_memory: "Try without the path, with fewer keys, items or targets, a lower max_breaks or a smaller grid.",
};

/// Names the limit that was met.
fn stop_problem(stop: Stop, stage: Stage, Limits { solve_timeout_ms, memory_mib, .. }: Limits) -> Problem {
    let Stage { slow_work, to_save_time, large_work, to_save_memory } = stage;
    match stop {
        Stop::Timeout => Problem::new(
            Code::SolveTimeout,
            format!(
                "{slow_work} did not end within {solve_timeout_ms} ms, the limit set by --solve-timeout-ms. \
                 {to_save_time}"
            ),
        ),
        Stop::TooComplex => Problem::new(
            Code::TooComplex,
            format!("{large_work} does not fit in the --memory-mib of {memory_mib}. {to_save_memory}"),
        ),
        Stop::NoMemoryFree => {
            Problem::new(Code::Overloaded, "Other requests hold the memory. Try again in a moment.")
        }
        Stop::Cancelled | Stop::NeedsWorker => {
            Problem::new(Code::Overloaded, "The service is stopping. Try again in a moment.")
        }
    }
}
