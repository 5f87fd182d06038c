//! Grades a route that somebody else has found: is it legal, is it optimal, and where does it first go wrong?

mod attempt;
mod grade;
#[cfg(test)]
mod tests;
mod walker;

pub use attempt::{Attempt, Illegal, OnIllegal};
pub use grade::{Detour, Grade, Score, grade};
