//! What a move in a level does. This is the one statement of those rules.
//!
//! The reference search and `replay` call [`Level::step`]. The tuned engines work on summaries of the level, and
//! property tests hold them to the same answers.

use std::collections::BTreeSet;

use thiserror::Error;

use super::definition::Level;
use super::moves::{Diagonal, Move};
use super::setup::Geometry;
use super::tile::{Item, Role};
use crate::budget::{Budget, Stop};
use crate::maze::cell::Cell;

/// All that a play has changed, apart from where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    /// A count for each item.
    held: Vec<u64>,
    targets_left: usize,
    /// The pickups that are taken, the doors that were paid for, and the targets that were visited.
    used: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Pickup(Item),
    /// A door takes one of the item.
    Open(Item),
    Target,
    Jump,
}

/// The result of a legal move.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub cell: Cell,
    pub cost: f64,
    pub event: Option<EventKind>,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum IllegalMove {
    #[error("the move leaves the grid")]
    Outside,
    #[error("the move enters a wall")]
    Wall,
    #[error("the move enters a door without its item")]
    Locked,
    #[error("the move enters or leaves a one-way tile in another direction")]
    OneWay,
    #[error("the cells beside the diagonal move forbid it")]
    Corner,
    #[error("the level has no diagonals, or the cell is no portal")]
    NoSuchMove,
}

impl Progress {
    /// About the memory that each used cell takes.
    pub const BYTES_PER_CELL: usize = 12;

    /// Records an event on the cell at `index`.
    pub fn apply(&mut self, event: EventKind, index: usize) {
        match event {
            EventKind::Pickup(item) => self.held[item.index()] += 1,
            EventKind::Open(item) => self.held[item.index()] -= 1,
            EventKind::Target => self.targets_left -= 1,
            EventKind::Jump => return,
        }
        self.used.insert(index as u32);
    }

    /// Keeps the counts of items, but not where they were spent.
    pub fn forget_cells(&mut self) {
        self.used.clear();
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 64 + size_of_val(&*self.held) + self.used.len() * Self::BYTES_PER_CELL
    }
}

impl Level {
    /// The progress before any move, and what the start's own cell has added to it.
    pub fn begin(&self) -> (Progress, Option<EventKind>) {
        let held = self.layout().items().map(|item| self.inventory(item).into()).collect();
        let mut progress = Progress { held, targets_left: self.target_count(), used: BTreeSet::new() };
        let event =
            self.enter(self.start(), &progress).expect("a valid level starts where the player can stand");
        if let Some(event) = event {
            progress.apply(event, self.start());
        }
        (progress, event)
    }

    /// What is left of the level for a player who has not finished it, as a level of its own.
    pub fn resumed(&self, cell: Cell, progress: &Progress, budget: &Budget) -> Result<Self, Stop> {
        // No grid has so many doors that a count past 32 bits could matter.
        let inventory = progress.held.iter().map(|&count| count.try_into().unwrap_or(u32::MAX)).collect();
        self.changed(cell, inventory, progress.used.iter().map(|&index| index as usize), budget)
    }

    /// Tries one move. The caller applies its event to the progress.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move.
    #[inline]
    pub fn step(&self, from: Cell, way: Move, progress: &Progress) -> Result<Step, IllegalMove> {
        let cell = self.destination(from, way)?;
        let index = self.layout().index(cell);
        let event = if way == Move::Jump { Some(EventKind::Jump) } else { self.enter(index, progress)? };
        Ok(Step { cell, cost: self.cost_of(way, index), event })
    }

    /// What it costs to enter the cell at `index` by that move.
    #[inline]
    pub fn cost_of(&self, way: Move, index: usize) -> f64 {
        f64::from(self.layout().tiles()[index].cost) * self.setup().cost_factor(way)
    }

    #[inline]
    pub fn is_finished(&self, index: usize, progress: &Progress) -> bool {
        progress.targets_left == 0 && (self.is_exit(index) || !self.has_exit())
    }

    /// Where a move leads, by the rules that do not depend on what the player holds.
    #[inline]
    fn destination(&self, from: Cell, way: Move) -> Result<Cell, IllegalMove> {
        let layout = self.layout();
        let role = |cell| layout.role(layout.index(cell));
        if way == Move::Jump {
            let other_end = layout.other_end(layout.index(from));
            return other_end.map(|index| layout.cell(index)).ok_or(IllegalMove::NoSuchMove);
        }
        if way.is_diagonal() && self.diagonal() == Diagonal::Never {
            return Err(IllegalMove::NoSuchMove);
        }
        let to = from.shifted(way.offset());
        if !layout.contains(to) {
            return Err(IllegalMove::Outside);
        }
        if [from, to].into_iter().any(|cell| matches!(role(cell), Role::OneWay(only) if only != way)) {
            return Err(IllegalMove::OneWay);
        }
        if way.is_diagonal() {
            let sides = [Cell { row: to.row, ..from }, Cell { col: to.col, ..from }];
            let open_sides = sides.into_iter().filter(|&side| role(side).is_open_side()).count();
            if open_sides < self.diagonal().open_sides_needed().into() {
                return Err(IllegalMove::Corner);
            }
        }
        Ok(to)
    }

    #[inline]
    fn enter(&self, index: usize, progress: &Progress) -> Result<Option<EventKind>, IllegalMove> {
        let is_used = || progress.used.contains(&(index as u32));
        let lacks = |item: Item| progress.held[item.index()] == 0;
        match self.layout().role(index) {
            Role::Floor | Role::Start | Role::Exit | Role::OpenDoor | Role::OneWay(_) | Role::Portal => {
                Ok(None)
            }
            Role::Wall => Err(IllegalMove::Wall),
            Role::Gives(_) | Role::Spends(_) | Role::Target if is_used() => Ok(None),
            Role::Needs(item) | Role::Spends(item) if lacks(item) => Err(IllegalMove::Locked),
            Role::Needs(_) => Ok(None),
            Role::Spends(item) => Ok(Some(EventKind::Open(item))),
            Role::Gives(item) => Ok(Some(EventKind::Pickup(item))),
            Role::Target => Ok(Some(EventKind::Target)),
        }
    }
}
