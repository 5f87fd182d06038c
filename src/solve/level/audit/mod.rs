//! What a level designer wants to know beyond the cheapest route: traps, and what is out of reach or pointless.

mod choices;
mod dead_end;
mod findings;
mod loose;
mod losing_play;
mod outlook;
#[cfg(test)]
mod tests;

pub use findings::{Audit, audit};
