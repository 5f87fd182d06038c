//! The parts of the rules that a maze may use.

use bitflags::bitflags;

bitflags! {
    /// The parts of the rules that a maze uses. An engine lists those that it supports and gets no other maze, so a new
    /// feature goes to the reference search until an engine is taught it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        const WALLS = 1;
        /// A cell that can be entered costs more or less than 1.
        const COSTS = 1 << 1;
        const THIN_WALLS = 1 << 2;
        const ONE_WAY = 1 << 3;
        const PORTALS = 1 << 4;
        const WARPS = 1 << 5;
        const ICE = 1 << 6;
        /// A tile toggles a switch, or is a gate.
        const SWITCHES = 1 << 7;
        /// Turning costs something.
        const TURNS = 1 << 8;
        const DIAGONALS = 1 << 9;
        /// A diagonal move costs more than a straight one.
        const EXPENSIVE_DIAGONALS = 1 << 10;
        const SEVERAL_EXITS = 1 << 11;

        const TARGETS = 1 << 12;
        const PICKUPS = 1 << 13;
        const NEEDS = 1 << 14;
        const SPENDS = 1 << 15;
        /// A tile gives, needs or spends more than one of one item.
        const COUNTS = 1 << 16;
        /// One tile does more than one of giving, needing, spending, being a target and being a wall.
        const COMBINED = 1 << 17;
        const JOINED_DOORS = 1 << 18;
        /// An item is both needed and spent, so paying for one door may lock another.
        const NEEDED_AND_SPENT = 1 << 19;
        /// The maze ends on holding every key.
        const ALL_KEYS = 1 << 20;
        /// Of the cheapest routes, one that spends the fewest items is wanted.
        const FEWEST_SPENT = 1 << 21;

        /// Ice lies beside a door. Where a slide stops then depends on what is held, and holding more may be worse.
        const ICE_AT_DOORS = 1 << 22;
        /// The maze has no exit, and a move may be forced after its last target.
        const SLIDING_END = 1 << 23;
        /// The player lacks what the start needs, and so may leave it but not return. Only a derived maze has this.
        const LOCKED_START = 1 << 24;
        /// The cells of one joined door differ in what they need.
        const UNEVEN_DOORS = 1 << 25;
    }
}

/// Makes constant [`Features`] of a list of their names.
macro_rules! features {
    ($($name:ident),* $(,)?) => {
        $crate::maze::Features::empty()$(.union($crate::maze::Features::$name))*
    };
}

pub(crate) use features;
