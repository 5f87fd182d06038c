//! Breadth-first floods over the floor that report the keys, doors and exits they meet.

use super::board::Letters;
use super::board::{Board, Square};
use crate::budget::{Budget, Stop};
use crate::maze::Direction;
use crate::solve::frame::{Entry, Frame};

const BATCH: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Wall,
    Floor,
    /// A tracked key or door, or an exit.
    Point,
}

/// What a flood does at a point.
pub enum Then {
    Pass,
    Halt,
    Finish,
}

pub struct Flood {
    frame: Frame,
    kinds: Vec<Kind>,
    /// Neither a wall nor flooded yet.
    unvisited: Vec<bool>,
    /// The latest flood, nearest first, up to `flooded`. It holds `Views::entries`, and has room for every
    /// cell and four more.
    queue: Vec<Entry>,
    flooded: usize,
}

/// How far a flood has come through its queue.
#[derive(Clone, Copy)]
struct Front {
    head: usize,
    tail: usize,
    /// Of the entries from `head` up to `level_end`.
    distance: u32,
    level_end: usize,
}

impl Flood {
    pub fn new(board: &Board, tracked: Letters, budget: &Budget) -> Result<Self, Stop> {
        let cells = board.squares.len();
        let (mut kinds, mut unvisited) = (budget.vec(Kind::Wall, cells)?, budget.vec(false, cells)?);
        for ((kind, unvisited), &square) in kinds.iter_mut().zip(&mut unvisited).zip(&board.squares) {
            *unvisited = square != Square::WALL;
            *kind = if *unvisited { Kind::Floor } else { Kind::Wall };
        }
        for index in board.features() {
            if board.squares[index].tracking(tracked) != Square::FLOOR {
                kinds[index] = Kind::Point;
            }
            budget.spend(1)?;
        }
        Ok(Self {
            frame: board.frame,
            kinds,
            unvisited,
            queue: budget.vec(Entry::default(), cells + 4)?,
            flooded: 0,
        })
    }

    pub fn is_unvisited(&self, index: usize) -> bool {
        self.unvisited[index]
    }

    /// Floods unvisited cells from `sources`, and asks what to do at each other point, given its index and distance.
    /// Returns the point at which it finished, if it did.
    pub fn spread(
        &mut self,
        sources: &[u32],
        budget: &Budget,
        mut at_point: impl FnMut(usize, u32) -> Result<Then, Stop>,
    ) -> Result<Option<usize>, Stop> {
        sources.iter().for_each(|&source| self.unvisited[source as usize] = false);
        let tail = sources.iter().fold(0, |tail, &source| self.spill(source as usize, tail));
        budget.spend(sources.len())?;
        let (mut front, mut finish) = (Front { head: 0, tail, distance: 1, level_end: tail }, None);
        while front.head < front.tail && finish.is_none() {
            let began = front.head;
            if let Some(point) = self.run_to_point(&mut front) {
                match at_point(point, front.distance)? {
                    Then::Pass => front.tail = self.spill(point, front.tail),
                    Then::Halt => {}
                    Then::Finish => finish = Some(point),
                }
            }
            budget.spend(front.head - began)?;
        }
        self.flooded = front.tail;
        Ok(finish)
    }

    /// Floods on for a batch, or until it takes a point from the queue.
    #[inline(never)]
    fn run_to_point(&mut self, front: &mut Front) -> Option<usize> {
        let Front { mut head, mut tail, mut distance, mut level_end } = *front;
        let unvisited = self.frame.views(&mut self.unvisited);
        let (kind_at, queue) = (unvisited.reader(&self.kinds), &mut self.queue[..]);
        let (batch_end, mut point) = (head + BATCH, None);
        while head < tail.min(batch_end) && point.is_none() {
            if head == level_end {
                (distance, level_end) = (distance + 1, tail);
            }
            let (queued, mut free) = queue.split_at_mut(tail);
            let room = free.len();
            for &entry in &queued[head..level_end.min(batch_end)] {
                let index = entry.index();
                head += 1;
                if kind_at(index) == Kind::Point {
                    point = Some(index);
                    break;
                }
                let added = unvisited.enqueue(index, free, |unvisited| unvisited.replace(false));
                free = &mut free[added..];
            }
            tail += room - free.len();
        }
        *front = Front { head, tail, distance, level_end };
        point
    }

    /// Queues the unvisited neighbours of `index` at `tail`, and returns the new tail.
    fn spill(&mut self, index: usize, tail: usize) -> usize {
        tail + self
            .frame
            .views(&mut self.unvisited)
            .enqueue(index, &mut self.queue[tail..], |unvisited| unvisited.replace(false))
    }

    /// Takes back the latest flood, which came from `source`.
    pub fn reset(&mut self, source: usize) {
        let unvisited = &mut self.unvisited[..];
        if self.flooded > unvisited.len() / 32 {
            unvisited
                .iter_mut()
                .zip(&self.kinds)
                .for_each(|(unvisited, &kind)| *unvisited = kind != Kind::Wall);
        } else {
            self.queue[..self.flooded].iter().for_each(|&entry| unvisited[entry.index()] = true);
            unvisited[source] = true;
        }
    }

    /// Appends a shortest walk from `from` to the nearest point that `is_end`, through no other point.
    pub fn walk(
        &mut self,
        from: usize,
        is_end: impl Fn(usize) -> bool,
        moves: &mut Vec<Direction>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let at_point = |index, _| Ok(if is_end(index) { Then::Finish } else { Then::Halt });
        let mut here = self.spread(&[from as u32], budget, at_point)?.expect("a leg joins two points");
        let first = moves.len();
        for direction in self.frame.retrace(&self.queue[..self.flooded], &mut here) {
            budget.push(moves, direction)?;
        }
        moves[first..].reverse();
        self.reset(from);
        Ok(())
    }
}
