//! Levels for tests, drawn with one fixed legend.
//!
//! ```text
//! k D   a key, and a door that spends it     f w   flippers, and water that needs them     c     a target
//! o %   a bomb, and a wall that spends it    b B   a boss key, and a door that needs it    t u   two portals
//! ~ _ M floor that costs 3, 0 and 65535      > < v ^   one-way tiles
//! ```

use std::fmt;
use std::sync::Arc;

use fastrand::Rng;
use proptest::prelude::*;

use crate::maze::{
    Cell, Diagonal, Goal, Grid, Item, ItemSet, Kinds, Maze, Move, Palette, Portal, Preset, Setup, Tile,
};
use crate::testing::pick;

/// The pickup and the door of each item.
pub const ITEMS: [[u8; 2]; 4] = [*b"kD", *b"o%", *b"fw", *b"bB"];

const THINGS: [u8; 12] = *b"SEckDo%fwbBt";

#[derive(Clone)]
pub struct Drawing {
    pub cols: usize,
    pub symbols: Vec<u8>,
    pub setup: Setup,
    /// What each of the [`THINGS`] costs to enter, as it does on terrain.
    pub thing_costs: [u16; THINGS.len()],
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:?}", self.setup)?;
        writeln!(f, "{} cost {:?}", THINGS.escape_ascii(), self.thing_costs)?;
        self.symbols.chunks(self.cols).try_for_each(|row| writeln!(f, "{}", row.escape_ascii()))
    }
}

/// The symbol's tile, but with the usual cost.
fn effect(symbol: u8) -> Tile {
    let item_if = |symbols: &[u8]| {
        let item = ITEMS.iter().position(|pair| pair.contains(&symbol));
        item.filter(|_| symbols.contains(&symbol)).map(Item::new)
    };
    let place_in = |symbols: &[u8]| symbols.iter().position(|&other| other == symbol);
    Tile {
        is_wall: symbol == b'#',
        is_start: symbol == b'S',
        is_exit: symbol == b'E',
        is_target: symbol == b'c',
        gives: item_if(b"kofb"),
        spends: item_if(b"D%"),
        needs: item_if(b"wB"),
        portal: place_in(b"tu").map(|place| Portal(place as u32)),
        one_way: place_in(b"^v<>").map(|place| Move::STRAIGHT[place]),
        ..Tile::FLOOR
    }
}

impl Drawing {
    /// With no inventory and no diagonals.
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        let setup = Setup { inventory: vec![0; ITEMS.len()], ..Setup::new(Preset::Level) };
        let symbols = rows.iter().flat_map(|row| row.as_ref().bytes()).collect();
        Self { cols: rows[0].as_ref().len(), symbols, setup, thing_costs: [1; THINGS.len()] }
    }

    pub fn cost(&self, symbol: u8) -> u16 {
        match symbol {
            b'_' | b'u' => 0,
            b'^' => 2,
            b'~' => 3,
            b'M' => u16::MAX,
            _ => THINGS.iter().position(|&thing| thing == symbol).map_or(1, |place| self.thing_costs[place]),
        }
    }

    pub fn find(&self, symbol: u8) -> Vec<usize> {
        memchr::memchr_iter(symbol, &self.symbols).collect()
    }

    /// `None` if it is no valid level.
    pub fn maze(&self) -> Option<Maze> {
        Maze::new(self.grid()?, self.setup.clone()).ok()
    }

    pub fn grid(&self) -> Option<Grid> {
        let are_paired = [b't', b'u'].iter().all(|&portal| matches!(self.find(portal).len(), 0 | 2));
        let tiles = (0..128).map(|symbol| Tile { cost: self.cost(symbol), ..effect(symbol) }).collect();
        let item_names = ["key", "bomb", "flippers", "boss key"].map(String::from).into();
        let palette = Arc::new(Palette { tiles, item_names, keys: ItemSet::EMPTY });
        are_paired.then(|| Grid::new(self.cols, Kinds::Narrow(self.symbols.clone()), palette))
    }
}

/// Which tiles a level may have: one for each cell from `ground`, and then a few groups of `features`.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub ground: &'static [u8],
    pub features: &'static [&'static str],
    pub max_side: usize,
    pub has_diagonals: bool,
}

pub const EVERYTHING: Recipe = Recipe {
    ground: b"####~~__Mww><v^",
    features: &[
        "kD", "kD", "kDD", "kkD", "D", "o%", "o%%", "f", "bB", "bbBB", "c", "cc", "ccc", "tt", "uu", "E",
    ],
    max_side: 8,
    has_diagonals: true,
};
pub const TERRAIN: Recipe = Recipe { features: &["tt", "uu", "E", "DD"], max_side: 30, ..EVERYTHING };
pub const OPEN_GROUND: Recipe = Recipe { ground: b"####w><v", features: &["#"], ..TERRAIN };
pub const TOURS: Recipe = Recipe { ground: b"###~~_>", features: &["ccc", "cc", "tt", "bB"], ..EVERYTHING };
pub const CRACKED: Recipe =
    Recipe { ground: b"%%%%#~_>", features: &["tt", "E", "%"], max_side: 6, ..EVERYTHING };
pub const KEYS: Recipe =
    Recipe { ground: b"##w", features: &["f", "bB", "bbBB", "E", "cc"], max_side: 8, has_diagonals: false };
/// Narrow ways with doors and one-way tiles, where a player has real choices.
pub const TRAPS: Recipe = Recipe {
    ground: b"######>v<^",
    features: &["kD", "kD", "kkDD", "kkD>", "kDD", "o%", "ook%v", "bB<", "c", "cc^", "tt", "E", "####"],
    max_side: 6,
    has_diagonals: true,
};
pub const BREAK_WALL: Recipe =
    Recipe { ground: b"%%%%#w", features: &["%%", "##"], max_side: 6, has_diagonals: false };
