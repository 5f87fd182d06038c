//! Breadth-first search over (cell, keys held): the textbook method, with a compact table of what it has `seen`.
//!
//! It prepares nothing, so it wins when the route is short or keys and doors are very many. It can pause and resume.
//!
//! ```text
//! a 0 A 1      Moves from the start:      0       1       2       3        4
//!              States:                    0 {}    a {a}   0 {a}   A {a}    1 {a}
//! ```

use super::board::Board;
use super::key::KeySet;
use super::seen::{Held, Seen};
use super::share::Share;
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::problem::Problem;
use crate::solve::race::{Pausable, Status};
use crate::solve::solution::{Route, Verdict};

/// The search spends from the budget, and may pause, after this many visits at the latest.
const BATCH: usize = 512;
const VISIT_WORK: usize = 4;

/// A move onto a cell. A door there is tested, and a key there is picked up, when the visit leaves the queue.
#[derive(Clone, Copy, Default)]
struct Visit {
    index: u32,
    held: Held,
}

pub fn start<'a>(problem: &'a Problem) -> Result<Option<Box<dyn Pausable + 'a>>, Stop> {
    let Some(board) = problem.board()? else { return Ok(None) };
    Ok(Some(Box::new(CellSearch::new(board, problem.with_path, problem.budget.scope())?)))
}

struct CellSearch<'a> {
    board: &'a Board,
    /// The keys that are worth picking up.
    useful: KeySet,
    seen: Seen<'a>,
    /// Whether past visits stay in the queue, so that the route can be retraced.
    with_path: bool,
    queue: Vec<Visit>,
    head: usize,
    /// The distance of the visits from `head` up to `level_end`. The later ones are one move further.
    distance: usize,
    level_end: usize,
    share: Share,
    budget: Budget<'a>,
}

impl<'a> CellSearch<'a> {
    fn new(board: &'a Board, with_path: bool, budget: Budget<'a>) -> Result<Self, Stop> {
        let mut useful = if board.collect_all { board.keys } else { KeySet::EMPTY };
        for index in board.features() {
            useful |= board.squares[index].needs();
            budget.spend(1)?;
        }
        let mut seen = Seen::new(board, &budget)?;
        seen.visit(board.start, 0, &budget)?;
        let queue = budget.vec(Visit { index: board.start as u32, held: 0 }, 1)?;
        Ok(Self {
            board,
            useful,
            seen,
            with_path,
            queue,
            head: 0,
            distance: 0,
            level_end: 1,
            share: Share::new(board),
            budget,
        })
    }
}

impl Pausable for CellSearch<'_> {
    fn share(&self, leader_work: usize) -> usize {
        self.share.due(leader_work)
    }

    /// Searches on for a batch of visits.
    fn advance(&mut self) -> Result<Status, Stop> {
        let budget = &self.budget;
        if !self.with_path && self.head > self.queue.len() / 2 {
            self.queue.drain(..self.head);
            self.level_end -= self.head;
            self.head = 0;
        }
        // Each neighbour is written to the queue, and the tail passes only the new ones. That needs no branch.
        let mut tail = self.queue.len();
        budget.reserve(&mut self.queue, 4 * BATCH)?;
        self.queue.resize(tail + 4 * BATCH, Visit::default());
        for _ in 0..BATCH {
            if self.head == self.level_end {
                if self.head == tail {
                    return Ok(Status::Done(Verdict::NoRoute(None)));
                }
                self.distance += 1;
                self.level_end = tail;
            }
            let Visit { index, mut held } = self.queue[self.head];
            self.head += 1;
            let square = self.board.squares[index as usize];
            if square != Square::FLOOR || self.distance == 0 {
                (square.gives() & self.useful)
                    .iter()
                    .try_for_each(|key| self.seen.add_letter(key, budget))?;
                let Some(held_after) = self.enter(square, held) else { continue };
                if self.is_won(square, held_after) {
                    let moves = self.with_path.then(|| self.retrace()).transpose()?;
                    return Ok(Status::Done(Verdict::Found(Route::of_len(self.distance, 0, moves))));
                }
                if held_after != held && !self.seen.visit(index as usize, held_after, budget)? {
                    continue;
                }
                held = held_after;
            }
            for next in self.board.frame.neighbours(index as usize) {
                self.queue[tail] = Visit { index: next as u32, held };
                tail += usize::from(self.seen.visit(next, held, budget)?);
            }
        }
        self.queue.truncate(tail);
        budget.spend(BATCH * VISIT_WORK)?;
        Ok(Status::Running)
    }
}

impl CellSearch<'_> {
    /// The keys held after entering `square`, or `None` if it is a locked door.
    #[inline]
    fn enter(&self, square: Square, held: Held) -> Option<Held> {
        let bit = self.seen.bit(square.letter());
        if !square.gives().is_empty() {
            return Some(held | bit);
        }
        (square.needs().is_empty() || held & bit != 0).then_some(held)
    }

    fn is_won(&self, square: Square, held: Held) -> bool {
        if self.board.collect_all {
            held.count_ones() as usize == self.board.keys.len()
        } else {
            square.is_exit()
        }
    }

    /// The grid is bipartite, so visits to neighbouring cells are never at the same distance. The latest earlier
    /// visit that leads to this one is therefore exactly one move closer to the start.
    fn retrace(&self) -> Result<Vec<Move>, Stop> {
        let budget = &self.budget;
        let mut here = self.queue[self.head - 1];
        let mut moves = Vec::new();
        budget.reserve(&mut moves, self.distance)?;
        for batch in self.queue[..self.head - 1].rchunks(BATCH) {
            for &earlier in batch.iter().rev() {
                let index = earlier.index as usize;
                if let Some(direction) = self.board.frame.direction(index, here.index as usize)
                    && self.enter(self.board.squares[index], earlier.held) == Some(here.held)
                {
                    moves.push(direction);
                    here = earlier;
                }
            }
            budget.spend(batch.len() / 2)?;
        }
        moves.reverse();
        Ok(moves)
    }
}
