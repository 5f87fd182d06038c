//! The graph of a maze's whole states, explored by [`Maze::step`] and nothing else.
//!
//! States are numbered in the order in which they are met. The first is the start.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::collections::{Interner, Table};
use crate::budget::{Budget, Stop};
use crate::maze::{Heading, MAX_CELLS, Maze, Move, Progress, State};

pub const FIRST_STATE: u32 = 0;
/// The work of trying every move from one state.
const STATE_WORK: usize = 30;

/// A legal move, the state that it leads to, and its cost.
pub type Edge = (Move, u32, f64);

/// A state, with the index of its cell and the number of its progress.
#[derive(Clone, Copy)]
struct Key {
    index: u32,
    progress: u32,
    heading: Heading,
}

impl Key {
    /// Packs the key into one word. An index leaves room for the heading beside it.
    fn packed(self) -> u64 {
        let heading = match self.heading {
            Heading::Any => 0,
            Heading::Facing(direction) => 8 + direction as u64,
            Heading::Sliding(direction) => 16 + direction as u64,
        };
        u64::from(self.progress) << 32 | (heading * MAX_CELLS as u64 + u64::from(self.index))
    }
}

pub struct StateSpace<'a> {
    maze: &'a Maze,
    /// Whether states are the same if they differ only in which doors were paid for.
    forgets_doors: bool,
    progresses: Interner<Progress>,
    states: Vec<Key>,
    numbers: Table,
    budget: Budget<'a>,
}

impl<'a> StateSpace<'a> {
    pub fn new(maze: &'a Maze, forgets_doors: bool, budget: &Budget<'a>) -> Result<Self, Stop> {
        let mut space = Self {
            maze,
            forgets_doors,
            progresses: Interner::new(),
            states: Vec::new(),
            numbers: Table::new(),
            budget: budget.scope(),
        };
        let State { heading, progress, .. } = maze.first_state(|_| {});
        let progress = space.intern(progress.into_owned())?;
        space.number(Key { index: maze.start() as u32, progress, heading })?;
        Ok(space)
    }

    /// How many states have been met.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, number: u32) -> State<'_> {
        let Key { index, progress, heading } = self.states[number as usize];
        State {
            cell: self.maze.grid().cell(index as usize),
            heading,
            progress: Cow::Borrowed(&self.progresses[progress]),
        }
    }

    pub fn progress(&self, number: u32) -> &Progress {
        &self.progresses[self.states[number as usize].progress]
    }

    /// The index of each state's cell.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.states.iter().map(|key| key.index as usize)
    }

    /// Returns the legal moves from a state. There are none once the maze has ended.
    pub fn edges(&mut self, number: u32) -> Result<SmallVec<[Edge; Move::ALL.len()]>, Stop> {
        self.budget.spend(STATE_WORK)?;
        let cell = self.state(number).cell;
        let Key { progress: progress_before, heading, .. } = self.states[number as usize];
        let mut edges = SmallVec::new();
        for &direction in self.maze.moves() {
            let mut state =
                State { cell, heading, progress: Cow::Borrowed(&self.progresses[progress_before]) };
            let Ok(cost) = self.maze.step(&mut state, direction, |_| {}) else { continue };
            let (index, heading) = (self.maze.grid().index(state.cell) as u32, state.heading);
            let progress = match state.progress {
                Cow::Borrowed(_) => progress_before,
                Cow::Owned(changed) => self.intern(changed)?,
            };
            edges.push((
                direction,
                self.number(Key { index, progress, heading })?,
                cost.total(self.maze.setup()),
            ));
        }
        Ok(edges)
    }

    fn intern(&mut self, mut progress: Progress) -> Result<u32, Stop> {
        if self.forgets_doors {
            progress.forget_cells();
        }
        let bytes = progress.bytes();
        self.progresses.intern(progress, bytes, &self.budget)
    }

    #[inline]
    fn number(&mut self, key: Key) -> Result<u32, Stop> {
        let unused = self.states.len() as u32;
        let number = *self.numbers.entry(key.packed(), || unused, &self.budget)?;
        if number == unused {
            self.budget.push(&mut self.states, key)?;
        }
        Ok(number)
    }
}
