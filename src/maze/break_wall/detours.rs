//! Hadlock's search, as sweeps: what `word_sweep` and `diagonal_sweep` share.
//!
//! With the goal down and to the right, a route's length is the straight distance plus twice its detours: its
//! moves up or left. One sweep from the top left allows one more detour: the cells above and before a cell are
//! already up to date, so they feed it for free, while those below and after it are one sweep old. The first
//! sweep to reach the goal gives the distance, and the fewest breaks with which it does so are the answer's.
//!
//! It wins on open ground, where detours are few. Where they are many it gives up.

use std::vec::Drain;

use super::window::Window;
use super::{Found, Maze, Verdict, is_wall};
use crate::maze::{Budget, Cell, Direction, Route, Stop};

/// The cells of a window that can be reached so far, and with how many breaks.
pub trait Sweeps: Sized {
    /// After the first sweep, which allows no detour. With `trace`, later sweeps can be undone.
    fn new(window: &Window, start: Cell, breaks: usize, trace: bool, budget: &Budget) -> Result<Self, Stop>;
    /// Allows one more detour, and says whether that changed anything.
    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop>;
    fn undo(&mut self, budget: &Budget) -> Result<(), Stop>;
    /// Whether at most `breaks` lead to `cell`, which may lie one step outside the window.
    fn holds(&self, cell: Cell, breaks: usize) -> bool;
    /// The greatest row plus column reached.
    fn farthest(&self) -> usize;
}

#[derive(Clone, Copy)]
pub struct Patience {
    pub most_detours: usize,
    /// Past this many sweeps, the front must be on course to arrive within `most_detours`.
    pub on_trust: usize,
}

impl Patience {
    pub fn up_to(detours: usize) -> Self {
        const ON_TRUST: usize = 12;
        Self { most_detours: detours + ON_TRUST, on_trust: ON_TRUST }
    }
}

pub fn search<S: Sweeps>(
    maze: &Maze,
    patience: Patience,
    trace: bool,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    let (straight, most_breaks) = (maze.start.manhattan(maze.goal), maze.useful_breaks());
    // Each cell outside the rectangle of start and goal costs a detour.
    let window = Window::new(maze, patience.most_detours);
    let (start, goal) = (window.place(maze.start), window.place(maze.goal));
    let mut board = S::new(&window, start, most_breaks, trace, budget)?;

    let mut detours: usize = 0;
    while !board.holds(goal, most_breaks) {
        let progress = board.farthest() - start.row - start.col;
        let due = straight.saturating_mul(detours.saturating_sub(patience.on_trust)) / patience.most_detours;
        if detours == patience.most_detours || progress < due {
            return Ok(Verdict::Unknown);
        }
        if !board.sweep(budget)? {
            return Ok(if window.is_whole_grid() { Verdict::NoRoute } else { Verdict::Unknown });
        }
        detours += 1;
    }
    let breaks = (0..most_breaks).take_while(|&breaks| !board.holds(goal, breaks)).count();
    let route = trace.then(|| walk_back(maze, &window, board, breaks, budget)).transpose()?;
    Ok(Verdict::Found(Found { moves: straight + 2 * detours, breaks, route }))
}

/// Steps back by free moves while it can. Otherwise the move was a detour, from the sweep before.
fn walk_back<S: Sweeps>(
    maze: &Maze,
    window: &Window,
    mut board: S,
    mut breaks: usize,
    budget: &Budget,
) -> Result<Route, Stop> {
    let (mut cell, mut moves) = (maze.goal, Vec::new());
    while cell != maze.start {
        breaks -= usize::from(is_wall(maze.grid.at(cell)));
        let leads_here = |board: &S, ways: [Direction; 2]| {
            ways.into_iter().find(|way| board.holds(way.opposite().from(window.place(cell)), breaks))
        };
        let mut direction = leads_here(&board, [Direction::Down, Direction::Right]);
        if direction.is_none() {
            board.undo(budget)?;
            direction = leads_here(&board, [Direction::Up, Direction::Left]);
        }
        let direction = window.unmirrored(direction.expect("a reached cell was entered from a neighbour"));
        budget.push(&mut moves, direction)?;
        budget.spend(2)?;
        cell = direction.opposite().from(cell);
    }
    Ok(Route::backwards(maze.start, moves))
}

/// What each sweep changed, so that it can be undone.
pub struct Journal<C> {
    pub changes: Vec<C>,
    sweep_starts: Vec<usize>,
}

impl<C> Journal<C> {
    pub fn new() -> Self {
        Self { changes: Vec::new(), sweep_starts: Vec::new() }
    }

    pub fn begin_sweep(&mut self, budget: &Budget) -> Result<(), Stop> {
        budget.push(&mut self.sweep_starts, self.changes.len())
    }

    pub fn take_latest_sweep(&mut self) -> Drain<'_, C> {
        self.changes.drain(self.sweep_starts.pop().expect("each detour has its sweep")..)
    }
}

/// Some places in a line, or some lines, from `first` to `last`.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    pub const EMPTY: Self = Self { first: u32::MAX / 2, last: 0 };

    pub fn of(only: usize) -> Self {
        Self { first: only as u32, last: only as u32 }
    }

    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    pub fn with(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}
