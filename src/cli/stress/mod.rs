//! The `stress` command, which looks for a small input on which a solution to a judge's problem fails.
//!
//! `plan` lists the cases and `mazes` draws them. `program` runs the solution on one, and `tester` on many at once.
//! `shrink` makes a failing case smaller, and `report` prints it. Only the command line runs programs, never the service.

mod arguments;
mod case;
mod mazes;
mod plan;
mod process;
mod program;
mod report;
mod run;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;

pub use arguments::Puzzle;
pub use run::run;
