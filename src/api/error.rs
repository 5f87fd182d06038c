//! Why an operation has no answer. `report` turns each reason into the problem that a client gets.

use super::form::FormError;
use super::options::OptionError;
use super::problem::Symbol;
use crate::budget::Stop;
use crate::input::{BadCell, BadDirections, InputError, MapError, Misfit};
use crate::maze::{MazeError, NamedCell, Preset};

#[derive(Debug)]
pub enum Error {
    Option(OptionError),
    Form(FormError),
    Input(InputError),
    Maze(MazeError),
    Directions(BadDirections),
    Path(BadCell),
    /// `search` is the preset of the maze whose search was stopped. It is `None` for other work, such as writing the
    /// answer.
    Stopped {
        stop: Stop,
        search: Option<Preset>,
    },
    GoalWithAllKeys,
    /// A maze with keys has several exits but no start, and both ends are given.
    GoalAmongExits,
    /// Every key is wanted, and one is in a wall that stays shut.
    KeyInWall(NamedCell),
    PictureTooLarge,
    NoRouteGiven,
    /// The names of two fields that each give a route.
    TwoRoutesGiven(&'static str, &'static str),
    PathFromElsewhere {
        start: NamedCell,
    },
    RepeatedId,
    BatchTooLong {
        max: usize,
    },
    WithSymbols {
        error: Box<Self>,
        symbols: Vec<Symbol>,
    },
}

impl Error {
    /// Returns what makes the error for a search that was stopped. What would make that easier depends on the preset.
    pub fn in_search(preset: Preset) -> impl FnOnce(Stop) -> Self {
        move |stop| Self::Stopped { stop, search: Some(preset) }
    }

    /// The budget's reason, if that is what ended the work.
    pub fn stop(&self) -> Option<Stop> {
        match *self {
            Self::Stopped { stop, .. } | Self::Input(InputError::Stopped(stop)) => Some(stop),
            _ => None,
        }
    }

    /// The keys of the legend that match nothing in a Tiled map, if that is the error.
    pub fn unused_keys(&self) -> Option<&[String]> {
        match self {
            Self::Input(InputError::Map(MapError::Misfit {
                misfit: Misfit::UnusedKeys { keys, .. },
                ..
            })) => Some(keys),
            _ => None,
        }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped { stop, search: None }
    }
}

impl From<FormError> for Error {
    fn from(error: FormError) -> Self {
        match error {
            FormError::Stopped(stop) => Self::Input(stop.into()),
            error => Self::Form(error),
        }
    }
}

impl From<BadDirections> for Error {
    fn from(error: BadDirections) -> Self {
        match error {
            BadDirections::Stopped(stop) => Self::Input(stop.into()),
            error => Self::Directions(error),
        }
    }
}

macro_rules! wrap {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Error {
            fn from(error: $type) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}

wrap!(Option(OptionError), Input(InputError), Maze(MazeError), Path(BadCell));
