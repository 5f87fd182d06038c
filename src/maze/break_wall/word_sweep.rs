//! Hadlock's search on 64 cells a word.
//!
//! With the goal down and to the right, a route's length is the straight distance plus twice its detours: its
//! moves up or left. For each number of breaks, a layer of bits holds the cells that can be reached with at
//! most that many. One sweep from the top left allows one more detour: the cells above and before a cell are
//! already up to date, so they feed it for free, while those below and after it are one sweep old. The first
//! sweep to reach the goal gives the distance, and the lowest layer that holds it gives the fewest breaks.
//!
//! It wins on open ground, where detours are few. Where they are many it gives up.

use std::mem;

use super::window::Window;
use super::{Found, Maze, Verdict};
use crate::maze::{Budget, Cell, Direction, Route, Stop};

/// In a narrower grid most of each word is wasted.
const LEAST_COLS: usize = 16;
/// A sweep must bring the front this many moves nearer, on average, to beat `level_search`.
const LEAST_PROGRESS: usize = 8;
const SWEEPS_ON_TRUST: usize = 12;

pub fn suits(maze: &Maze) -> bool {
    maze.grid.cols() >= LEAST_COLS
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let most_detours = maze.start.manhattan(maze.goal) / LEAST_PROGRESS + SWEEPS_ON_TRUST;
    match search_within(maze, most_detours, LEAST_PROGRESS, trace, budget) {
        // The layers grow with `max_breaks`; the next method may need less.
        Err(Stop::TooComplex) => Ok(Verdict::Unknown),
        verdict => verdict,
    }
}

/// Finds any route of up to `most_detours`, unless its sweeps gain less than `least_progress` moves each.
pub fn search_within(
    maze: &Maze,
    most_detours: usize,
    least_progress: usize,
    trace: bool,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    let straight = maze.start.manhattan(maze.goal);
    let layers = maze.max_breaks.min(straight) + 1;
    // Each cell outside the rectangle of start and goal costs a detour.
    let window = Window::new(maze, most_detours);
    let (start, goal) = (window.place(maze.start), window.place(maze.goal));
    let mut board = Board::new(&window, layers, trace, budget)?;
    board.first_sweep(start, budget)?;

    let mut detours = 0;
    while !board.holds(goal, layers - 1) {
        if board.stirred_rows.is_empty() && window.is_whole_grid() {
            return Ok(Verdict::NoRoute);
        }
        let progress = board.farthest.saturating_sub(start.row + start.col);
        if detours == most_detours || progress < least_progress * detours.saturating_sub(SWEEPS_ON_TRUST) {
            return Ok(Verdict::Unknown);
        }
        board.sweep(board.stirred_rows.first.saturating_sub(1).max(1) as usize, budget)?;
        detours += 1;
    }
    let breaks = (0..layers).take_while(|&layer| !board.holds(goal, layer)).count();
    let moves = trace.then(|| board.walk_back(&window, start, goal, breaks, budget)).transpose()?;
    let route = moves.map(|moves| Route::backwards(maze.start, moves));
    Ok(Verdict::Found(Found { moves: straight + 2 * detours, breaks, route }))
}

/// Some words of a row, or some rows, from `first` to `last`.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    last: u32,
}

impl Span {
    const EMPTY: Self = Self { first: u32::MAX / 2, last: 0 };

    fn of(only: usize) -> Self {
        Self { first: only as u32, last: only as u32 }
    }

    fn is_empty(self) -> bool {
        self.first > self.last
    }

