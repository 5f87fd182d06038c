//! Breadth-first floods over the floor that report the keys, doors and exits they meet.

use super::Letters;
use super::board::{Board, Square};
use crate::maze::grid::Frame;
use crate::maze::{Budget, Direction, Stop};

/// Neither a wall nor flooded yet.
const DRY: u8 = 1;
/// A tracked key or door, or an exit.
const POINT: u8 = 2;
/// No wall.
const OPEN: u8 = DRY << 2;
const BATCH: usize = 4096;

/// What a flood does at a point.
pub enum Then {
    Pass,
    Halt,
    Finish,
}

pub struct Flood {
    frame: Frame,
    state: Vec<u8>,
    /// The latest flood, nearest first, up to `flooded`. An entry is a cell's index times four, plus the
    /// direction of the move into it. There is room for every cell and one more.
    queue: Vec<u32>,
    flooded: usize,
}

impl Flood {
    pub fn new(board: &Board, tracked: Letters, budget: &Budget) -> Result<Self, Stop> {
        let mut state = budget.vec(0, board.squares.len())?;
        for (states, squares) in state.chunks_mut(BATCH).zip(board.squares.chunks(BATCH)) {
            states
                .iter_mut()
                .zip(squares)
                .for_each(|(state, &square)| *state = if square == Square::WALL { 0 } else { OPEN | DRY });
            budget.spend(squares.len() / 16)?;
        }
        for index in board.features() {
            if board.squares[index].tracking(tracked) != Square::FLOOR {
                state[index] |= POINT;
            }
            budget.spend(1)?;
        }
        Ok(Self { frame: board.frame, queue: budget.vec(0, state.len() + 1)?, state, flooded: 0 })
    }

    pub fn is_dry(&self, index: usize) -> bool {
        self.state[index] & DRY != 0
    }

    /// Floods dry cells from `sources`, and asks what to do at each other point, given its index and distance.
    /// Returns the point at which it finished, if it did.
    pub fn spread(
        &mut self,
        sources: &[u32],
        budget: &Budget,
        mut at_point: impl FnMut(usize, u32) -> Result<Then, Stop>,
    ) -> Result<Option<usize>, Stop> {
        let (frame, state, queue) = (self.frame, &mut self.state[..], &mut self.queue[..]);
        let (onward, mut head, mut tail) = (frame.onward(), 0, 0);
        sources.iter().for_each(|&source| state[source as usize] &= !DRY);
        for &source in sources {
            for (way, next) in frame.neighbours(source as usize).into_iter().enumerate() {
                queue[tail] = (next << 2 | way) as u32;
                tail += usize::from(state[next] & DRY);
                state[next] &= !DRY;
            }
            budget.spend(1)?;
        }
        let (mut distance, mut level_end, mut finish) = (1, tail, None);
        'flood: while head < tail {
            if head == level_end {
                (distance, level_end) = (distance + 1, tail);
            }
            let batch = head..level_end.min(head + BATCH);
            head = batch.end;
            budget.spend(batch.len())?;
            for position in batch {
                let entry = queue[position];
                let index = entry as usize >> 2;
                if state[index] & POINT != 0 {
                    match at_point(index, distance)? {
                        Then::Pass => {}
                        Then::Halt => continue,
                        Then::Finish => {
                            finish = Some(index);
                            break 'flood;
                        }
                    }
                }
                // No branches: in a maze or on noise they cannot be predicted.
                let nexts = onward[entry as usize & 3].map(|step| (entry & !3).wrapping_add(step));
                let olds = nexts.map(|next| state[next as usize >> 2]);
                for (next, old) in nexts.into_iter().zip(olds) {
                    queue[tail] = next;
                    tail += usize::from(old & DRY);
                    state[next as usize >> 2] = old & !DRY;
                }
            }
        }
        self.flooded = tail;
        Ok(finish)
    }

    /// Takes back the latest flood, which came from `source`.
    pub fn drain(&mut self, source: usize) {
        let state = &mut self.state[..];
        if self.flooded > state.len() / 16 {
            state.iter_mut().for_each(|state| *state |= (*state & OPEN) >> 2);
        } else {
            self.queue[..self.flooded].iter().for_each(|&entry| state[entry as usize >> 2] |= DRY);
            state[source] |= DRY;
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
        // A cell's parent was flooded before it, so one backward scan finds them all.
        let first = moves.len();
        for &entry in self.queue[..self.flooded].iter().rev() {
            if entry as usize >> 2 == here {
                let direction = Direction::ALL[entry as usize & 3];
                budget.push(moves, direction)?;
                here = self.frame.neighbours(here)[direction.opposite() as usize];
            }
        }
        moves[first..].reverse();
        self.drain(from);
        Ok(())
    }
}
