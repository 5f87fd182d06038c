//! A level for tests, as symbols and a plain description of each. The oracle reads those, and the engines get the maze
//! that is made of them.
//!
//! ```text
//! k D   a key, and a door that spends it     f w   flippers, and water that needs them     c     a target
//! o %   a bomb, and a wall that spends it    b B   a boss key, and a door that needs it    t u   two portals
//! g G   one gem; two gems and a key          N Q   doors that need two gems, and spend one p q   a warp, its landing
//! P     a shop: two gems buy a key           J     a joined door that spends a key         i     ice
//! s r R a switch, and its two kinds of gate  z y   another switch, and its gate            [ ] = thin walls
//! ~ _ M floor that costs 3, 0 and 65535      > < v ^   one-way tiles                       1-4   any mix of fields
//! ```

use std::fmt;
use std::sync::Arc;

use crate::budget::Budget;
use crate::maze::{Bundle, Grid, Item, Kinds, Link, Maze, Move, Palette, Preset, Setup, Switch, Tile};

pub const ITEM_NAMES: [&str; 5] = ["key", "bomb", "flippers", "boss key", "gem"];
/// The symbols that each level may describe in a way of its own.
pub const MIXED: [u8; 4] = *b"1234";

/// A count for each item.
pub type Amounts = [u16; ITEM_NAMES.len()];
pub const NOTHING: Amounts = [0; ITEM_NAMES.len()];

/// The fields of a legend's tile. Directions are letters, and the names of links and switches are numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spec {
    pub cost: u16,
    pub wall: bool,
    pub start: bool,
    pub exit: bool,
    pub target: bool,
    pub gives: Amounts,
    pub needs: Amounts,
    pub spends: Amounts,
    pub joined: bool,
    pub walls: &'static str,
    pub one_way: Option<u8>,
    pub ice: bool,
    pub portal: Option<u32>,
    pub warps_to: Option<u32>,
    pub landing: Option<u32>,
    pub toggles: Option<usize>,
    pub open_when: Option<usize>,
    pub shut_when: Option<usize>,
}

impl Spec {
    pub fn of(symbol: u8) -> Self {
        let mut spec = Self { cost: 1, ..Self::default() };
        match symbol {
            b'#' => spec.wall = true,
            b'S' => spec.start = true,
            b'E' => spec.exit = true,
            b'c' => spec.target = true,
            b'_' => spec.cost = 0,
            b'~' => spec.cost = 3,
            b'M' => spec.cost = u16::MAX,
            b'k' => spec.gives[0] = 1,
            b'D' => spec.spends[0] = 1,
            b'J' => (spec.spends[0], spec.joined) = (1, true),
            b'o' => spec.gives[1] = 1,
            b'%' => spec.spends[1] = 1,
            b'f' => spec.gives[2] = 1,
            b'w' => spec.needs[2] = 1,
            b'b' => spec.gives[3] = 1,
            b'B' => spec.needs[3] = 1,
            b'g' => spec.gives[4] = 1,
            b'G' => spec.gives = [1, 0, 0, 0, 2],
            b'N' => spec.needs[4] = 2,
            b'Q' => spec.spends[4] = 1,
            b'P' => (spec.spends[4], spec.gives[0]) = (2, 1),
            b'^' => (spec.one_way, spec.cost) = (Some(b'U'), 2),
            b'v' => spec.one_way = Some(b'D'),
            b'<' => spec.one_way = Some(b'L'),
            b'>' => spec.one_way = Some(b'R'),
            b'[' => spec.walls = "L",
            b']' => spec.walls = "RD",
            b'=' => spec.walls = "UD",
            b'i' => spec.ice = true,
            b't' => spec.portal = Some(0),
            b'u' => (spec.portal, spec.cost) = (Some(1), 0),
            b'p' => spec.warps_to = Some(0),
            b'q' => spec.landing = Some(0),
            b's' => spec.toggles = Some(0),
            b'r' => spec.open_when = Some(0),
            b'R' => spec.shut_when = Some(0),
            b'z' => spec.toggles = Some(1),
            b'y' => spec.open_when = Some(1),
            _ => {}
        }
        spec
    }

