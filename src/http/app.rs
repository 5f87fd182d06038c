//! What all requests share.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::limits::lanes::Lanes;
use super::limits::memory::Pool;
use super::metrics::Metrics;
use super::settings::Settings;

pub struct App {
    pub settings: Settings,
    pub memory: Arc<Pool>,
    /// The KiB that idle connections may hold past the read timeout. They must not crowd out those with work.
    pub idle_kib: Semaphore,
    pub lanes: Lanes,
    pub metrics: Metrics,
}

impl App {
    pub fn new(settings: Settings) -> Arc<Self> {
        let memory = Pool::new(settings.memory_bytes());
        let idle_kib = Semaphore::new(settings.memory_bytes() / 4 / 1024);
        let lanes = Lanes::new(settings.workers, settings.max_queue);
        Arc::new(Self { settings, memory, idle_kib, lanes, metrics: Metrics::new() })
    }
}
