//! The files that a maze may refer to, such as the tilesets of a Tiled map. The readers never open a path themselves.

use std::borrow::Cow;

use super::error::InputError;
use crate::budget::Budget;

pub trait Files {
    /// The file at `path`, which counts from the maze's folder and has `/` between its segments. `None` if it cannot be
    /// had.
    ///
    /// # Errors
    ///
    /// If it is past a limit, or it is not clear which file is meant.
    fn open(&self, path: &str, budget: &Budget) -> Result<Option<Cow<'_, [u8]>>, InputError>;
}

/// For a maze that came alone.
pub struct NoFiles;

impl Files for NoFiles {
    fn open(&self, _: &str, _: &Budget) -> Result<Option<Cow<'_, [u8]>>, InputError> {
        Ok(None)
    }
}
