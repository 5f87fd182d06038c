//! Breadth-first search over (cell, keys held), for mazes with very many keys and doors.
//!
//! A visit can do nothing that an earlier one with the same keys or more could not. Six letters make 64 sets,
//! so one word a cell holds all that were seen, and each visit marks its subsets too. Further letters choose
//! among pages of such words, which are made as they are reached.

use super::board::{Board, Square};
use super::board::{Letters, members};
use crate::budget::{Budget, Stop};
use crate::maze::Route;
use crate::solve::table::Table;

pub const WORD_LETTERS: usize = 6;
const PAGE: usize = 16;
const BATCH: usize = 1024;

/// For each set of six letters, a bit for each of its subsets.
const SUBSETS: [u64; 64] = {
    let mut subsets = [1; 64];
    let mut set: usize = 1;
    while set < 64 {
        let top = 1 << set.ilog2();
        subsets[set] = subsets[set - top] | subsets[set - top] << top;
        set += 1;
    }
    subsets
};

struct Seen {
    /// First a word for each cell, used while no further letter is held; then the pages.
    words: Vec<u64>,
    pages: Table,
}

impl Seen {
    /// Marks a visit, and says whether it is worth making.
    #[inline]
    fn visit(&mut self, index: usize, held: Letters, budget: &Budget) -> Result<bool, Stop> {
        let (near, further) = (held as usize % 64, u64::from(held) >> WORD_LETTERS);
        let mut at = index;
        if further != 0 {
            let fresh = self.words.len() / PAGE;
            let page =
                *self.pages.entry(further << 32 | (index / PAGE) as u64, || fresh as u32, budget)? as usize;
            if page == fresh {
                budget.reserve(&mut self.words, PAGE)?;
                self.words.extend([0; PAGE]);
            }
            at = page * PAGE + index % PAGE;
        }
        let is_new = self.words[at] >> near & 1 == 0;
        self.words[at] |= SUBSETS[near];
        Ok(is_new)
    }
}

pub fn search(board: &Board, tracked: Letters, budget: &Budget) -> Result<Route, Stop> {
    // Here the tracked letters are renumbered from 0, so that the first six share a word.
    let mut bits = [0; 32];
    members(tracked).enumerate().for_each(|(number, letter)| bits[letter] = 1 << number);
    bits[Square::WALL.letter()] = Square::WALL.needs();
    let gives = |square: Square| if square.gives() == 0 { 0 } else { bits[square.letter()] };
    let needs = |square: Square| if square.needs() == 0 { 0 } else { bits[square.letter()] };
    let every_key = (1 << tracked.count_ones()) - 1;
    let is_won = |square: Square, held| if board.collect_all { held == every_key } else { square.is_exit() };

    let mut seen =
        Seen { words: budget.vec(0, board.squares.len().next_multiple_of(PAGE))?, pages: Table::new() };
    seen.visit(board.start, 0, budget)?;
    let mut queue: Vec<(u32, Letters)> = budget.vec((board.start as u32, 0), 1)?;
    let mut head = 0;
    while !is_won(board.squares[queue[head].0 as usize], queue[head].1) {
        let (index, held) = queue[head];
        for next in board.frame.neighbours(index as usize) {
            let square = board.squares[next];
            if needs(square) & !held == 0 && seen.visit(next, held | gives(square), budget)? {
                budget.push(&mut queue, (next as u32, held | gives(square)))?;
            }
        }
        budget.spend(4)?;
        head += 1;
    }

    // On a chessboard, the latest earlier visit beside a cell is from the level before.
    let (mut here, mut held) = (queue[head].0 as usize, queue[head].1);
    let mut moves = Vec::new();
    for batch in queue[..head].rchunks(BATCH) {
        for &(index, before) in batch.iter().rev() {
            if before | gives(board.squares[here]) == held
                && let Some(direction) = board.frame.direction(index as usize, here)
            {
                budget.push(&mut moves, direction)?;
                (here, held) = (index as usize, before);
            }
        }
        budget.spend(batch.len())?;
    }
    Ok(Route::from_reversed(board.empty_route().start, moves))
}
