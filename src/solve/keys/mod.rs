//! The engines for keys: reach the nearest exit, or collect every key, in the fewest moves.

pub mod board;
mod bound;
pub mod cell_search;
mod flood;
pub mod lazy_doors;
pub mod legs;
pub mod point_search;
pub mod reachability;
#[cfg(test)]
mod tests;
