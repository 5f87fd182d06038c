//! A keys maze in the form that its engines read.

use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::maze::{Goal, KeySet, Maze, Route, Tile};
use crate::solve::frame::Frame;

pub struct Board {
    pub frame: Frame,
    pub squares: Vec<Square>,
    pub start: usize,
    /// The keys to be found. A key under the start is held from the outset, so it and its doors are floor.
    pub keys: KeySet,
    /// Whether the route ends on the last key, and not at an exit.
    pub collect_all: bool,
}

impl Board {
    pub fn new(maze: &Maze, budget: &Budget) -> Result<Self, Stop> {
        let held = maze.first_step().state.keys;
        let square = |symbol: usize| match maze.grid().vocabulary().tile(symbol as u8) {
            Some(Tile::Key(key)) if !held.contains(key) => Square::key(key),
            Some(Tile::Door(key)) if !held.contains(key) => Square::door(key),
            Some(Tile::Exit) if maze.goal() == Goal::AnyExit => Square::EXIT,
            Some(Tile::Wall) => Square::WALL,
            _ => Square::FLOOR,
        };
        let by_symbol: [Square; 256] = std::array::from_fn(square);
        let frame = Frame::around(maze.grid());
        let mut squares =
            frame.copy(maze.grid(), Square::WALL, |symbol| by_symbol[usize::from(symbol)], budget)?;
        if let Goal::Cell(goal) = maze.goal()
            && let square = &mut squares[frame.index(goal)]
            && *square != Square::WALL
        {
            *square = square.with_exit();
        }
        Ok(Self {
            frame,
            squares,
            start: frame.index(maze.start()),
            keys: maze.keys() - held,
            collect_all: maze.goal() == Goal::AllKeys,
        })
    }

    /// A copy in which only the `tracked` letters count. The other `obtainable` ones are floor, and the rest walls.
    pub fn relaxed(&self, tracked: KeySet, obtainable: KeySet, budget: &Budget) -> Result<Self, Stop> {
        let mut squares = budget.vec(Square::FLOOR, self.squares.len())?;
        squares.copy_from_slice(&self.squares);
        for index in self.features() {
            let square = squares[index];
            let letter = square.gives() | square.needs();
            if !letter.is_subset(obtainable) {
                squares[index] = Square::WALL;
            } else if !letter.is_subset(tracked) {
                squares[index] = square.cleared();
            }
            budget.spend(1)?;
        }
        Ok(Self { squares, keys: tracked, ..*self })
    }

    /// Whether the route may end on `square` with the keys `held`.
    #[inline]
    pub fn is_won(&self, square: Square, held: KeySet) -> bool {
        if self.collect_all { held == self.keys } else { square.is_exit() }
    }

    /// The index of each key, door and exit, in reading order.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        const RUN: usize = 32;
        // Most runs hold none, and the compiler vectorises a test of a whole run that does not stop early.
        let has_feature = |run: &[Square]| run.iter().fold(false, |any, square| any | square.is_feature());
        let runs = self.squares.chunks(RUN).enumerate().filter(move |(_, run)| has_feature(run));
        let indices = runs.flat_map(|(number, run)| number * RUN..number * RUN + run.len());
        indices.filter(|&index| self.squares[index].is_feature())
    }

    pub fn empty_route(&self) -> Route {
        Route { start: self.frame.cell(self.start), moves: Vec::new() }
    }
}
