//! A deadline for a transfer that neither a stall nor a drip can put off for ever.

use std::time::Duration;

use tokio::time::Instant;

/// A transfer at this many bytes a second or more is never cut off.
const MIN_RATE: f64 = 16.0 * 1024.0;
/// Bytes that have been written may lie in buffers on the way. While a client reads those, no progress shows.
const MAX_BUFFERED_BYTES: usize = 1 << 20;

pub struct Pace {
    /// The most time that bytes can earn in advance.
    max_credit: Duration,
    deadline: Instant,
}

impl Pace {
    /// The upload may fall behind the least rate by `max_lag`.
    pub fn of_upload(max_lag: Duration) -> Self {
        Self { max_credit: max_lag, deadline: Instant::now() + max_lag }
    }

    /// The client's reading may fall behind the least rate by `max_lag`.
    pub fn of_download(max_lag: Duration) -> Self {
        Self { max_credit: max_lag + time_for(MAX_BUFFERED_BYTES), ..Self::of_upload(max_lag) }
    }

    /// Goes on after a pause that was not the client's doing. What the bytes before it have earned is kept.
    pub fn resume(&mut self, max_lag: Duration) {
        self.deadline = self.deadline.max(Instant::now() + max_lag);
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    pub fn transferred(&mut self, bytes: usize) {
        self.deadline = (self.deadline + time_for(bytes)).min(Instant::now() + self.max_credit);
    }
}

fn time_for(bytes: usize) -> Duration {
    Duration::from_secs_f64(bytes as f64 / MIN_RATE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_a_download_earns_the_time_to_empty_its_buffers() {
        let seconds_left = |mut pace: Pace, bytes| {
            pace.transferred(bytes);
            (pace.deadline() - Instant::now()).as_secs()
        };
        let max_lag = Duration::from_secs(10);
        assert_eq!(seconds_left(Pace::of_upload(max_lag), 256 << 10), 10);
        assert_eq!(seconds_left(Pace::of_download(max_lag), 256 << 10), 10 + 16);
        assert_eq!(seconds_left(Pace::of_download(max_lag), 1 << 30), 10 + 64);
    }
}
