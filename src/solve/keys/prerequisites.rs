//! Which keys must come before which.

use super::key::{Key, KeySet};
use super::key_edges::{EXIT_TARGET, KeyEdge, KeyEdges, TARGETS};

/// For each key and for the exit, the keys that every route collects before it.
pub struct Prerequisites([KeySet; TARGETS]);

impl Prerequisites {
    /// Every way to a target needs at least what one of the edges `from_start` needs.
    pub fn new(from_start: &KeyEdges, keys: KeySet) -> Self {
        let common_needs = |edges: &[KeyEdge]| edges.iter().fold(keys, |common, edge| common & edge.needs);
        let mut before: [KeySet; TARGETS] = std::array::from_fn(|target| common_needs(from_start.to(target)));
        // What a prerequisite needs is a prerequisite too.
        for key in keys.iter() {
            let before_key = before[key.index()];
            for others in before.iter_mut().filter(|others| others.contains(key)) {
                *others |= before_key;
            }
        }
        Self(before)
    }

    pub fn of(&self, key: Key) -> KeySet {
        self.0[key.index()]
    }

    pub fn of_exit(&self) -> KeySet {
        self.0[EXIT_TARGET]
    }

    /// The keys whose prerequisites are all `held`.
    #[inline]
    pub fn met_by(&self, held: KeySet) -> KeySet {
        let mut met = 0;
        for (letter, before) in self.0[..Key::COUNT].iter().enumerate() {
            met |= u32::from(before.is_subset(held)) << letter;
        }
        KeySet::from_bits(met)
    }
}
