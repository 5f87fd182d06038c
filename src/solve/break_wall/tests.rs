//! What each engine promises beyond being exact, which `solve/tests` checks.

use proptest::prelude::*;

use super::diagonal_sweep::{self, Diagonals};
use super::hadlock::{self, DetourLimit, Sweeps};
use super::wall_maze::WallMaze;
use super::word_sweep::Layers;
use super::{breadth_first, fewest_walls, no_route, straight};
use crate::budget::{Allowance, Budget, Stop};
use crate::maze::{Cell, Goal, Maze};
use crate::solve::engines::solve;
use crate::solve::problem::{Detail, Problem};
use crate::solve::solution::{Cause, Verdict};
use crate::solve::switches::Engines;
use crate::solve::testing::classic_oracle::{self as oracle, Expected};
use crate::solve::testing::drawing::Drawing;
use crate::solve::testing::{details, random_mazes};
use crate::testing::{pick, seeded};

/// A search that takes the maze whether it suits it or not.
type Engine = fn(&Problem, &WallMaze, &Budget) -> Result<Verdict, Stop>;

const STRAIGHT: Engine = |problem, maze, budget| straight::walk_straight(maze, problem.with_path, budget);
const BREADTH_FIRST: Engine = |problem, _, budget| breadth_first::search(problem, budget);
const DIAGONAL_SWEEP: Engine = diagonal_sweep::sweep;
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
    hadlock::search::<S>(problem, maze, DetourLimit { max_detours: DETOURS, grace: DETOURS }, budget)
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

fn mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![random_mazes::break_wall(), random_mazes::solid_walls()]
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn straight_finds_every_route_without_detours(maze in mazes()) {
        check_engines(&maze, &[STRAIGHT], |detours| detours != Some(0));
    }

    #[test]
    fn breadth_first_decides_every_maze(maze in mazes()) {
        check_engines(&maze, &[BREADTH_FIRST, breadth_first::search_with::<u32>], |_| false);
    }

    #[test]
    fn each_sweep_decides_every_maze_given_time(maze in mazes()) {
        check_engines(&maze, &every_sweep::<{ 1 << 20 }>(), |_| false);
    }

    #[test]
    fn each_sweep_finds_every_route_within_its_window(maze in mazes()) {
        check_engines(&maze, &every_sweep::<3>(), |detours| detours.is_none_or(|detours| detours > 3));
    }

    #[test]
    fn the_flood_decides_every_maze_with_no_route(maze in mazes()) {
        check_engines(&maze, &[no_route::by_flood], |detours| detours.is_some());
    }

    #[test]
    fn a_level_with_no_route_has_its_cells_and_its_reason(maze in random_mazes::solid_walls()) {
        let expected = oracle::solve(&maze);
        match solve(maze.clone(), Detail::Distance, Engines::All, &Budget::unlimited()).unwrap().outcome {
            Ok(route) => assert!(matches!(expected, Expected::Route { moves, .. } if moves == route.len)),
            Err(blocked) => oracle::check_blocked(&maze, &blocked, Detail::Distance, &expected),
        }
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
fn a_breakable_wall_may_have_the_byte_of_a_solid_one() {
    let mut drawing = Drawing::new(&["P\x03\x03P\x03"]);
    *drawing.spec_mut(b'P') = *drawing.spec_mut(b'.');
    *drawing.spec_mut(3) = *drawing.spec_mut(b'D');
    (drawing.setup.start, drawing.setup.goal) = (Some(TOP_LEFT), Goal::Cell(Cell { row: 0, col: 3 }));
    drawing.setup.inventory[0] = 2;
    let verdict = run(BREADTH_FIRST, &drawing.maze().unwrap(), Detail::Distance, &Budget::unlimited());
    assert!(matches!(verdict, Ok(Verdict::Found(route)) if route.len == 3));
}

#[test]
fn a_route_round_solid_walls_may_break_more_walls_than_a_straight_one_has_moves() {
    // One corridor of breakable walls winds through the top rows, and the rows below it are of no use.
    let side = 300;
    let symbol_at = |index: usize| match (index / side, index % side) {
        (0, 0) => b'.',
        (1, 299) | (3, 0) => b'1',
        (1 | 3 | 5, _) => b'#',
        _ => b'1',
    };
    let symbols = (0..side * side).map(symbol_at).collect();
    let maze = random_mazes::new_solid_walls(side, symbols, TOP_LEFT, Cell { row: 4, col: 0 }, 80_000);
    for engine in [BREADTH_FIRST, DIAGONAL_SWEEP] {
        let verdict = run(engine, &maze, Detail::Path, &Budget::unlimited()).unwrap();
        oracle::check_verdict(&maze, &verdict, Detail::Path, &Expected::Route { moves: 602, breaks: 602 });
    }
}

#[test]
fn a_sealed_goal_costs_a_few_floods_however_many_breaks_there_are() {
    let side = 400;
    let rng = &mut fastrand::Rng::with_seed(0);
    let symbol_at = |index: usize| match index / side + index % side {
        0 => b'.',
        790 => b'#',
        _ => pick(rng, *b"..1"),
    };
    let symbols: Vec<u8> = (0..side * side).map(symbol_at).collect();
    for max_breaks in [0, 1, 5, 30, 1000] {
        let goal = Cell { row: side - 1, col: side - 1 };
        let maze = random_mazes::new_solid_walls(side, symbols.clone(), TOP_LEFT, goal, max_breaks);
        let budget = Budget::new(&Allowance { work: 12 * 400 * 400, bytes: usize::MAX });
        let blocked = solve(maze, Detail::Distance, Engines::All, &budget).unwrap().outcome.unwrap_err();
        assert_eq!((blocked.cause, blocked.entered.is_some()), (Cause::CutOff { target: None }, true));
    }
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
