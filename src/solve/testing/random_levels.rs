//! Random levels, in the symbols of `drawing`.

use fastrand::Rng;
use proptest::prelude::*;

use super::drawing::{Amounts, Drawing, MIXED, NOTHING, Spec};
use crate::maze::{Cell, Diagonal, Goal, Heading, Move};
use crate::testing::pick;

/// The symbols that may cost more or less than 1 to enter, as they do on terrain.
const THINGS: &[u8] = b"SEckDo%fwbBtgGNQPJipqsrR";

/// Which tiles a level may have: one for each cell from `ground`, and then a few groups of `features`.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub ground: &'static [u8],
    pub features: &'static [&'static str],
    pub max_side: usize,
    pub has_diagonals: bool,
    pub has_turns: bool,
}

pub const EVERYTHING: Recipe = Recipe {
    ground: b"####~~__Mww><v^",
    features: &[
        "kD", "kD", "kDD", "kkD", "D", "o%", "o%%", "f", "bB", "bbBB", "c", "cc", "ccc", "tt", "uu", "E",
    ],
    max_side: 8,
    has_diagonals: true,
    has_turns: false,
};
/// Every way of moving, and nothing to fetch.
pub const MOVEMENT: Recipe = Recipe {
    ground: b"###~_>viiiii[]=rRw",
    features: &["tt", "pq", "ppq", "sr", "sR", "ssrR", "zy", "zysr", "E", "DD", "iiii"],
    max_side: 12,
    has_turns: true,
    ..EVERYTHING
};
/// Items with counts, shops, joined doors, and an item that is both needed and spent.
pub const TRADE: Recipe = Recipe {
    ground: b"######>v[]JN",
    features: &["ggN", "GP", "GNP", "ggQN", "gQ", "kJJJ", "GJ", "kD", "GD", "c", "tt", "####"],
    max_side: 5,
    ..EVERYTHING
};
/// Every rule at once, also in one tile.
pub const ALL_RULES: Recipe = Recipe {
    ground: b"#####~_>viii[]=rR",
    features: &[
        "1", "2", "11", "22", "12", "34", "k1", "g2", "G3", "44", "kD", "kJJ", "GNP", "ggQN", "bB", "c",
        "cc", "sr", "sR", "zy", "pq", "tt", "E",
    ],
    max_side: 5,
    ..MOVEMENT
};
pub const TERRAIN: Recipe = Recipe { features: &["tt", "uu", "E", "DD"], max_side: 30, ..EVERYTHING };
pub const OPEN_GROUND: Recipe = Recipe { ground: b"####w><v", features: &["#"], ..TERRAIN };
pub const TOURS: Recipe = Recipe { ground: b"###~~_>", features: &["ccc", "cc", "tt", "bB"], ..EVERYTHING };
/// Wide ground that needs an item, with the item and other errands.
pub const HAZARDS: Recipe = Recipe {
    ground: b"##~wwwBBN",
    features: &["f", "fb", "bc", "fcc", "gg", "fkD", "tt", "pq", "sr"],
    has_turns: true,
    ..EVERYTHING
};
/// Turns that cost whole numbers, with each other way of moving that Dial's algorithm takes.
pub const TURNING: Recipe =
    Recipe { features: &["tt", "uu", "sr", "ssrR", "zy", "E", "c", "cc", "kD"], ..MOVEMENT };
pub const CRACKED: Recipe =
    Recipe { ground: b"%%%%#~_>", features: &["tt", "E", "%"], max_side: 6, ..EVERYTHING };
pub const KEYS: Recipe = Recipe {
    ground: b"##w",
    features: &["f", "bB", "bbBB", "E", "cc"],
    max_side: 8,
    has_diagonals: false,
    ..EVERYTHING
};
/// Narrow ways with doors and one-way tiles, where a player has real choices.
pub const TRAPS: Recipe = Recipe {
    ground: b"######>v<^",
    features: &["kD", "kD", "kkDD", "kkD>", "kDD", "o%", "ook%v", "bB<", "c", "cc^", "tt", "E", "####"],
    max_side: 6,
    ..EVERYTHING
};
pub const BREAK_WALL: Recipe =
    Recipe { ground: b"%%%%#w", features: &["%%", "##"], max_side: 6, has_diagonals: false, ..EVERYTHING };
