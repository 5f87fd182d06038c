//! A flood that picks up keys, and in which each door waits for its key.
//!
//! Keys are never used up and every move can be taken back, so the reachable area only grows. One such flood finds
//! all of it without searching sets of keys.
//!
//! ```text
//! a . 0 A . B b 1      A waits until the flood has found a. B waits for ever, since b lies behind it.
//! ```
//!
//! It opens the doors of one letter at a time, and only when it can get no further. So it also learns which letter lets
//! it reach each key.

use super::board::Board;
use super::flood::Flood;
use super::key::{Key, KeySet};
use super::square::Square;
use crate::budget::{Budget, Stop};

pub struct Explorer<'a> {
    board: &'a Board,
    flood: Flood<'a>,
    /// For each letter, the doors that were met before the letter was opened.
    met_shut: [Vec<u32>; Key::COUNT],
    progress: Progress,
    budget: &'a Budget<'a>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    found: KeySet,
    /// The letters whose doors in `met_shut` are still waiting.
    wanted: KeySet,
    /// The letters whose doors no longer wait, and the latest of them.
    opened: KeySet,
    latest: KeySet,
    guards: Guards,
    at_exit: bool,
}

/// For each key, the letter that was opened last before the key was found, if any.
#[derive(Clone, Copy, Default)]
pub struct Guards([KeySet; Key::COUNT]);

impl Guards {
    /// Returns the `keys` with their guards, the guards of those, and so on.
    pub fn closure(&self, mut keys: KeySet) -> KeySet {
        loop {
            let with_guards = keys.iter().fold(keys, |all, key| all | self.0[key.index()]);
            if with_guards == keys {
                return keys;
            }
            keys = with_guards;
        }
    }
}

impl<'a> Explorer<'a> {
    pub fn new(board: &'a Board, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let mut flood = Flood::new(board, budget)?;
        flood.restart(board.start);
        let at_exit = board.squares[board.start].is_exit();
        let progress = Progress { at_exit, ..Progress::default() };
        Ok(Self { board, flood, met_shut: Default::default(), progress, budget })
    }

    /// Floods on until nothing more opens. The doors of `unlocked` need no key. It must include that of the last call.
    pub fn explore(&mut self, unlocked: KeySet) -> Result<(), Stop> {
        loop {
            while let Some(index) = self.flood.next_feature(self.budget)? {
                let square = self.board.squares[index];
                if square.needs().is_subset(self.progress.opened) {
                    self.enter(index);
                } else {
                    self.progress.wanted |= square.needs();
                    self.budget.push(&mut self.met_shut[square.letter().index()], index as u32)?;
                }
            }
            let Some(key) = (self.wanted() & (self.found() | unlocked)).iter().next() else { return Ok(()) };
            self.progress.wanted = self.wanted() - key.into();
            self.progress.opened |= key.into();
            self.progress.latest = key.into();
            for place in 0..self.met_shut[key.index()].len() {
                self.enter(self.met_shut[key.index()][place] as usize);
                self.budget.spend(2)?;
            }
        }
    }

    fn enter(&mut self, index: usize) {
        let square = self.board.squares[index];
        for key in (square.gives() - self.found()).iter() {
            self.progress.guards.0[key.index()] = self.progress.latest;
        }
        self.progress.found |= square.gives();
        self.progress.at_exit |= square.is_exit();
        self.flood.pass(index);
    }

    /// Runs `question`, and then forgets whatever it has explored.
    pub fn suppose<T>(&mut self, question: impl FnOnce(&mut Self) -> Result<T, Stop>) -> Result<T, Stop> {
        let front = self.flood.front();
        let progress = self.progress;
        let door_counts = self.met_shut.each_ref().map(Vec::len);
        let answer = question(self)?;
        self.flood.rewind(front, self.budget)?;
        self.progress = progress;
        for (doors, count) in self.met_shut.iter_mut().zip(door_counts) {
            doors.truncate(count);
        }
        Ok(answer)
    }

    pub fn found(&self) -> KeySet {
        self.progress.found
    }

    pub fn guards(&self) -> Guards {
        self.progress.guards
    }

    /// The keys that doors are waiting for.
    pub fn wanted(&self) -> KeySet {
        self.progress.wanted
    }

    /// The doors that wait for each of the wanted keys.
    pub fn waiting_doors(&self) -> impl Iterator<Item = &[u32]> {
        self.wanted().iter().map(|key| self.met_shut[key.index()].as_slice())
    }

    pub fn has_won(&self) -> bool {
        if self.board.collect_all { self.found() == self.board.keys } else { self.progress.at_exit }
    }

    /// Whether the square can be entered with the keys that were found.
    pub fn has_reached(&self, index: usize) -> bool {
        let square = self.board.squares[index];
        let was_met = square != Square::WALL && !self.flood.is_unvisited(index);
        was_met && square.needs().is_subset(self.found())
    }
}
