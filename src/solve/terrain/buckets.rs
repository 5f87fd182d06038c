//! Dial's priority queue: a bucket of entries for each whole distance.
//!
//! A search never queues an entry further ahead than one move costs, so a ring of that many buckets is enough. Going
//! round it would take long where moves are expensive, so a small heap knows which distances have any entries.

use std::mem;

use crate::budget::{Budget, Stop};
use crate::solve::collections::MinHeap;

pub struct Buckets<T> {
    /// Its length is a power of two.
    ring: Vec<Vec<T>>,
    occupied: MinHeap<u64>,
}

impl<T: Clone> Buckets<T> {
    /// No entry may be queued more than `max_step` beyond the latest distance that was taken.
    pub fn new(max_step: usize, budget: &Budget) -> Result<Self, Stop> {
        Ok(Self {
            ring: budget.vec(Vec::new(), (max_step + 1).next_power_of_two())?,
            occupied: MinHeap::new(),
        })
    }

    #[inline]
    fn bucket(&mut self, distance: u64) -> &mut Vec<T> {
        let mask = self.ring.len() - 1;
        &mut self.ring[distance as usize & mask]
    }

    #[inline(always)]
    pub fn push(&mut self, distance: u64, entry: T, budget: &Budget) -> Result<(), Stop> {
        let bucket = self.bucket(distance);
        budget.push(bucket, entry)?;
        if bucket.len() == 1 { self.note_occupied(distance, budget) } else { Ok(()) }
    }

    #[inline(never)]
    fn note_occupied(&mut self, distance: u64, budget: &Budget) -> Result<(), Stop> {
        self.occupied.push(distance, budget)
    }

    /// Replaces `entries` with the nearest bucket, and gives its distance.
    #[inline]
    pub fn take_nearest(&mut self, entries: &mut Vec<T>) -> Option<u64> {
        entries.clear();
        let distance = self.occupied.pop()?;
        mem::swap(entries, self.bucket(distance));
        Some(distance)
    }

    pub fn clear(&mut self) {
        while let Some(distance) = self.occupied.pop() {
            self.bucket(distance).clear();
        }
    }
}
