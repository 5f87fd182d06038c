//! Which of a tile's properties a drawing shows, since a cell has room for only one.

use super::items;
use crate::maze::{Grid, Item, Link, Move, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Floor,
    /// Breakable or not.
    Wall,
    Target,
    Gives(Item),
    Needs(Item),
    Spends(Item),
    OneWay(Move),
    Portal,
    /// It has a rule with no look of its own. It must not pass for floor.
    Other,
}

impl Look {
    pub fn of(tile: &Tile) -> Self {
        match tile {
            _ if tile.is_floor() => Self::Floor,
            _ if tile.is_wall || tile.is_breakable_wall => Self::Wall,
            _ if let Some(item) = tile.needs.single() => Self::Needs(item),
            _ if let Some(item) = tile.spends.single() => Self::Spends(item),
            _ if let Some(item) = tile.gives.single() => Self::Gives(item),
            _ if tile.is_target => Self::Target,
            _ if let Some(direction) = tile.one_way => Self::OneWay(direction),
            _ if matches!(tile.link, Some(Link::Portal(_))) => Self::Portal,
            _ => Self::Other,
        }
    }

    /// Whether it is drawn as a mark on its cell.
    pub fn is_marker(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }

    /// What the key under a drawing says of it. Floor, walls, and keys with their doors need no words.
    pub fn caption(self, grid: &Grid) -> Option<String> {
        let name = |item| items::name(grid, item);
        Some(match self {
            Self::Floor | Self::Wall => return None,
            Self::Gives(item) | Self::Needs(item) if grid.is_key(item) => return None,
            Self::Gives(item) => format!("gives {}", name(item)),
            Self::Needs(item) => format!("needs {}", name(item)),
            Self::Spends(item) => format!("spends {}", name(item)),
            Self::Target => "target".into(),
            Self::OneWay(_) => "one way".into(),
            Self::Portal => "portal".into(),
            Self::Other => "special tile".into(),
        })
    }
}
