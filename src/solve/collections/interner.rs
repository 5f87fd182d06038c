//! Gives each distinct value a small number, so that a search's states can share what they have in common.

use std::hash::Hash;
use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::budget::{Budget, Stop};

/// What the set's index takes for each value, just after it has grown.
const INDEX_BYTES: usize = 40;

pub struct Interner<T>(IndexSet<T, FxBuildHasher>);

impl<T: Eq + Hash> Interner<T> {
    pub fn new() -> Self {
        Self(IndexSet::default())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, value: &T) -> bool {
        self.0.contains(value)
    }

    /// Returns the value's number. A new value gets the next one. `bytes` is the memory that it holds.
    pub fn intern(&mut self, value: T, bytes: usize, budget: &Budget) -> Result<u32, Stop> {
        budget.spend(10 + bytes / 16)?;
        let (number, is_new) = self.0.insert_full(value);
        if is_new {
            // The list of values may have room for as many again.
            budget.charge(bytes + size_of::<T>() + INDEX_BYTES)?;
            budget.spend(20)?;
        }
        Ok(number as u32)
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = T;

    fn index(&self, number: u32) -> &T {
        &self.0[number as usize]
    }
}
