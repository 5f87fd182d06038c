//! The parts of the key search alone, and the work that some hard mazes may take.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::Config;

use super::a_star;
use super::board::Board;
use super::chain_table::Chains;
use super::flood::Flood;
use super::key_graph::KeyGraph;
use super::key_search::shortest_route;
use super::reachability::{self, Reach};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Goal, Item, Maze};
use crate::solve::engines::solve;
use crate::solve::problem::{Detail, Problem};
use crate::solve::solution::{Cause, DoorCause, Route, Solution};
use crate::solve::supplies::Supplies;
use crate::solve::switches::Engines;
use crate::solve::testing::classic_oracle as oracle;
use crate::solve::testing::random_mazes::{self, drawn_keys as drawn, new_keys, shelf};
use crate::solve::testing::run_alone;
use crate::testing::seeded;

/// Runs the key search with every door locked, since lazy doors would leave `find_order` few keys. Returns whether the
/// maze came as far as that.
fn check_order(maze: &Maze, find_order: impl Fn(&KeyGraph, &Budget) -> Result<Vec<usize>, Stop>) -> bool {
    let budget = Budget::unlimited();
    let problem = Problem::new(maze, Detail::Path, Engines::All, &budget);
    let board = problem.board().unwrap().unwrap();
    let Reach::Solvable { obtainable, .. } = reachability::examine(&problem, board, &budget).unwrap() else {
        return false;
    };
    let board = board.relaxed(obtainable, obtainable, &budget).unwrap();
    let Ok(moves) = shortest_route(&board, |graph| find_order(graph, &budget), &budget) else { return false };
    oracle::check_route(maze, &Route::replayed(maze, moves), Detail::Path, &oracle::solve(maze));
    !board.keys.is_empty()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_star_is_exact(maze in random_mazes::keys()) {
        check_order(&maze, a_star::search);
    }
}

proptest! {
    #![proptest_config(Config { max_global_rejects: 10_000, ..seeded(1000) })]

    /// A maze counts only if the table has solved it, and too many that it cannot take fail the test.
    #[test]
    fn the_chain_table_is_exact(maze in prop_oneof![random_mazes::vaults(), random_mazes::keys()]) {
        prop_assume!(check_order(&maze, |graph, budget| Chains::new(graph).ok_or(Stop::Cancelled)?.search(budget)));
    }
}

#[test]
fn the_chain_table_takes_keys_that_doors_put_in_order() {
    let chains_are_long = |maze: Maze| {
        let budget = Budget::unlimited();
        let board = Board::new(&maze, &Supplies::new(&maze), &budget).unwrap().unwrap();
        let graph = KeyGraph::new(&board, &mut Flood::new(&board, &budget).unwrap(), &budget).unwrap();
        Chains::new(&graph).map(|chains| chains.are_long())
    };
    assert_eq!(chains_are_long(drawn(&["dCbAa0cBe"], Goal::AllKeys)), Some(true));
    assert_eq!(chains_are_long(shelf(5)), Some(false));
    assert_eq!(chains_are_long(shelf(26)), None, "the table would not fit");
    assert_eq!(chains_are_long(drawn(&["bAa0a"], Goal::AllKeys)), None, "a lies in two places");
    assert_eq!(chains_are_long(drawn(&["bAa0A1"], Goal::AnyExit)), None, "b is not required");
}

fn moves_within(maze: Maze, work: usize, bytes: usize) -> Result<usize, Stop> {
    let solution = solve(maze, Detail::Path, Engines::All, &Budget::new(&Allowance { work, bytes }))?;
    Ok(solution.route().unwrap().len)
}

/// Solves a maze, and counts the work in floods of it.
fn solve_counting_floods(maze: Maze) -> (Solution, usize) {
    let budget = Budget::unlimited();
    let cell_count = maze.grid().cell_count();
    (solve(maze, Detail::Distance, Engines::All, &budget).unwrap(), budget.work_done() / cell_count)
}

#[test]
fn cell_search_is_exact_past_its_flat_table() {
    let maze = drawn(&["zYxWvUtSrQpOnMlKjIhGfEdCbAa0cBeDgFiHkJmLoNqPsRuTwVyXZ1"], Goal::AnyExit);
    let verdict = run_alone("cell_search", &maze, Detail::Path, &Budget::unlimited()).unwrap();
    oracle::check_verdict(&maze, &verdict, Detail::Path, &oracle::solve(&maze));
}

