//! Hadlock's search on 64 cells a word.
//!
//! With the goal down and to the right, a route's length is the straight distance plus twice its detours: its
//! moves up or left. For each number of breaks, a layer of bits holds the cells that can be reached with at
//! most that many. One sweep from the top left allows one more detour: the words above and before a word are
//! already up to date, so they feed it for free, while those below and after it are one sweep old. The first
//! sweep to reach the goal gives the distance, and the lowest layer that holds it gives the fewest breaks.
//!
//! It wins on open ground, where detours are few. Where they are many it gives up.

use super::window::Window;
use super::{Found, Maze, Verdict, floor_bits};
use crate::maze::{Budget, Cell, Direction, Route, Stop};

/// In a narrower grid most of each word is wasted.
const LEAST_COLS: usize = 16;
const UNCHANGED: u16 = u16::MAX;

pub fn suits(maze: &Maze) -> bool {
    maze.grid.cols() >= LEAST_COLS
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let most_detours = maze.start.manhattan(maze.goal) / 4 + 8;
    match search_within(maze, most_detours, true, trace, budget) {
        // The layers grow with `max_breaks`; the next method may need less.
        Err(Stop::TooComplex) => Ok(Verdict::Unknown),
        verdict => verdict,
    }
}

/// Finds any route of up to `most_detours`. If `hasty`, gives up as soon as it is on course to need more.
pub fn search_within(
    maze: &Maze,
    most_detours: usize,
    hasty: bool,
    trace: bool,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    let straight = maze.start.manhattan(maze.goal);
    let layers = maze.max_breaks.min(straight) + 1;
    if layers > UNCHANGED.into() {
        return Ok(Verdict::Unknown);
    }
    // Each cell outside the rectangle of start and goal costs a detour.
    let window = Window::new(maze, most_detours);
    let (start, goal) = (window.place(maze.start), window.place(maze.goal));
    let mut board = Board::new(&window, start, layers, budget)?;
    let mut history = trace.then(History::default);

    for detours in 0..=most_detours {
        if !board.sweep(history.as_mut(), budget)? {
            return Ok(if window.is_whole_grid() { Verdict::NoRoute } else { Verdict::Unknown });
        }
        if board.holds(goal, layers - 1) {
            let breaks = (0..layers).take_while(|&layer| !board.holds(goal, layer)).count();
            let walk_back = |history| board.walk_back(&window, history, goal, breaks, budget);
            let route = history.map(walk_back).transpose()?.map(|moves| Route::backwards(maze.start, moves));
            return Ok(Verdict::Found(Found { moves: straight + 2 * detours, breaks, route }));
        }
        if hasty && detours % 16 == 15 && board.progress() < 2 * detours {
            break;
        }
    }
    Ok(Verdict::Unknown)
}

/// The bits that each sweep added, so that sweeps can be undone.
#[derive(Default)]
struct History {
    /// A place in `Board::reached`, and its new bits.
    changes: Vec<(usize, u64)>,
    sweep_starts: Vec<usize>,
}

/// The window in words, with a border of words that stay empty. A row's last word is padded with walls, which
/// no best route enters: keeping to the edge is shorter and breaks no more.
struct Board {
    start: Cell,
    stride: usize,
    layers: usize,
    floor: Vec<u64>,
    /// All layers of one word lie together.
    reached: Vec<u64>,
    /// A bit for each word that is no border.
    inside: Vec<u64>,
    /// A bit for each word that a change beside it may affect.
    dirty: Vec<u64>,
    /// For each word, the lowest layer of such a change.
    dirty_from: Vec<u16>,
}

impl Board {
    fn new(window: &Window, start: Cell, layers: usize, budget: &Budget) -> Result<Self, Stop> {
        let stride = window.cols().div_ceil(64) + 1;
        let words = (window.rows() + 2) * stride;
        let mut board = Self {
            start,
            stride,
            layers,
            floor: budget.vec(0, words)?,
            reached: budget.vec(0, words.saturating_mul(layers))?,
            inside: budget.vec(0, words.div_ceil(64))?,
            dirty: budget.vec(0, words.div_ceil(64))?,
            dirty_from: budget.vec(UNCHANGED, words)?,
        };
        for row in 0..window.rows() {
            let symbols = window.row(row);
            for (word, first) in ((row + 1) * stride..).zip((0..symbols.len()).step_by(64)) {
                let count = (symbols.len() - first).min(64);
                board.floor[word] = if window.right_to_left {
                    floor_bits(&symbols[symbols.len() - first - count..][..count]).reverse_bits()
                        >> (64 - count)
                } else {
                    floor_bits(&symbols[first..][..count])
                };
                board.inside[word / 64] |= 1 << (word % 64);
            }
            budget.spend(2 * stride)?;
        }
        board.touch(board.locate(start).0, 0);
        Ok(board)
    }

    /// A cell's word and bit. One step outside the window is the border.
    fn locate(&self, cell: Cell) -> (usize, u64) {
        let position = (cell.row.wrapping_add(1) * self.stride * 64).wrapping_add(cell.col);
        (position / 64, 1 << (position % 64))
    }