/// Tiles with several fields in levels that may come down to a classic puzzle, once the items that do not matter are gone.
pub const NEARLY_CLASSIC: Recipe = Recipe {
    ground: b"##",
    features: &["1", "2", "3", "4", "c", "bB", "%", "G", "N", "P", "J"],
    max_side: 4,
    has_diagonals: false,
    ..EVERYTHING
};
/// Wide enough for the engines that take a word of cells at a time.
pub const PLAIN: Recipe =
    Recipe { ground: b"###wB", features: &["#"], max_side: 30, has_diagonals: false, ..EVERYTHING };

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
    let features: Vec<usize> =
        (0..symbols.len()).filter(|&index| !b".#~_M".contains(&symbols[index])).collect();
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
        let doors: Vec<u8> =
            symbols.iter().copied().filter(|symbol| b"#D%wBJNQPrRy12".contains(symbol)).collect();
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
        let mut drawing = Drawing { cols, symbols, ..Drawing::new(&["."]) };
        let setup = &mut drawing.setup;
        (setup.start, setup.goal) = (start, goal.map_or(Goal::AnyExit, Goal::Cell));
        setup.inventory =
            vec![pick(rng, [0, 0, 0, 1]), rng.u64(..3), pick(rng, [0, 0, 0, 1]), 0, pick(rng, [0, 0, 1, 2])];
        setup.diagonal = diagonal;
        setup.diagonal_cost = pick(rng, [1.0, std::f64::consts::SQRT_2, 1.5, 2.0]);
        if self.has_turns && rng.u8(..3) == 0 {
            setup.turn_cost = pick(rng, [0.25, 0.001, 1.0, 3.0, 1000.0]);
            setup.heading =
                if rng.bool() { Heading::Facing(pick(rng, Move::STRAIGHT)) } else { Heading::Any };
        }
        // A recipe without costs is for the engines that need every move to cost the same.
        if self.ground.contains(&b'~') && rng.bool() {
            THINGS.iter().for_each(|&thing| drawing.spec_mut(thing).cost = pick(rng, [0, 1, 1, 4]));
        }
        MIXED.into_iter().for_each(|symbol| *drawing.spec_mut(symbol) = mixed_spec(rng));
        drawing
    }
}

/// A tile with a few fields of any kind. It deals in keys and gems.
fn mixed_spec(rng: &mut Rng) -> Spec {
    fn amounts(rng: &mut Rng) -> Amounts {
        let [keys, gems] = pick(rng, [[1, 0], [1, 0], [0, 1], [0, 1], [0, 2], [2, 0], [1, 1]]);
        [keys, 0, 0, 0, gems]
    }
    let mut spec = Spec { cost: pick(rng, [0, 1, 1, 1, 2]), ..Spec::default() };
    for _ in 0..rng.usize(2..=4) {
        match rng.u8(..16) {
            0..3 => spec.gives = amounts(rng),
            3..5 => spec.needs = amounts(rng),
            5..8 => spec.spends = amounts(rng),
            8 => spec.exit = true,
            9 => spec.target = true,
            10 => spec.ice = true,
            11 => spec.walls = pick(rng, ["U", "D", "L", "R", "UL"]),
            12 => spec.toggles = Some(rng.usize(..2)),
            13 => spec.open_when = Some(rng.usize(..2)),
            14 => spec.shut_when = Some(rng.usize(..2)),
            _ => spec.joined = true,
        }
    }
    spec.joined &= spec.spends != NOTHING && spec.gives == NOTHING && !spec.target;
    match rng.u8(..12) {
        0 => spec.one_way = Some(pick(rng, *b"UDLR")),
        1 => spec.portal = Some(0),
        2 => spec.warps_to = Some(0),
        3 => spec.landing = Some(0),
        _ => {}
    }
    spec
}

/// What a dungeon may have between two rooms that lie side by side, between two that lie one above the other, and in
/// its rooms.
#[derive(Clone, Copy)]
pub struct Dungeon {
    across: &'static [u8],
    down: &'static [u8],
    things: [&'static [&'static str]; 2],
}

