//! Holds each engine, alone, to the oracle.

use proptest::prelude::*;

use super::diagonal_sweep::{self, Diagonals};
use super::hadlock::{self, DetourLimit, Sweeps};
use super::wall_maze::{WallMaze, is_wall};
use super::word_sweep::Layers;
use super::{breadth_first, fewest_walls, straight};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Cell, Goal, Grid, Maze, Puzzle, Tile};
use crate::solve::oracle::{self, Expected};
use crate::solve::random_mazes;
use crate::solve::solution::Verdict;
use crate::testing::seeded;

type Engine = fn(&WallMaze, bool, &Budget) -> Result<Verdict, Stop>;

/// `may_decline` is given the detours of the shortest route, if there is one.
fn check_engines(maze: &Maze, engines: &[Engine], may_decline: impl Fn(Option<usize>) -> bool) {
    let expected = oracle::solve(maze);
    let walls = WallMaze::new(maze);
    let detours = match expected {
        Expected::Route { moves, .. } => Some((moves - walls.straight_moves()) / 2),
        Expected::NoRoute { .. } => None,
    };
    for (number, engine) in engines.iter().enumerate() {
        for trace in [false, true] {
            match engine(&walls, trace, &Budget::unlimited()).unwrap() {
                Verdict::Found(found) => oracle::check_found(maze, &found, trace, &expected),
                Verdict::NoRoute => assert_eq!(detours, None, "engine {number} found no route"),
                Verdict::Declined => assert!(may_decline(detours), "engine {number} declined"),
            }
        }
    }
}

/// One kind of sweep, made to go on for `DETOURS` however little it gains.
fn sweep<S: Sweeps, const DETOURS: usize>(
    maze: &WallMaze,
    trace: bool,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    hadlock::search::<S>(maze, DetourLimit { max_detours: DETOURS, grace: DETOURS }, trace, budget)
}

fn every_sweep<const DETOURS: usize>() -> [Engine; 3] {
    [
        sweep::<Layers, DETOURS>,
        |maze, trace, budget| match maze.useful_breaks() {
            ..255 => sweep::<Diagonals<u8>, DETOURS>(maze, trace, budget),
            _ => sweep::<Diagonals<u16>, DETOURS>(maze, trace, budget),
        },
        sweep::<Diagonals<u16>, DETOURS>,
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn straight_finds_every_route_without_detours(maze in random_mazes::break_wall()) {
        check_engines(&maze, &[straight::search], |detours| detours != Some(0));
    }

    #[test]
    fn breadth_first_decides_every_maze(maze in random_mazes::break_wall()) {
        check_engines(&maze, &[breadth_first::search, breadth_first::search_with::<u32>], |_| false);
    }

    #[test]
    fn each_sweep_decides_every_maze_given_time(maze in random_mazes::break_wall()) {
        check_engines(&maze, &every_sweep::<{ 1 << 20 }>(), |_| false);
    }

    #[test]
    fn each_sweep_finds_every_route_within_its_window(maze in random_mazes::break_wall()) {
        check_engines(&maze, &every_sweep::<3>(), |detours| detours.is_none_or(|detours| detours > 3));
    }

    #[test]
    fn fewest_walls_opens_a_route(maze in random_mazes::break_wall(), trace: bool) {
        let blocked = fewest_walls::search(&WallMaze::new(&maze), trace, &Budget::unlimited()).unwrap();
        oracle::check_walls(&maze, &blocked, trace);
    }
}

const TOP_LEFT: Cell = Cell { row: 0, col: 0 };

/// A maze from `start` to the bottom right.
fn to_corner(rows: &[&str], start: Cell, max_breaks: u32) -> Maze {
    let grid = Grid::drawn(Puzzle::BreakWall, rows);
    let goal = Goal::Cell(grid.cell(grid.cell_count() - 1));
    Maze::new(grid, Some(start), goal, max_breaks).unwrap()
}

#[test]
fn the_lowest_bit_of_a_symbol_agrees_with_the_vocabulary() {
    for symbol in 0..=u8::MAX {
        if let Some(tile) = Puzzle::BreakWall.vocabulary().tile(symbol) {
            assert_eq!(tile, if is_wall(symbol) { Tile::BreakableWall } else { Tile::Floor });
        }
    }
}

#[test]
fn a_cell_is_entered_again_with_more_breaks_left() {
    let maze = to_corner(&["00000", "11110", "00000", "01111", "00000", "11111", "00000"], TOP_LEFT, 1);
    assert_eq!(oracle::solve(&maze), Expected::Route { moves: 18, breaks: 1 });
    check_engines(&maze, &[breadth_first::search], |_| false);
    check_engines(&maze, &every_sweep::<9>(), |_| false);
}

#[test]
fn breaks_are_counted_on_both_sides_of_a_byte() {
    for walls in 252..258 {
        for max_breaks in [walls - 1, walls] {
            let row = format!("0{}000", "1".repeat(walls as usize));
            check_engines(&to_corner(&[&row], TOP_LEFT, max_breaks), &[breadth_first::search], |_| false);
            check_engines(&to_corner(&[&row, &row], TOP_LEFT, max_breaks), &[diagonal_sweep::search], |_| {
                false
            });
        }
    }
}

#[test]
fn breadth_first_handles_a_frontier_wider_than_a_batch() {
    let row = "0".repeat(2201);
    let maze = to_corner(&[&*row; 2201], Cell { row: 1100, col: 1100 }, 0);
    for trace in [false, true] {
        let verdict = breadth_first::search(&WallMaze::new(&maze), trace, &Budget::unlimited());
        let Ok(Verdict::Found(found)) = verdict else { panic!("{verdict:?}") };
        oracle::check_found(&maze, &found, trace, &Expected::Route { moves: 2200, breaks: 0 });
    }
}

#[test]
fn every_engine_spends_time_and_memory_from_the_budget() {
    let row = "0010".repeat(225);
    let maze = to_corner(&[&*row; 900], TOP_LEFT, 250);
    let flood: Engine =
        |maze, trace, budget| fewest_walls::search(maze, trace, budget).map(|_| Verdict::NoRoute);
    for engine in [straight::search, breadth_first::search, flood].into_iter().chain(every_sweep::<9>()) {
        let stop =
            |work, bytes| engine(&WallMaze::new(&maze), true, &Budget::new(&Allowance { work, bytes }));
        assert_eq!(stop(150_000, !0).unwrap_err(), Stop::Timeout);
        assert_eq!(stop(!0, 100_000).unwrap_err(), Stop::TooComplex);
    }
}
