//! The program around the service: its arguments, its commands and its log.

mod arguments;
mod error;
mod files;
mod healthcheck;
mod logging;
mod run;
mod serve;
mod stderr;
mod stress;

pub use run::run;
