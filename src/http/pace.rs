//! A deadline for a transfer that neither a stall nor a drip can put off for ever.

use std::time::Duration;

use tokio::time::Instant;

/// A transfer at this many bytes a second or more is never cut off.
const SLOWEST_RATE: f64 = 16.0 * 1024.0;

pub struct Pace {
    patience: Duration,
    deadline: Instant,
}

impl Pace {
    pub fn new(patience: Duration) -> Self {
        Self { patience, deadline: Instant::now() + patience }
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    /// Bytes earn time, but never more than `patience` from now.
    pub fn moved(&mut self, bytes: usize) {
        let earned = Duration::from_secs_f64(bytes as f64 / SLOWEST_RATE);
        self.deadline = (self.deadline + earned).min(Instant::now() + self.patience);
    }
}
