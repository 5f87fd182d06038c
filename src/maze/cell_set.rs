//! A set of a grid's cells.

use crate::budget::{Budget, Stop};

/// One bit for each index of a grid. An empty set allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct CellSet {
    words: Vec<u64>,
}

impl CellSet {
    /// The most memory that a set takes on a grid of that many cells, since a vector grows by doubling.
    pub fn max_bytes(cells: usize) -> usize {
        2 * cells.div_ceil(64) * size_of::<u64>()
    }

    /// The indices below `cells` that pass the test.
    pub fn matching(cells: usize, test: impl Fn(usize) -> bool, budget: &Budget) -> Result<Self, Stop> {
        let mut words = budget.vec(0, cells.div_ceil(64))?;
        budget.spend(cells / 8)?;
        (0..cells).for_each(|index| words[index / 64] |= u64::from(test(index)) << (index % 64));
        Ok(Self { words })
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.words.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let occupied = (0..self.words.len()).filter(|&place| self.words[place] != 0);
        occupied.flat_map(|place| place * 64..(place + 1) * 64).filter(|&index| self.contains(index))
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        if index / 64 >= self.words.len() {
            self.words.resize(index / 64 + 1, 0);
        }
        self.words[index / 64] |= 1 << (index % 64);
    }
}
