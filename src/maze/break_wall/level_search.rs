//! Breadth-first search that keeps one number a cell: the most breaks left on any visit.
//!
//! A later visit with no more breaks left can do nothing that the earlier one could not, so it is skipped.
//! The grid is a chessboard: a level stands on one colour and writes only to the other. So the number at a
//! queued cell is still the best for its level when its turn comes, and the queue needs only indices.
//!
//! It takes any maze, and wins where routes wind. A cell may be improved up to `max_breaks + 1` times.

use super::{Found, Maze, Verdict, is_wall};
use crate::maze::grid::Frame;
use crate::maze::{Budget, Direction, Route, Stop};

/// Cells expanded between two calls on the budget.
const BATCH: usize = 4096;
/// After this many levels of one width the search is in plain corridors, whose branches a processor predicts.
const STEADY: usize = 12;

/// Twice (breaks left + 1), or 0 before the first visit; plus 1 on a wall. The border is `MAX`.
pub trait Mark: Copy + Into<u32> {
    const MAX: Self;
    fn of(value: u32) -> Self;
}

impl Mark for u8 {
    const MAX: Self = Self::MAX;
    fn of(value: u32) -> Self {
        value as Self
    }
}

impl Mark for u32 {
    const MAX: Self = Self::MAX;
    fn of(value: u32) -> Self {
        value
    }
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    if 2 * (maze.useful_breaks() + 1) <= u8::MAX.into() {
        search_with::<u8>(maze, trace, budget)
    } else {
        search_with::<u32>(maze, trace, budget)
    }
}

pub fn search_with<M: Mark>(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let frame = maze.grid.frame();
    let (start, goal) = (frame.index(maze.start), frame.index(maze.goal));
    let mut marks = maze.grid.framed(M::MAX, |symbol| M::of(is_wall(symbol).into()), budget)?;
    marks[start] = M::of(2 * (maze.useful_breaks() as u32 + 1));

    // An entry is a cell's index times four, plus the direction of the move into it. No entry looks back, so
    // the start needs two.
    let mut queue = budget.vec((start as u32) << 2, 2)?;
    queue[1] |= 1;
    let onward = frame.onward();
    let (mut head, mut tail, mut moves, mut steady) = (0, 2, 0, 0);
    while marks[goal].into() < 2 {
        if head == tail {
            return Ok(Verdict::NoRoute);
        }
        if !trace && head > BATCH.max(tail - head) {
            queue.copy_within(head..tail, 0);
            (head, tail) = (0, tail - head);
        }
        let (level_end, width) = (tail, tail - head);
        while head < level_end {
            let count = BATCH.min(level_end - head);
            if queue.len() < tail + 4 * count {
                budget.reserve(&mut queue, 8 * count)?;
                queue.resize(queue.len() + 8 * count, 0);
            }
            let (queued, free) = queue.split_at_mut(tail);
            let batch = &queued[head..head + count];
            tail += if steady >= STEADY {
                expand_corridors(batch, free, &mut marks, frame)
            } else {
                expand(batch, free, &mut marks, &onward)
            };
            head += count;
            budget.spend(count)?;
        }
        steady = if tail - head == width { steady + 1 } else { 0 };
        moves += 1;
    }

    let breaks = maze.useful_breaks() + 1 - marks[goal].into() as usize / 2;
    let route = trace.then(|| walk_back(maze, &queue[2..tail], moves, budget)).transpose()?;
    Ok(Verdict::Found(Found { moves, breaks, route }))
}

/// Queues in `free` each neighbour that `batch` improves, and returns how many. It has no branches to mispredict.
#[inline]
fn expand<M: Mark>(batch: &[u32], free: &mut [u32], marks: &mut [M], onward: &[[u32; 3]; 4]) -> usize {
    let mut added = 0;
    for &entry in batch {
        let here = marks[entry as usize >> 2].into() & !1;
        let nexts = onward[entry as usize & 3].map(|step| (entry & !3).wrapping_add(step));
        let olds: [u32; 3] = nexts.map(|next| marks[next as usize >> 2].into());
        for (next, old) in nexts.into_iter().zip(olds) {
            // A wall takes one break, which is 2, and keeps its own bit.
            let new = here - (old & 1);
            marks[next as usize >> 2] = M::of(new.max(old));
            free[added] = next;
            added += usize::from(new > old);
        }
    }
    added
}

/// The same with branches, which let the processor run ahead along a straight corridor.
#[inline]
fn expand_corridors<M: Mark>(batch: &[u32], free: &mut [u32], marks: &mut [M], frame: Frame) -> usize {
    let mut added = 0;
    for &entry in batch {
        let here = marks[entry as usize >> 2].into() & !1;
        for (way, next) in frame.neighbours(entry as usize >> 2).into_iter().enumerate() {
            let old: u32 = marks[next].into();
            if here - (old & 1) > old {
                marks[next] = M::of(here - (old & 1));
                free[added] = (next << 2 | way) as u32;
                added += 1;
            }
        }
    }
    added
}

/// The latest entry for a cell is its best up to then, so one backward scan finds each cell's parent.
fn walk_back(maze: &Maze, log: &[u32], moves: usize, budget: &Budget) -> Result<Route, Stop> {
    let frame = maze.grid.frame();
    let mut steps = Vec::new();
    budget.reserve(&mut steps, moves)?;
    let mut wanted = frame.index(maze.goal);
    for batch in log.rchunks(BATCH) {
        for &entry in batch.iter().rev() {
            if entry as usize >> 2 == wanted {
                let direction = Direction::ALL[entry as usize & 3];
                steps.push(direction);
                wanted = frame.neighbours(wanted)[direction.opposite() as usize];
            }
        }
        budget.spend(batch.len() / 4)?;
    }
    Ok(Route::backwards(maze.start, steps))
}
