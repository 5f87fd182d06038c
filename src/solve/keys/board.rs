//! A keys maze in the form that its searches read.

use crate::budget::{Budget, Stop};
use crate::maze::{Goal, KeySet, Maze, Route, Tile};
use crate::solve::frame::Frame;

/// The bits of a [`KeySet`].
pub type Letters = u32;

/// The bit numbers in a set, lowest first.
pub fn members(letters: Letters) -> impl Iterator<Item = usize> {
    KeySet::from_bits(letters).iter().map(|key| key.index())
}

/// What stands on a cell: a letter's number in the low five bits, and flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(u8);

const KEY: u8 = 0x20;
const DOOR: u8 = 0x40;
const EXIT: u8 = 0x80;

impl Square {
    pub const FLOOR: Self = Self(0);
    /// A door whose letter is past `z`, so that nobody holds its key.
    pub const WALL: Self = Self(DOOR | 31);

    #[inline]
    pub fn letter(self) -> usize {
        (self.0 & 31).into()
    }

    /// The key that lies here, if any.
    #[inline]
    pub fn gives(self) -> Letters {
        Letters::from(self.0 & KEY != 0) << self.letter()
    }

    /// The key that it takes to enter, if any.
    #[inline]
    pub fn needs(self) -> Letters {
        Letters::from(self.0 & DOOR != 0) << self.letter()
    }

    /// A goal may be a key or a door as well.
    #[inline]
    pub fn is_exit(self) -> bool {
        self.0 & EXIT != 0
    }

    /// This square when keys and doors other than `tracked` are floor.
    #[inline]
    pub fn tracking(self, tracked: Letters) -> Self {
        if self == Self::WALL || tracked >> self.letter() & 1 == 1 { self } else { Self(self.0 & EXIT) }
    }
}

pub struct Board {
    pub frame: Frame,
    pub squares: Vec<Square>,
    pub start: usize,
    /// The letters to be found. A key under the start is held from the outset, so it and its doors are floor.
    pub keys: Letters,
    pub collect_all: bool,
}

impl Board {
    pub fn new(maze: &Maze, budget: &Budget) -> Result<Self, Stop> {
        let held = maze.first_step().state.keys;
        let square = |symbol: usize| match maze.grid().vocabulary().tile(symbol as u8) {
            Some(Tile::Key(key)) if !held.contains(key) => Square(KEY | key.index() as u8),
            Some(Tile::Door(key)) if !held.contains(key) => Square(DOOR | key.index() as u8),
            Some(Tile::Exit) if maze.goal() == Goal::AnyExit => Square(EXIT),
            Some(Tile::Wall) => Square::WALL,
            _ => Square::FLOOR,
        };
        let meaning: [Square; 256] = std::array::from_fn(square);
        let keys = (maze.keys() - held).bits();

        let frame = Frame::around(maze.grid());
        let mut squares =
            frame.copy(maze.grid(), Square::WALL, |symbol| meaning[usize::from(symbol)], budget)?;
        if let Goal::Cell(goal) = maze.goal()
            && squares[frame.index(goal)] != Square::WALL
        {
            squares[frame.index(goal)].0 |= EXIT;
        }
        Ok(Self {
            frame,
            squares,
            start: frame.index(maze.start()),
            keys,
            collect_all: maze.goal() == Goal::AllKeys,
        })
    }

    /// A copy with floor, or a bare exit, in place of each door.
    pub fn without_doors(&self, budget: &Budget) -> Result<Self, Stop> {
        let mut squares = budget.vec(Square::FLOOR, self.squares.len())?;
        for (copy, &square) in squares.iter_mut().zip(&self.squares) {
            let is_door = (square.0 & DOOR != 0) & (square != Square::WALL);
            *copy = if is_door { Square(square.0 & EXIT) } else { square };
        }
        Ok(Self { squares, ..*self })
    }

    /// Whether the objective is met on `square` while holding `held`.
    #[inline]
    pub fn is_won(&self, square: Square, held: Letters) -> bool {
        if self.collect_all { held == self.keys } else { square.is_exit() }
    }

    /// The index of each key, door and exit.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        const RUN: usize = 32;
        let is_feature = |square: Square| (square != Square::FLOOR) & (square != Square::WALL);
        // Most runs hold none, and testing a whole run at once is vectorised.
        let runs = self.squares.chunks(RUN).enumerate();
        let runs =
            runs.filter(move |(_, run)| run.iter().fold(false, |any, &square| any | is_feature(square)));
        runs.flat_map(|(number, run)| number * RUN..number * RUN + run.len())
            .filter(move |&index| is_feature(self.squares[index]))
    }

    pub fn empty_route(&self) -> Route {
        Route { start: self.frame.cell(self.start), moves: Vec::new() }
    }
}
