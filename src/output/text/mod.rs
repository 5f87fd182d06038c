//! Answers for a terminal.

mod audit;
mod drawing;
mod lists;
mod route;

pub use audit::write_audit;
pub use route::write;
