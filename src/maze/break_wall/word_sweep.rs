//! The sweeps of `detours`, on 64 cells a word.
//!
//! For each number of breaks, a layer of bits holds the cells that can be reached with at most that many. A
//! wall is entered from the layer below. It wins when `max_breaks` is small, since each break adds a layer.

use std::mem;

use super::detours::{self, Journal, Patience, Span, Sweeps};
use super::window::Window;
use super::{Maze, Verdict};
use crate::maze::{Budget, Cell, Stop};

/// In a narrower grid most of each word is wasted.
const LEAST_COLS: usize = 16;
/// A sweep must bring the front this many moves nearer, on average, to beat `level_search`.
const LEAST_PROGRESS: usize = 8;

pub fn suits(maze: &Maze) -> bool {
    maze.grid.cols() >= LEAST_COLS
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let patience = Patience::up_to(maze.start.manhattan(maze.goal) / LEAST_PROGRESS);
    detours::search::<Board>(maze, patience, trace, budget)
}

/// The window in words, inside a border of words that stay empty. A row's last word is padded with walls,
/// which no best route enters: keeping to the edge is shorter and breaks no more.
pub struct Board {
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
    farthest: usize,
    /// With a trace: each change, as a place in `reached` and its new bits.
    journal: Option<Journal<(usize, u64)>>,
    /// The changes to the row in hand.
    changed: Vec<(usize, u64)>,
}

impl Sweeps for Board {
    fn new(window: &Window, start: Cell, breaks: usize, trace: bool, budget: &Budget) -> Result<Self, Stop> {
        let (rows, stride, layers) = (window.rows(), window.cols().div_ceil(64) + 2, breaks + 1);
        let mut floor = budget.vec(0, (rows + 2) * stride)?;
        for (row, words) in floor.chunks_mut(stride).skip(1).take(rows).enumerate() {
            window.pack_floor(row, &mut words[1..]);
            budget.spend(2 * stride)?;
        }
        let mut board = Self {
            rows,
            stride,
            layers,
            reached: budget.vec(0, floor.len().saturating_mul(layers))?,
            floor,
            stirred: budget.vec(Span::EMPTY, (rows + 2) * layers)?,
            stirred_rows: Span::EMPTY,
            breakable: budget.vec(0, stride)?,
            farthest: 0,
            journal: None,
            changed: budget.vec((0, 0), stride)?,
        };
        board.first_sweep(start, budget)?;
        board.journal = trace.then(Journal::new);
        Ok(board)
    }

    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop> {
        if let Some(journal) = &mut self.journal {
            journal.begin_sweep(budget)?;
        }
        self.sweep_from((self.stirred_rows.first as usize - 1).max(1), budget)?;
        Ok(!self.stirred_rows.is_empty())
    }

    fn undo(&mut self, budget: &Budget) -> Result<(), Stop> {
        let changes = self.journal.as_mut().expect("the sweeps were traced").take_latest_sweep();
        budget.spend(changes.len() / 2)?;
        changes.for_each(|(at, bits)| self.reached[at] ^= bits);
        Ok(())
    }

    fn holds(&self, cell: Cell, breaks: usize) -> bool {
        let (row, word, bit) = Self::locate(cell);
        self.reached[(row * self.layers + breaks) * self.stride + word] & bit != 0
    }

    fn farthest(&self) -> usize {
        self.farthest
    }
}

impl Board {
    /// A cell's row, word and bit. One step outside the window is the border.
    fn locate(cell: Cell) -> (usize, usize, u64) {
        (cell.row.wrapping_add(1), cell.col.wrapping_add(64) / 64, 1 << (cell.col % 64))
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
        self.sweep_from(row, budget)?;
        set_above(self, 0, Span::EMPTY);
        Ok(())
    }

    /// Updates, from row `first` down, each word beside one that was stirred.
    fn sweep_from(&mut self, first: usize, budget: &Budget) -> Result<(), Stop> {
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
                    let (stirred, visited) = match &mut self.journal {
                        Some(journal) => {
                            budget.reserve(&mut journal.changes, self.stride)?;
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
        let (mut carry, changed, mut count) = (here[word - 1] >> 63, &mut self.changed[..], 0);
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
            if TRACE {
                changed[count] = (line * stride + word, new ^ old);
                count += usize::from(new != old);
            }
            word += 1;
            if word > due.last as usize && (new ^ old) >> 63 == 0 {
                break;
            }
        }
        if TRACE && let Some(journal) = &mut self.journal {
            journal.changes.extend_from_slice(&changed[..count]);
        }
        (stirred, Span { last: word as u32 - 1, ..due })
    }
}
