//! What keeps the service calm under load: limits on workers, on memory and on slow transfers.

pub mod allocator;
pub mod cgroup;
pub mod memory;
pub mod pace;
pub mod workers;
