//! Breadth-first floods over the floor that report the keys, doors and exits they meet.

use super::Letters;
use super::board::{Board, Square};
use crate::maze::grid::Frame;
use crate::maze::{Budget, Direction, Stop};

/// Neither a wall nor flooded yet.
const DRY: u8 = 1;
/// A tracked key or door, or an exit.
const POINT: u8 = 2;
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
    /// The cells of the latest flood, nearest first, up to `flooded`. It has room for every cell and one more.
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
                .for_each(|(state, &square)| *state = u8::from(square != Square::WALL));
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
        queue[..sources.len()].copy_from_slice(sources);
        sources.iter().for_each(|&source| state[source as usize] &= !DRY);
        let (mut head, mut tail) = (0, sources.len());
        let (mut distance, mut level_end, mut finish) = (0, tail, None);
        'flood: while head < tail {
            if head == level_end {
                (distance, level_end) = (distance + 1, tail);
            }
            let batch = head..level_end.min(head + BATCH);
            head = batch.end;
            budget.spend(batch.len())?;
            for position in batch {
                let index = queue[position] as usize;
                if state[index] & POINT != 0 && distance > 0 {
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
                for next in frame.neighbours(index) {
                    queue[tail] = next as u32;
                    tail += usize::from(state[next] & DRY);
                    state[next] &= !DRY;
                }
            }
        }
        self.flooded = tail;
        Ok(finish)
    }

    /// Takes back the latest flood.
    pub fn drain(&mut self) {
        self.queue[..self.flooded].iter().for_each(|&index| self.state[index as usize] |= DRY);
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
        // Any neighbour that was flooded earlier is one move nearer to the source.
        let first = moves.len();
        let earlier = self.queue[..self.flooded].iter().rev().skip_while({
            let end = here;
            move |&&index| index as usize != end
        });
        for &index in earlier {
            let index = index as usize;
            if let Some(direction) = self.frame.direction(index, here)
                && (index == from || self.state[index] & POINT == 0)
            {
                budget.push(moves, direction)?;
                here = index;
            }
        }
        moves[first..].reverse();
        self.drain();
        Ok(())
    }
}
