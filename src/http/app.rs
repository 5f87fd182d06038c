//! What all requests share.

use std::sync::Arc;

use super::limits::memory::Pool;
use super::limits::workers::Workers;
use super::metrics::Metrics;
use super::route_table::RouteTable;
use super::settings::Settings;

pub struct App {
    pub settings: Settings,
    pub routes: RouteTable,
    pub memory: Arc<Pool>,
    pub workers: Workers,
    pub metrics: Metrics,
}

impl App {
    pub fn new(settings: Settings, routes: RouteTable) -> Arc<Self> {
        let memory = Pool::new(settings.memory_bytes());
        let workers = Workers::new(settings.workers, settings.max_queue);
        Arc::new(Self { settings, routes, memory, workers, metrics: Metrics::new() })
    }
}
