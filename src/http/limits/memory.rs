//! One count of the memory that all connections, bodies, searches and answers hold.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::Bytes;
use tokio::time::{Instant, sleep};

use super::allocator::Trimmer;
use crate::budget::Stop;

/// What a connection holds from the start: its task, and hyper's first buffers.
pub const MIN_CONNECTION_BYTES: usize = 20 << 10;
/// The largest that hyper's read buffer grows. It is also the limit on a request's line and headers together.
pub const MAX_READ_BUFFER: usize = 64 << 10;
/// A piece of the body may keep the read buffer before the current one alive.
pub const MAX_CONNECTION_BYTES: usize = MIN_CONNECTION_BYTES + 2 * MAX_READ_BUFFER;

/// How often a request that waits for memory looks whether there is room.
const POLL_INTERVAL: Duration = Duration::from_millis(4);

/// What memory is wanted for. Each purpose leaves some free for those before it, so that long searches cannot
/// crowd out quick requests, nor large requests small ones.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// Connections, small bodies and small searches may fill the pool.
    Small,
    /// Large bodies and quick searches may fill 15/16 of it.
    Large,
    /// Long searches may fill 7/8 of it.
    LongSearch,
}

pub struct Pool {
    limit: usize,
    used: Arc<AtomicUsize>,
    /// The part of `used` that belongs to requests that wait for more.
    held_by_waiters: AtomicUsize,
    trimmer: Trimmer,
}

impl Pool {
    pub fn new(limit: usize) -> Arc<Self> {
        let used = Arc::new(AtomicUsize::new(0));
        let trimmer = Trimmer::start(limit, Arc::clone(&used));
        Arc::new(Self { limit, used, held_by_waiters: AtomicUsize::new(0), trimmer })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub fn is_mostly_free(&self) -> bool {
        self.used() < self.limit / 4
    }

    fn ceiling(&self, purpose: Purpose) -> usize {
        match purpose {
            Purpose::Small => self.limit,
            Purpose::Large => self.limit - self.limit / 16,
            Purpose::LongSearch => self.limit - self.limit / 8,
        }
    }

    /// Refuses a request that would not fit even if the service held nothing else but its connection. The limit is
    /// the same for every purpose, so that an answer does not depend on the lane in which it was found.
    pub fn could_ever_hold(&self, bytes: usize) -> Result<(), Stop> {
        let max_bytes = self.ceiling(Purpose::LongSearch) - MAX_CONNECTION_BYTES;
        if bytes <= max_bytes { Ok(()) } else { Err(Stop::TooComplex) }
    }

    /// Waits until `wanted` bytes are free, for a request that holds a body of `body_bytes` meanwhile.
    ///
    /// A request is refused at once if it would not fit beside the bodies of those that wait already. So the latest
    /// one to wait always fits when the running ones have ended, and requests never wait for each other in a circle.
    pub async fn wait_for_room(
        &self,
        wanted: usize,
        purpose: Purpose,
        body_bytes: usize,
        deadline: Instant,
    ) -> Result<(), Stop> {
        let ceiling = self.ceiling(purpose);
        let _waiter = Waiter::join(self, body_bytes + MAX_CONNECTION_BYTES, ceiling.saturating_sub(wanted))?;
        while Instant::now() < deadline {
            if self.used() + wanted <= ceiling {
                return Ok(());
            }
            sleep(POLL_INTERVAL).await;
        }
        Err(Stop::NoMemoryFree)
    }
}

/// Counts in `held_by_waiters` for as long as it lives.
struct Waiter<'a> {
    pool: &'a Pool,
    bytes: usize,
}

impl<'a> Waiter<'a> {
    fn join(pool: &'a Pool, bytes: usize, max_total: usize) -> Result<Self, Stop> {
        let add = |total: usize| Some(total + bytes).filter(|&total| total <= max_total);
        pool.held_by_waiters.fetch_update(Relaxed, Relaxed, add).map_err(|_| Stop::NoMemoryFree)?;
        Ok(Self { pool, bytes })
    }
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        self.pool.held_by_waiters.fetch_sub(self.bytes, Relaxed);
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

