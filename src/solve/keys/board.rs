//! A maze in the form that the engines for keys read.

use super::key::{Key, KeySet};
use super::square::Square;
use crate::budget::{Budget, Stop};
use crate::maze::{Bundle, Goal, Item, ItemSet, Maze, Tile};
use crate::solve::frame::Frame;
use crate::solve::supplies::Supplies;

pub struct Board {
    pub(super) frame: Frame,
    pub(super) squares: Vec<Square>,
    pub(super) start: usize,
    /// The keys to be found. One that is held from the outset is floor, and so are its doors.
    pub(super) keys: KeySet,
    /// Whether the route ends on the last key, and not at an exit.
    pub(super) collect_all: bool,
    /// The item that each key stands for. There are none if the keys are the maze's targets.
    items: Vec<Item>,
}

impl Board {
    /// Returns `None` unless the maze has few enough scarce items, or few enough targets and nothing else to do.
    pub fn new(maze: &Maze, supplies: &Supplies, budget: &Budget) -> Result<Option<Self>, Stop> {
        let grid = maze.grid();
        let has_only_targets = supplies.scarce.is_empty() && !maze.has_exit();
        if supplies.scarce.len() + maze.target_count() > Key::COUNT
            || (maze.target_count() > 0 && !has_only_targets)
        {
            return Ok(None);
        }
        let is_held = |item| maze.inventory(item) > 0 || grid.tile_at(maze.start()).gives.contains(item);
        let items: Vec<Item> = supplies.scarce.iter().filter(|&item| !is_held(item)).collect();
        let key_of = |bundle: Bundle| items.iter().position(|&item| bundle.contains(item)).map(Key::new);

        let square_of = |tile: &Tile| {
            let square = match (key_of(tile.gives), key_of(tile.needs)) {
                _ if supplies.simplify(tile).is_wall => return Square::WALL,
                (Some(key), _) => Square::key(key),
                (_, Some(key)) => Square::door(key),
                (None, None) => Square::FLOOR,
            };
            if tile.is_exit && maze.goal() == Goal::AnyExit { square.with_exit() } else { square }
        };
        let lookup = grid.lookup(square_of);
        let frame = Frame::around(grid.cols());
        let fill_row = |row, squares: &mut [Square]| lookup.copy_from(row * grid.cols(), squares);
        let mut squares = frame.copy(grid.rows(), Square::WALL, fill_row, budget)?;
        if let Goal::Cell(goal) = maze.goal()
            && let square = &mut squares[frame.index(goal)]
            && *square != Square::WALL
        {
            *square = square.with_exit();
        }

        let mut keys: KeySet = grid.tiles().filter_map(|tile| key_of(tile.gives)).collect();
        for (number, target) in maze.targets().filter(|&target| target != maze.start()).enumerate() {
            squares[frame.index(grid.cell(target))] = Square::key(Key::new(number));
            keys |= Key::new(number).into();
        }
        let start = frame.index(grid.cell(maze.start()));
        Ok(Some(Self { frame, squares, start, keys, collect_all: !maze.has_exit(), items }))
    }

    pub(super) fn item(&self, key: Key) -> Item {
        self.items[key.index()]
    }

    pub(super) fn items(&self, keys: KeySet) -> ItemSet {
        keys.iter().map(|key| self.item(key)).collect()
    }

    /// A copy in which only the `tracked` letters count. The other `obtainable` ones are floor, and the rest walls.
    pub(super) fn relaxed(&self, tracked: KeySet, obtainable: KeySet, budget: &Budget) -> Result<Self, Stop> {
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
        Ok(Self { squares, keys: tracked, items: self.items.clone(), ..*self })
    }

    /// Whether the route may end on `square` with the keys `held`.
    #[inline]
    pub(super) fn is_won(&self, square: Square, held: KeySet) -> bool {
        if self.collect_all { held == self.keys } else { square.is_exit() }
    }

    /// The index of each key, door and exit, in reading order.
    pub(super) fn features(&self) -> impl Iterator<Item = usize> {
        const RUN: usize = 32;
        // Most runs hold none, and the compiler vectorises a test of a whole run that does not stop early.
        let has_feature = |run: &[Square]| run.iter().fold(false, |any, square| any | square.is_feature());
        let runs = self.squares.chunks(RUN).enumerate().filter(move |(_, run)| has_feature(run));
        let indices = runs.flat_map(|(number, run)| number * RUN..number * RUN + run.len());
        indices.filter(|&index| self.squares[index].is_feature())
    }
}
