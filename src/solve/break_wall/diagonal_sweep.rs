//! The sweeps of `hadlock`, on one number for each cell: the most breaks left on arriving there.
//!
//! The cells are stored by diagonal. All four neighbours of a cell lie on the diagonal before its own or on the
//! one after, so the cells of a diagonal do not wait for each other, and one instruction updates many of them:
//!
//! ```text
//! a b c d
//! b c d e      Each c is updated from the b above and left of it, and from the d below and right of it.
//! c d e f
//! ```
//!
//! A diagonal is cut into *runs* of 32 cells. A run is *dirty* if its latest sweep changed it, and a sweep visits
//! only the runs beside dirty ones. The cost does not grow with `max_breaks`, so this beats `word_sweep` once that
//! is more than a few.

use std::hint::{black_box, select_unpredictable};
use std::ops::Sub;
use std::{array, mem};

use super::hadlock::{self, DetourLimit, Sweeps};
use super::span::Span;
use super::undo_log::UndoLog;
use super::wall_maze::{SOLID, WallMaze, is_wall};
use super::window::Window;
use crate::budget::{Budget, Stop};
use crate::maze::Cell;
use crate::solve::problem::Problem;
use crate::solve::solution::Verdict;

/// The cells in a run. They come from as many rows.
const RUN: usize = 32;
/// This many diagonals are copied out of the rows at a time, which keeps the copying within the cache.
const CHUNK: usize = 256;
/// With fewer breaks, `word_sweep` is quicker.
const MIN_BREAKS: usize = 6;
/// About this many sweeps cost what each break adds to `breadth_first`.
const SWEEPS_PER_BREAK: usize = 48;
/// Solid walls leave `breadth_first` few ways to each cell, so breaks past this many add little to it.
const MAX_COSTLY_BREAKS: usize = 256;

pub(super) fn suits(maze: &WallMaze) -> bool {
    let breaks = maze.useful_breaks_within(limit(maze).max_detours);
    (MIN_BREAKS..u16::MAX.into()).contains(&breaks) && maze.rows.min(maze.cols) >= RUN
}

fn limit(maze: &WallMaze) -> DetourLimit {
    let breaks = maze.useful_breaks();
    let costly_breaks = if maze.has_solid_walls { breaks.min(MAX_COSTLY_BREAKS) } else { breaks };
    DetourLimit::new(SWEEPS_PER_BREAK * costly_breaks)
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(maze) = problem.wall_maze()?.filter(|maze| suits(maze)) else { return Ok(Verdict::Declined) };
    sweep(problem, maze, budget)
}

pub(super) fn sweep(problem: &Problem, maze: &WallMaze, budget: &Budget) -> Result<Verdict, Stop> {
    if maze.useful_breaks() < u8::MAX.into() {
        hadlock::search::<Diagonals<u8>>(problem, maze, limit(maze), budget)
    } else {
        hadlock::search::<Diagonals<u16>>(problem, maze, limit(maze), budget)
    }
}

/// An integer type that counts breaks. The narrower it is, the more cells an instruction updates.
pub trait Count: Copy + Ord + Sub<Output = Self> + From<u8> + TryFrom<usize> + Into<usize> {}
impl Count for u8 {}
impl Count for u16 {}

#[derive(Clone, Copy)]
struct Diagonal {
    /// A cell's index is this plus its row.
    origin: usize,
    /// Runs are counted from 1, so that a span can grow by one at each end.
    runs: Span,
    dirty: Span,
}

pub struct Diagonals<T> {
    max_breaks: usize,
    /// A cell lies on diagonal `row + col + 1`. The first and the last are a border, and so is one run between
    /// any two diagonals.
    diagonals: Vec<Diagonal>,
    dirty_diagonals: Span,
    /// The breaks that entering a cell takes. For a solid wall and outside the window, it is more than there are.
    costs: Vec<T>,
    /// One more than the breaks left on each cell, or 0 before its first visit.
    marks: Vec<T>,
    farthest: usize,
    /// Present if the path is wanted. It holds the index of each run that changed, and its marks before.
    undo_log: Option<UndoLog<(u32, [T; RUN])>>,
}

