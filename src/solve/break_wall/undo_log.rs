//! What each sweep changed, so that walking back along the route can undo the sweeps one by one.

use std::vec::Drain;

use crate::budget::{Budget, Stop};

pub struct UndoLog<C> {
    pub changes: Vec<C>,
    /// The place in `changes` at which each sweep began.
    sweep_starts: Vec<usize>,
}

impl<C> UndoLog<C> {
    pub fn new() -> Self {
        Self { changes: Vec::new(), sweep_starts: Vec::new() }
    }

    pub fn begin_sweep(&mut self, budget: &Budget) -> Result<(), Stop> {
        budget.push(&mut self.sweep_starts, self.changes.len())
    }

    pub fn take_latest_sweep(&mut self) -> Drain<'_, C> {
        let start = self.sweep_starts.pop().expect("each detour has its sweep");
        self.changes.drain(start..)
    }
}
