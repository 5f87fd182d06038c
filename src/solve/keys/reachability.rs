//! Whether a maze is shut, and why.
//!
//! Keys are never used up and every move can be taken back, so the reachable area only grows. One flood, in
//! which each door waits for its key, finds all of it without searching sets of keys.

use std::mem;

use super::board::{Board, Letters, Square, members};
use super::flood::{Flood, Then};
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Goal, Key, KeySet, Maze};
use crate::solve::solution::{Blocked, Cause, DoorCause};

/// No answer shows more shut doors than this.
const MAX_LISTED_DOORS: usize = 5000;
const EVERY_LETTER: Letters = (1 << 26) - 1;

struct Explorer<'a> {
    board: &'a Board,
    flood: Flood,
    /// For each letter, the doors that were met before its key.
    waiting: [Vec<u32>; 26],
    found: Letters,
    at_exit: bool,
}

impl Explorer<'_> {
    /// Floods on from `sources` until nothing more opens. Doors in `unlocked` need no key.
    fn explore(&mut self, mut sources: Vec<u32>, unlocked: Letters, budget: &Budget) -> Result<(), Stop> {
        let Self { board, flood, waiting, found, at_exit } = self;
        loop {
            *at_exit |= sources.iter().any(|&index| board.squares[index as usize].is_exit());
            flood.spread(&sources, budget, |index, _| {
                let square = board.squares[index];
                if square.needs() & !(*found | unlocked) != 0 {
                    budget.push(&mut waiting[square.letter()], index as u32)?;
                    return Ok(Then::Halt);
                }
                *found |= square.gives();
                *at_exit |= square.is_exit();
                Ok(Then::Pass)
            })?;
            match members(*found | unlocked).find(|&letter| !waiting[letter].is_empty()) {
                Some(letter) => sources = mem::take(&mut waiting[letter]),
                None => return Ok(()),
            }
        }
    }

    fn has_won(&self) -> bool {
        if self.board.collect_all { self.found == self.board.keys } else { self.at_exit }
    }

    fn keys_wanted(&self) -> Letters {
        (0..26).filter(|&letter| !self.waiting[letter].is_empty()).map(|letter| 1 << letter).sum()
    }
}

/// Says why there is no route. If there is one, walls up the keys and doors that can never be entered instead.
pub fn examine(
    maze: &Maze,
    board: &mut Board,
    trace: bool,
    budget: &Budget,
) -> Result<Option<Blocked>, Stop> {
    let flood = Flood::new(board, EVERY_LETTER, budget)?;
    let mut explorer = Explorer { board, flood, waiting: Default::default(), found: 0, at_exit: false };
    explorer.explore(vec![board.start as u32], 0, budget)?;
    if !explorer.has_won() {
        return explain(maze, explorer, trace, budget).map(Some);
    }
    let Explorer { flood, waiting, .. } = explorer;
    let mut useless = Vec::new();
    for index in board.features().filter(|&index| flood.is_unvisited(index)) {
        budget.push(&mut useless, index as u32)?;
        budget.spend(1)?;
    }
    waiting.iter().flatten().chain(&useless).for_each(|&index| board.squares[index as usize] = Square::WALL);
    Ok(None)
}

fn explain(maze: &Maze, mut explorer: Explorer, trace: bool, budget: &Budget) -> Result<Blocked, Stop> {
    let (grid, board) = (maze.grid(), explorer.board);
    let mut reachable = CellSet::default();
    let mut doors = Vec::new();
    for waiting in &explorer.waiting {
        budget.reserve(&mut doors, waiting.len())?;
        budget.spend(waiting.len())?;
        doors.extend_from_slice(waiting);
    }
    if trace {
        budget.charge(CellSet::max_bytes(grid.cell_count()))?;
        for cell in grid.cells() {
            let index = board.frame.index(cell);
            if !explorer.flood.is_unvisited(index) && board.squares[index].needs() & !explorer.found == 0 {
                reachable.insert(grid.index(cell));
            }
            budget.spend(1)?;
        }
    }
    let locked_doors_total = doors.len();
    if doors.len() > MAX_LISTED_DOORS {
        doors.select_nth_unstable(MAX_LISTED_DOORS);
        doors.truncate(MAX_LISTED_DOORS);
    }
    doors.sort_unstable();
    let locked_doors = doors.iter().map(|&door| board.frame.cell(door as usize)).collect();

    // Carry on as if with more keys, to tell what kind of fault keeps the wanted ones away.
    let (found, wanted) = (explorer.found, explorer.keys_wanted());
    let first_wanted = members(wanted & board.keys).next().map_or(0, |letter| 1 << letter);
    explorer.explore(Vec::new(), EVERY_LETTER & !first_wanted, budget)?;
    let found_without_own_door = explorer.found;
    explorer.explore(Vec::new(), EVERY_LETTER, budget)?;
    let behind_own_door = KeySet::from_bits(first_wanted & explorer.found & !found_without_own_door);
    let walled_off = KeySet::from_bits(board.keys & !explorer.found);
    let door_cause = |key: Key| match key {
        _ if behind_own_door.contains(key) => (key, DoorCause::KeyBehindOwnDoor),
        _ if !maze.keys().contains(key) => (key, DoorCause::NoKey),
        _ if walled_off.contains(key) => (key, DoorCause::KeyWalledOff),
        _ => (key, DoorCause::KeyBehindShutDoor),
    };
    let cause = match maze.goal() {
        _ if explorer.has_won() => Cause::Doors(KeySet::from_bits(wanted).iter().map(door_cause).collect()),
        Goal::AllKeys => Cause::KeysWalledOff(walled_off),
        Goal::AnyExit | Goal::Cell(_) => Cause::WalledOff,
    };
    let keys_found = KeySet::from_bits(found) | maze.first_step().state.keys;
    Ok(Blocked { cause, keys_found, locked_doors, locked_doors_total, reachable, ..Blocked::default() })
}
