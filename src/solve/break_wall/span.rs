//! A range that can be widened without a test for being empty.

/// The numbers from `first` to `last`, both included.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    /// It stays empty, and does not overflow, when either end moves by a little.
    pub const EMPTY: Self = Self { first: u32::MAX / 2, last: 0 };

    pub fn single(number: usize) -> Self {
        Self { first: number as u32, last: number as u32 }
    }

    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    /// The smallest span that covers both.
    pub fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}
