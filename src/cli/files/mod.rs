//! The commands that answer mazes from files, with no server: `solve`, `check`, `audit`, `distances` and `read`.
//!
//! Their flags become a query and each file a body, so they call the very operations that the routes do.

mod batch;
mod commands;
mod disk;
mod drawing;
mod invocation;
mod limits;
mod printer;
mod run;
mod single;
mod totals;

pub use commands::{chosen, commands};
pub use run::run;
