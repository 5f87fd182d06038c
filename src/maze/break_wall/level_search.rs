//! Breadth-first search that keeps one number a cell: the most breaks left on any visit.
//!
//! A later visit with no more breaks left can do nothing that the earlier one could not, so it is skipped.
//! The grid is a chessboard: a level stands on one colour and writes only to the other. So the number at a
//! queued cell is still the best for its level when its turn comes, and the queue needs only indices.
//!
//! It takes any maze, and wins where routes wind. A cell may be improved up to `max_breaks + 1` times.

use std::ops::Sub;

use super::{Found, Maze, Verdict, is_wall};
use crate::maze::frame::{Frame, Views};
use crate::maze::{Budget, Route, Stop};

/// Cells expanded between two calls on the budget.
const BATCH: usize = 4096;

/// One more than the most breaks left on coming to a cell, before paying for its wall. At first it is what
/// would be too few to enter. The border is `MAX`.
pub trait Mark: Copy + Ord + Sub<Output = Self> + From<bool> + Into<u32> + TryFrom<usize> {
    const MAX: Self;
}

impl Mark for u8 {
    const MAX: Self = Self::MAX;
}

impl Mark for u32 {
    const MAX: Self = Self::MAX;
}

struct Search<M> {
    frame: Frame,
    goal: usize,
    walls: Vec<bool>,
    marks: Vec<M>,
    /// It holds [`Views::entries`]. Those from `head` to `tail` wait for their turn.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    level_end: usize,
    /// The distance of the entries from `level_end` on.
    moves: usize,
    /// Whether the latest levels kept their width, as in plain corridors, whose branches a processor predicts.
    steady: bool,
}

pub fn search(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    if maze.useful_breaks() < u8::MAX.into() {
        search_with::<u8>(maze, trace, budget)
    } else {
        search_with::<u32>(maze, trace, budget)
    }
}

pub fn search_with<M: Mark>(maze: &Maze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let frame = maze.grid.frame();
    let (start, goal) = (frame.index(maze.start), frame.index(maze.goal));
    let mut search = Search {
        frame,
        goal,
        walls: maze.grid.framed(true, is_wall, budget)?,
        marks: maze.grid.framed(M::MAX, |symbol| is_wall(symbol).into(), budget)?,
        queue: budget.vec((start as u32) << 2, 1)?,
        head: 0,
        tail: 1,
        level_end: 0,
        moves: 0,
        steady: false,
    };
    search.marks[start] = M::try_from(maze.useful_breaks() + 1).ok().expect("the type was chosen to hold it");

    let batch = BATCH.min(search.marks.len());
    while search.head != search.level_end || search.left_at_goal() == 0 {
        if search.head == search.tail {
            return Ok(Verdict::NoRoute);
        }
        search.make_room(4 * batch, trace, budget)?;
        let began = search.head;
        if search.steady {
            search.advance::<true>(batch)
        } else {
            search.advance::<false>(batch)
        }
        budget.spend(search.head - began)?;
    }

    let (moves, breaks) = (search.moves, maze.useful_breaks() + 1 - search.left_at_goal());
    let route = trace.then(|| walk_back(maze, &search.queue[1..search.tail], moves, budget)).transpose()?;
    Ok(Verdict::Found(Found { moves, breaks, route }))
}

impl<M: Mark> Search<M> {
    /// One more than the breaks left there, or 0 before the first visit.
    fn left_at_goal(&self) -> usize {
        (self.marks[self.goal] - self.walls[self.goal].into()).into() as usize
    }

    /// For `room` more entries. Unless `trace` keeps them, old ones make way.
    fn make_room(&mut self, room: usize, trace: bool, budget: &Budget) -> Result<(), Stop> {
        if !trace && self.head > self.tail - self.head {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.level_end, self.tail) = (0, self.level_end - self.head, self.tail - self.head);
        }
        let more = (self.tail + room).saturating_sub(self.queue.len());
        budget.reserve(&mut self.queue, more)?;
        self.queue.resize(self.queue.len() + more, 0);
        Ok(())
    }

    /// Expands up to `batch` entries, and stops sooner at the end of a level that reached the goal.
    #[inline(never)]
    fn advance<const CORRIDORS: bool>(&mut self, batch: usize) {
        let Self { mut head, mut tail, mut level_end, mut moves, .. } = *self;
        let marks = self.frame.views(&mut self.marks);
        let (wall_at, queue) = (marks.reader(&self.walls), &mut self.queue[..]);
        let left = |index| marks.at(index) - wall_at(index).into();
        let (batch_end, mut width, mut changes) = (head + batch, 0, 0);
        while head < tail.min(batch_end) {
            if head == level_end {
                if left(self.goal).into() > 0 {
                    break;
                }
                changes += usize::from(tail - head != width);
                (moves, width, level_end) = (moves + 1, tail - head, tail);
            }
            let (queued, mut free) = queue.split_at_mut(tail);
            let (entries, room) = (&queued[head..level_end.min(batch_end)], free.len());
            for &entry in entries {
                let index = entry as usize >> 2;
                let here = left(index);
                let added = if CORRIDORS {
                    queue_in_corridor(&marks, index, here, free)
                } else {
                    marks.queue(index, free, |mark| here > mark.replace(here.max(mark.get())))
                };
                free = &mut free[added..];
            }
            (head, tail) = (head + entries.len(), tail + room - free.len());
        }
        self.steady = 8 * changes < moves - self.moves;
        (self.head, self.tail, self.level_end, self.moves) = (head, tail, level_end, moves);
    }
}

/// As [`Views::queue`], but with branches, which let the processor run ahead along a straight corridor.
#[inline(always)]
fn queue_in_corridor<M: Mark>(marks: &Views<M>, index: usize, here: M, free: &mut [u32]) -> usize {
    let (free, mut count) = (&mut free[..4], 0);
    for (entry, mark) in marks.entries(index).into_iter().zip(marks.around(index)) {
        if here > mark.get() {
            mark.set(here);
            free[count] = entry;
            count += 1;
        }
    }
    count
}

/// The latest entry for a cell is its best up to then, which is the one that a backward scan meets first.
fn walk_back(maze: &Maze, log: &[u32], moves: usize, budget: &Budget) -> Result<Route, Stop> {
    let frame = maze.grid.frame();
    let mut steps = Vec::new();
    budget.reserve(&mut steps, moves)?;
    let mut wanted = frame.index(maze.goal);
    for batch in log.rchunks(BATCH) {
        steps.extend(frame.retrace(batch, &mut wanted));
        budget.spend(batch.len() / 4)?;
    }
    Ok(Route::backwards(maze.start, steps))
}
