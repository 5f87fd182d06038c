//! What keeps the service calm under load: limits on work, on memory and on slow transfers.

pub mod allocator;
pub mod cgroup;
pub mod lanes;
pub mod memory;
pub mod pace;
pub mod tiny;
