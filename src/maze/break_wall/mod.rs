//! Reach the goal in the fewest moves, breaking at most `max_breaks` walls, and of those routes the fewest.
//!
//! Each method is exact by itself. [`Maze::solve`] only picks the order in which they are tried.

mod detours;
mod diagonal_sweep;
mod fewest_walls;
mod level_search;
mod straight;
#[cfg(test)]
mod tests;
mod window;
mod word_sweep;

use super::{Budget, Cell, Event, EventKind, Grid, Invalid, Route, Stop};

/// Floor is `0` or `.` and a wall is `1` or `#`; in ASCII the lowest bit tells them apart.
#[inline]
pub fn is_wall(symbol: u8) -> bool {
    symbol & 1 == 1
}

#[inline]
pub fn is_symbol(byte: u8) -> bool {
    (byte | 1 == b'1') | (byte == b'.') | (byte == b'#')
}

#[derive(Debug)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goal: Cell,
    max_breaks: usize,
}

#[derive(Debug)]
pub enum Outcome {
    Found(Found),
    Shut(Shut),
}

#[derive(Debug)]
pub struct Found {
    pub moves: usize,
    pub breaks: usize,
    pub route: Option<Route>,
}

#[derive(Debug)]
pub struct Shut {
    pub breaks_needed: usize,
    /// That many walls whose removal opens a route, from the start on.
    pub walls: Option<Vec<Cell>>,
}

/// What a method made of a maze.
#[derive(Debug)]
enum Verdict {
    Found(Found),
    NoRoute,
    /// The maze does not suit this method.
    Unknown,
}

type Method = fn(&Maze, bool, &Budget) -> Result<Verdict, Stop>;

impl Maze {
    pub fn new(
        grid: Grid,
        start: Option<Cell>,
        goal: Option<Cell>,
        max_breaks: u32,
    ) -> Result<Self, Invalid> {
        let start = grid.inside("start", start.unwrap_or(Cell { row: 0, col: 0 }))?;
        let goal = grid.inside("goal", goal.unwrap_or(grid.cell(grid.symbols().len() - 1)))?;
        if is_wall(grid.at(start)) {
            return Err(Invalid::StartOnWall(start));
        }
        Ok(Self { grid, start, goal, max_breaks: max_breaks as usize })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub fn max_breaks(&self) -> usize {
        self.max_breaks
    }

    /// With `trace`, the outcome holds the route, or the walls that would have to go.
    pub fn solve(&self, trace: bool, budget: &Budget) -> Result<Outcome, Stop> {
        let sweep: Method =
            if diagonal_sweep::suits(self) { diagonal_sweep::search } else { word_sweep::search };
        let shortcuts =
            [(straight::suits(self), straight::search as Method), (word_sweep::suits(self), sweep)];
        let mut verdict = Verdict::Unknown;
        for (suits, shortcut) in shortcuts {
            if suits && matches!(verdict, Verdict::Unknown) {
                verdict = match budget.scope(|| shortcut(self, trace, budget), Verdict::bytes) {
                    // The next method may need less memory.
                    Err(Stop::TooComplex) => Verdict::Unknown,
                    verdict => verdict?,
                };
            }
        }
        if let Verdict::Unknown = verdict {
            verdict = budget.scope(|| level_search::search(self, trace, budget), Verdict::bytes)?;
        }
        match verdict {
            Verdict::Found(found) => Ok(Outcome::Found(found)),
            _ => budget.scope(|| fewest_walls::search(self, trace, budget), Shut::bytes).map(Outcome::Shut),
        }
    }

    /// A break for every move of a straight route is all that can be used.
    fn useful_breaks(&self) -> usize {
        self.max_breaks.min(self.start.manhattan(self.goal))
    }

    pub fn events(&self, route: &Route) -> impl Iterator<Item = Event> {
        let broken = route.cells().enumerate().filter(|&(_, cell)| is_wall(self.grid.at(cell)));
        broken.map(|(step, cell)| Event { step, cell, kind: EventKind::Break })
    }
}

impl Verdict {
    fn bytes(&self) -> usize {
        match self {
            Self::Found(Found { route: Some(route), .. }) => route.bytes(),
            _ => 0,
        }
    }
}

impl Shut {
    fn bytes(&self) -> usize {
        self.walls.as_ref().map_or(0, |walls| walls.capacity() * size_of::<Cell>())
    }
}

/// A bit for each floor cell among up to 64 symbols, the first one lowest.
#[inline]
fn floor_bits(symbols: &[u8]) -> u64 {
    let (eights, rest) = symbols.as_chunks::<8>();
    let mut bits = rest.iter().rev().fold(0, |bits, &symbol| bits << 1 | u64::from(!is_wall(symbol)));
    for &eight in eights.iter().rev() {
        // The product gathers the lowest bit of each byte in its top byte.
        let floor = !u64::from_le_bytes(eight) & 0x0101_0101_0101_0101;
        bits = bits << 8 | floor.wrapping_mul(0x0102_0408_1020_4080) >> 56;
    }
    bits
}
