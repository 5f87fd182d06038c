//! Breadth-first floods over the floor that report the keys, doors and exits they meet.

use super::Letters;
use super::board::{Board, Square};
use crate::maze::frame::Frame;
use crate::maze::{Budget, Direction, Stop};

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
    dry: Vec<bool>,
    /// The latest flood, nearest first, up to `flooded`. It holds `Views::entries`, and has room for every
    /// cell and four more.
    queue: Vec<u32>,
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
        let (mut kinds, mut dry) = (budget.vec(Kind::Wall, cells)?, budget.vec(false, cells)?);
        for ((kind, dry), &square) in kinds.iter_mut().zip(&mut dry).zip(&board.squares) {
            *dry = square != Square::WALL;
            *kind = if *dry { Kind::Floor } else { Kind::Wall };
        }
        for index in board.features() {
            if board.squares[index].tracking(tracked) != Square::FLOOR {
                kinds[index] = Kind::Point;
            }
            budget.spend(1)?;
        }
        Ok(Self { frame: board.frame, kinds, dry, queue: budget.vec(0, cells + 4)?, flooded: 0 })
    }

    pub fn is_dry(&self, index: usize) -> bool {
        self.dry[index]
    }

    /// Floods dry cells from `sources`, and asks what to do at each other point, given its index and distance.
    /// Returns the point at which it finished, if it did.
    pub fn spread(
        &mut self,
        sources: &[u32],
        budget: &Budget,
        mut at_point: impl FnMut(usize, u32) -> Result<Then, Stop>,
    ) -> Result<Option<usize>, Stop> {
        sources.iter().for_each(|&source| self.dry[source as usize] = false);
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
        let dry = self.frame.views(&mut self.dry);
        let (kind_at, queue) = (dry.reader(&self.kinds), &mut self.queue[..]);
        let (batch_end, mut point) = (head + BATCH, None);
        while head < tail.min(batch_end) && point.is_none() {
            if head == level_end {
                (distance, level_end) = (distance + 1, tail);
            }
            let (queued, mut free) = queue.split_at_mut(tail);
            let room = free.len();
            for &entry in &queued[head..level_end.min(batch_end)] {
                let index = entry as usize >> 2;
                head += 1;
                if kind_at(index) == Kind::Point {
                    point = Some(index);
                    break;
                }
                let added = dry.queue(index, free, |dry| dry.replace(false));
                free = &mut free[added..];
            }
            tail += room - free.len();
        }
        *front = Front { head, tail, distance, level_end };
        point
    }

    /// Queues the dry neighbours of `index` at `tail`, and returns the new tail.
    fn spill(&mut self, index: usize, tail: usize) -> usize {
        tail + self.frame.views(&mut self.dry).queue(index, &mut self.queue[tail..], |dry| dry.replace(false))
    }

    /// Takes back the latest flood, which came from `source`.
    pub fn drain(&mut self, source: usize) {
        let dry = &mut self.dry[..];
        if self.flooded > dry.len() / 32 {
            dry.iter_mut().zip(&self.kinds).for_each(|(dry, &kind)| *dry = kind != Kind::Wall);
        } else {
            self.queue[..self.flooded].iter().for_each(|&entry| dry[entry as usize >> 2] = true);
            dry[source] = true;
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
        self.drain(from);
        Ok(())
    }
}
