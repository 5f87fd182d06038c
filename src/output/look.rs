//! What a drawing shows of a tile, and the words for it in a key or a caption.

mod thin_walls;

use std::fmt::Display;

use smallvec::SmallVec;
pub use thin_walls::ThinWalls;

use super::items;
use crate::maze::{Bundle, Features, Grid, Item, Link, Move, Switch, Tile};

/// A caption names at most this many items of what a tile gives, needs or spends.
const MAX_NAMED_ITEMS: usize = 6;

/// A tile without what is drawn apart from it: its thin walls, and whether it is a start or an exit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look(Tile);

/// One thing that stands on a cell. An item comes with its count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Spends(Item, u16),
    Needs(Item, u16),
    OpenWhen(Switch),
    ShutWhen(Switch),
    Gives(Item, u16),
    Toggles(Switch),
    Target,
    OneWay(Move),
    Link(Link),
    /// A rule with no mark of its own. It must not pass for floor.
    Other,
}

impl Look {
    pub fn of(tile: &Tile) -> Self {
        Self(Tile { is_start: false, is_exit: false, thin_walls: Tile::FLOOR.thin_walls, ..*tile })
    }

    /// Returns the look as it would be on plain floor.
    pub fn without_ground(self) -> Self {
        Self(Tile { cost: 1, is_ice: false, ..self.0 })
    }

    /// Returns a look that all portals share, or all warps, or all landings, if they are alike in the rest.
    pub fn without_link_number(self) -> Self {
        let link = self.0.link.map(|link| match link {
            Link::Portal(_) => Link::Portal(0),
            Link::Warp(_) => Link::Warp(0),
            Link::Landing(_) => Link::Landing(0),
        });
        Self(Tile { link, ..self.0 })
    }

    /// Breakable or not.
    pub fn is_wall(self) -> bool {
        self.0.is_wall || self.0.is_breakable_wall
    }

    /// Whether it is floor or ice, at any cost, with nothing on it.
    pub fn is_bare(self) -> bool {
        self.without_ground().0 == Tile::FLOOR
    }

    pub fn has_marks(self) -> bool {
        !self.is_wall() && !self.is_bare()
    }

    /// Returns what stands on the cell. The first matters most.
    pub fn marks(self, grid: &Grid) -> SmallVec<[Mark; 4]> {
        let tile = self.0;
        let mut marks = SmallVec::new();
        if !self.has_marks() {
            return marks;
        }
        marks.extend(grid.amounts(tile.spends).map(|(item, count)| Mark::Spends(item, count)));
        marks.extend(grid.amounts(tile.needs).map(|(item, count)| Mark::Needs(item, count)));
        marks.extend(tile.open_when.map(Mark::OpenWhen));
        marks.extend(tile.shut_when.map(Mark::ShutWhen));
        marks.extend(grid.amounts(tile.gives).map(|(item, count)| Mark::Gives(item, count)));
        marks.extend(tile.toggles.map(Mark::Toggles));
        marks.extend(tile.is_target.then_some(Mark::Target));
        marks.extend(tile.one_way.map(Mark::OneWay));
        marks.extend(tile.link.map(Mark::Link));
        if marks.is_empty() {
            marks.push(Mark::Other);
        }
        marks
    }

    /// How much there is to say of it. Where looks compete for a character or a caption, the simplest wins.
    pub fn complexity(self, grid: &Grid) -> usize {
        let tile = self.0;
        let has_counts = tile.features().contains(Features::COUNTS);
        let extras = [has_counts, tile.is_joined, tile.is_ice, tile.cost != 1];
        self.marks(grid).len() + extras.into_iter().filter(|&is_so| is_so).count()
    }

    /// Returns a phrase for each thing that it does. Floor, walls, and keys with their doors need no words.
    ///
    /// `landing` says where a warp leads.
    pub fn phrases(self, grid: &Grid, landing: impl Display) -> Vec<String> {
        let tile = self.0;
        let marks = self.marks(grid);
        if self.is_wall() || !((tile.gives.items | tile.needs.items) & grid.keys()).is_empty() {
            return Vec::new();
        }
        let with_items = |verb, bundle| list_items(grid, bundle).map(|list| format!("{verb} {list}"));
        let name = |switch| items::switch_name(grid, switch);
        let phrases = [
            with_items("needs", tile.needs),
            tile.open_when.map(|switch| format!("open when {} is on", name(switch))),
            tile.shut_when.map(|switch| format!("shut when {} is on", name(switch))),
            with_items(if tile.is_joined { "joined door that spends" } else { "spends" }, tile.spends),
            with_items("gives", tile.gives),
            tile.toggles.map(|switch| format!("toggles {}", name(switch))),
            tile.is_target.then(|| "target".into()),
            tile.one_way.map(|direction| match self.complexity(grid) {
                1 => "one way".into(),
                _ => format!("one way {}", ["up", "down", "left", "right"][direction as usize]),
            }),
            tile.link.map(|link| match link {
                Link::Portal(_) => "portal".into(),
                Link::Warp(_) => format!("warps to {landing}"),
                Link::Landing(_) => "landing".into(),
            }),
            marks.contains(&Mark::Other).then(|| "special tile".into()),
            tile.is_ice.then(|| "ice".into()),
            (tile.cost != 1).then(|| format!("costs {}", tile.cost)),
        ];
        phrases.into_iter().flatten().collect()
    }
}

fn list_items(grid: &Grid, bundle: Bundle) -> Option<String> {
    let named = grid.amounts_by_name(bundle).into_iter().take(MAX_NAMED_ITEMS);
    let named = bundle.only(named.map(|(item, _)| item).collect());
    let list = items::bundle(grid, named);
    match bundle.items.len() - named.items.len() {
        0 => (!bundle.is_empty()).then_some(list),
        more => Some(format!("{list} and {more} more")),
    }
}
