//! The commands that answer mazes from files, with no server: `solve`, `check`, `audit` and `distances`.
//!
//! Their flags become a query and each file a body, so they call the very operations that the routes do.

mod commands;
mod limits;
mod order;
mod printer;
mod run;

pub use commands::{chosen, commands};
pub use run::run;