    /// Shrinking never fails.
    pub fn resize(&mut self, bytes: usize, purpose: Purpose) -> Result<(), Stop> {
        let held = self.bytes;
        self.resize_or(bytes, held, purpose)
    }

    /// For an owner that frees all it has if it cannot grow. The charge is then given back in the same step, so
    /// that of two owners that run short at once, only one fails.
    pub fn grow_or_give_up(&mut self, bytes: usize, purpose: Purpose) -> Result<(), Stop> {
        self.resize_or(bytes, 0, purpose)
    }

    fn resize_or(&mut self, bytes: usize, fallback: usize, purpose: Purpose) -> Result<(), Stop> {
        let held = self.bytes;
        self.update(purpose, |room| if bytes <= room.max(held) { bytes } else { fallback });
        if self.bytes == bytes { Ok(()) } else { Err(Stop::NoMemoryFree) }
    }

    /// Takes at least `min_bytes`, and as much more as is free, up to `max_bytes`.
    pub fn reserve(&mut self, min_bytes: usize, max_bytes: usize, purpose: Purpose) -> Result<(), Stop> {
        self.update(purpose, |room| if min_bytes <= room { room.min(max_bytes) } else { 0 });
        if self.bytes >= min_bytes { Ok(()) } else { Err(Stop::NoMemoryFree) }
    }

    /// Counts memory that is held already, whether there is room for it or not.
    pub fn record(&mut self, bytes: usize) {
        self.update(Purpose::Small, |_| bytes);
    }

    /// Turns into the charge for these bytes, which lasts until they are dropped.
    pub fn keep(mut self, bytes: Vec<u8>) -> Bytes {
        self.record(bytes.capacity());
        Bytes::from_owner(Charged { bytes, charge: self })
    }

    /// `choose` is given the room that the other charges leave, and returns this one's new size.
    fn update(&mut self, purpose: Purpose, choose: impl Fn(usize) -> usize) {
        let ceiling = self.pool.ceiling(purpose);
        let mut chosen = self.bytes;
        self.pool.used.update(Relaxed, Relaxed, |used| {
            let others = used - self.bytes;
            chosen = choose(ceiling.saturating_sub(others));
            others + chosen
        });
        self.pool.trimmer.note_change(self.bytes.abs_diff(chosen));
        self.bytes = chosen;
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
    fn each_purpose_leaves_room_for_those_before_it() {
        let pool = Pool::new(1600);
        let mut charges = Vec::new();
        for (purpose, room) in [(Purpose::LongSearch, 1400), (Purpose::Large, 100), (Purpose::Small, 100)] {
            let mut charge = Charge::new(&pool);
            assert_eq!(charge.resize(room + 1, purpose), Err(Stop::NoMemoryFree));
            assert_eq!(charge.resize(room, purpose), Ok(()));
            charges.push(charge);
        }
        assert_eq!(charges[0].resize(1399, Purpose::LongSearch), Ok(()), "shrinking never fails");
        charges.remove(0);
        assert_eq!(pool.used(), 200);
    }

    #[test]
    fn of_two_that_cannot_both_grow_only_the_first_fails() {
        let pool = Pool::new(100);
        let mut charges = [Charge::new(&pool), Charge::new(&pool)];
        let mut grow = |bytes| charges.each_mut().map(|charge| charge.grow_or_give_up(bytes, Purpose::Small));
        assert_eq!(grow(50), [Ok(()), Ok(())]);
        assert_eq!(grow(75), [Err(Stop::NoMemoryFree), Ok(())]);
    }

    #[test]
    fn a_reservation_takes_what_is_free_within_its_bounds() {
        let pool = Pool::new(100);
        let mut charges = [(); 3].map(|()| Charge::new(&pool));
        let results = charges.each_mut().map(|charge| charge.reserve(30, 60, Purpose::Small));
        assert_eq!(results, [Ok(()), Ok(()), Err(Stop::NoMemoryFree)]);
        assert_eq!(charges.each_ref().map(Charge::bytes), [60, 40, 0]);
    }
}