pub const KEY_DUNGEON: Dungeon = Dungeon {
    across: b"##.DDD%Bkc>><",
    down: b"###.DD%kv^",
    things: [&["k", "kk", "kkk", "kkkk"], &["", "o", "b", "c", "cc"]],
};
pub const SHOP_DUNGEON: Dungeon = Dungeon {
    across: b"##..DNNQQP1>",
    down: b"###.DNQPg2",
    things: [&["gg", "ggg", "G", "Gg", "gggk"], &["", "P", "c", "3", "JJ", "Q"]],
};
pub const SWITCH_DUNGEON: Dungeon = Dungeon {
    across: b"##..DDDrrRyi1s>",
    down: b"###..DDrRiz",
    things: [&["ks", "kks", "kkks", "kksz"], &["", "c", "ii", "iiii", "pq", "JJ", "2", "s"]],
};

impl Dungeon {
    /// Rooms of 2×2 cells in a lattice, with one cell between each two.
    pub fn drawings(self) -> impl Strategy<Value = Drawing> {
        valid_drawings(move |rng| self.draw(rng))
    }

    fn draw(self, rng: &mut Rng) -> Drawing {
        let (rows, cols) = (3 * rng.usize(1..=3) - 1, 3 * rng.usize(2..=3) - 1);
        let mut symbols = vec![b'#'; rows * cols];
        let mut floor = Vec::new();
        for (index, symbol) in symbols.iter_mut().enumerate() {
            match (index / cols % 3, index % cols % 3) {
                (0 | 1, 0 | 1) => floor.push(index),
                (0, 2) => *symbol = self.across[rng.usize(..self.across.len())],
                (2, 0) => *symbol = self.down[rng.usize(..self.down.len())],
                _ => {}
            }
        }
        floor.iter().for_each(|&index| symbols[index] = b'.');
        rng.shuffle(&mut floor);
        let things =
            "SE".to_owned() + &self.things.map(|choices| choices[rng.usize(..choices.len())]).concat();
        floor.into_iter().zip(things.bytes()).for_each(|(index, thing)| symbols[index] = thing);
        let mut drawing = Drawing { cols, symbols, ..Drawing::new(&["."]) };
        drawing.setup.start = start_or_goal(rng, &drawing.symbols, cols);
        drawing.setup.goal = start_or_goal(rng, &drawing.symbols, cols).map_or(Goal::AnyExit, Goal::Cell);
        drawing.setup.inventory[0] = pick(rng, [0, 0, 1]);
        MIXED.into_iter().for_each(|symbol| *drawing.spec_mut(symbol) = mixed_spec(rng));
        drawing
    }
}

/// A hall with a few closets, of which several are often alike. Some share their space, or have a second door.
pub fn halls_of_closets() -> impl Strategy<Value = Drawing> {
    const CLOSETS: [&[u8; 3]; 16] = [
        b"Dk#", b"Dk#", b"D.k", b"Dkk", b"D.#", b"Dc#", b"Dkc", b"Dg#", b"Qk#", b"Qg#", b"DkD", b"DE#",
        b"D^k", b"Pg#", b"Dvk", b"Jk#",
    ];
    valid_drawings(|rng| {
        let kinds = [pick(rng, CLOSETS), pick(rng, CLOSETS), CLOSETS[0]];
        let mut columns = vec![*b"S###", [pick(rng, *b"kkkgG"), b'#', b'#', b'#']];
        for _ in 0..rng.usize(2..=4) {
            let &[door, first, second] = pick(rng, kinds);
            columns.push([pick(rng, *b".......k"), door, first, second]);
            columns.push([pick(rng, *b".........>D"), b'#', pick(rng, *b"#######."), b'#']);
        }
        columns.extend([[pick(rng, *b"DDDQN."), b'#', b'#', b'#'], *b"E###"]);
        let row = |row: usize| columns.iter().map(|column| char::from(column[row])).collect::<String>();
        Drawing::new(&[3, 2, 1, 0].map(row))
    })
}
