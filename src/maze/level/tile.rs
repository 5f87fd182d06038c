//! What a cell of a level can be. `rules` says what entering each tile does.

use super::moves::Move;

/// One of the items that a level names, by its place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item(u8);

impl Item {
    /// The most items that a level may name.
    pub const MAX_COUNT: usize = 64;

    pub fn new(index: usize) -> Self {
        debug_assert!(index < Self::MAX_COUNT);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemSet(u64);

impl ItemSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    #[inline]
    pub fn contains(self, item: Item) -> bool {
        self.0 >> item.0 & 1 == 1
    }

    pub fn insert(&mut self, item: Item) {
        self.0 |= 1 << item.0;
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        Self(items.into_iter().fold(0, |bits, item| bits | 1 << item.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Floor,
    Wall,
    /// Floor that marks the start, unless the request gives another.
    Start,
    /// Floor that ends the level, unless the request gives another goal.
    Exit,
    Target,
    /// A pickup.
    Gives(Item),
    /// A door that lets the holder of its item through.
    Needs(Item),
    /// A door that takes one of its item, and then stays open.
    Spends(Item),
    /// Such a door after it was opened. It differs from floor in being no open side, and no legend can give it.
    OpenDoor,
    /// Entered and left by this straight move only.
    OneWay(Move),
    /// The layout knows its other end.
    Portal,
}

impl Role {
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Start | Self::Exit)
    }

    /// Whether a route may make a detour for such a cell.
    pub fn is_errand(self) -> bool {
        matches!(self, Self::Gives(_) | Self::Target)
    }

    /// The item that a door of either kind asks for.
    #[inline]
    pub fn door_item(self) -> Option<Item> {
        match self {
            Self::Needs(item) | Self::Spends(item) => Some(item),
            _ => None,
        }
    }

    /// Whether a diagonal move may brush past the cell.
    #[inline]
    pub fn is_open_side(self) -> bool {
        !matches!(self, Self::Wall | Self::Needs(_) | Self::Spends(_) | Self::OpenDoor | Self::OneWay(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Tile {
    /// What a straight move into the cell costs.
    pub cost: u16,
    pub role: Role,
}

impl From<Role> for Tile {
    fn from(role: Role) -> Self {
        Self { cost: 1, role }
    }
}
