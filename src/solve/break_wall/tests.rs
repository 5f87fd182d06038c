//! What each engine promises beyond being exact, which `solve/tests` checks.

use proptest::prelude::*;

use super::diagonal_sweep::{self, Diagonals};
use super::hadlock::{self, DetourLimit, Sweeps};
use super::wall_maze::WallMaze;
use super::word_sweep::Layers;
use super::{breadth_first, fewest_walls, straight};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Cell, Maze};
use crate::solve::problem::{Detail, Problem};
use crate::solve::solution::Verdict;
use crate::solve::switches::Engines;
use crate::solve::testing::classic_oracle::{self as oracle, Expected};
use crate::solve::testing::{details, random_mazes};
use crate::testing::seeded;

/// A search that takes the maze whether it suits it or not.
type Engine = fn(&Problem, &WallMaze, &Budget) -> Result<Verdict, Stop>;

const STRAIGHT: Engine = |problem, maze, budget| straight::walk_straight(maze, problem.with_path, budget);
const BREADTH_FIRST: Engine = |problem, _, budget| breadth_first::search(problem, budget);
const DIAGONAL_SWEEP: Engine = |problem, maze, budget| diagonal_sweep::sweep(maze, problem.with_path, budget);
const FEWEST_WALLS: Engine = |problem, maze, budget| {
    Ok(Verdict::Explained(Box::new(fewest_walls::search(maze, problem.with_path, budget)?)))
};

fn run(engine: Engine, maze: &Maze, detail: Detail, budget: &Budget) -> Result<Verdict, Stop> {
    let problem = Problem::new(maze, detail, Engines::All, budget);
    engine(&problem, problem.wall_maze()?.unwrap(), budget)
}

/// `may_decline` is given the detours of the shortest route, if there is one.
fn check_engines(maze: &Maze, engines: &[Engine], may_decline: impl Fn(Option<usize>) -> bool) {
    let expected = oracle::solve(maze);
    let [start, goal] = [maze.start(), maze.only_exit().unwrap()].map(|index| maze.grid().cell(index));
    let detours = match expected {
        Expected::Route { moves, .. } => Some((moves - start.manhattan(goal)) / 2),
        Expected::NoRoute { .. } => None,
    };
    for (number, &engine) in engines.iter().enumerate() {
        for detail in [Detail::Distance, Detail::Path] {
            match run(engine, maze, detail, &Budget::unlimited()).unwrap() {
                Verdict::Declined => assert!(may_decline(detours), "engine {number} declined"),
                verdict => oracle::check_verdict(maze, &verdict, detail, &expected),
            }
        }
    }
}

/// One kind of sweep, made to go on for `DETOURS` however little it gains.
fn sweep<S: Sweeps, const DETOURS: usize>(
    problem: &Problem,
    maze: &WallMaze,
    budget: &Budget,
) -> Result<Verdict, Stop> {
    hadlock::search::<S>(
        maze,
        DetourLimit { max_detours: DETOURS, grace: DETOURS },
        problem.with_path,
        budget,
    )
}

fn every_sweep<const DETOURS: usize>() -> [Engine; 3] {
    [
        sweep::<Layers, DETOURS>,
        |problem, maze, budget| match maze.useful_breaks() {
            ..255 => sweep::<Diagonals<u8>, DETOURS>(problem, maze, budget),
            _ => sweep::<Diagonals<u16>, DETOURS>(problem, maze, budget),
        },
        sweep::<Diagonals<u16>, DETOURS>,
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn straight_finds_every_route_without_detours(maze in random_mazes::break_wall()) {
        check_engines(&maze, &[STRAIGHT], |detours| detours != Some(0));
    }

    #[test]
    fn breadth_first_decides_every_maze(maze in random_mazes::break_wall()) {
        check_engines(&maze, &[BREADTH_FIRST, breadth_first::search_with::<u32>], |_| false);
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
    fn fewest_walls_opens_a_route(maze in random_mazes::break_wall(), detail in details()) {
        let Ok(Verdict::Explained(blocked)) = run(FEWEST_WALLS, &maze, detail, &Budget::unlimited()) else { panic!() };
        oracle::check_walls(&maze, &blocked, detail);
    }
}

const TOP_LEFT: Cell = Cell { row: 0, col: 0 };

/// A maze from `start` to the bottom right.
fn to_corner(rows: &[&str], start: Cell, max_breaks: u32) -> Maze {
    let goal = Cell { row: rows.len() - 1, col: rows[0].len() - 1 };
    random_mazes::new_break_wall(rows[0].len(), rows.concat().into(), start, goal, max_breaks)
}

#[test]
fn the_presets_own_symbols_are_read_with_no_copy() {
    let maze = to_corner(&["0.1", "#00"], TOP_LEFT, 1);
    let budget = Budget::new(&Allowance { work: 0, bytes: 0 });
    let problem = Problem::new(&maze, Detail::Distance, Engines::All, &budget);
    assert_eq!(problem.wall_maze().unwrap().unwrap().row(0), b"0.1");
}

#[test]
fn a_cell_is_entered_again_with_more_breaks_left() {
    let maze = to_corner(&["00000", "11110", "00000", "01111", "00000", "11111", "00000"], TOP_LEFT, 1);
    assert_eq!(oracle::solve(&maze), Expected::Route { moves: 18, breaks: 1 });
    check_engines(&maze, &[BREADTH_FIRST], |_| false);
    check_engines(&maze, &every_sweep::<9>(), |_| false);
}

#[test]
fn breaks_are_counted_on_both_sides_of_a_byte() {
    for walls in 252..258 {
        for max_breaks in [walls - 1, walls] {
            let row = format!("0{}000", "1".repeat(walls as usize));
            check_engines(&to_corner(&[&row], TOP_LEFT, max_breaks), &[BREADTH_FIRST], |_| false);
            check_engines(&to_corner(&[&row, &row], TOP_LEFT, max_breaks), &[DIAGONAL_SWEEP], |_| false);
        }
    }
}

#[test]
fn breadth_first_handles_a_frontier_wider_than_a_batch() {
    let row = "0".repeat(2201);
    let maze = to_corner(&[&*row; 2201], Cell { row: 1100, col: 1100 }, 0);
    for detail in [Detail::Distance, Detail::Path] {
        let verdict = run(BREADTH_FIRST, &maze, detail, &Budget::unlimited()).unwrap();
        oracle::check_verdict(&maze, &verdict, detail, &Expected::Route { moves: 2200, breaks: 0 });
    }
}

#[test]
fn every_engine_spends_time_and_memory_from_the_budget() {
    let row = "0010".repeat(225);
    let maze = to_corner(&[&*row; 900], TOP_LEFT, 250);
    for engine in [STRAIGHT, BREADTH_FIRST, FEWEST_WALLS].into_iter().chain(every_sweep::<9>()) {
        let stop = |work, bytes| run(engine, &maze, Detail::Path, &Budget::new(&Allowance { work, bytes }));
        assert_eq!(stop(150_000, !0).unwrap_err(), Stop::Timeout);
        assert_eq!(stop(!0, 100_000).unwrap_err(), Stop::TooComplex);
    }
}
