//! The sweeps of `detours`, on one number a cell: the most breaks left on arriving there.
//!
//! A cell's neighbours all lie on the diagonal before its own or on the one after. So the cells of a diagonal
//! do not wait for each other, and the compiler updates many with each instruction. The cost does not grow
//! with `max_breaks`, so it beats `word_sweep` once that is more than a few.

use std::hint::{black_box, select_unpredictable};
use std::ops::Sub;
use std::{array, mem};

use super::detours::{self, Journal, Patience, Span, Sweeps};
use super::window::Window;
use super::{Maze, Verdict, is_wall};
use crate::maze::{Budget, Cell, Stop};

/// A diagonal is kept and updated in runs of this many rows.
const RUN: usize = 32;
/// Diagonals that are made from the rows at one go.
const STRETCH: usize = 256;
const WORTHWHILE_BREAKS: usize = 6;
/// About this many sweeps cost what each break adds to `level_search`.
const SWEEPS_A_BREAK: usize = 48;

pub fn suits(maze: &Maze) -> bool {
    (WORTHWHILE_BREAKS..u16::MAX.into()).contains(&maze.useful_breaks())
        && maze.grid.rows().min(maze.grid.cols()) >= RUN
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let patience = Patience::up_to(SWEEPS_A_BREAK * maze.useful_breaks());
    if maze.useful_breaks() < u8::MAX.into() {
        detours::search::<Board<u8>>(maze, patience, trace, budget)
    } else {
        detours::search::<Board<u16>>(maze, patience, trace, budget)
    }
}

pub trait Count: Copy + Ord + Sub<Output = Self> + From<u8> + TryFrom<usize> + Into<usize> {}
impl Count for u8 {}
impl Count for u16 {}

#[derive(Clone, Copy)]
struct Diagonal {
    /// Plus a cell's row, its index.
    origin: usize,
    /// Counted from 1, so that a span can grow by a run at each end.
    runs: Span,
    /// The runs that changed in its latest sweep.
    stirred: Span,
}

pub struct Board<T> {
    breaks: usize,
    /// By row plus column plus 1. The first and the last are a border, as is one run between any two.
    diagonals: Vec<Diagonal>,
    stirred: Span,
    /// The breaks that entering a cell takes; outside the window, more than there are.
    toll: Vec<T>,
    /// One more than the breaks left, or 0 before the first visit.
    left: Vec<T>,
    farthest: usize,
    /// With a trace: each run that changed, as it was before.
    journal: Option<Journal<(u32, [T; RUN])>>,
}

impl<T: Count> Sweeps for Board<T> {
    fn new(window: &Window, start: Cell, breaks: usize, trace: bool, budget: &Budget) -> Result<Self, Stop> {
        let (rows, cols) = (window.rows(), window.cols());
        let (mut diagonals, mut len) = (Vec::new(), RUN);
        budget.reserve(&mut diagonals, rows + cols + 1)?;
        for number in 0..=rows + cols {
            let (first, last) = (number.saturating_sub(cols) / RUN, number.min(rows) / RUN);
            let runs = Span { first: first as u32 + 1, last: last as u32 + 1 };
            diagonals.push(Diagonal { origin: len - first * RUN, runs, stirred: Span::EMPTY });
            len += (last - first + 2) * RUN;
        }
        let all = T::try_from(breaks + 1).ok().expect("the type was chosen to hold it");
        let mut toll = budget.vec(all, len)?;
        for top in (0..rows).step_by(RUN) {
            let crossing = &diagonals[top + 1..rows.min(top + RUN) + cols];
            for (number, stretch) in crossing.chunks(STRETCH).enumerate() {
                let lines = skewed_tolls(window, top, number * STRETCH, all);
                for (place, diagonal) in stretch.iter().enumerate().take(STRETCH) {
                    let run: [T; RUN] = array::from_fn(|row| lines[row][place]);
                    toll[diagonal.origin + top..][..RUN].copy_from_slice(&run);
                }
                budget.spend(stretch.len() * RUN / 8)?;
            }
        }

        let (mut left, farthest) = (budget.vec(T::from(0), len)?, start.row + start.col);
        left[diagonals[farthest + 1].origin + start.row] = all;
        diagonals[farthest + 1].stirred = Span::of(start.row / RUN + 1);
        let stirred = Span::of(farthest + 1);
        let mut board = Self { breaks, diagonals, stirred, toll, left, farthest, journal: None };
        board.sweep_from(farthest + 2, budget)?;
        (board.stirred, board.journal) = (board.stirred.with(stirred), trace.then(Journal::new));
        Ok(board)
    }

    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop> {
        if let Some(journal) = &mut self.journal {
            journal.begin_sweep(budget)?;
        }
        self.sweep_from((self.stirred.first as usize - 1).max(1), budget)?;
        Ok(!self.stirred.is_empty())
    }

