//! The HTTP side. Async threads only move bytes, and `blocking` runs everything else on blocking threads.

mod app;
mod attempt;
mod batch;
mod blocking;
mod extract;
mod handlers;
mod layers;
mod limits;
mod metrics;
mod openapi;
#[cfg(test)]
mod openapi_file;
mod record;
mod refusal;
mod response;
mod router;
mod server;
mod settings;

pub use limits::allocator::tune as tune_allocator;
pub use server::{StopSignals, serve};
pub use settings::{LIMITS_HEADING, Settings};
