//! What a cell can be, and which features of the rules it uses. `rules` says what entering a tile does.

use bitflags::bitflags;

use super::item::Item;
use super::moves::Move;

/// The properties of a cell. They are independent, so a tile may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// What a straight move into the cell costs.
    pub cost: u16,
    /// No move enters it.
    pub is_wall: bool,
    /// It marks the start, unless the request gives another.
    pub is_start: bool,
    /// It ends the maze, unless the request gives another goal.
    pub is_exit: bool,
    /// It must be visited before the maze ends.
    pub is_target: bool,
    /// The item that is picked up here, the first time.
    pub gives: Option<Item>,
    /// The item that a player must hold to enter, and keeps.
    pub needs: Option<Item>,
    /// The item that is paid the first time. The door then stays open.
    pub spends: Option<Item>,
    /// The door that `spends` is a wall to break. Answers and drawings call it a wall.
    pub is_breakable_wall: bool,
    /// It is a door that has been paid for. A diagonal move still may not brush past it.
    pub is_open_door: bool,
    /// The only move that enters or leaves it.
    pub one_way: Option<Move>,
    /// The portal of which it is one end.
    pub portal: Option<Portal>,
}

/// A pair of cells with a jump between them, by its place in the legend's list of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Portal(pub u32);

bitflags! {
    /// The parts of the rules that a maze uses. An engine lists those that it supports and gets no other maze, so a new
    /// feature goes to the reference search until an engine is taught it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        const WALLS = 1;
        /// A cell that can be entered costs more or less than 1.
        const COSTS = 1 << 1;
        const TARGETS = 1 << 2;
        const PICKUPS = 1 << 3;
        const NEEDS = 1 << 4;
        const SPENDS = 1 << 5;
        const ONE_WAY = 1 << 6;
        const PORTALS = 1 << 7;
        /// One tile does several things.
        const COMBINED = 1 << 8;
        const DIAGONALS = 1 << 9;
        /// A diagonal move costs more than a straight one.
        const EXPENSIVE_DIAGONALS = 1 << 10;
        const SEVERAL_EXITS = 1 << 11;
        /// The maze ends on holding every key.
        const ALL_KEYS = 1 << 12;
        /// Of the cheapest routes, one that spends the fewest items is wanted.
        const FEWEST_SPENT = 1 << 13;
    }
}

/// Makes constant [`Features`] of a list of their names.
macro_rules! features {
    ($($name:ident),* $(,)?) => {
        $crate::maze::Features::empty()$(.union($crate::maze::Features::$name))*
    };
}

pub(crate) use features;

impl Tile {
    pub const FLOOR: Self = Self {
        cost: 1,
        is_wall: false,
        is_start: false,
        is_exit: false,
        is_target: false,
        gives: None,
        needs: None,
        spends: None,
        is_breakable_wall: false,
        is_open_door: false,
        one_way: None,
        portal: None,
    };
    pub const WALL: Self = Self { is_wall: true, ..Self::FLOOR };
    pub const START: Self = Self { is_start: true, ..Self::FLOOR };
    pub const EXIT: Self = Self { is_exit: true, ..Self::FLOOR };
    pub const TARGET: Self = Self { is_target: true, ..Self::FLOOR };

    pub fn features(&self) -> Features {
        // Every field is named, so that a new one does not compile until it has its feature.
        let Self {
            cost,
            is_wall,
            is_start: _,
            is_exit: _,
            is_target,
            gives,
            needs,
            spends,
            is_breakable_wall: _,
            is_open_door: _,
            one_way,
            portal,
        } = *self;
        let mut features = Features::empty();
        features.set(Features::WALLS, is_wall);
        features.set(Features::TARGETS, is_target);
        features.set(Features::PICKUPS, gives.is_some());
        features.set(Features::NEEDS, needs.is_some());
        features.set(Features::SPENDS, spends.is_some());
        features.set(Features::ONE_WAY, one_way.is_some());
        features.set(Features::PORTALS, portal.is_some());
        features.set(Features::COMBINED, features.bits().count_ones() > 1);
        features.set(Features::COSTS, cost != 1 && !is_wall);
        features
    }

    /// Whether entering it does nothing but cost something. A start or an exit may be marked on it.
    pub fn is_floor(&self) -> bool {
        Self { cost: 1, is_start: false, is_exit: false, ..*self } == Self::FLOOR
    }

    /// The item that a door of either kind asks for.
    #[inline]
    pub fn door_item(&self) -> Option<Item> {
        self.needs.or(self.spends)
    }

    /// Whether a diagonal move may brush past the cell.
    #[inline]
    pub fn is_open_side(&self) -> bool {
        !self.is_wall && !self.is_open_door && self.door_item().is_none() && self.one_way.is_none()
    }

    /// What is left of the tile once it has been entered.
    pub fn used_up(self) -> Self {
        Self {
            is_target: false,
            gives: None,
            spends: None,
            is_breakable_wall: false,
            is_open_door: self.is_open_door || self.spends.is_some(),
            ..self
        }
    }

    /// Returns the tile with each of its directions put through `turn`.
    pub fn turned(self, turn: impl Fn(Move) -> Move) -> Self {
        Self { one_way: self.one_way.map(turn), ..self }
    }
}
