//! The searches that one would write first: a textbook one, and the `pathfinding` crate's.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use pathfinding::prelude::{astar, bfs};

use crate::mazes::Maze;

const PATIENCE: Duration = Duration::from_secs(5);
/// The textbook's table of seen states, in bytes.
const LARGEST_TABLE: usize = 1 << 31;

#[derive(Clone, Copy)]
pub enum Rules {
    Breaks(usize),
    Exit,
    AllKeys,
}

/// A cell, and the breaks used or the keys held.
type State = (usize, usize);
/// The moves, -1 with no route, or `None` on giving up.
pub type Moves = Option<i64>;

pub struct Puzzle<'a> {
    maze: &'a Maze,
    rules: Rules,
    every_key: usize,
}

impl<'a> Puzzle<'a> {
    pub fn new(maze: &'a Maze, rules: Rules) -> Self {
        let keys = maze.cells.iter().filter(|cell| cell.is_ascii_lowercase());
        Self { maze, rules, every_key: keys.fold(0, |all, key| all | 1 << (key - b'a')) }
    }

    fn successors(&self, (cell, extra): State) -> impl Iterator<Item = State> + use<'_> {
        self.maze.at_distance(cell, 1).filter_map(move |next| match (self.maze.cells[next], self.rules) {
            (b'#', Rules::Breaks(most)) => (extra < most).then_some((next, extra + 1)),
            (b'#', _) => None,
            (door @ b'A'..=b'Z', _) => (extra >> (door - b'A') & 1 == 1).then_some((next, extra)),
            (key @ b'a'..=b'z', _) => Some((next, extra | 1 << (key - b'a'))),
            _ => Some((next, extra)),
        })
    }

    fn is_won(&self, (cell, extra): State) -> bool {
        if let Rules::AllKeys = self.rules {
            extra == self.every_key
        } else {
            cell == self.maze.cells.len() - 1
        }
    }

    pub fn textbook(&self) -> Moves {
        let layers = 1 + if let Rules::Breaks(most) = self.rules { most } else { self.every_key };
        let table = Some(self.maze.cells.len() * layers).filter(|&bytes| bytes <= LARGEST_TABLE)?;
        let (mut seen, mut queue, began) =
            (vec![false; table], VecDeque::from([((0, 0), 0)]), Instant::now());
        for visit in 1u64.. {
            let Some((state, moves)) = queue.pop_front() else { break };
            if self.is_won(state) {
                return Some(moves);
            }
            for next in self.successors(state) {
                if !std::mem::replace(&mut seen[next.0 * layers + next.1], true) {
                    queue.push_back((next, moves + 1));
                }
            }
            if visit.is_multiple_of(4096) && began.elapsed() > PATIENCE {
                return None;
            }
        }
        Some(-1)
    }

    pub fn crate_bfs(&self) -> Moves {
        self.patiently(|ends| bfs(&(0, 0), |&state| self.successors(state), ends).map(|path| path.len() - 1))
    }

    pub fn crate_astar(&self) -> Moves {
        let side = self.maze.side;
        let estimate = |&(cell, _): &State| match self.rules {
            Rules::AllKeys => 0,
            _ => 2 * (side - 1) - cell / side - cell % side,
        };
        let steps = |&state: &State| self.successors(state).map(|next| (next, 1));
        self.patiently(|ends| astar(&(0, 0), steps, estimate, ends).map(|(_, moves)| moves))
    }

    /// The crate has no time limit, so the test for the goal also says yes once time is up.
    fn patiently(&self, search: impl FnOnce(&mut dyn FnMut(&State) -> bool) -> Option<usize>) -> Moves {
        let (began, mut visits, mut gave_up) = (Instant::now(), 0u64, false);
        let moves = search(&mut |&state| {
            visits += 1;
            gave_up = visits.is_multiple_of(4096) && began.elapsed() > PATIENCE;
            gave_up || self.is_won(state)
        });
        (!gave_up).then_some(moves.map_or(-1, |moves| moves as i64))
    }
}
