//! The limits on time and memory for one maze. Nothing else runs, so nothing has to wait.

use std::time::{Duration, Instant};

use crate::api::Limits;
use crate::budget::{Stop, Supervisor};

pub struct FixedLimits {
    began: Instant,
    max_time: Duration,
    max_bytes: usize,
}

impl FixedLimits {
    /// The clock starts now.
    pub fn new(limits: Limits, file_bytes: usize) -> Self {
        Self {
            began: Instant::now(),
            max_time: Duration::from_millis(limits.solve_timeout_ms as u64),
            max_bytes: limits.memory_bytes().saturating_sub(file_bytes),
        }
    }
}

impl Supervisor for FixedLimits {
    fn checkpoint(&self, _: usize) -> Result<(), Stop> {
        if self.began.elapsed() < self.max_time { Ok(()) } else { Err(Stop::Timeout) }
    }

    fn hold(&self, bytes: usize) -> Result<(), Stop> {
        if bytes <= self.max_bytes { Ok(()) } else { Err(Stop::TooComplex) }
    }
}
