//! Where the jumps of a grid lead.

use rustc_hash::FxHashMap;

use super::tile::Link;

/// The cells that a jump may arrive on. Any number of warps may share a landing, so warps are not listed.
#[derive(Clone, Default)]
pub struct Jumps {
    /// The two ends of each portal.
    portals: FxHashMap<u32, [usize; 2]>,
    landings: FxHashMap<u32, usize>,
}

impl Jumps {
    /// Takes the cells that are portals or landings. A portal has two cells, and the landing of a warp has one.
    pub fn new(cells: impl Iterator<Item = (usize, Link)>) -> Self {
        let mut jumps = Self::default();
        for (index, link) in cells {
            match link {
                Link::Portal(portal) => jumps.portals.entry(portal).or_insert([index; 2])[1] = index,
                Link::Landing(landing) => _ = jumps.landings.insert(landing, index),
                Link::Warp(_) => {}
            }
        }
        jumps
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.portals.is_empty() && self.landings.is_empty()
    }

    /// Returns where a jump arrives from the cell at `index`, which has that `link`.
    pub fn from(&self, index: usize, link: Link) -> Option<usize> {
        match link {
            Link::Portal(portal) => self.portals[&portal].into_iter().find(|&end| end != index),
            Link::Warp(landing) => Some(self.landings[&landing]),
            Link::Landing(_) => None,
        }
    }
}
