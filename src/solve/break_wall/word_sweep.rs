//! The sweeps of `hadlock`, on 64 cells at once.
//!
//! For each number of breaks there is a *layer* of bits: the cells that can be reached with at most that many.
//! Floor is entered from a neighbour in the same layer, and a wall from a neighbour in the layer with one break less:
//!
//! ```text
//! the row    S . # . . # .
//! layer 0    1 1 0 0 0 0 0
//! layer 1    1 1 1 1 1 0 0
//! layer 2    1 1 1 1 1 1 1
//! ```
//!
//! A word is *dirty* if its latest sweep changed it, and a sweep visits only the words beside dirty ones. This wins
//! when `max_breaks` is small, since each break adds a layer.

use std::hint::select_unpredictable;
use std::mem;

use super::diagonal_sweep;
use super::hadlock::{self, DetourLimit, Sweeps};
use super::span::Span;
use super::undo_log::UndoLog;
use super::wall_maze::WallMaze;
use super::window::Window;
use crate::budget::{Budget, Stop};
use crate::maze::Cell;
use crate::solve::problem::Problem;
use crate::solve::solution::Verdict;

/// In a narrower grid, most of each word is wasted.
const MIN_COLS: usize = 16;
/// To beat `breadth_first`, a sweep must come this many moves nearer to the goal on average.
const MIN_PROGRESS: usize = 8;

/// The two sweeps decline the same mazes, so only the quicker one is tried. Solid walls can make any number of breaks
/// useful, and each would take a layer.
fn suits(maze: &WallMaze) -> bool {
    maze.cols >= MIN_COLS && !diagonal_sweep::suits(maze) && maze.useful_breaks() <= maze.straight_moves()
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Some(maze) = problem.wall_maze()?.filter(|maze| suits(maze)) else { return Ok(Verdict::Declined) };
    let limit = DetourLimit::new(maze.straight_moves() / MIN_PROGRESS);
    hadlock::search::<Layers>(problem, maze, limit, budget)
}

/// A place in [`Layers::reached`], and the bits that a sweep set there.
type Change = (usize, u64);

/// The window in words, inside a border of words that stay empty. One layer of one row is a *line*.
///
/// A row's last word is padded with solid walls.
pub struct Layers {
    rows: usize,
    /// The words in a line.
    stride: usize,
    layers: usize,
    floor: Vec<u64>,
    /// The floor, and the walls that can be broken.
    enterable: Vec<u64>,
    /// By row, then layer, then word.
    reached: Vec<u64>,
    /// The dirty words of each line.
    dirty: Vec<Span>,
    dirty_rows: Span,
    /// For the current row: the cells beside those that the layer before reaches. Walls there may be broken.
    breakable: Vec<u64>,
    farthest: usize,
    /// Present if the path is wanted.
    undo_log: Option<UndoLog<Change>>,
    /// Scratch space for the changes to the current line.
    line_changes: Vec<Change>,
}

impl Sweeps for Layers {
    fn new(
        window: &Window,
        start: Cell,
        breaks: usize,
        with_path: bool,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let rows = window.rows();
        let stride = window.cols().div_ceil(64) + 2;
        let layers = breaks + 1;
        let mut floor = budget.vec(0, (rows + 2) * stride)?;
        let mut enterable = budget.vec(0, floor.len())?;
        for row in 0..rows {
            let first_word = (row + 1) * stride + 1;
            window.pack_floor(row, &mut floor[first_word..]);
            window.pack_enterable(row, &mut enterable[first_word..]);
            budget.spend(2 * stride)?;
        }
        let mut sweeps = Self {
            rows,
            stride,
            layers,
            reached: budget.vec(0, floor.len().saturating_mul(layers))?,
            floor,
            enterable,
            dirty: budget.vec(Span::EMPTY, (rows + 2) * layers)?,
            dirty_rows: Span::EMPTY,
            breakable: budget.vec(0, stride)?,
            farthest: 0,
            undo_log: None,
            line_changes: budget.vec((0, 0), stride)?,
        };
        sweeps.first_sweep(start, budget)?;
        sweeps.undo_log = with_path.then(UndoLog::new);
        Ok(sweeps)
    }

    fn sweep(&mut self, budget: &Budget) -> Result<bool, Stop> {
        if let Some(log) = &mut self.undo_log {
            log.begin_sweep(budget)?;
        }
        let first_row = (self.dirty_rows.first as usize - 1).max(1);
        self.sweep_from(first_row, budget)?;
        Ok(!self.dirty_rows.is_empty())
    }

    fn undo(&mut self, budget: &Budget) -> Result<(), Stop> {
        let changes = self.undo_log.as_mut().expect("the sweeps were traced").take_latest_sweep();
        budget.spend(changes.len() / 2)?;
        for (place, bits) in changes {
            self.reached[place] ^= bits;
        }
        Ok(())
    }

    fn reaches(&self, cell: Cell, breaks: usize) -> bool {
        let (row, word, bit) = locate(cell);
        self.reached[(row * self.layers + breaks) * self.stride + word] & bit != 0
    }

    fn farthest(&self) -> usize {
        self.farthest
    }
}

/// A cell's row, word and bit. One step outside the window is the border.
fn locate(cell: Cell) -> (usize, usize, u64) {
    (cell.row.wrapping_add(1), cell.col.wrapping_add(64) / 64, 1 << (cell.col % 64))
}