impl<T: Count> Sweeps for Diagonals<T> {
    fn new(
        window: &Window,
        start: Cell,
        breaks: usize,
        with_path: bool,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (mut diagonals, len) = lay_out(window, budget)?;
        let full = T::try_from(breaks + 1).ok().expect("the type was chosen to hold it");
        let mut costs = budget.vec(full, len)?;
        copy_costs(window, &diagonals, full, &mut costs, budget)?;

        let farthest = start.row + start.col;
        let first = farthest + 1;
        let mut marks = budget.vec(T::from(0), len)?;
        marks[diagonals[first].origin + start.row] = full;
        diagonals[first].dirty = Span::single(start.row / RUN + 1);
        let dirty_diagonals = Span::single(first);
        let mut sweeps =
            Self { max_breaks: breaks, diagonals, dirty_diagonals, costs, marks, farthest, undo_log: None };
        sweeps.sweep_from(first + 1, budget)?;
        // The start's own diagonal was not swept, so it is still dirty.
        sweeps.dirty_diagonals = sweeps.dirty_diagonals.union(dirty_diagonals);
        sweeps.undo_log = with_path.then(UndoLog::new);
        Ok(sweeps)
    }

    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop> {
        if let Some(log) = &mut self.undo_log {
            log.begin_sweep(budget)?;
        }
        let first = (self.dirty_diagonals.first as usize - 1).max(1);
        self.sweep_from(first, budget)?;
        Ok(!self.dirty_diagonals.is_empty())
    }

    fn undo(&mut self, budget: &Budget) -> Result<(), Stop> {
        let changes = self.undo_log.as_mut().expect("the sweeps were traced").take_latest_sweep();
        budget.spend(changes.len())?;
        for (index, run) in changes {
            self.marks[index as usize..][..RUN].copy_from_slice(&run);
        }
        Ok(())
    }

    fn reaches(&self, Cell { row, col }: Cell, breaks: usize) -> bool {
        let diagonal = self.diagonals[row.wrapping_add(col).wrapping_add(1)];
        self.marks[diagonal.origin.wrapping_add(row)].into() > self.max_breaks - breaks
    }

    fn farthest(&self) -> usize {
        self.farthest
    }
}

/// Gives each diagonal its place in a flat vector, and returns the length of that vector too.
fn lay_out(window: &Window, budget: &Budget) -> Result<(Vec<Diagonal>, usize), Stop> {
    let (rows, cols) = (window.rows(), window.cols());
    let mut diagonals = Vec::new();
    budget.reserve(&mut diagonals, rows + cols + 1)?;
    let mut len = RUN;
    for number in 0..=rows + cols {
        let first_run = number.saturating_sub(cols) / RUN;
        let last_run = number.min(rows) / RUN;
        let runs = Span { first: first_run as u32 + 1, last: last_run as u32 + 1 };
        diagonals.push(Diagonal { origin: len - first_run * RUN, runs, dirty: Span::EMPTY });
        len += (last_run - first_run + 2) * RUN;
    }
    Ok((diagonals, len))
}

/// Copies the window's walls from its rows to its diagonals.
fn copy_costs<T: Count>(
    window: &Window,
    diagonals: &[Diagonal],
    outside: T,
    costs: &mut [T],
    budget: &Budget,
) -> Result<(), Stop> {
    for top in (0..window.rows()).step_by(RUN) {
        let crossing = &diagonals[top + 1..window.rows().min(top + RUN) + window.cols()];
        for (number, chunk) in crossing.chunks(CHUNK).enumerate() {
            let lines = skewed_costs(window, top, number * CHUNK, outside);
            // The `take` changes nothing, but spares the bounds checks below.
            for (place, diagonal) in chunk.iter().enumerate().take(CHUNK) {
                let run: [T; RUN] = array::from_fn(|row| lines[row][place]);
                costs[diagonal.origin + top..][..RUN].copy_from_slice(&run);
            }
            budget.spend(chunk.len() * RUN / 8)?;
        }
    }
    Ok(())
}

