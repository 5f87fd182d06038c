//! What an operation is given.

use crate::budget::Budget;
use crate::maze::MAX_CELLS;

pub struct Call<'a> {
    /// The query string, without its `?`.
    pub query: &'a str,
    pub body: &'a [u8],
    pub limits: Limits,
    pub budget: &'a Budget<'a>,
}

/// The settings that an error may have to name. The budget's supervisor enforces those on time and memory.
#[derive(Clone, Copy)]
pub struct Limits {
    pub max_cells: usize,
    pub solve_timeout_ms: usize,
    pub memory_mib: usize,
}

impl Limits {
    /// These go with [`Budget::unlimited`].
    pub const NONE: Self =
        Self { max_cells: MAX_CELLS, solve_timeout_ms: usize::MAX, memory_mib: usize::MAX };
}
