//! Keeps resident memory close to what is charged.
//!
//! Fresh pages cost a large search up to a third of its time, so some freed memory is worth keeping. Left alone,
//! glibc keeps any amount, which no budget sees. With other C libraries this does nothing.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, SyncSender};
use std::thread;

pub use system::tune;

/// How much freed memory to keep, for a service that may use `limit` bytes.
fn spare_bytes(limit: usize) -> usize {
    (limit / 24).min(40 << 20)
}

/// Gives freed memory back to the system. That can take milliseconds, so it has a thread of its own.
pub struct Trimmer {
    /// Bytes charged or given back since the thread was last woken.
    turnover: AtomicUsize,
    max_turnover: usize,
    wake: SyncSender<()>,
}

impl Trimmer {
    /// `used` counts the bytes that are charged. The thread ends when the trimmer is dropped.
    pub fn start(limit: usize, used: Arc<AtomicUsize>) -> Self {
        let spare = spare_bytes(limit);
        let (wake, wakings) = mpsc::sync_channel(1);
        thread::spawn(move || {
            for () in wakings {
                system::release_above(used.load(Relaxed) + spare);
            }
        });
        Self { turnover: AtomicUsize::new(0), max_turnover: (spare / 4).max(1 << 20), wake }
    }

    pub fn note_change(&self, bytes: usize) {
        if self.turnover.fetch_add(bytes, Relaxed) + bytes > self.max_turnover {
            self.turnover.store(0, Relaxed);
            // If the channel is full, the thread is about to look anyway.
            let _ = self.wake.try_send(());
        }
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod system {
    /// Call it before any other thread starts.
    pub fn tune(limit: usize) {
        let spare = super::spare_bytes(limit) as i32;
        let options = [
            (libc::M_ARENA_MAX, 1),
            (libc::M_MMAP_THRESHOLD, spare / 3),
            (libc::M_TRIM_THRESHOLD, spare),
            // This turns the fast bins off. They put off the merging of small freed blocks, and then merge millions at
            // once under the arena's lock, which stalls every thread for up to a second.
            (libc::M_MXFAST, 0),
        ];
        for (option, value) in options {
            // SAFETY: mallopt takes two integers and changes only the allocator's policy.
            unsafe { libc::mallopt(option, value) };
        }
    }

    /// Gives freed memory back to the system if the process holds more than `bytes`.
    pub fn release_above(bytes: usize) {
        if resident_bytes().is_none_or(|resident| resident > bytes) {
            // SAFETY: malloc_trim takes an integer and touches only memory that is free.
            unsafe { libc::malloc_trim(0) };
        }
    }

    fn resident_bytes() -> Option<usize> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kib = status.split_once("RssAnon:")?.1.split_whitespace().next()?;
        kib.parse().ok().map(|kib: usize| kib << 10)
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod system {
    pub fn tune(_: usize) {}
    pub fn release_above(_: usize) {}
}