#[test]
fn rows_of_doors_cost_a_few_floods_for_each_key() {
    let mut rows = vec![format!("0{}", ".".repeat(99))];
    rows.extend(('a'..='l').map(|key| format!("{}{key}", ".".repeat(99))));
    rows.extend(('A'..='L').map(|door| door.to_string().repeat(100)));
    rows.push(format!("{}1", ".".repeat(99)));
    let flood = 26 * 100;
    assert_eq!(moves_within(drawn(&rows, Goal::AnyExit), 12 * 20 * flood, 1 << 20), Ok(99 + 25));
}

#[test]
fn doors_in_the_open_cost_little() {
    let mut rows = vec![[b'.'; 120]; 120];
    for (number, door) in (b'A'..=b'J').cycle().take(200).enumerate() {
        rows[5 + number / 20 * 11][2 + number % 20 * 6] = door;
    }
    for (number, key) in (b'a'..=b'j').enumerate() {
        rows[10 + number * 11][119] = key;
    }
    rows[0][0] = b'0';
    let rows: Vec<&str> = rows.iter().map(|row| str::from_utf8(row).unwrap()).collect();
    let flood = 120 * 120;
    assert_eq!(moves_within(drawn(&rows, Goal::AllKeys), 10 * 10 * flood, 4 << 20), Ok(119 + 109));
}

#[test]
fn a_chain_of_closets_costs_a_few_floods_for_each_key() {
    let mut rows = vec![[b'.'; 120]; 120];
    for number in 0..25 {
        let (row, col) = (10 + usize::from(number / 5) * 22, 10 + usize::from(number % 5) * 22);
        let inside = if number < 24 { b'b' + number } else { b'1' };
        rows[row - 1][col] = b'#';
        rows[row][col - 1..=col + 1].copy_from_slice(&[b'#', inside, b'#']);
        rows[row + 1][col] = b'A' + number;
    }
    rows[0][..2].copy_from_slice(b"0a");
    let rows: Vec<&str> = rows.iter().map(|row| str::from_utf8(row).unwrap()).collect();
    let maze = drawn(&rows, Goal::AnyExit);
    let (solution, floods) = solve_counting_floods(maze.clone());
    oracle::check_route(&maze, solution.route().unwrap(), Detail::Distance, &oracle::solve(&maze));
    assert!(floods < 2 * 25, "{floods}");
}

#[test]
fn a_near_exit_needs_no_copy_of_the_grid() {
    let mut symbols = vec![b'.'; 1000 * 1000];
    symbols[..11].copy_from_slice(b"0.a..A....1");
    let maze = new_keys(1000, symbols, None, Goal::AnyExit);
    assert_eq!(moves_within(maze, 0, 300_000), Ok(10));
}

#[test]
fn a_maze_of_26_keys_and_no_route_takes_a_few_floods() {
    let keys: String = ('a'..='z').flat_map(|key| [key, '.']).collect();
    let doors: String = ('A'..='Z').flat_map(|door| [door, '.']).collect();
    let mut rows = vec![format!("{keys}#1"), format!("0{}##", ".".repeat(51)), doors + "##"];
    rows.extend(vec![".".repeat(54); 2000]);
    let (solution, floods) = solve_counting_floods(drawn(&rows, Goal::AnyExit));
    let blocked = solution.blocked().unwrap();
    assert_eq!((blocked.keys_found.len(), &blocked.cause), (26, &Cause::CutOff { target: None }));
    assert!(floods < 4, "{floods}");
}

#[test]
fn the_reasons_for_26_doors_cost_a_few_floods() {
    // Every door leads to one hall, and a closet of that hall holds its key, behind the same door again.
    let spaced = |letters: RangeInclusive<char>| letters.flat_map(|letter| [letter, '#']).collect::<String>();
    let mut rows = vec![format!("0{}", ".".repeat(51)), spaced('A'..='Z'), format!("1{}", ".".repeat(51))];
    rows.extend(vec![".".repeat(52); 1000]);
    rows.extend([spaced('A'..='Z'), spaced('a'..='z')]);
    let (solution, floods) = solve_counting_floods(drawn(&rows, Goal::AnyExit));
    let causes = (0..26).map(|key| (Item::new(key), DoorCause::KeyBehindOwnDoor)).collect();
    assert_eq!(solution.blocked().unwrap().cause, Cause::ShutDoors(causes));
    assert!(floods < 6, "{floods}");
}

#[test]
fn both_searches_spend_time_and_memory_from_the_budget() {
    for engine in ["key_search", "cell_search"] {
        let stop = |work, bytes| {
            run_alone(engine, &shelf(26), Detail::Path, &Budget::new(&Allowance { work, bytes })).unwrap_err()
        };
        assert_eq!((stop(200_000, !0), stop(!0, 200_000)), (Stop::Timeout, Stop::TooComplex));
    }
}
