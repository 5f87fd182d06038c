//! Whether a maze has a route, and if not, why.
//!
//! Keys are never used up and every move can be taken back, so the reachable area only grows. One flood, in
//! which each door waits for its key, finds all of it without searching sets of keys.
//!
//! ```text
//! a . 0 A . B b 1      A waits until the flood has found a. B waits for ever, since b lies behind it.
//! ```

use std::mem;

use super::board::Board;
use super::flood::Flood;
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Goal, Grid, Key, KeySet, Maze};
use crate::solve::solution::{Blocked, Cause, DoorCause};

/// No answer shows more locked doors than this.
const MAX_LISTED_DOORS: usize = 5000;

pub enum Reach {
    /// There is a route, and these keys can be collected.
    Solvable {
        obtainable: KeySet,
    },
    Blocked(Blocked),
}

impl Reach {
    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        if let Self::Blocked(blocked) = self { blocked.bytes() } else { 0 }
    }
}

pub fn examine(maze: &Maze, board: &Board, trace: bool, budget: &Budget) -> Result<Reach, Stop> {
    let mut explorer = Explorer {
        board,
        flood: Flood::new(board, budget)?,
        waiting: Default::default(),
        found: KeySet::EMPTY,
        at_exit: board.squares[board.start].is_exit(),
        budget,
    };
    explorer.flood.restart(board.start);
    explorer.explore(KeySet::EMPTY)?;
    if explorer.has_won() {
        return Ok(Reach::Solvable { obtainable: explorer.found });
    }
    let (locked_doors, locked_doors_total) = explorer.locked_doors()?;
    Ok(Reach::Blocked(Blocked {
        keys_found: explorer.found | maze.first_step().state.keys,
        locked_doors,
        locked_doors_total,
        reachable: if trace { explorer.reachable_cells(maze.grid())? } else { CellSet::default() },
        cause: explorer.cause(maze)?,
        ..Blocked::default()
    }))
}

struct Explorer<'a> {
    board: &'a Board,
    flood: Flood<'a>,
    /// For each letter, the doors that were met before its key.
    waiting: [Vec<u32>; Key::COUNT],
    found: KeySet,
    at_exit: bool,
    budget: &'a Budget<'a>,
}

impl Explorer<'_> {
    /// Floods on until nothing more opens. The doors of `unlocked` need no key.
    fn explore(&mut self, unlocked: KeySet) -> Result<(), Stop> {
        loop {
            while let Some(index) = self.flood.next_feature(self.budget)? {
                let square = self.board.squares[index];
                if square.needs().is_subset(self.found | unlocked) {
                    self.enter(index);
                } else {
                    self.budget.push(&mut self.waiting[square.letter().index()], index as u32)?;
                }
            }
            let opening = self.wanted_keys() & (self.found | unlocked);
            if opening.is_empty() {
                return Ok(());
            }
            for key in opening.iter() {
                for door in mem::take(&mut self.waiting[key.index()]) {
                    self.enter(door as usize);
                    self.budget.spend(2)?;
                }
            }
        }
    }

    fn enter(&mut self, index: usize) {
        let square = self.board.squares[index];
        self.found |= square.gives();
        self.at_exit |= square.is_exit();
        self.flood.pass(index);
    }

    fn has_won(&self) -> bool {
        if self.board.collect_all { self.found == self.board.keys } else { self.at_exit }
    }

    /// The keys that doors are waiting for.
    fn wanted_keys(&self) -> KeySet {
        KeySet::ALL.iter().filter(|key| !self.waiting[key.index()].is_empty()).collect()
    }

    /// The first of the waiting doors in reading order, and how many there are in all.
    fn locked_doors(&self) -> Result<(Vec<Cell>, usize), Stop> {
        let mut doors = Vec::new();
        for waiting in &self.waiting {
            self.budget.reserve(&mut doors, waiting.len())?;
            self.budget.spend(waiting.len())?;
            doors.extend_from_slice(waiting);
        }
        let total = doors.len();
        if total > MAX_LISTED_DOORS {
            doors.select_nth_unstable(MAX_LISTED_DOORS);
            doors.truncate(MAX_LISTED_DOORS);
        }
        doors.sort_unstable();
        Ok((doors.iter().map(|&door| self.board.frame.cell(door as usize)).collect(), total))
    }

    fn reachable_cells(&self, grid: &Grid) -> Result<CellSet, Stop> {
        self.budget.charge(CellSet::max_bytes(grid.cell_count()))?;
        let mut reachable = CellSet::default();
        for cell in grid.cells() {
            let index = self.board.frame.index(cell);
            let square = self.board.squares[index];
            let was_met = square != Square::WALL && !self.flood.is_unvisited(index);
            if was_met && square.needs().is_subset(self.found) {
                reachable.insert(grid.index(cell));
            }
            self.budget.spend(1)?;
        }
        Ok(reachable)
    }

    /// Explores on as if with more keys, to tell what kind of fault keeps the wanted ones away.
    fn cause(mut self, maze: &Maze) -> Result<Cause, Stop> {
        let wanted = self.wanted_keys();
        let first_wanted: KeySet = (wanted & self.board.keys).iter().take(1).collect();
        self.explore(KeySet::ALL - first_wanted)?;
        let found_without_own_door = self.found;
        self.explore(KeySet::ALL)?;
        let behind_own_door = first_wanted & (self.found - found_without_own_door);
        let walled_off = self.board.keys - self.found;
        let door_cause = |key: Key| match key {
            _ if behind_own_door.contains(key) => (key, DoorCause::KeyBehindOwnDoor),
            _ if !maze.keys().contains(key) => (key, DoorCause::NoKey),
            _ if walled_off.contains(key) => (key, DoorCause::KeyWalledOff),
            _ => (key, DoorCause::KeyBehindShutDoor),
        };
        Ok(match maze.goal() {
            _ if self.has_won() => Cause::Doors(wanted.iter().map(door_cause).collect()),
            Goal::AllKeys => Cause::KeysWalledOff(walled_off),
            Goal::AnyExit | Goal::Cell(_) => Cause::WalledOff,
        })
    }
}
