//! Keys open doors: reach the nearest exit, or collect every key, in the fewest moves.
//!
//! A flood first settles whether there is a route at all. Then `point_search` or `cell_search` finds it; each
//! is exact by itself. For an exit they run inside [`lazy_doors`], which leaves out the doors that do not matter.

mod board;
mod bound;
mod cell_search;
mod flood;
mod lazy_doors;
mod legs;
mod point_search;
mod shut;
#[cfg(test)]
mod tests;

use board::Board;

use super::{Budget, Cell, Event, EventKind, Grid, Invalid, Route, Stop};

#[inline]
pub fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphabetic() | (byte | 1 == b'1') | (byte == b'.') | (byte == b'#') | (byte == b'@')
}

/// A set of key letters; `a` is the lowest bit.
type Letters = u32;

fn letter_bit(symbol: u8) -> Letters {
    1 << (symbol.to_ascii_lowercase() - b'a')
}

/// The bit numbers in a set, lowest first.
fn members(mut letters: Letters) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (letters != 0).then_some(letters.trailing_zeros() as usize);
        letters &= letters.wrapping_sub(1);
        first
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    NearestExit,
    Goal(Cell),
    AllKeys,
}

#[derive(Debug)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    target: Target,
}

#[derive(Debug)]
pub enum Outcome {
    Found(Route),
    Shut(Shut),
}

#[derive(Debug)]
pub struct Shut {
    pub keys_found: Vec<char>,
    pub keys_unreachable: Vec<char>,
    /// The keys of the doors that stay shut, whether they lie in the maze or not.
    pub keys_wanted: Vec<char>,
    /// The first wanted key in the maze, if every way to it leads through a door of its own letter.
    pub key_behind_own_door: Option<char>,
    /// The keys that cannot be had even when every door is open.
    pub keys_walled_off: Vec<char>,
    /// Whether walls alone keep the start from the target, so that no key would help.
    pub walled_off: bool,
    /// The first shut doors beside the reachable area, in reading order.
    pub locked_doors: Vec<Cell>,
    pub locked_doors_total: usize,
    /// What became of each cell, indexed as the grid is.
    pub area: Vec<Access>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Unreached,
    Reached,
    LockedDoor,
}

impl Maze {
    /// Without `start`, the grid must mark exactly one.
    pub fn new(grid: Grid, start: Option<Cell>, target: Target) -> Result<Self, Invalid> {
        let mut marked = memchr::memchr2_iter(b'0', b'@', grid.symbols()).map(|index| grid.cell(index));
        let start = match (start, marked.next(), marked.next()) {
            (Some(start), ..) => grid.inside("start", start)?,
            (None, Some(first), Some(second)) => return Err(Invalid::MultipleStarts { first, second }),
            (None, first, _) => first.ok_or(Invalid::MissingStart)?,
        };
        if grid.at(start) == b'#' || grid.at(start).is_ascii_uppercase() {
            return Err(Invalid::StartOnWall(start));
        }
        match target {
            Target::Goal(goal) => _ = grid.inside("goal", goal)?,
            Target::NearestExit if !grid.symbols().contains(&b'1') => return Err(Invalid::MissingExit),
            _ => {}
        }
        Ok(Self { grid, start, target })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn target(&self) -> Target {
        self.target
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        match self.target {
            Target::NearestExit => self.grid.at(cell) == b'1',
            Target::Goal(goal) => cell == goal,
            Target::AllKeys => false,
        }
    }

    pub fn solve(&self, budget: &Budget) -> Result<Outcome, Stop> {
        let solve = || {
            let mut board = Board::new(self, budget)?;
            if let Some(shut) = budget.scope(|| shut::examine(self, &mut board, budget), shut::bytes)? {
                return Ok(Outcome::Shut(shut));
            }
            let route = if self.target == Target::AllKeys {
                search(&board, board.keys, budget)
            } else {
                lazy_doors::search(&board, search, budget)
            };
            route.map(Outcome::Found)
        };
        budget.scope(solve, |outcome| match outcome {
            Outcome::Found(route) => route.bytes(),
            Outcome::Shut(shut) => shut.area.len(),
        })
    }

    /// Each key as it is first gained, and each door cell as it is first entered.
    pub fn events(&self, route: &Route, budget: &Budget) -> Result<impl Iterator<Item = Event>, Stop> {
        let mut opened = budget.vec(0u8, self.grid.symbols().len().div_ceil(8))?;
        let mut held: Letters = 0;
        Ok(route.cells().enumerate().filter_map(move |(step, cell)| {
            let (symbol, index) = (self.grid.at(cell), self.grid.index(cell));
            let kind = if symbol.is_ascii_lowercase() && held & letter_bit(symbol) == 0 {
                held |= letter_bit(symbol);
                EventKind::Key(symbol.into())
            } else if symbol.is_ascii_uppercase() && opened[index / 8] >> (index % 8) & 1 == 0 {
                opened[index / 8] |= 1 << (index % 8);
                EventKind::Door(symbol.to_ascii_lowercase().into())
            } else {
                return None;
            };
            Some(Event { step, cell, kind })
        }))
    }
}

/// A shortest route when only the `tracked` letters count: other keys and doors are floor. One must exist.
type Method = fn(&Board, Letters, &Budget) -> Result<Route, Stop>;

fn search(board: &Board, tracked: Letters, budget: &Budget) -> Result<Route, Stop> {
    let by_points = || point_search::search(board, tracked, legs::Effort::worthwhile(board, tracked), budget);
    match budget.scope(by_points, |route| route.as_ref().map_or(0, Route::bytes))? {
        Some(route) => Ok(route),
        None => budget.scope(|| cell_search::search(board, tracked, budget), Route::bytes),
    }
}