    fn undo(&mut self, budget: &Budget) -> Result<(), Stop> {
        let changes = self.journal.as_mut().expect("the sweeps were traced").take_latest_sweep();
        budget.spend(changes.len())?;
        changes.for_each(|(at, run)| self.left[at as usize..][..RUN].copy_from_slice(&run));
        Ok(())
    }

    fn holds(&self, Cell { row, col }: Cell, breaks: usize) -> bool {
        let diagonal = self.diagonals[row.wrapping_add(col).wrapping_add(1)];
        self.left[diagonal.origin.wrapping_add(row)].into() > self.breaks - breaks
    }

    fn farthest(&self) -> usize {
        self.farthest
    }
}

/// A run of rows from `top`, each shifted one place more than the last, so that a place is a diagonal. The
/// first is the one through column `first` of the top row.
fn skewed_tolls<T: Count>(window: &Window, top: usize, first: usize, outside: T) -> [[T; STRETCH]; RUN] {
    let mut lines = [[outside; STRETCH]; RUN];
    for (shift, line) in lines.iter_mut().enumerate().take(window.rows() - top) {
        let (line, passed) = (&mut line[shift.saturating_sub(first)..], first.saturating_sub(shift));
        let symbols = window.row(top + shift);
        let set = |(toll, &symbol): (&mut T, &u8)| *toll = u8::from(is_wall(symbol)).into();
        if window.right_to_left {
            line.iter_mut().zip(symbols[..symbols.len().saturating_sub(passed)].iter().rev()).for_each(set);
        } else {
            line.iter_mut().zip(&symbols[passed.min(symbols.len())..]).for_each(set);
        }
    }
    lines
}

impl<T: Count> Board<T> {
    /// Updates, from diagonal `first` on, each run beside one that was stirred.
    fn sweep_from(&mut self, first: usize, budget: &Budget) -> Result<(), Stop> {
        let earlier = mem::replace(&mut self.stirred, Span::EMPTY);
        for number in first..self.diagonals.len() - 1 {
            if number > earlier.last.max(self.stirred.last) as usize + 1 {
                break;
            }
            let [before, own, after] = self.around(number);
            let first = before.stirred.first.min(after.stirred.first - 1).max(own.runs.first);
            let last = (before.stirred.last + 1).max(after.stirred.last).min(own.runs.last);
            budget.spend(2)?;
            let stirred =
                if first > last { Span::EMPTY } else { self.update(number, Span { first, last }, budget)? };
            self.diagonals[number].stirred = stirred;
            if !stirred.is_empty() {
                self.stirred = self.stirred.with(Span::of(number));
                self.farthest = self.farthest.max(number - 1);
            }
        }
        Ok(())
    }

    fn around(&self, number: usize) -> [Diagonal; 3] {
        array::from_fn(|place| self.diagonals[number - 1 + place])
    }

    /// Returns the runs that changed.
    fn update(&mut self, number: usize, due: Span, budget: &Budget) -> Result<Span, Stop> {
        let (top, count) = ((due.first as usize - 1) * RUN, (due.last - due.first) as usize + 1);
        budget.spend(count)?;
        if let Some(journal) = &mut self.journal {
            budget.reserve(&mut journal.changes, count)?;
        }
        let [before, own, after] = self.around(number).map(|diagonal| diagonal.origin + top);
        let (earlier, later) = self.left.split_at_mut(own);
        let (here, later) = later.split_at_mut(count * RUN);
        let (earlier, later) = (&earlier[before - 1..], &later[after - own - count * RUN..]);
        // Hidden from the optimiser, which would save an overlapping load at the price of many shuffles.
        let [up, back, forth, down, tolls] =
            black_box([earlier, &earlier[1..], later, &later[1..], &self.toll[own..]])
                .map(|line| &line.as_chunks::<RUN>().0[..count]);

        let mut stirred = Span::EMPTY;
        for (run, here) in here.as_chunks_mut::<RUN>().0.iter_mut().enumerate().take(count) {
            let (old, toll) = (*here, tolls[run]);
            let new = array::from_fn(|row| {
                let best = up[run][row].max(back[run][row]).max(forth[run][row].max(down[run][row]));
                old[row].max(best.max(toll[row]) - toll[row])
            });
            *here = new;
            if let Some(journal) = &mut self.journal
                && new != old
            {
                journal.changes.push(((own + run * RUN) as u32, old));
            }
            stirred = stirred.with(select_unpredictable(
                new == old,
                Span::EMPTY,
                Span::of(due.first as usize + run),
            ));
        }
        Ok(stirred)
    }
}