/// The costs of `RUN` rows from `top`. Each row is shifted one place further right than the row above it, so that
/// a column of the result is a diagonal. The first one passes through `first_col` of the top row.
fn skewed_costs<T: Count>(window: &Window, top: usize, first_col: usize, outside: T) -> [[T; CHUNK]; RUN] {
    let mut lines = [[outside; CHUNK]; RUN];
    for (shift, line) in lines.iter_mut().enumerate().take(window.rows() - top) {
        let line = &mut line[shift.saturating_sub(first_col)..];
        let symbols = window.row(top + shift);
        let skipped = first_col.saturating_sub(shift).min(symbols.len());
        let set = |(cost, &symbol): (&mut T, &u8)| {
            *cost = if symbol == SOLID { outside } else { u8::from(is_wall(symbol)).into() }
        };
        if window.right_to_left {
            line.iter_mut().zip(symbols[..symbols.len() - skipped].iter().rev()).for_each(set);
        } else {
            line.iter_mut().zip(&symbols[skipped..]).for_each(set);
        }
    }
    lines
}

impl<T: Count> Diagonals<T> {
    /// Updates, from diagonal `first` on, each run that lies beside a dirty one.
    fn sweep_from(&mut self, first: usize, budget: &Budget) -> Result<(), Stop> {
        let dirty_before = mem::replace(&mut self.dirty_diagonals, Span::EMPTY);
        for number in first..self.diagonals.len() - 1 {
            if number > dirty_before.last.max(self.dirty_diagonals.last) as usize + 1 {
                break;
            }
            let [before, own, after] = self.with_neighbours(number);
            let due = Span {
                first: before.dirty.first.min(after.dirty.first - 1).max(own.runs.first),
                last: (before.dirty.last + 1).max(after.dirty.last).min(own.runs.last),
            };
            budget.spend(2)?;
            let dirty = if due.is_empty() { Span::EMPTY } else { self.update(number, due, budget)? };
            self.diagonals[number].dirty = dirty;
            if !dirty.is_empty() {
                self.dirty_diagonals = self.dirty_diagonals.union(Span::single(number));
                self.farthest = self.farthest.max(number - 1);
            }
        }
        Ok(())
    }

    fn with_neighbours(&self, number: usize) -> [Diagonal; 3] {
        array::from_fn(|place| self.diagonals[number - 1 + place])
    }

    /// Updates the `due` runs of one diagonal, and returns those that changed.
    fn update(&mut self, number: usize, due: Span, budget: &Budget) -> Result<Span, Stop> {
        let top = (due.first as usize - 1) * RUN;
        let count = (due.last - due.first) as usize + 1;
        budget.spend(count)?;
        if let Some(log) = &mut self.undo_log {
            budget.reserve(&mut log.changes, count)?;
        }
        let [before, own, after] = self.with_neighbours(number).map(|diagonal| diagonal.origin + top);
        let (earlier, later) = self.marks.split_at_mut(own);
        let (here, later) = later.split_at_mut(count * RUN);
        let earlier = &earlier[before - 1..];
        let later = &later[after - own - count * RUN..];
        // The optimiser must not see that these overlap. It would save a load at the price of many shuffles.
        let lines = black_box([earlier, &earlier[1..], later, &later[1..], &self.costs[own..]]);
        let [above, left, right, below, costs] = lines.map(|line| &line.as_chunks::<RUN>().0[..count]);

        let mut dirty = Span::EMPTY;
        for (run, here) in here.as_chunks_mut::<RUN>().0.iter_mut().enumerate().take(count) {
            let old = *here;
            let cost = costs[run];
            let new = array::from_fn(|row| {
                let best = above[run][row].max(left[run][row]).max(right[run][row].max(below[run][row]));
                let after_paying = best.max(cost[row]) - cost[row];
                old[row].max(after_paying)
            });
            *here = new;
            if let Some(log) = &mut self.undo_log
                && new != old
            {
                log.changes.push(((own + run * RUN) as u32, old));
            }
            let this_run = Span::single(due.first as usize + run);
            dirty = dirty.union(select_unpredictable(new == old, Span::EMPTY, this_run));
        }
        Ok(dirty)
    }
}
