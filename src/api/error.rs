//! Why an operation has no answer. `report` turns each reason into the problem that a client gets.

use super::form::FormError;
use super::options::OptionError;
use super::problem::Symbol;
use crate::budget::Stop;
use crate::input::{InputError, MapError, Misfit, UnknownMove};
use crate::maze::level::LevelError;
use crate::maze::{Cell, MazeError, NamedCell, Vocabulary};

#[derive(Debug)]
pub enum Error {
    Option(OptionError),
    Form(FormError),
    Input(InputError),
    Maze(MazeError),
    Level(LevelError),
    UnknownMove(UnknownMove),
    /// `search` is `None` for work other than reading or searching, such as writing the answer.
    Stopped {
        stop: Stop,
        search: Option<Search>,
    },
    GoalWithAllKeys,
    /// A maze with keys has several exits but no start, and both ends are given.
    GoalAmongExits,
    /// Every key is wanted, and one is in a wall that stays shut.
    KeyInWall(NamedCell),
    PictureTooLarge,
    NoRouteGiven,
    TwoRoutesGiven,
    PathFromElsewhere {
        start: Cell,
    },
    BadId,
    BatchTooLong {
        max: usize,
    },
    WithSymbols {
        error: Box<Self>,
        symbols: Vec<Symbol>,
    },
}

/// The kind of maze whose search was stopped. What would make it easier depends on that.
#[derive(Clone, Copy, Debug)]
pub enum Search {
    Keys,
    BreakWall,
    Level,
}

impl Search {
    pub fn of(vocabulary: &Vocabulary) -> Self {
        match (vocabulary.has_keys, vocabulary.has_breakable_walls) {
            (true, _) => Self::Keys,
            (_, true) => Self::BreakWall,
            _ => Self::Level,
        }
    }

    pub fn stopped(self) -> impl FnOnce(Stop) -> Error {
        move |stop| Error::Stopped { stop, search: Some(self) }
    }
}

impl Error {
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

macro_rules! wrap {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Error {
            fn from(error: $type) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}

wrap!(Option(OptionError), Input(InputError), Maze(MazeError), Level(LevelError), UnknownMove(UnknownMove));
