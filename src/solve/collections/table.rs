//! A hash map that spends from the budget as it grows.

use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stop};

const SHARD_BITS: u32 = 6;

/// Split into shards because a rehash cannot be interrupted and holds the old and the new memory at once.
pub struct Table<V = u32> {
    shards: Vec<FxHashMap<u64, V>>,
}

impl<V: Copy> Table<V> {
    pub fn new() -> Self {
        Self { shards: vec![FxHashMap::default(); 1 << SHARD_BITS] }
    }

    /// The value at `key`, which `missing` provides the first time.
    #[inline]
    pub fn entry(&mut self, key: u64, missing: impl FnOnce() -> V, budget: &Budget) -> Result<&mut V, Stop> {
        let shard = &mut self.shards[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SHARD_BITS)) as usize];
        if shard.len() == shard.capacity() {
            grow(shard, budget)?;
        }
        Ok(shard.entry(key).or_insert_with(missing))
    }
}

#[cold]
fn grow<V>(shard: &mut FxHashMap<u64, V>, budget: &Budget) -> Result<(), Stop> {
    // A 16-byte entry and a control byte, in buckets that are at most 7/8 full.
    const ENTRY_BYTES: usize = 20;
    let more = shard.len().max(14);
    budget.charge(more * ENTRY_BYTES)?;
    shard.reserve(more);
    budget.spend(more)
}
