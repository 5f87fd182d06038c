//! The states that `cell_search` has seen: a cell and a set of keys each.
//!
//! Letters are numbered in the order in which they are first picked up. The first six make 64 sets, so one word
//! holds all that a cell has seen of them. A visit can do nothing that an earlier one with more keys could not, so
//! it marks the subsets of its set too. Each set of the further letters has a layer of such words. A layer is made
//! of pages, which are allocated when they are reached, so memory follows the search and not the grid.

use super::board::Board;
use super::key::Key;
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Table;

const WORD_LETTERS: usize = 6;
const PAGE_CELLS: usize = 16;
/// The pages of the first layers are found in a flat table of at most this many entries, and others by hashing.
const MAX_FLAT_PAGES: usize = 1 << 20;
/// Pages are numbered from 1.
const NO_PAGE: u32 = 0;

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

/// A set of keys, with a bit for each in the order in which they were first picked up.
pub type Held = u32;

pub struct Seen<'a> {
    board: &'a Board,
    /// The bit of each letter. It is 0 until the letter has been picked up.
    bits: [Held; Key::COUNT],
    letters: usize,
    pages: Vec<[u64; PAGE_CELLS]>,
    pages_per_layer: usize,
    flat: Vec<u32>,
    hashed: Table,
}

impl<'a> Seen<'a> {
    pub fn new(board: &'a Board, budget: &Budget) -> Result<Self, Stop> {
        let pages_per_layer = board.squares.len().div_ceil(PAGE_CELLS);
        Ok(Self {
            board,
            bits: [0; Key::COUNT],
            letters: 0,
            pages: budget.vec([0; PAGE_CELLS], 1)?,
            pages_per_layer,
            flat: budget.vec(NO_PAGE, pages_per_layer)?,
            hashed: Table::new(),
        })
    }

    /// The bit of `key`, or 0 if nobody has held it.
    #[inline]
    pub fn bit(&self, key: Key) -> Held {
        self.bits[key.index()]
    }

    /// Gives `key` its bit, unless it has one.
    pub fn add_letter(&mut self, key: Key, budget: &Budget) -> Result<(), Stop> {
        if self.bit(key) != 0 {
            return Ok(());
        }
        self.bits[key.index()] = 1 << self.letters;
        self.letters += 1;
        let flat_pages = self.flat.len();
        if self.letters > WORD_LETTERS && 2 * flat_pages <= MAX_FLAT_PAGES {
            budget.reserve(&mut self.flat, flat_pages)?;
            budget.spend(flat_pages / 4)?;
            self.flat.resize(2 * flat_pages, NO_PAGE);
        }
        Ok(())
    }

    /// Marks a visit, and says whether it is worth making. A visit to a wall never is.
    #[inline(always)]
    pub fn visit(&mut self, index: usize, held: Held, budget: &Budget) -> Result<bool, Stop> {
        let layer = held as usize >> WORD_LETTERS;
        let slot = layer * self.pages_per_layer + index / PAGE_CELLS;
        let page = match self.flat.get(slot) {
            Some(&page) if page != NO_PAGE => page,
            _ => self.find_page(slot, index, budget)?,
        };
        let word = &mut self.pages[page as usize][index % PAGE_CELLS];
        let set = held as usize % (1 << WORD_LETTERS);
        let is_new = *word >> set & 1 == 0;
        *word |= SUBSETS[set];
        Ok(is_new)
    }

    #[inline(never)]
    fn find_page(&mut self, slot: usize, index: usize, budget: &Budget) -> Result<u32, Stop> {
        budget.spend(2)?;
        let page = match self.flat.get_mut(slot) {
            Some(page) => page,
            None => self.hashed.entry(slot as u64, || NO_PAGE, budget)?,
        };
        if *page == NO_PAGE {
            *page = self.pages.len() as u32;
            // A wall counts as seen with every set, which saves the search a test.
            let squares = &self.board.squares[index - index % PAGE_CELLS..];
            let word = |cell: usize| if squares.get(cell) == Some(&Square::WALL) { u64::MAX } else { 0 };
            budget.push(&mut self.pages, std::array::from_fn(word))?;
            budget.spend(PAGE_CELLS)?;
        }
        Ok(*page)
    }
}