    fn with(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

/// The window in words, inside a border of words that stay empty. A row's last word is padded with walls,
/// which no best route enters: keeping to the edge is shorter and breaks no more.
struct Board {
    rows: usize,
    stride: usize,
    layers: usize,
    floor: Vec<u64>,
    /// By row, then layer, then word.
    reached: Vec<u64>,
    /// By row and layer, the words that changed in their latest sweep.
    stirred: Vec<Span>,
    stirred_rows: Span,
    /// For the row in hand, the cells beside those reached with a break to spare.
    breakable: Vec<u64>,
    /// The greatest row plus column reached.
    farthest: usize,
    /// With a trace: each change, as a place in `reached` and its new bits, so that sweeps can be undone.
    changes: Option<Vec<(usize, u64)>>,
    sweep_starts: Vec<usize>,
}

impl Board {
    fn new(window: &Window, layers: usize, trace: bool, budget: &Budget) -> Result<Self, Stop> {
        let (rows, stride) = (window.rows(), window.cols().div_ceil(64) + 2);
        let mut floor = budget.vec(0, (rows + 2) * stride)?;
        for (row, words) in floor.chunks_mut(stride).skip(1).take(rows).enumerate() {
            window.pack_floor(row, &mut words[1..]);
            budget.spend(2 * stride)?;
        }
        Ok(Self {
            rows,
            stride,
            layers,
            reached: budget.vec(0, floor.len().saturating_mul(layers))?,
            floor,
            stirred: budget.vec(Span::EMPTY, (rows + 2) * layers)?,
            stirred_rows: Span::EMPTY,
            breakable: budget.vec(0, stride)?,
            farthest: 0,
            changes: trace.then(Vec::new),
            sweep_starts: Vec::new(),
        })
    }

    /// A cell's row, word and bit. One step outside the window is the border.
    fn locate(cell: Cell) -> (usize, usize, u64) {
        (cell.row.wrapping_add(1), cell.col.wrapping_add(64) / 64, 1 << (cell.col % 64))
    }

    fn holds(&self, cell: Cell, layer: usize) -> bool {
        let (row, word, bit) = Self::locate(cell);
        self.reached[(row * self.layers + layer) * self.stride + word] & bit != 0
    }

    /// The start is entered as if from the cell above it, which is then forgotten.
    fn first_sweep(&mut self, start: Cell, budget: &Budget) -> Result<(), Stop> {
        let (row, word, bit) = Self::locate(start);
        let set_above = |board: &mut Self, bits, span| {
            for line in (row - 1) * board.layers..row * board.layers {
                (board.reached[line * board.stride + word], board.stirred[line]) = (bits, span);
            }
        };
        set_above(self, bit, Span::of(word));
        self.stirred_rows = Span::of(row - 1);
        self.sweep(row, budget)?;
        set_above(self, 0, Span::EMPTY);
        Ok(())
    }

    /// Updates, from row `first` down, each word beside one that was stirred.
    fn sweep(&mut self, first: usize, budget: &Budget) -> Result<(), Stop> {
        budget.push(&mut self.sweep_starts, self.changes.as_ref().map_or(0, Vec::len))?;
        let before = mem::replace(&mut self.stirred_rows, Span::EMPTY);
        for row in first..=self.rows {
            if row > before.last.max(self.stirred_rows.last) as usize + 1 {
                break;
            }
            let (mut from_lower_layer, mut used, mut work) = (Span::EMPTY, Span::EMPTY, self.layers);
            for line in row * self.layers..(row + 1) * self.layers {
                let own = mem::replace(&mut self.stirred[line], Span::EMPTY);
                let leftwards = Span { first: (own.first - 1).max(1), ..own };
                let beside =
                    leftwards.with(self.stirred[line - self.layers]).with(self.stirred[line + self.layers]);
                let due = beside.with(mem::replace(&mut from_lower_layer, beside));
                if !due.is_empty() {
                    let (stirred, visited) = match &mut self.changes {
                        Some(changes) => {
                            budget.reserve(changes, self.stride)?;
                            self.update::<true>(row, line, due)
                        }
                        None => self.update::<false>(row, line, due),
                    };
                    self.stirred[line] = stirred;
                    if !stirred.is_empty() {
                        from_lower_layer = from_lower_layer.with(Span { last: visited.last, ..stirred });
                        self.stirred_rows = self.stirred_rows.with(Span::of(row));
                        let last = stirred.last as usize;
                        let col = (last - 1) * 64 + self.reached[line * self.stride + last].ilog2() as usize;
                        self.farthest = self.farthest.max(row - 1 + col);
                    }
                    used = used.with(visited);
                    work += (visited.last - visited.first) as usize + 4;
                }
            }
            if !used.is_empty() {
                self.breakable[used.first as usize..=used.last as usize].fill(0);
            }
            budget.spend(work / 2 + 1)?;
        }
        Ok(())
    }

    /// Updates one layer of one row over `due`, and on as far as changes carry. Returns the words that changed
    /// and the words that it visited.
    #[inline]
    fn update<const TRACE: bool>(&mut self, row: usize, line: usize, due: Span) -> (Span, Span) {
        let stride = self.stride;
        let (earlier, later) = self.reached.split_at_mut(line * stride);
        let (here, later) = later.split_at_mut(stride);
        let above = &earlier[(line - self.layers) * stride..][..stride];
        let below = &later[(self.layers - 1) * stride..][..stride];
        let (floors, breakable) = (&self.floor[row * stride..][..stride], &mut self.breakable[..stride]);

        let (mut stirred, mut word) = (Span::EMPTY, due.first as usize);
        let mut carry = here[word - 1] >> 63;
        while word < stride - 1 {
            let (old, floor) = (here[word], floors[word]);
            let beside = above[word] | below[word] | old >> 1 | here[word + 1] << 63;
            let entered = old | (beside & floor) | (breakable[word] & !floor);
            // Adding a bit to a run of floor carries it to the run's end.
            let next = (entered << 1 | carry) & floor;
            let new = entered | next | ((floor.wrapping_add(next) ^ floor) & floor);
            breakable[word] = beside | new << 1 | carry;
            (here[word], carry) = (new, new >> 63);
            stirred = stirred.with(std::hint::select_unpredictable(new == old, Span::EMPTY, Span::of(word)));
            if TRACE && let Some(changes) = &mut self.changes {
                changes.push((line * stride + word, new ^ old));
                changes.truncate(changes.len() - usize::from(new == old));
            }
            word += 1;
            if word > due.last as usize && (new ^ old) >> 63 == 0 {
                break;
            }
        }
        (stirred, Span { last: word as u32 - 1, ..due })
    }

    /// Steps back by free moves while it can. Otherwise the move was a detour, from the sweep before.
    fn walk_back(
        &mut self,
        window: &Window,
        start: Cell,
        goal: Cell,
        mut breaks: usize,
        budget: &Budget,
    ) -> Result<Vec<Direction>, Stop> {
        let mut changes = self.changes.take().unwrap_or_default();
        let (mut cell, mut moves) = (goal, Vec::new());
        while cell != start {
            let (row, word, bit) = Self::locate(cell);
            breaks -= usize::from(self.floor[row * self.stride + word] & bit == 0);
            let leads_here = |board: &Self, ways: [Direction; 2]| {
                ways.into_iter().find(|way| board.holds(way.opposite().from(cell), breaks))
            };
            let mut direction = leads_here(self, [Direction::Down, Direction::Right]);
            if direction.is_none() {
                let first = self.sweep_starts.pop().expect("each detour has its sweep");
                budget.spend((changes.len() - first) / 2)?;
                changes.drain(first..).for_each(|(at, bits)| self.reached[at] ^= bits);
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
