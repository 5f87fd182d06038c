//! One count of the memory that all connections, bodies, searches and answers hold.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::allocator;
use crate::budget::Stop;

/// What a connection holds from the start: its task, and hyper's first buffers.
pub const MIN_CONNECTION_BYTES: usize = 20 << 10;
/// The largest that hyper's read buffer grows. It is also the limit on a request's line and headers together.
pub const MAX_READ_BUFFER: usize = 64 << 10;
/// A piece of the body may keep the read buffer before the current one alive.
pub const MAX_CONNECTION_BYTES: usize = MIN_CONNECTION_BYTES + 2 * MAX_READ_BUFFER;

/// Large requests leave an eighth of the memory free, so that small ones always find some.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

pub struct Pool {
    limit: usize,
    used: AtomicUsize,
    /// Bytes charged or given back since resident memory was last looked at.
    turnover: AtomicUsize,
}

impl Pool {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { limit, used: AtomicUsize::new(0), turnover: AtomicUsize::new(0) })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    fn note_change(&self, bytes: usize) {
        let spare = allocator::spare_bytes(self.limit);
        if self.turnover.fetch_add(bytes, Relaxed) + bytes > (spare / 4).max(1 << 20) {
            self.turnover.store(0, Relaxed);
            allocator::release_above(self.used() + spare);
        }
    }

    fn ceiling(&self, size: Size) -> usize {
        if size == Size::Small { self.limit } else { self.limit - self.limit / 8 }
    }

    /// Refuses a request that would not fit even if the service held nothing else but its connection.
    pub fn could_ever_hold(&self, bytes: usize) -> Result<(), Stop> {
        if bytes <= self.ceiling(Size::Large) - MAX_CONNECTION_BYTES { Ok(()) } else { Err(Stop::TooComplex) }
    }
}

/// A share of the pool, given back when it is dropped.
pub struct Charge {
    pool: Arc<Pool>,
    bytes: usize,
}

impl Charge {
    pub fn new(pool: &Arc<Pool>) -> Self {
        Self { pool: Arc::clone(pool), bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn resize(&mut self, bytes: usize, size: Size) -> Result<(), Stop> {
        self.resize_under(bytes, self.pool.ceiling(size))
    }

    /// Counts memory that is held already, whether there is room for it or not.
    pub fn record(&mut self, bytes: usize) {
        let _ = self.resize_under(bytes, usize::MAX);
    }

    fn resize_under(&mut self, bytes: usize, ceiling: usize) -> Result<(), Stop> {
        let change = |used: usize| Some(used - self.bytes + bytes).filter(|&new| new <= ceiling.max(used));
        self.pool.used.fetch_update(Relaxed, Relaxed, change).map_err(|_| Stop::NoMemoryFree)?;
        self.pool.note_change(self.bytes.abs_diff(bytes));
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.record(0);
    }
}

/// Bytes that stay charged for as long as they live.
pub struct Charged {
    pub bytes: Vec<u8>,
    pub charge: Charge,
}

impl AsRef<[u8]> for Charged {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_requests_leave_room_for_small_ones() {
        let pool = Pool::new(800);
        let (mut large, mut small) = (Charge::new(&pool), Charge::new(&pool));
        assert_eq!(large.resize(701, Size::Large), Err(Stop::NoMemoryFree));
        assert_eq!(large.resize(700, Size::Large), Ok(()));
        assert_eq!(small.resize(101, Size::Small), Err(Stop::NoMemoryFree));
        assert_eq!(small.resize(100, Size::Small), Ok(()));
        assert_eq!(large.resize(699, Size::Large), Ok(()), "shrinking never fails");
        drop(large);
        assert_eq!(pool.used(), 100);
    }
}
