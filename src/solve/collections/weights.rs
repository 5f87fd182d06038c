//! A set of small numbers in which each has a weight, such as doors with their prices.

use std::collections::BTreeMap;

use super::bits::Bits;
use crate::budget::{Budget, Stop};

/// The members are grouped by weight. There are few different ones, so a sum is a few counts of bits.
pub struct Weights {
    groups: Vec<(u64, Bits)>,
    pub members: Bits,
    pub total: u64,
}

impl Weights {
    /// Takes each number below `capacity` whose weight is not 0.
    pub fn new(capacity: usize, weight_of: impl Fn(usize) -> u64, budget: &Budget) -> Result<Self, Stop> {
        budget.spend(capacity / 2)?;
        budget.charge(capacity / 8)?;
        let mut groups = BTreeMap::new();
        let mut members = Bits::empty(capacity);
        let mut total = 0;
        for (number, weight) in (0..capacity).map(weight_of).enumerate().filter(|&(_, weight)| weight > 0) {
            if !groups.contains_key(&weight) {
                budget.charge(members.bytes())?;
            }
            groups.entry(weight).or_insert_with(|| Bits::empty(capacity)).insert(number);
            members.insert(number);
            total += weight;
        }
        Ok(Self { groups: groups.into_iter().collect(), members, total })
    }

    /// The sum of the weights of those members that are in the set.
    #[inline]
    pub fn sum_over(&self, set: &Bits) -> u64 {
        self.groups.iter().map(|(weight, group)| weight * set.count_common(group)).sum()
    }

    /// The greatest weight, or 0.
    pub fn max(&self) -> u64 {
        self.groups.last().map_or(0, |&(weight, _)| weight)
    }

    /// Returns the members that weigh more than `limit`, in groups.
    #[inline]
    pub fn above(&self, limit: u64) -> impl Iterator<Item = &Bits> {
        self.groups.iter().filter(move |&&(weight, _)| weight > limit).map(|(_, group)| group)
    }
}
