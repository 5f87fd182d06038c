//! A deadline for a transfer that neither a stall nor a drip can put off for ever.

use std::time::Duration;

use tokio::time::Instant;

/// A transfer at this many bytes a second or more is never cut off.
const MIN_RATE: f64 = 16.0 * 1024.0;

pub struct Pace {
    /// How far the transfer may fall behind that rate.
    max_lag: Duration,
    deadline: Instant,
}

impl Pace {
    pub fn new(max_lag: Duration) -> Self {
        Self { max_lag, deadline: Instant::now() + max_lag }
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    /// Bytes earn time, but never more than `max_lag` from now.
    pub fn transferred(&mut self, bytes: usize) {
        let earned = Duration::from_secs_f64(bytes as f64 / MIN_RATE);
        self.deadline = (self.deadline + earned).min(Instant::now() + self.max_lag);
    }
}