/// Wide enough for the engines that take a word of cells at a time.
pub const PLAIN: Recipe = Recipe { ground: b"###wB", features: &["#"], max_side: 30, has_diagonals: false };

/// Draws again until the level is valid.
fn valid_drawings(draw: impl Fn(&mut Rng) -> Drawing) -> impl Strategy<Value = Drawing> {
    any::<u64>().prop_map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        std::iter::repeat_with(|| draw(rng)).find(|drawing| drawing.maze().is_some()).unwrap()
    })
}

/// A cell for the setup's start or goal, or half the time `None`, which leaves it to the grid.
///
/// Such a cell keeps its tile, so it is the only way to begin or end on a door, a pickup or the like. Most cells are
/// floor or wall, so it is usually drawn from the others.
fn start_or_goal(rng: &mut Rng, symbols: &[u8], cols: usize) -> Option<Cell> {
    let features: Vec<usize> = (0..symbols.len())
        .filter(|&index| ![Tile::FLOOR, Tile::WALL].contains(&effect(symbols[index])))
        .collect();
    let index = match rng.u8(..8) {
        0 => rng.usize(..symbols.len()),
        1..4 => rng.choice(features)?,
        _ => return None,
    };
    Some(Cell::at_index(index, cols))
}

impl Recipe {
    pub fn drawings(self) -> impl Strategy<Value = Drawing> {
        valid_drawings(move |rng| self.draw(rng))
    }

    fn draw(self, rng: &mut Rng) -> Drawing {
        let (rows, cols) = (rng.usize(1..=self.max_side), rng.usize(1..=self.max_side));
        let cells = rows * cols;
        let mut ground = vec![b'.'; 6];
        ground.extend((0..rng.usize(..7)).map(|_| self.ground[rng.usize(..self.ground.len())]));
        let mut symbols: Vec<u8> = (0..cells).map(|_| ground[rng.usize(..ground.len())]).collect();
        let mut features = String::from(if rng.u8(..6) == 0 { "S" } else { "SE" });
        features.extend((0..rng.usize(..5)).map(|_| self.features[rng.usize(..self.features.len())]));
        for symbol in features.bytes().rev() {
            symbols[rng.usize(..cells)] = symbol;
        }
        // Doors matter most where they ring an exit.
        let doors: Vec<u8> = symbols.iter().copied().filter(|symbol| b"#D%wB".contains(symbol)).collect();
        if let Some(exit) = memchr::memchr(b'E', &symbols).filter(|_| rng.bool() && !doors.is_empty()) {
            for beside in [exit.wrapping_sub(cols), exit.wrapping_sub(1), exit + 1, exit + cols] {
                if let Some(symbol @ b'.') = symbols.get_mut(beside) {
                    *symbol = doors[rng.usize(..doors.len())];
                }
            }
        }
        let (start, goal) = (start_or_goal(rng, &symbols, cols), start_or_goal(rng, &symbols, cols));
        let diagonal = match rng.u8(..7) {
            0 if self.has_diagonals => Diagonal::Always,
            1 if self.has_diagonals => Diagonal::OneSideOpen,
            2 if self.has_diagonals => Diagonal::BothSidesOpen,
            _ => Diagonal::Never,
        };
        let inventory = vec![pick(rng, [0, 0, 0, 1]), rng.u32(..3), pick(rng, [0, 0, 0, 1]), 0];
        let diagonal_cost = pick(rng, [1.0, std::f64::consts::SQRT_2, 1.5, 2.0]);
        // A recipe without costs is for the engines that need every move to cost the same.
        let has_costs = self.ground.contains(&b'~') && rng.bool();
        let thing_costs = THINGS.map(|_| if has_costs { pick(rng, [0, 1, 1, 4]) } else { 1 });
        Drawing {
            cols,
            symbols,
            setup: Setup {
                preset: Preset::Level,
                start,
                goal: goal.map_or(Goal::AnyExit, Goal::Cell),
                inventory,
                diagonal,
                diagonal_cost,
            },
            thing_costs,
        }
    }
}

/// Rooms of 2×2 cells in a lattice, with a wall, a door, a pickup or a one-way tile between each two.
pub fn dungeons() -> impl Strategy<Value = Drawing> {
    valid_drawings(|rng| {
        let (rows, cols) = (3 * rng.usize(1..=3) - 1, 3 * rng.usize(2..=3) - 1);
        let mut symbols = vec![b'#'; rows * cols];
        let mut floor = Vec::new();
        for (index, symbol) in symbols.iter_mut().enumerate() {
            match (index / cols % 3, index % cols % 3) {
                (0 | 1, 0 | 1) => floor.push(index),
                (0, 2) => *symbol = pick(rng, *b"##.DDD%Bkc>><"),
                (2, 0) => *symbol = pick(rng, *b"###.DD%kv^"),
                _ => {}
            }
        }
        floor.iter().for_each(|&index| symbols[index] = b'.');
        rng.shuffle(&mut floor);
        let things =
            ["SEk", pick(rng, ["", "k", "kk", "kkk"]), pick(rng, ["", "o", "b", "c", "cc"])].concat();
        floor.into_iter().zip(things.bytes()).for_each(|(index, thing)| symbols[index] = thing);
        let mut drawing = Drawing { cols, symbols, ..Drawing::new(&["."]) };
        drawing.setup.start = start_or_goal(rng, &drawing.symbols, cols);
        drawing.setup.goal = start_or_goal(rng, &drawing.symbols, cols).map_or(Goal::AnyExit, Goal::Cell);
        drawing.setup.inventory[0] = pick(rng, [0, 0, 1]);
        drawing
    })
}
