//! Keeps resident memory close to what is charged.
//!
//! Fresh pages cost a large search up to a third of its time, so some freed memory is worth keeping. Left alone,
//! glibc keeps any amount, which no budget sees. With other C libraries this does nothing.

/// How much freed memory to keep, for a service that may use `limit` bytes.
pub fn spare_bytes(limit: usize) -> usize {
    (limit / 24).min(40 << 20)
}

pub use system::{release_above, tune};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod system {
    /// Call it before any other thread starts.
    pub fn tune(limit: usize) {
        let spare = super::spare_bytes(limit) as i32;
        for (option, value) in
            [(libc::M_ARENA_MAX, 1), (libc::M_MMAP_THRESHOLD, spare / 3), (libc::M_TRIM_THRESHOLD, spare)]
        {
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
