//! Random mazes, and the oracles that the engines are held to. An *oracle* states the rules again in the plainest way,
//! and shares no code with `maze::rules`.

pub mod classic_oracle;
pub mod drawing;
pub mod level_oracle;
pub mod random_levels;
pub mod random_mazes;

use proptest::prelude::*;

use super::engines::verdict;
use super::problem::{Detail, Problem};
use super::solution::Verdict;
use super::switches::Engines;
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::Maze;

/// What one engine makes of a maze, with all the others switched off.
pub fn run_alone(
    engine: &'static str,
    maze: &Maze,
    detail: Detail,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    verdict(&Problem::new(maze, detail, Engines::Only(engine), budget))
}

pub fn details() -> impl Strategy<Value = Detail> {
    prop_oneof![Just(Detail::Distance), Just(Detail::Path)]
}

/// Allowances that stop some searches and let others through.
pub fn tight(max_bytes: usize) -> impl Strategy<Value = Allowance> {
    (0..60_000usize, 0..max_bytes).prop_map(|(work, bytes)| Allowance { work, bytes })
}