impl Layers {
    /// The start is entered as if from the cell above it, which is then cleared again.
    fn first_sweep(&mut self, start: Cell, budget: &Budget) -> Result<(), Stop> {
        let (row, word, bit) = locate(start);
        self.set_in_every_layer(row - 1, word, bit, Span::single(word));
        self.dirty_rows = Span::single(row - 1);
        self.sweep_from(row, budget)?;
        self.set_in_every_layer(row - 1, word, 0, Span::EMPTY);
        Ok(())
    }

    fn set_in_every_layer(&mut self, row: usize, word: usize, bits: u64, dirty: Span) {
        for line in row * self.layers..(row + 1) * self.layers {
            self.reached[line * self.stride + word] = bits;
            self.dirty[line] = dirty;
        }
    }

    /// Updates the rows from `first_row` down, for as long as a dirty one is near.
    fn sweep_from(&mut self, first_row: usize, budget: &Budget) -> Result<(), Stop> {
        let dirty_before = mem::replace(&mut self.dirty_rows, Span::EMPTY);
        for row in first_row..=self.rows {
            if row > dirty_before.last.max(self.dirty_rows.last) as usize + 1 {
                break;
            }
            self.update_row(row, budget)?;
        }
        Ok(())
    }

    /// Updates each word of the row that lies beside a dirty one, from the fewest breaks to the most.
    #[inline]
    fn update_row(&mut self, row: usize, budget: &Budget) -> Result<(), Stop> {
        // The words in which the layer before may have made more walls breakable.
        let mut due_from_layer_before = Span::EMPTY;
        let mut all_visited = Span::EMPTY;
        let mut work = self.layers;
        for line in row * self.layers..(row + 1) * self.layers {
            let own = mem::replace(&mut self.dirty[line], Span::EMPTY);
            let own_and_left = Span { first: (own.first - 1).max(1), ..own };
            let beside =
                own_and_left.union(self.dirty[line - self.layers]).union(self.dirty[line + self.layers]);
            let due = beside.union(mem::replace(&mut due_from_layer_before, beside));
            if due.is_empty() {
                continue;
            }
            let (dirty, visited) = match &mut self.undo_log {
                Some(log) => {
                    budget.reserve(&mut log.changes, self.stride)?;
                    self.update_line::<true>(row, line, due)
                }
                None => self.update_line::<false>(row, line, due),
            };
            self.dirty[line] = dirty;
            if !dirty.is_empty() {
                due_from_layer_before = due_from_layer_before.union(Span { last: visited.last, ..dirty });
                self.dirty_rows = self.dirty_rows.union(Span::single(row));
                let last_word = dirty.last as usize;
                let last_col =
                    (last_word - 1) * 64 + self.reached[line * self.stride + last_word].ilog2() as usize;
                self.farthest = self.farthest.max(row - 1 + last_col);
            }
            all_visited = all_visited.union(visited);
            work += (visited.last - visited.first) as usize + 4;
        }
        if !all_visited.is_empty() {
            self.breakable[all_visited.first as usize..=all_visited.last as usize].fill(0);
        }
        budget.spend(work / 2 + 1)
    }

    /// Updates the `due` words of one line, and goes on to the right for as long as changes carry. Returns the
    /// words that changed and the words that it visited.
    #[inline]
    fn update_line<const WITH_PATH: bool>(&mut self, row: usize, line: usize, due: Span) -> (Span, Span) {
        let stride = self.stride;
        let (earlier, later) = self.reached.split_at_mut(line * stride);
        let (here, later) = later.split_at_mut(stride);
        let above = &earlier[(line - self.layers) * stride..][..stride];
        let below = &later[(self.layers - 1) * stride..][..stride];
        let floors = &self.floor[row * stride..][..stride];
        let enterable = &self.enterable[row * stride..][..stride];
        let breakable = &mut self.breakable[..stride];
        let changes = &mut self.line_changes[..];

        let mut change_count = 0;
        let mut dirty = Span::EMPTY;
        let mut word = due.first as usize;
        // Whether the cell just left of this word is reached.
        let mut carry = here[word - 1] >> 63;
        while word < stride - 1 {
            let old = here[word];
            let floor = floors[word];
            let beside = above[word] | below[word] | old >> 1 | here[word + 1] << 63;
            let entered = old | (beside & floor) | (breakable[word] & enterable[word]);
            // Moves to the right are free. Adding a bit to a run of floor bits flips the run from there to its end.
            let run_starts = (entered << 1 | carry) & floor;
            let new = entered | run_starts | ((floor.wrapping_add(run_starts) ^ floor) & floor);
            breakable[word] = beside | new << 1 | carry;
            here[word] = new;
            carry = new >> 63;
            dirty = dirty.union(select_unpredictable(new == old, Span::EMPTY, Span::single(word)));
            if WITH_PATH {
                changes[change_count] = (line * stride + word, new ^ old);
                change_count += usize::from(new != old);
            }
            word += 1;
            let carry_changed = (new ^ old) >> 63 == 1;
            if word > due.last as usize && !carry_changed {
                break;
            }
        }
        if WITH_PATH && let Some(log) = &mut self.undo_log {
            log.changes.extend_from_slice(&changes[..change_count]);
        }
        (dirty, Span { last: word as u32 - 1, ..due })
    }
}
