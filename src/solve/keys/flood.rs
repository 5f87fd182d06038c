//! A breadth-first flood over the floor. It stops at each key, door and exit, and its user says whether to pass.

use super::board::Board;
use super::key::KeySet;
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::maze::Move;
use crate::solve::frame::Entry;

/// The flood spends from the budget after this many cells at the latest.
const BATCH: usize = 4096;

pub struct Flood<'a> {
    board: &'a Board,
    /// True for a cell that is no wall and has not been queued.
    unvisited: Vec<bool>,
    /// The cells of this flood, nearest first. It has room for every cell and four more.
    queue: Vec<Entry>,
    front: Front,
}

/// How far a flood has come through its queue.
#[derive(Clone, Copy, Default)]
pub struct Front {
    head: usize,
    tail: usize,
    /// The distance of the entries from `head` up to `level_end`. The later ones are one move further.
    distance: u32,
    level_end: usize,
}

impl<'a> Flood<'a> {
    pub fn new(board: &'a Board, budget: &Budget) -> Result<Self, Stop> {
        let cells = board.squares.len();
        let unvisited = budget.vec(false, cells)?;
        let queue = budget.vec(Entry::default(), cells + 4)?;
        let mut flood = Self { board, unvisited, queue, front: Front::default() };
        flood.forget_all_visits();
        Ok(flood)
    }

    /// Forgets the flood so far, and begins another at `source`.
    pub fn restart(&mut self, source: usize) {
        if self.front.tail > self.unvisited.len() / 32 {
            self.forget_all_visits();
        } else {
            for entry in &self.queue[..self.front.tail] {
                self.unvisited[entry.index()] = true;
            }
        }
        self.unvisited[source] = false;
        self.queue[0] = Entry::first(source);
        self.front = Front { head: 1, tail: 1, distance: 0, level_end: 1 };
        self.pass(source);
    }

    /// Whether it has gone on from every cell that it has queued.
    pub fn is_exhausted(&self) -> bool {
        self.front.head == self.front.tail
    }

    /// Lets an exhausted flood go on from unvisited `cells`, which are `distance` moves from the source.
    pub fn resume(&mut self, cells: impl Iterator<Item = usize>, distance: u32) {
        for index in cells {
            self.unvisited[index] = false;
            self.queue[self.front.tail] = Entry::first(index);
            self.front.tail += 1;
        }
        self.front.distance = distance;
        self.front.level_end = self.front.tail;
    }

    pub fn front(&self) -> Front {
        self.front
    }

    /// Forgets the visits since the flood stood at `front`.
    pub fn rewind(&mut self, front: Front, budget: &Budget) -> Result<(), Stop> {
        budget.spend((self.front.tail - front.tail) / 2)?;
        for entry in &self.queue[front.tail..self.front.tail] {
            self.unvisited[entry.index()] = true;
        }
        self.front = front;
        Ok(())
    }

    fn forget_all_visits(&mut self) {
        for (unvisited, &square) in self.unvisited.iter_mut().zip(&self.board.squares) {
            *unvisited = square != Square::WALL;
        }
    }

    pub fn is_unvisited(&self, index: usize) -> bool {
        self.unvisited[index]
    }

    /// The moves from the source to the latest feature.
    pub fn distance(&self) -> u32 {
        self.front.distance
    }

    /// Lets the flood go on through a feature that it has met. Distances stay right if that is the latest one.
    pub fn pass(&mut self, index: usize) {
        let unvisited = self.board.frame.views(&mut self.unvisited);
        let free = &mut self.queue[self.front.tail..];
        self.front.tail += unvisited.enqueue(index, free, |unvisited| unvisited.replace(false));
    }

    /// Floods on to the next key, door or exit, and gives its index.
    pub fn next_feature(&mut self, budget: &Budget) -> Result<Option<usize>, Stop> {
        self.next_feature_within(u32::MAX, budget)
    }

    /// Like `next_feature`, but pauses once it has gone on from every cell within `max_distance`.
    pub fn next_feature_within(&mut self, max_distance: u32, budget: &Budget) -> Result<Option<usize>, Stop> {
        loop {
            let head_before = self.front.head;
            let feature = self.flood_batch(max_distance);
            let visits = self.front.head - head_before;
            budget.spend(visits + 4)?;
            if feature.is_some() || visits < BATCH {
                return Ok(feature);
            }
        }
    }

    #[inline(never)]
    fn flood_batch(&mut self, max_distance: u32) -> Option<usize> {
        // The compiler keeps local copies in registers.
        let Front { mut head, mut tail, mut distance, mut level_end } = self.front;
        let unvisited = self.board.frame.views(&mut self.unvisited);
        let square_at = unvisited.reader(&self.board.squares);
        let batch_end = head + BATCH;
        let mut feature = None;
        while head < tail.min(batch_end) && feature.is_none() {
            if head == level_end {
                if distance >= max_distance {
                    break;
                }
                distance += 1;
                level_end = tail;
            }
            let (queued, mut free) = self.queue.split_at_mut(tail);
            let room = free.len();
            for entry in &queued[head..level_end.min(batch_end)] {
                let index = entry.index();
                head += 1;
                if square_at(index) != Square::FLOOR {
                    feature = Some(index);
                    break;
                }
                let added = unvisited.enqueue(index, free, |unvisited| unvisited.replace(false));
                free = &mut free[added..];
            }
            tail += room - free.len();
        }
        self.front = Front { head, tail, distance, level_end };
        feature
    }

    /// Extends `moves` by a shortest walk from `from` to the nearest feature that `is_end`, which it returns. The
    /// walk passes only doors whose keys are `held`, and must exist.
    pub fn walk(
        &mut self,
        from: usize,
        held: KeySet,
        is_end: impl Fn(usize) -> bool,
        moves: &mut Vec<Move>,
        budget: &Budget,
    ) -> Result<usize, Stop> {
        self.restart(from);
        let end = loop {
            let index = self.next_feature(budget)?.expect("the walk exists");
            if self.board.squares[index].needs().is_subset(held) {
                if is_end(index) {
                    break index;
                }
                self.pass(index);
            }
        };
        let first_move = moves.len();
        budget.reserve(moves, self.distance() as usize)?;
        moves.extend(self.board.frame.retrace(&self.queue[1..self.front.head], &mut { end }));
        moves[first_move..].reverse();
        Ok(end)
    }
}
