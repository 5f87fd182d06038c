//! A small pool of blocking threads, on which requests with a tiny body take their first millisecond.
//!
//! Waking a thread takes longer than solving a tiny maze, and the main pool wakes one for every request. This pool has
//! only a thread for each core. Under load those go from one request to the next without sleeping, and the service
//! answers half as many again.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};

use super::cgroup::cores;

/// A request that outgrows the first lane must start again in the main pool. Past this size, that would cost more than
/// the pool saves.
pub const MAX_BODY_BYTES: usize = 1 << 10;

/// Tokio offers a blocking pool only as a part of a runtime. Nothing else of this one is used.
pub static POOL: LazyLock<Runtime> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().max_blocking_threads(cores()).build();
    runtime.expect("a runtime without drivers asks nothing of the system")
});
