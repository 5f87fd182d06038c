//! Holds the reference search, and `solve` as a whole, to the oracle.

use proptest::prelude::*;

use super::oracle::{self, Expected};
use super::solution::Verdict;
use super::{random_mazes, reference, strategy};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Goal, Grid, Maze, Puzzle};
use crate::testing::seeded;

fn check_reference(maze: &Maze) {
    let expected = oracle::solve(maze);
    match reference::search(maze, usize::MAX, &Budget::unlimited()).unwrap() {
        Verdict::Found(found) => oracle::check_found(maze, &found, true, &expected),
        Verdict::NoRoute => assert!(matches!(expected, Expected::NoRoute { .. }), "{expected:?}"),
        Verdict::Declined => panic!("the reference takes every maze"),
    }
}

fn check_solve(maze: &Maze, trace: bool, allowance: Option<Allowance>) {
    let budget = allowance.as_ref().map_or_else(Budget::unlimited, |allowance| Budget::new(allowance));
    match strategy::solve(maze.clone(), trace, &budget) {
        Ok(solution) => oracle::check_outcome(maze, &solution.outcome, trace, &oracle::solve(maze)),
        Err(stop) => assert!(allowance.is_some(), "{stop}"),
    }
}

/// Half the time, an allowance that stops some searches and lets others through.
fn tight(max_bytes: usize) -> impl Strategy<Value = Option<Allowance>> {
    proptest::option::of((0..60_000usize, 0..max_bytes).prop_map(|(work, bytes)| Allowance { work, bytes }))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_reference_is_exact_on_keys(maze in random_mazes::keys()) {
        check_reference(&maze);
    }

    #[test]
    fn keys_is_exact_or_stopped(maze in random_mazes::keys(), trace: bool, allowance in tight(40_000)) {
        check_solve(&maze, trace, allowance);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_reference_is_exact_on_break_wall(maze in random_mazes::break_wall()) {
        check_reference(&maze);
    }

    #[test]
    fn break_wall_is_exact_or_stopped(maze in random_mazes::break_wall(), trace: bool, allowance in tight(200_000)) {
        check_solve(&maze, trace, allowance);
    }
}

#[test]
fn the_reference_keeps_to_its_limit_and_its_budget() {
    let open = format!("0{}1", ".".repeat(300 * 300 - 2));
    let maze = Maze::new(Grid::new(Puzzle::Keys, 300, open.into()).unwrap(), None, Goal::AnyExit, 0).unwrap();
    let search = |max_states, work, bytes| {
        reference::search(&maze, max_states, &Budget::new(&Allowance { work, bytes }))
    };
    assert!(matches!(search(100, 0, 50_000), Ok(Verdict::Declined)));
    assert_eq!(search(!0, 200_000, !0).unwrap_err(), Stop::Timeout);
    assert_eq!(search(!0, !0, 200_000).unwrap_err(), Stop::TooComplex);
}
