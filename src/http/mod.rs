//! The HTTP side. Async threads only move bytes; `admission` runs the rest on blocking ones.

mod admission;
mod allocator;
mod body;
mod connection;
mod layers;
mod memory;
mod metrics;
mod pace;
mod pages;
mod routes;
mod server;

use std::sync::Arc;

pub use allocator::tune as tune_allocator;
pub use server::serve;

use crate::settings::Settings;

/// What all requests share.
struct App {
    settings: Settings,
    memory: Arc<memory::Pool>,
    workers: admission::Workers,
    metrics: metrics::Metrics,
}

impl App {
    fn new(settings: Settings) -> Arc<Self> {
        let memory = memory::Pool::new(settings.memory_bytes());
        let workers = admission::Workers::new(settings.workers, settings.max_queue);
        Arc::new(Self { settings, memory, workers, metrics: metrics::Metrics::new() })
    }
}
