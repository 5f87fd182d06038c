//! The engines for levels. `strategy` picks among them.

mod a_star;
mod audit;
mod bits;
mod bombs;
mod bound;
mod buckets;
mod classic;
mod distances;
mod explain;
mod first_touch;
mod flood;
mod ground;
mod interner;
mod legs;
#[cfg(test)]
pub mod oracle;
mod plays;
mod point_search;
mod points;
mod race;
#[cfg(test)]
pub mod random_levels;
mod reference;
mod regions;
mod solution;
mod strategy;
mod supplies;
mod terrain;
#[cfg(test)]
mod tests;
mod tour;

pub use audit::{Audit, audit};
pub use distances::{DistanceMap, distances};
pub use solution::{Blocked, Cause, Route, Solution};
pub use strategy::{cheapest, solve};