    fn holds(&self, cell: Cell, layer: usize) -> bool {
        let (word, bit) = self.locate(cell);
        self.reached[word * self.layers + layer] & bit != 0
    }

    #[inline]
    fn touch(&mut self, word: usize, layer: usize) {
        self.dirty[word / 64] |= 1 << (word % 64);
        self.dirty_from[word] = self.dirty_from[word].min(layer as u16);
    }

    /// Updates each dirty word in order; those dirtied behind it wait for the next sweep. False if none was dirty.
    fn sweep(&mut self, mut history: Option<&mut History>, budget: &Budget) -> Result<bool, Stop> {
        if let Some(history) = &mut history {
            budget.push(&mut history.sweep_starts, history.changes.len())?;
        }
        budget.spend(self.dirty.len() / 8)?;
        let mut any = false;
        for group in 0..self.dirty.len() {
            let mut ahead = self.inside[group];
            while self.dirty[group] & ahead != 0 {
                let bit = (self.dirty[group] & ahead).trailing_zeros();
                ahead &= !1 << bit;
                self.dirty[group] &= !(1 << bit);
                if let Some(history) = &mut history {
                    budget.reserve(&mut history.changes, self.layers)?;
                }
                budget.spend(self.update(group * 64 + bit as usize, history.as_deref_mut()))?;
                any = true;
            }
        }
        Ok(any)
    }

    /// Adds to one word what its neighbours reach, and returns the work done.
    #[inline]
    fn update(&mut self, word: usize, mut history: Option<&mut History>) -> usize {
        let (layers, floor) = (self.layers, self.floor[word]);
        let (start_word, start_bit) = self.locate(self.start);
        let start = if word == start_word { start_bit } else { 0 };
        let first = std::mem::replace(&mut self.dirty_from[word], UNCHANGED).into();
        let (mut beside_with_a_break_to_spare, mut changed, mut lowest, mut work) = (0, 0, usize::MAX, 1);
        for layer in first..layers {
            let at = word * layers + layer;
            let old = self.reached[at];
            if old == u64::MAX {
                break;
            }
            let beside = self.reached[at - self.stride * layers]
                | self.reached[at + self.stride * layers]
                | self.reached[at - layers] >> 63
                | self.reached[at + layers] << 63
                | old >> 1;
            let entered = old | start | (beside & floor) | (beside_with_a_break_to_spare & !floor);
            // Adding a bit to a run of floor carries it to the run's end.
            let next = entered << 1 & floor;
            let new = entered | next | ((floor.wrapping_add(next) ^ floor) & floor);
            beside_with_a_break_to_spare = beside | new << 1;
            self.reached[at] = new;
            changed |= new ^ old;
            lowest = lowest.min(if new == old { usize::MAX } else { layer });
            if let Some(history) = history.as_mut().filter(|_| new != old) {
                history.changes.push((at, new ^ old));
            }
            work += 1;
        }
        if changed != 0 {
            for near in [word - self.stride, word, word + self.stride] {
                self.touch(near, lowest);
            }
            if changed & 1 != 0 {
                self.touch(word - 1, lowest);
            }
            if changed >> 63 != 0 {
                self.touch(word + 1, lowest);
            }
        }
        work
    }

    /// How many moves down and right the search has come at its farthest front.
    fn progress(&self) -> usize {
        let mut farthest = 0;
        for (group, (dirty, inside)) in self.dirty.iter().zip(&self.inside).enumerate() {
            let mut words = dirty & inside;
            while words != 0 {
                let word = group * 64 + words.trailing_zeros() as usize;
                words &= words - 1;
                if let Some(bit) = self.reached[(word + 1) * self.layers - 1].checked_ilog2() {
                    farthest = farthest.max(word / self.stride + word % self.stride * 64 + bit as usize);
                }
            }
        }
        farthest.saturating_sub(self.start.row + self.start.col)
    }

    /// Steps back by free moves while it can. Otherwise the move was a detour, from the sweep before.
    fn walk_back(
        &mut self,
        window: &Window,
        mut history: History,
        goal: Cell,
        mut breaks: usize,
        budget: &Budget,
    ) -> Result<Vec<Direction>, Stop> {
        let (mut cell, mut moves) = (goal, Vec::new());
        while cell != self.start {
            let (word, bit) = self.locate(cell);
            breaks -= usize::from(self.floor[word] & bit == 0);
            let leads_here = |board: &Self, ways: [Direction; 2]| {
                ways.into_iter().find(|way| board.holds(way.opposite().from(cell), breaks))
            };
            let mut direction = leads_here(self, [Direction::Down, Direction::Right]);
            if direction.is_none() {
                let first = history.sweep_starts.pop().expect("each detour has its sweep");
                budget.spend(history.changes.len() - first)?;
                history.changes.drain(first..).for_each(|(at, bits)| self.reached[at] ^= bits);
                direction = leads_here(self, [Direction::Up, Direction::Left]);
            }
            let direction = direction.expect("a reached cell was entered from a neighbour");
            budget.push(&mut moves, window.unmirrored(direction))?;
            budget.spend(2)?;
            cell = direction.opposite().from(cell);
        }
        Ok(moves)
    }
}
