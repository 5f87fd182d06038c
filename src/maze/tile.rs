//! What a cell can be, and which features of the rules it uses. `rules` says what entering a tile does.

use super::features::{Features, features};
use super::item::{Bundle, ItemSet};
use super::moves::{Move, Sides};
use super::switch::{Switch, SwitchSet};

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
    /// What is picked up here, the first time.
    pub gives: Bundle,
    /// What a player must hold to enter, and keeps.
    pub needs: Bundle,
    /// What is paid the first time. The door then stays open.
    pub spends: Bundle,
    /// The cells of this kind that touch side by side are one door, which is paid for once.
    pub is_joined: bool,
    /// The door that `spends` is a wall to break. Answers and drawings call it a wall.
    pub is_breakable_wall: bool,
    /// It is a door that has been paid for. A diagonal move still may not brush past it.
    pub is_open_door: bool,
    /// The sides that no move crosses, in either direction.
    pub thin_walls: Sides,
    /// The only move that enters or leaves it.
    pub one_way: Option<Move>,
    /// A player who walks onto it slides on.
    pub is_ice: bool,
    pub link: Option<Link>,
    /// The switch that flips each time that the cell is entered.
    pub toggles: Option<Switch>,
    /// It is a gate that may be entered only while this switch is on.
    pub open_when: Option<Switch>,
    /// It is a gate that may be entered only while this switch is off.
    pub shut_when: Option<Switch>,
}

/// A cell's part in a jump. The number is a place in the legend's list of portals, or in that of landings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Link {
    /// One of two cells between which the player may jump.
    Portal(u32),
    /// The player must jump to that landing.
    Warp(u32),
    Landing(u32),
}

impl Features {
    /// The features that some tiles use, each by itself and all together.
    pub fn of_tiles(tiles: impl Iterator<Item = Tile>) -> Self {
        let mut features = Self::empty();
        let (mut needed, mut spent) = (ItemSet::EMPTY, ItemSet::EMPTY);
        for tile in tiles {
            features |= tile.features();
            needed = needed | tile.needs.items;
            spent = spent | tile.spends.items;
        }
        features.set(Self::NEEDED_AND_SPENT, !(needed & spent).is_empty());
        features
    }
}

impl Tile {
    pub const FLOOR: Self = Self {
        cost: 1,
        is_wall: false,
        is_start: false,
        is_exit: false,
        is_target: false,
        gives: Bundle::EMPTY,
        needs: Bundle::EMPTY,
        spends: Bundle::EMPTY,
        is_joined: false,
        is_breakable_wall: false,
        is_open_door: false,
        thin_walls: Sides::NONE,
        one_way: None,
        is_ice: false,
        link: None,
        toggles: None,
        open_when: None,
        shut_when: None,
    };
    pub const WALL: Self = Self { is_wall: true, ..Self::FLOOR };
    pub const START: Self = Self { is_start: true, ..Self::FLOOR };
    pub const EXIT: Self = Self { is_exit: true, ..Self::FLOOR };
    pub const TARGET: Self = Self { is_target: true, ..Self::FLOOR };
    pub const ICE: Self = Self { is_ice: true, ..Self::FLOOR };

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
            is_joined,
            is_breakable_wall: _,
            is_open_door: _,
            thin_walls,
            one_way,
            is_ice,
            link,
            toggles,
            open_when,
            shut_when,
        } = *self;
        let has_counts = |bundle: Bundle| !bundle.is_empty() && bundle.single().is_none();
        let mut features = Features::empty();
        features.set(Features::WALLS, is_wall);
        features.set(Features::COSTS, cost != 1 && !is_wall);
        features.set(Features::THIN_WALLS, !thin_walls.is_empty());
        features.set(Features::ONE_WAY, one_way.is_some());
        features.set(Features::ICE, is_ice);
        features.set(Features::PORTALS, matches!(link, Some(Link::Portal(_))));
        features.set(Features::WARPS, self.is_warp());
        features.set(Features::SWITCHES, toggles.or(open_when).or(shut_when).is_some());
        features.set(Features::TARGETS, is_target);
        features.set(Features::PICKUPS, !gives.is_empty());
        features.set(Features::NEEDS, !needs.is_empty());
        features.set(Features::SPENDS, !spends.is_empty());
        features.set(Features::JOINED_DOORS, is_joined && !spends.is_empty());
        features.set(Features::COUNTS, [gives, needs, spends].into_iter().any(has_counts));
        let roles = features & features![WALLS, TARGETS, PICKUPS, NEEDS, SPENDS];
        features.set(Features::COMBINED, roles.bits().count_ones() > 1);
        features
    }

    /// Whether entering it does nothing but cost something. A start or an exit may be marked on it.
    pub fn is_floor(&self) -> bool {
        Self { cost: 1, is_start: false, is_exit: false, ..*self } == Self::FLOOR
    }

    /// The items that it needs or spends.
    #[inline]
    pub fn door_items(&self) -> ItemSet {
        self.needs.items | self.spends.items
    }

    /// Whether it needs or spends an item.
    #[inline]
    pub fn is_door(&self) -> bool {
        !self.door_items().is_empty()
    }

    /// Whether a switch opens or shuts it.
    #[inline]
    pub fn is_gate(&self) -> bool {
        self.open_when.is_some() || self.shut_when.is_some()
    }

    /// Whether it is a gate that cannot be entered while those switches are on and the others off.
    #[inline]
    pub fn is_shut(&self, switches_on: SwitchSet) -> bool {
        self.open_when.is_some_and(|switch| !switches_on.contains(switch))
            || self.shut_when.is_some_and(|switch| switches_on.contains(switch))
    }

    #[inline]
    pub fn is_warp(&self) -> bool {
        matches!(self.link, Some(Link::Warp(_)))
    }

    /// Whether entering it for the first time takes, gives or counts for something.
    #[inline]
    pub fn works_once(&self) -> bool {
        self.is_target || !self.gives.is_empty() || !self.spends.is_empty()
    }

    /// Whether a diagonal move may brush past the cell, thin walls aside.
    #[inline]
    pub fn is_open_side(&self) -> bool {
        !self.is_wall && !self.is_open_door && !self.is_door() && !self.is_gate() && self.one_way.is_none()
    }

    /// What is left of the tile once it has been entered.
    pub fn used_up(self) -> Self {
        Self {
            is_target: false,
            gives: Bundle::EMPTY,
            spends: Bundle::EMPTY,
            is_joined: false,
            is_breakable_wall: false,
            is_open_door: self.is_open_door || !self.spends.is_empty(),
            ..self
        }
    }

    /// Returns the tile as if it gave, needed and spent none but these items.
    pub fn with_only(self, items: ItemSet) -> Self {
        Self {
            gives: self.gives.only(items),
            needs: self.needs.only(items),
            spends: self.spends.only(items),
            ..self
        }
    }

    /// Returns the tile with each of its directions put through `turn`.
    pub fn turned(self, turn: impl Fn(Move) -> Move) -> Self {
        Self {
            one_way: self.one_way.map(&turn),
            thin_walls: self.thin_walls.iter().map(&turn).collect(),
            ..self
        }
    }
}
