//! Gives each distinct run of words a small number, so that a search's states can share what they have in common.
//!
//! All runs lie in one vector. With a block of memory for each, a long search would take a second to free them.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::budget::{Budget, Stop};

pub struct Interner {
    words: Vec<u64>,
    /// Where each run begins in `words`, and where the last one ends.
    bounds: Vec<usize>,
    entries: HashTable<Entry>,
}

/// It keeps a hash, so that the table can grow without reading every run again.
#[derive(Clone, Copy)]
struct Entry {
    number: u32,
    hash: u32,
}

impl Interner {
    pub fn new() -> Self {
        Self { words: Vec::new(), bounds: vec![0], entries: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn contains(&self, run: &[u64]) -> bool {
        self.find(run, hash_of(run)).is_some()
    }

    /// Returns the run's number. A new run gets the next one.
    pub fn intern(&mut self, run: &[u64], budget: &Budget) -> Result<u32, Stop> {
        budget.spend(10 + run.len() / 2)?;
        let hash = hash_of(run);
        if let Some(number) = self.find(run, hash) {
            return Ok(number);
        }
        budget.reserve(&mut self.words, run.len())?;
        budget.reserve(&mut self.bounds, 1)?;
        if self.entries.len() == self.entries.capacity() {
            // The table is about to double.
            budget.charge(self.entries.allocation_size())?;
        }
        let number = self.len() as u32;
        self.words.extend_from_slice(run);
        self.bounds.push(self.words.len());
        self.entries.insert_unique(widened(hash), Entry { number, hash }, |entry| widened(entry.hash));
        budget.spend(10)?;
        Ok(number)
    }

    fn find(&self, run: &[u64], hash: u32) -> Option<u32> {
        let entry =
            self.entries.find(widened(hash), |entry| entry.hash == hash && self[entry.number] == *run);
        entry.map(|entry| entry.number)
    }
}

impl Index<u32> for Interner {
    type Output = [u64];

    #[inline]
    fn index(&self, number: u32) -> &[u64] {
        &self.words[self.bounds[number as usize]..self.bounds[number as usize + 1]]
    }
}

fn hash_of(run: &[u64]) -> u32 {
    FxBuildHasher.hash_one(run) as u32
}

/// The table reads both the low and the high bits of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
