//! An HTTP service that finds exact shortest routes through grid mazes.
//!
//! The interface is HTTP: see the README and `openapi.yaml`. To follow a request through the code, start at
//! `http::handlers::solve`. `docs/architecture.md` has the map.

mod api;
mod budget;
mod cli;
mod http;
mod input;
mod maze;
mod output;
mod solve;
#[cfg(test)]
mod testing;
#[doc(hidden)]
pub mod unstable;
mod web;

pub use cli::run;
