//! The graph of a maze's whole states, explored by [`Maze::step`] and nothing else.
//!
//! States are numbered in the order in which they are met. The first is the start.

use std::borrow::Cow;
use std::mem;

use smallvec::SmallVec;

use super::collections::{Interner, Table};
use crate::budget::{Budget, Stop};
use crate::maze::{Heading, MAX_CELLS, Maze, Move, Progress, State};

pub const FIRST_STATE: u32 = 0;
/// The work of trying every move from one state.
const STATE_WORK: usize = 30;
/// How many progresses are kept unpacked.
const RECENT: usize = 64;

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
    progresses: Interner,
    /// For each of those, how many items it holds.
    totals_held: Vec<u32>,
    /// Some progresses with their numbers. The low bits of a number are its place here.
    recent: Vec<(u32, Progress)>,
    states: Vec<Key>,
    numbers: Table,
    budget: Budget<'a>,
}

impl<'a> StateSpace<'a> {
    pub fn new(maze: &'a Maze, forgets_doors: bool, budget: &Budget<'a>) -> Result<Self, Stop> {
        let State { heading, progress, .. } = maze.first_state(|_| {});
        let mut space = Self {
            maze,
            forgets_doors,
            progresses: Interner::new(),
            totals_held: Vec::new(),
            recent: Vec::new(),
            states: Vec::new(),
            numbers: Table::new(),
            budget: budget.scope(),
        };
        let progress = space.intern(progress.into_owned())?;
        space.number(Key { index: maze.start() as u32, progress, heading })?;
        Ok(space)
    }

    /// How many states have been met.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn state(&mut self, number: u32) -> State<'_> {
        let Key { index, progress: wanted, heading } = self.states[number as usize];
        let (unpacked, progress) = &mut self.recent[wanted as usize % RECENT];
        if mem::replace(unpacked, wanted) != wanted {
            progress.unpack(&self.progresses[wanted]);
        }
        State { cell: self.maze.grid().cell(index as usize), heading, progress: Cow::Borrowed(progress) }
    }

    /// How many items the player has in a state, of all kinds together.
    pub fn total_held(&self, number: u32) -> u32 {
        self.totals_held[self.states[number as usize].progress as usize]
    }

    /// The index of each state's cell.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.states.iter().map(|key| key.index as usize)
    }

    /// Returns the legal moves from a state. There are none once the maze has ended.
    pub fn edges(&mut self, number: u32) -> Result<SmallVec<[Edge; Move::ALL.len()]>, Stop> {
        self.budget.spend(STATE_WORK)?;
        let maze = self.maze;
        let progress_before = self.states[number as usize].progress;
        let State { cell, heading, .. } = self.state(number);
        let mut edges = SmallVec::new();
        for &direction in maze.moves() {
            let (_, progress) = &self.recent[progress_before as usize % RECENT];
            let mut state = State { cell, heading, progress: Cow::Borrowed(progress) };
            let Ok(cost) = maze.step(&mut state, direction, |_| {}) else { continue };
            let (index, heading) = (maze.grid().index(state.cell) as u32, state.heading);
            let progress = match state.progress {
                Cow::Borrowed(_) => progress_before,
                Cow::Owned(changed) => self.intern(changed)?,
            };
            edges.push((direction, self.number(Key { index, progress, heading })?, cost.total(maze.setup())));
        }
        Ok(edges)
    }

    fn intern(&mut self, mut progress: Progress) -> Result<u32, Stop> {
        if self.forgets_doors {
            progress.forget_cells();
        }
        let words: SmallVec<[u64; 32]> = progress.packed().collect();
        // Copying and unpacking a progress take longer than looking it up.
        self.budget.spend(10 + words.len())?;
        let number = self.progresses.intern(&words, &self.budget)?;
        if number as usize == self.totals_held.len() {
            self.budget.push(&mut self.totals_held, progress.total_held().try_into().unwrap_or(u32::MAX))?;
            if self.recent.len() < RECENT {
                self.recent.push((number, progress));
            }
        }
        Ok(number)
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
