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
//! It wins where routes wind. A cell may be visited up to `max_breaks + 1` times.

use std::ops::Sub;

use super::no_route::{self, Lookout};
use super::wall_maze::{SOLID, WallMaze, is_wall};
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::frame::{Entry, Frame, Views};
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};

/// This many cells are expanded between two calls on the budget.
const BATCH: usize = 4096;
/// A search that takes longer than this may be looking for a route that does not exist.
const USUAL_WORK_PER_CELL: usize = 3;

/// A cell's number: one more than the most breaks left on coming to it, before its own wall is paid for.
///
/// A visit is made only if it raises the mark. So floor starts at 0, a wall at 1, and a solid one at `MAX`.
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

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    match problem.wall_maze()? {
        None => Ok(Verdict::Declined),
        Some(maze) if maze.useful_breaks() < u8::MAX.into() => search_with::<u8>(problem, maze, budget),
        Some(maze) => search_with::<u32>(problem, maze, budget),
    }
}

pub(super) fn search_with<M: Mark>(
    problem: &Problem,
    maze: &WallMaze,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    // The mark of a solid goal would look as if it had been reached.
    if maze.row(maze.goal.row)[maze.goal.col] == SOLID {
        return no_route::verdict(problem, maze, budget);
    }
    let with_path = problem.with_path;
    let mut search = Search::<M>::new(maze, budget)?;
    let batch = BATCH.min(search.marks.len());
    let mut lookout = Lookout::new(maze, USUAL_WORK_PER_CELL, budget);
    // The whole frontier is finished first, since a later entry may reach the goal with fewer breaks.
    while search.cursor.head != search.cursor.frontier_end || search.mark_after_goal() == 0 {
        if search.cursor.head == search.cursor.tail {
            return no_route::verdict(problem, maze, budget);
        }
        if let Some(verdict) = lookout.check(problem, maze, budget)? {
            return Ok(verdict);
        }
        search.make_room(4 * batch, with_path, budget)?;
        let head_before = search.cursor.head;
        if search.in_corridor {
            search.advance::<true>(batch);
        } else {
            search.advance::<false>(batch);
        }
        budget.spend(search.cursor.head - head_before)?;
    }

    let breaks = maze.useful_breaks() + 1 - search.mark_after_goal();
    let moves = with_path.then(|| search.walk_back(budget)).transpose()?;
    Ok(Verdict::Found(Route::of_len(search.cursor.moves, breaks, moves)))
}

impl<M: Mark> Search<M> {
    fn new(maze: &WallMaze, budget: &Budget) -> Result<Self, Stop> {
        let frame = Frame::around(maze.cols);
        let start = frame.index(maze.start);
        let walls = copy(maze, frame, true, is_wall, budget)?;
        let mut marks = copy(
            maze,
            frame,
            M::MAX,
            |byte| if byte == SOLID { M::MAX } else { is_wall(byte).into() },
            budget,
        )?;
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

    /// Makes room for `room` more entries. Finished entries are dropped, unless `with_path` needs them.
    fn make_room(&mut self, room: usize, with_path: bool, budget: &Budget) -> Result<(), Stop> {
        let Cursor { head, tail, frontier_end, moves } = self.cursor;
        if !with_path && head > tail - head {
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
    fn walk_back(&self, budget: &Budget) -> Result<Vec<Move>, Stop> {
        let mut moves = Vec::new();
        budget.reserve(&mut moves, self.cursor.moves)?;
        let mut here = self.goal;
        // The first entry is the start, which no move led to.
        for batch in self.queue[1..self.cursor.tail].rchunks(BATCH) {
            moves.extend(self.frame.retrace(batch, &mut here));
            budget.spend(batch.len() / 4)?;
        }
        moves.reverse();
        Ok(moves)
    }
}

/// Makes a bordered copy of the maze, with each byte translated.
fn copy<T: Copy>(
    maze: &WallMaze,
    frame: Frame,
    border: T,
    translate: impl Fn(u8) -> T,
    budget: &Budget,
) -> Result<Vec<T>, Stop> {
    let fill_row = |row, cells: &mut [T]| {
        cells.iter_mut().zip(maze.row(row)).for_each(|(cell, &byte)| *cell = translate(byte));
    };
    frame.copy(maze.rows, border, fill_row, budget)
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