    /// Whether it is a pickup, a door that spends, or a target.
    pub fn works_once(&self) -> bool {
        self.target || self.gives != NOTHING || self.spends != NOTHING
    }

    fn tile(&self, palette: &mut Palette) -> Tile {
        let mut bundle = |amounts: Amounts| {
            let numbered = amounts.into_iter().enumerate().filter(|&(_, count)| count > 0);
            let amounts: Vec<_> = numbered.map(|(item, count)| (Item::new(item), count)).collect();
            Bundle::new(&amounts, &mut palette.counts)
        };
        let direction =
            |letter| Move::ALL.into_iter().find(|direction| direction.letter() == letter).unwrap();
        Tile {
            cost: self.cost,
            is_wall: self.wall,
            is_start: self.start,
            is_exit: self.exit,
            is_target: self.target,
            gives: bundle(self.gives),
            needs: bundle(self.needs),
            spends: bundle(self.spends),
            is_joined: self.joined,
            thin_walls: self.walls.bytes().map(direction).collect(),
            one_way: self.one_way.map(direction),
            is_ice: self.ice,
            link: self
                .portal
                .map(Link::Portal)
                .or(self.warps_to.map(Link::Warp))
                .or(self.landing.map(Link::Landing)),
            toggles: self.toggles.map(Switch::new),
            open_when: self.open_when.map(Switch::new),
            shut_when: self.shut_when.map(Switch::new),
            ..Tile::FLOOR
        }
    }
}

#[derive(Clone)]
pub struct Drawing {
    pub cols: usize,
    pub symbols: Vec<u8>,
    /// By symbol.
    pub legend: Vec<Spec>,
    pub setup: Setup,
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:?}", self.setup)?;
        for (symbol, spec) in (0..).zip(&self.legend) {
            if *spec != Spec::of(symbol) && self.symbols.contains(&symbol) {
                writeln!(f, "{} is {spec:?}", char::from(symbol))?;
            }
        }
        self.symbols.chunks(self.cols).try_for_each(|row| writeln!(f, "{}", row.escape_ascii()))
    }
}

impl Drawing {
    /// With no inventory and no diagonals.
    pub fn new(rows: &[impl AsRef<str>]) -> Self {
        let setup = Setup { inventory: vec![0; ITEM_NAMES.len()], ..Setup::new(Preset::Level) };
        let symbols = rows.iter().flat_map(|row| row.as_ref().bytes()).collect();
        Self { cols: rows[0].as_ref().len(), symbols, legend: (0..128).map(Spec::of).collect(), setup }
    }

    pub fn spec(&self, index: usize) -> &Spec {
        &self.legend[usize::from(self.symbols[index])]
    }

    pub fn spec_mut(&mut self, symbol: u8) -> &mut Spec {
        &mut self.legend[usize::from(symbol)]
    }

    pub fn find(&self, test: impl Fn(&Spec) -> bool) -> Vec<usize> {
        (0..self.symbols.len()).filter(|&index| test(self.spec(index))).collect()
    }

    /// `None` if it is no valid level.
    pub fn maze(&self) -> Option<Maze> {
        Maze::new(self.grid()?, self.setup.clone()).ok()
    }

    pub fn grid(&self) -> Option<Grid> {
        let count = |test: &dyn Fn(&Spec) -> bool| self.find(test).len();
        let are_paired = (0..2).all(|name| matches!(count(&|spec| spec.portal == Some(name)), 0 | 2));
        let can_land =
            count(&|spec| spec.warps_to.is_some()) == 0 || count(&|spec| spec.landing.is_some()) == 1;
        if !are_paired || !can_land {
            return None;
        }
        let mut palette = Palette {
            item_names: ITEM_NAMES.map(String::from).into(),
            switch_names: vec!["red".into(), "blue".into()],
            ..Palette::default()
        };
        palette.tiles = self.legend.iter().map(|spec| spec.tile(&mut palette)).collect();
        Grid::new(self.cols, Kinds::Narrow(self.symbols.clone()), Arc::new(palette), &Budget::unlimited())
            .ok()
    }
}
