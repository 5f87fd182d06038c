//! Whether a maze is shut, and why.
//!
//! Keys are never used up and every move can be taken back, so the reachable area only grows. One flood, in
//! which each door waits for its key, finds all of it without searching sets of keys.

use std::mem;

use super::board::{Board, Square};
use super::flood::{Flood, Then};
use super::{Access, Letters, Maze, Shut, letter_bit, members};
use crate::maze::{Budget, Cell, Stop};

const LISTED_DOORS: usize = 100;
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
pub fn examine(maze: &Maze, board: &mut Board, budget: &Budget) -> Result<Option<Shut>, Stop> {
    let flood = Flood::new(board, EVERY_LETTER, budget)?;
    let mut explorer = Explorer { board, flood, waiting: Default::default(), found: 0, at_exit: false };
    explorer.explore(vec![board.start as u32], 0, budget)?;
    if !explorer.has_won() {
        return explain(maze, explorer, budget).map(Some);
    }
    let Explorer { flood, waiting, .. } = explorer;
    let mut useless = Vec::new();
    for index in board.features().filter(|&index| flood.is_dry(index)) {
        budget.push(&mut useless, index as u32)?;
        budget.spend(1)?;
    }
    waiting.iter().flatten().chain(&useless).for_each(|&index| board.squares[index as usize] = Square::WALL);
    Ok(None)
}

pub fn bytes(shut: &Option<Shut>) -> usize {
    shut.as_ref().map_or(0, |shut| shut.area.len())
}

fn explain(maze: &Maze, mut explorer: Explorer, budget: &Budget) -> Result<Shut, Stop> {
    let (grid, board) = (&maze.grid, explorer.board);
    let mut area = budget.vec(Access::Unreached, grid.symbols().len())?;
    for (row, line) in area.chunks_mut(grid.cols()).enumerate() {
        for (access, index) in line.iter_mut().zip(board.frame.index(Cell { row, col: 0 })..) {
            let reached = !explorer.flood.is_dry(index) & (board.squares[index] != Square::WALL);
            *access = if reached { Access::Reached } else { Access::Unreached };
        }
        budget.spend(1 + line.len() / 4)?;
    }
    for &door in explorer.waiting.iter().flatten() {
        area[grid.index(board.frame.cell(door as usize))] = Access::LockedDoor;
        budget.spend(2)?;
    }
    let locked_doors_total = explorer.waiting.iter().map(Vec::len).sum();
    let locked = (0..area.len()).filter(|&index| area[index] == Access::LockedDoor);
    let locked_doors =
        locked.take(LISTED_DOORS.min(locked_doors_total)).map(|index| grid.cell(index)).collect();

    // Carry on as if with more keys, to tell what kind of fault keeps the wanted ones away.
    let (found, wanted) = (explorer.found, explorer.keys_wanted());
    let first_wanted = members(wanted & board.keys).next().map_or(0, |letter| 1 << letter);
    explorer.explore(Vec::new(), EVERY_LETTER & !first_wanted, budget)?;
    let found_without_own_door = explorer.found;
    explorer.explore(Vec::new(), EVERY_LETTER, budget)?;

    let start = grid.at(maze.start);
    let under_start = if start.is_ascii_lowercase() { letter_bit(start) } else { 0 };
    let spelled =
        |letters| members(letters).map(|letter| char::from(b'a' + letter as u8)).collect::<Vec<_>>();
    Ok(Shut {
        keys_found: spelled(found | under_start),
        keys_unreachable: spelled(board.keys & !found),
        keys_wanted: spelled(wanted),
        key_behind_own_door: spelled(first_wanted & explorer.found & !found_without_own_door).pop(),
        keys_walled_off: spelled(board.keys & !explorer.found),
        walled_off: !explorer.has_won(),
        locked_doors,
        locked_doors_total,
        area,
    })
}
