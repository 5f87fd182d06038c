//! Holds each engine, alone, to the oracle.

use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;

use super::board::Board;
use super::lazy_doors::{self, Method};
use super::legs::Effort;
use super::{cell_search, point_search, reachability};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Goal, Grid, Maze, Puzzle, Route};
use crate::solve::oracle::{self, Expected};
use crate::solve::random_mazes;
use crate::solve::solution::{Cause, Found, Outcome};
use crate::solve::strategy::{search_keys as search, solve};
use crate::testing::seeded;

fn check_route(maze: &Maze, route: Route, expected: &Expected) {
    let found = Found { moves: route.moves.len(), breaks: 0, route: Some(route) };
    oracle::check_found(maze, &found, true, expected);
}

/// Runs `method` with every letter tracked and, for an exit, also inside `lazy_doors`.
fn check_method(maze: &Maze, method: Method) {
    let budget = Budget::unlimited();
    let expected = oracle::solve(maze);
    let mut board = Board::new(maze, &budget).unwrap();
    if let Some(blocked) = reachability::examine(maze, &mut board, true, &budget).unwrap() {
        return oracle::check_outcome(maze, &Outcome::Blocked(blocked), true, &expected);
    }
    check_route(maze, method(&board, board.keys, &budget).unwrap(), &expected);
    if !board.collect_all {
        check_route(maze, lazy_doors::search(&board, method, &budget).unwrap(), &expected);
    }
}

const BY_POINTS: Method = |board, tracked, budget| {
    let effort = Effort { points: usize::MAX, work: usize::MAX };
    point_search::search(board, tracked, effort, budget).map(Option::unwrap)
};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn point_search_is_exact(maze in random_mazes::keys()) {
        check_method(&maze, BY_POINTS);
    }

    #[test]
    fn cell_search_is_exact(maze in random_mazes::keys()) {
        check_method(&maze, cell_search::search);
    }
}

fn drawn(rows: &[&str], goal: Goal) -> Maze {
    Maze::new(Grid::drawn(Puzzle::Keys, rows), None, goal, 0).unwrap()
}

#[test]
fn point_search_gives_up_past_its_effort() {
    let maze = drawn(&["b.a.0.A.B.1"], Goal::AnyExit);
    let budget = Budget::unlimited();
    let board = Board::new(&maze, &budget).unwrap();
    let solves =
        |points, work| point_search::search(&board, 3, Effort { points, work }, &budget).unwrap().is_some();
    assert_eq!([solves(5, 1000), solves(4, 1000), solves(5, 30), solves(5, 0)], [true, false, false, false]);
}

#[test]
fn a_wall_of_doors_is_not_locked_one_round_a_door() {
    let rows = [&["0A1"][..], &[".A."; 40], &["aA."]].concat();
    static ROUNDS: AtomicUsize = AtomicUsize::new(0);
    let counted: Method = |board, tracked, budget| {
        ROUNDS.fetch_add(1, Ordering::Relaxed);
        search(board, tracked, budget)
    };
    let (maze, budget) = (drawn(&rows, Goal::AnyExit), Budget::unlimited());
    let route = lazy_doors::search(&Board::new(&maze, &budget).unwrap(), counted, &budget).unwrap();
    check_route(&maze, route, &Expected::Route { moves: 84, breaks: 0 });
    assert_eq!(ROUNDS.load(Ordering::Relaxed), 3);
}

#[test]
fn a_maze_of_very_many_keys_falls_to_cell_search() {
    let keys: String = ('a'..='h').cycle().take(1100).collect();
    let maze = drawn(&[&format!("{keys}..0.ABCDEFGH1")], Goal::AnyExit);
    check_method(&maze, search);
}

#[test]
fn a_shut_maze_of_26_keys_takes_only_a_flood() {
    let keys: String = ('a'..='z').flat_map(|key| [key, '.']).collect();
    let maze = drawn(&[&format!("{keys}#1"), &format!("0{}##", ".".repeat(51))], Goal::AnyExit);
    let solution = solve(maze, false, &Budget::new(&Allowance { work: 0, bytes: 4096 })).unwrap();
    let blocked = solution.blocked().unwrap();
    assert_eq!((blocked.keys_found.iter().count(), &blocked.cause), (26, &Cause::WalledOff));
}

#[test]
fn every_method_spends_time_and_memory_from_the_budget() {
    let shelf: String = ('a'..='z').flat_map(|key| [key, '#']).collect();
    let maze = drawn(&[&shelf, &format!("{0}0.{0}", ".".repeat(25))], Goal::AllKeys);
    let board = Board::new(&maze, &Budget::unlimited()).unwrap();
    for method in [BY_POINTS, cell_search::search] {
        let stop =
            |work, bytes| method(&board, board.keys, &Budget::new(&Allowance { work, bytes })).unwrap_err();
        assert_eq!((stop(200_000, !0), stop(!0, 200_000)), (Stop::Timeout, Stop::TooComplex));
    }
}
