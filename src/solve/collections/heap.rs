//! A priority queue that charges the budget as it grows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::budget::{Budget, Stop};

/// Gives the least item first.
pub struct MinHeap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> MinHeap<T> {
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    #[inline]
    pub fn push(&mut self, item: T, budget: &Budget) -> Result<(), Stop> {
        if self.0.len() == self.0.capacity() {
            let more = self.0.len() / 2 + 16;
            budget.charge(more * size_of::<T>())?;
            self.0.reserve_exact(more);
        }
        self.0.push(Reverse(item));
        Ok(())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|Reverse(item)| item)
    }
}
