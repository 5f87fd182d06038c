//! One input for a judge's problem, and its right answer.

use std::fmt;

use crate::budget::Budget;
use crate::maze::{Cell, Goal, Maze, Preset, Setup};
use crate::solve::{self, Detail, Engines, Solution};

/// A problem of the online judge Baekjoon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// 1194.
    Keys,
    /// 2206.
    OneBreak,
    /// 14442, whose input says how many walls may be broken.
    Breaks(u8),
}

/// The keys of problem 1194. Their doors are the capitals.
pub const KEYS: [u8; 6] = *b"abcdef";
pub const START: u8 = b'0';
pub const EXIT: u8 = b'1';

impl Problem {
    /// The most rows, and the most columns, that the judge gives.
    pub fn max_side(self) -> usize {
        if self == Self::Keys { 50 } else { 1000 }
    }

    pub fn floor(self) -> u8 {
        if self == Self::Keys { b'.' } else { b'0' }
    }

    pub fn wall(self) -> u8 {
        if self == Self::Keys { b'#' } else { b'1' }
    }

    pub fn breaks(self) -> u8 {
        match self {
            Self::Keys => 0,
            Self::OneBreak => 1,
            Self::Breaks(breaks) => breaks,
        }
    }

    /// The same problem with that many breaks, if its input can say so.
    pub fn with_breaks(self, breaks: u8) -> Self {
        if matches!(self, Self::Breaks(_)) { Self::Breaks(breaks) } else { self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Keys => "Baekjoon 1194",
            Self::OneBreak => "Baekjoon 2206",
            Self::Breaks(_) => "Baekjoon 14442",
        })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub problem: Problem,
    pub cols: usize,
    /// The judge's symbols, row by row.
    pub cells: Vec<u8>,
}

impl Case {
    pub fn from_fn(
        problem: Problem,
        rows: usize,
        cols: usize,
        mut symbol: impl FnMut(usize, usize) -> u8,
    ) -> Self {
        let cells = (0..rows * cols).map(|index| symbol(index / cols, index % cols)).collect();
        Self { problem, cols, cells }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        self.cells[row * self.cols + col]
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.problem, self.cols, self.rows(), |row, col| self.at(col, row))
    }

    /// Makes the case keep the judge's promises, if it can. A break-wall maze has floor in its first and last cell, and
    /// a keys maze has one start and at least one exit.
    pub fn made_valid(mut self) -> Option<Self> {
        if self.problem == Problem::Keys {
            let starts = self.cells.iter().filter(|&&symbol| symbol == START).count();
            return (starts == 1 && self.cells.contains(&EXIT)).then_some(self);
        }
        *self.cells.first_mut()? = self.problem.floor();
        *self.cells.last_mut()? = self.problem.floor();
        Some(self)
    }

    /// How many states the textbook search may visit: each cell with each set of keys, or each count of breaks.
    pub fn states(&self) -> usize {
        let per_cell = match self.problem {
            Problem::Keys => 1 << KEYS.len(),
            problem => usize::from(problem.breaks()) + 1,
        };
        self.cells.len() * per_cell
    }

    /// Solves a valid case.
    pub fn solution(&self, detail: Detail) -> Solution {
        let setup = match self.problem {
            Problem::Keys => Setup { goal: Goal::AnyExit, ..Setup::new(Preset::Keys) },
            problem => Setup {
                start: Some(Cell { row: 0, col: 0 }),
                goal: Goal::Cell(Cell { row: self.rows() - 1, col: self.cols - 1 }),
                inventory: vec![problem.breaks().into()],
                ..Setup::new(Preset::BreakWall)
            },
        };
        let maze =
            Maze::new(setup.preset.grid(self.cols, self.cells.clone()), setup).expect("the case is valid");
        solve::solve(maze, detail, Engines::All, &Budget::unlimited()).expect("the budget is unlimited")
    }

    /// The number that the judge expects.
    pub fn answer(&self) -> i64 {
        self.solution(Detail::Distance).distance().map_or(-1, |distance| distance as i64)
    }

    pub fn size(&self) -> String {
        format!("{}×{}", self.rows(), self.cols)
    }
}

/// The input, as the judge gives it.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.problem {
            Problem::Breaks(breaks) => writeln!(f, "{} {} {breaks}", self.rows(), self.cols)?,
            _ => writeln!(f, "{} {}", self.rows(), self.cols)?,
        }
        self.cells.chunks(self.cols).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
