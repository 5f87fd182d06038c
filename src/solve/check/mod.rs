//! Grades a route that somebody else has found: is it legal, is it optimal, and where does it first go wrong?

mod grade;
#[cfg(test)]
mod tests;

pub use grade::{Attempt, Detour, Grade, Illegal, grade};
