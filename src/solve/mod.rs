//! From a maze to its solution. `strategy` picks the engine; nothing here knows of HTTP, JSON or tokio.

mod break_wall;
pub mod check;
mod frame;
mod heap;
mod keys;
pub mod level;
#[cfg(test)]
mod oracle;
#[cfg(test)]
mod random_mazes;
mod reference;
mod solution;
mod strategy;
mod table;
#[cfg(test)]
mod tests;

pub use solution::{Blocked, Cause, DoorCause, Found, Outcome, Solution};
pub use strategy::solve;
