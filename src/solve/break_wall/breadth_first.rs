//! Breadth-first search that keeps one number for each cell: the most breaks left on any visit so far.
//!
//! A later visit with no more breaks left can do nothing that the earlier one could not, so it is skipped. A later
//! visit with more breaks left must be made. With one break, `x` is first reached through the wall above it, but
//! only the longer way around leaves a break for the wall below it:
//!
//! ```text
//! S . .
//! # # .
//! x . .
//! # # #
//! G . .
//! ```
//!
//! The grid is bipartite, like a chessboard: the cells at one distance all have one colour, and write only to the
//! other. So the number at a queued cell is still the right one when its turn comes, and the queue needs only
//! indices.
//!
//! It takes any maze, and wins where routes wind. A cell may be visited up to `max_breaks + 1` times.

use std::ops::Sub;

use super::wall_maze::{WallMaze, is_wall};
use crate::budget::{Budget, Stop};
use crate::maze::Route;
use crate::solve::frame::{Entry, Frame, Views};
use crate::solve::solution::{Found, Verdict};

/// This many cells are expanded between two calls on the budget.
const BATCH: usize = 4096;

/// A cell's number: one more than the most breaks left on coming to it, before its own wall is paid for.
///
/// A visit is made only if it raises the mark. So floor starts at 0, a wall at 1, and the border at `MAX`.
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
    queue: Vec<Entry>,
    cursor: Cursor,
    /// Whether the frontier has kept its width of late. It does in straight corridors, where a processor
    /// predicts branches well.
    in_corridor: bool,
}

/// How far the search has come through its queue.
#[derive(Clone, Copy)]
struct Cursor {
    /// The entries from `head` up to `tail` wait for their turn.
    head: usize,
    tail: usize,
    /// The entries from here on are `moves` away from the start, and those before it are nearer.
    frontier_end: usize,
    moves: usize,
}

pub fn search(maze: &WallMaze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    if maze.useful_breaks() < u8::MAX.into() {
        search_with::<u8>(maze, trace, budget)
    } else {
        search_with::<u32>(maze, trace, budget)
    }
}

pub fn search_with<M: Mark>(maze: &WallMaze, trace: bool, budget: &Budget) -> Result<Verdict, Stop> {
    let mut search = Search::<M>::new(maze, budget)?;
    let batch = BATCH.min(search.marks.len());
    // The whole frontier is finished first, since a later entry may reach the goal with fewer breaks.
    while search.cursor.head != search.cursor.frontier_end || search.mark_after_goal() == 0 {
        if search.cursor.head == search.cursor.tail {
            return Ok(Verdict::NoRoute);
        }
        search.make_room(4 * batch, trace, budget)?;
        let head_before = search.cursor.head;
        if search.in_corridor {
            search.advance::<true>(batch);
        } else {
            search.advance::<false>(batch);
        }
        budget.spend(search.cursor.head - head_before)?;
    }

    let breaks = maze.useful_breaks() + 1 - search.mark_after_goal();
    let route = trace.then(|| search.walk_back(maze, budget)).transpose()?;
    Ok(Verdict::Found(Found { moves: search.cursor.moves, breaks, route }))
}

impl<M: Mark> Search<M> {
    fn new(maze: &WallMaze, budget: &Budget) -> Result<Self, Stop> {
        let frame = Frame::around(maze.grid);
        let start = frame.index(maze.start);
        let walls = frame.copy(maze.grid, true, is_wall, budget)?;
        let mut marks = frame.copy(maze.grid, M::MAX, |symbol| is_wall(symbol).into(), budget)?;
        marks[start] = M::try_from(maze.useful_breaks() + 1).ok().expect("the type was chosen to hold it");
        Ok(Self {
            frame,
            goal: frame.index(maze.goal),
            walls,
            marks,
            queue: budget.vec(Entry::first(start), 1)?,
            cursor: Cursor { head: 0, tail: 1, frontier_end: 0, moves: 0 },
            in_corridor: false,
        })
    }

    /// One more than the breaks left after entering the goal, or 0 before its first visit.
    fn mark_after_goal(&self) -> usize {
        (self.marks[self.goal] - self.walls[self.goal].into()).into() as usize
    }

    /// Makes room for `room` more entries. Finished entries are dropped, unless `trace` needs them.
    fn make_room(&mut self, room: usize, trace: bool, budget: &Budget) -> Result<(), Stop> {
        let Cursor { head, tail, frontier_end, moves } = self.cursor;
        if !trace && head > tail - head {
            self.queue.copy_within(head..tail, 0);
            self.cursor = Cursor { head: 0, tail: tail - head, frontier_end: frontier_end - head, moves };
        }
        let more = (self.cursor.tail + room).saturating_sub(self.queue.len());
        budget.reserve(&mut self.queue, more)?;
        self.queue.resize(self.queue.len() + more, Entry::default());
        Ok(())
    }

    /// Expands up to `batch` entries. It stops sooner at the end of a frontier that reached the goal.
    #[inline(never)]
    fn advance<const IN_CORRIDOR: bool>(&mut self, batch: usize) {
        let Cursor { mut head, mut tail, mut frontier_end, mut moves } = self.cursor;
        let marks = self.frame.views(&mut self.marks);
        let wall_at = marks.reader(&self.walls);
        let mark_after = |index| marks.at(index) - wall_at(index).into();
        let queue = &mut self.queue[..];
        let batch_end = head + batch;
        let mut width = 0;
        let mut width_changes = 0;
        while head < tail.min(batch_end) {
            if head == frontier_end {
                if mark_after(self.goal).into() > 0 {
                    break;
                }
                width_changes += usize::from(tail - head != width);
                width = tail - head;
                frontier_end = tail;
                moves += 1;
            }
            let (queued, mut free) = queue.split_at_mut(tail);
            let entries = &queued[head..frontier_end.min(batch_end)];
            let room = free.len();
            for entry in entries {
                let index = entry.index();
                let offer = mark_after(index);
                let added = if IN_CORRIDOR {
                    enqueue_with_branches(&marks, index, offer, free)
                } else {
                    marks.enqueue(index, free, |mark| offer > mark.replace(offer.max(mark.get())))
                };
                free = &mut free[added..];
            }
            head += entries.len();
            tail += room - free.len();
        }
        self.in_corridor = 8 * width_changes < moves - self.cursor.moves;
        self.cursor = Cursor { head, tail, frontier_end, moves };
    }

    /// A cell's latest entry is its best visit up to then, and a backward scan meets that one first.
    fn walk_back(&self, maze: &WallMaze, budget: &Budget) -> Result<Route, Stop> {
        let mut moves = Vec::new();
        budget.reserve(&mut moves, self.cursor.moves)?;
        let mut here = self.goal;
        // The first entry is the start, which no move led to.
        for batch in self.queue[1..self.cursor.tail].rchunks(BATCH) {
            moves.extend(self.frame.retrace(batch, &mut here));
            budget.spend(batch.len() / 4)?;
        }
        Ok(Route::from_reversed(maze.start, moves))
    }
}

/// Like [`Views::enqueue`], but with branches, which let the processor run ahead along a straight corridor.
#[inline(always)]
fn enqueue_with_branches<M: Mark>(marks: &Views<M>, index: usize, offer: M, free: &mut [Entry]) -> usize {
    let free = &mut free[..4];
    let mut count = 0;
    for (entry, mark) in marks.entries(index).into_iter().zip(marks.neighbours(index)) {
        if offer > mark.get() {
            mark.set(offer);
            free[count] = entry;
            count += 1;
        }
    }
    count
}
