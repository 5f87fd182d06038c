//! Answers for a terminal.

mod audit;
mod characters;
mod drawing;
mod layout;
mod lists;
mod route;

pub use audit::write_audit;
pub use route::write;
