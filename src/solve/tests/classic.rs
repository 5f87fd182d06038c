//! `solve` on the keys and break-wall presets.

use proptest::option;
use proptest::prelude::*;

use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Goal, Maze};
use crate::solve::engines::solve;
use crate::solve::problem::Detail;
use crate::solve::solution::Solution;
use crate::solve::switches::Engines;
use crate::solve::testing::random_mazes::{self, new_keys};
use crate::solve::testing::{classic_oracle, details, run_alone, tight};
use crate::testing::seeded;

fn check_solve(maze: &Maze, detail: Detail, allowance: Option<Allowance>) {
    let budget = allowance.as_ref().map_or_else(Budget::unlimited, |allowance| Budget::new(allowance));
    match solve(maze.clone(), detail, Engines::All, &budget) {
        Ok(Solution { outcome: Ok(route), .. }) => {
            classic_oracle::check_route(maze, &route, detail, &classic_oracle::solve(maze))
        }
        Ok(Solution { outcome: Err(blocked), .. }) => {
            classic_oracle::check_blocked(maze, &blocked, detail, &classic_oracle::solve(maze))
        }
        Err(stop) => assert!(allowance.is_some(), "{stop}"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn keys_is_exact_or_stopped(maze in random_mazes::keys(), detail in details(), allowance in option::of(tight(40_000))) {
        check_solve(&maze, detail, allowance);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn break_wall_is_exact_or_stopped(
        maze in random_mazes::break_wall(),
        detail in details(),
        allowance in option::of(tight(200_000)),
    ) {
        check_solve(&maze, detail, allowance);
    }
}

#[test]
fn the_reference_keeps_to_its_budget() {
    let open = format!("0{}1", ".".repeat(300 * 300 - 2));
    let maze = new_keys(300, open.into(), None, Goal::AnyExit);
    let stop = |work, bytes| {
        run_alone("reference", &maze, Detail::Path, &Budget::new(&Allowance { work, bytes })).unwrap_err()
    };
    assert_eq!((stop(200_000, !0), stop(!0, 200_000)), (Stop::Timeout, Stop::TooComplex));
}
