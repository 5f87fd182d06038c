//! Holds each method, alone, to a plain search over (cell, breaks), and replays what it returns.

use std::collections::VecDeque;

use fastrand::Rng;
use proptest::prelude::*;

use super::detours::{Patience, Sweeps};
use super::*;
use crate::maze::Direction;
use crate::maze::budget::Allowance;
use crate::seeded;

fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| grid.inside("", way.from(cell)).ok())
}

fn wall_at(grid: &Grid, cell: Cell) -> bool {
    b"1#".contains(&grid.at(cell))
}

/// The fewest moves, and the fewest breaks on a route of that length.
fn reference(maze: &Maze) -> Option<(usize, usize)> {
    let Maze { grid, start, goal, .. } = maze;
    let layers = maze.max_breaks.min(grid.rows() + grid.cols()) + 1;
    let mut seen = vec![false; grid.symbols().len() * layers];
    let (mut level, mut moves) = (vec![(*start, 0)], 0);
    while !level.is_empty() {
        if let Some(breaks) = level.iter().filter(|(cell, _)| cell == goal).map(|&(_, breaks)| breaks).min() {
            return Some((moves, breaks));
        }
        for (cell, breaks) in std::mem::take(&mut level) {
            for next in neighbours(grid, cell) {
                let breaks = breaks + usize::from(wall_at(grid, next));
                if breaks < layers && !std::mem::replace(&mut seen[grid.index(next) * layers + breaks], true)
                {
                    level.push((next, breaks));
                }
            }
        }
        moves += 1;
    }
    None
}

fn reference_breaks_needed(grid: &Grid, start: Cell, goal: Cell) -> usize {
    let mut fewest = vec![usize::MAX; grid.symbols().len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, breaks)) = queue.pop_front() {
        if breaks < fewest[grid.index(cell)] {
            fewest[grid.index(cell)] = breaks;
            for next in neighbours(grid, cell) {
                if wall_at(grid, next) {
                    queue.push_back((next, breaks + 1))
                } else {
                    queue.push_front((next, breaks))
                }
            }
        }
    }
    fewest[grid.index(goal)]
}

/// Noise or long walls with gaps, in sizes on both sides of the edges of words, tiles, runs and stretches.
fn random_maze(seed: u64) -> Maze {
    let mut rng = Rng::with_seed(seed);
    let mut side = |long: &[usize]| if rng.bool() { rng.usize(1..20) } else { long[rng.usize(..long.len())] };
    let (rows, cols) = (side(&[1, 8, 31, 32, 33, 64, 70]), side(&[16, 40, 63, 64, 65, 128, 129, 256, 290]));
    let density = [0.0, 0.1, 0.25, 0.35, 0.45, 0.6, 0.95][rng.usize(..7)];
    let (across, down) = [(0, 0), (0, 0), (2, 0), (0, 3), (7, 9)][rng.usize(..5)];
    let alphabet = [b"01", b".#"][rng.usize(..2)];
    let on_line = |at: usize, pitch: usize| pitch > 0 && at % pitch == 1;
    let mut symbols: Vec<u8> = (0..rows * cols)
        .map(|index| {
            let lined = on_line(index / cols, across) || on_line(index % cols, down);
            let chance = if lined {
                0.97
            } else if across + down > 0 {
                density / 4.0
            } else {
                density
            };
            alphabet[usize::from(rng.f64() < chance)]
        })
        .collect();
    let mut place = |len: usize| [0, len - 1, rng.usize(..len)][rng.usize(..3)];
    let [start, goal] = [(); 2].map(|()| Cell { row: place(rows), col: place(cols) });
    symbols[start.row * cols + start.col] = alphabet[0];
    let max_breaks = [0, 0, 1, 1, 1, 2, 3, 5, 6, 10, 17, 40, 126, 127, u32::MAX][rng.usize(..15)];
    Maze::new(Grid::new(cols, symbols), Some(start), Some(goal), max_breaks).unwrap()
}

fn check_found(maze: &Maze, found: &Found, trace: bool, expected: Option<(usize, usize)>) {
    assert_eq!(Some((found.moves, found.breaks)), expected);
    assert_eq!(found.route.is_some(), trace);
    if let Some(route) = &found.route {
        let cells: Vec<Cell> = route.cells().map(|cell| maze.grid.inside("", cell).unwrap()).collect();
        assert_eq!((cells[0], cells[cells.len() - 1], cells.len()), (maze.start, maze.goal, found.moves + 1));
        assert_eq!(cells.iter().filter(|&&cell| wall_at(&maze.grid, cell)).count(), found.breaks);
        assert_eq!(maze.events(route).count(), found.breaks);
    }
}

fn check_shut(maze: &Maze, shut: &Shut, trace: bool) {
    assert_eq!(shut.breaks_needed, reference_breaks_needed(&maze.grid, maze.start, maze.goal));
    assert_eq!(shut.walls.as_ref().map(Vec::len), trace.then_some(shut.breaks_needed));
    let Some(walls) = &shut.walls else { return };
    let mut symbols = maze.grid.symbols().to_vec();
    walls.iter().for_each(|&wall| symbols[maze.grid.index(wall)] = b'0');
    assert_eq!(reference_breaks_needed(&Grid::new(maze.grid.cols(), symbols), maze.start, maze.goal), 0);
    for (before, &wall) in walls.iter().enumerate().step_by(5) {
        assert_eq!(reference_breaks_needed(&maze.grid, maze.start, wall), before + 1, "walls are in order");
    }
}

/// `may_pass` says, from the true answer, whether a method is allowed to leave the maze undecided.
fn check_methods(maze: &Maze, methods: &[Method], may_pass: impl Fn(Option<usize>) -> bool) {
    let expected = reference(maze);
    for (method, trace) in methods.iter().flat_map(|method| [(method, false), (method, true)]) {
        match method(maze, trace, &Budget::unlimited()).unwrap() {
            Verdict::Found(found) => check_found(maze, &found, trace, expected),
            Verdict::NoRoute => assert_eq!(expected, None),
            Verdict::Unknown => {
                assert!(may_pass(expected.map(|(moves, _)| (moves - maze.start.manhattan(maze.goal)) / 2)));
            }
        }
    }
}

/// Each kind of sweep, made to go on for `DETOURS` however little it gains.
fn sweeps<const DETOURS: usize>() -> [Method; 3] {
    fn sweep<S: Sweeps, const DETOURS: usize>(
        maze: &Maze,
        trace: bool,
        budget: &Budget,
    ) -> Result<Verdict, Stop> {
        detours::search::<S>(maze, Patience { most_detours: DETOURS, on_trust: DETOURS }, trace, budget)
    }
    [
        sweep::<word_sweep::Board, DETOURS>,
        |maze, trace, budget| match maze.useful_breaks() {
            ..255 => sweep::<diagonal_sweep::Board<u8>, DETOURS>(maze, trace, budget),
            _ => sweep::<diagonal_sweep::Board<u16>, DETOURS>(maze, trace, budget),
        },
        sweep::<diagonal_sweep::Board<u16>, DETOURS>,
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn straight_finds_every_route_without_detours(seed: u64) {
        check_methods(&random_maze(seed), &[straight::search], |detours| detours != Some(0));
    }

    #[test]
    fn level_search_decides_every_maze(seed: u64) {
        check_methods(&random_maze(seed), &[level_search::search, level_search::search_with::<u32>], |_| false);
    }

    #[test]
    fn each_sweep_decides_every_maze_given_time(seed: u64) {
        check_methods(&random_maze(seed), &sweeps::<{ 1 << 20 }>(), |_| false);
    }

    #[test]
    fn each_sweep_finds_every_route_within_its_window(seed: u64) {
        check_methods(&random_maze(seed), &sweeps::<3>(), |detours| detours.is_none_or(|detours| detours > 3));
    }

    #[test]
    fn fewest_walls_opens_a_route(seed: u64, trace: bool) {
        let maze = random_maze(seed);
        check_shut(&maze, &fewest_walls::search(&maze, trace, &Budget::unlimited()).unwrap(), trace);
    }

    #[test]
    fn solve_is_exact_or_stopped(seed: u64, trace: bool, tight: bool, work in 0..60_000usize, bytes in 0..200_000usize) {
        let maze = random_maze(seed);
        let allowance = if tight { Allowance { work, bytes } } else { Allowance { work: !0, bytes: !0 } };
        match maze.solve(trace, &Budget::new(&allowance)) {
            Ok(Outcome::Found(found)) => check_found(&maze, &found, trace, reference(&maze)),
            Ok(Outcome::Shut(shut)) => {
                assert_eq!(reference(&maze), None);
                check_shut(&maze, &shut, trace);
            }
            Err(_) => assert!(tight),
        }
    }
}

#[test]
fn a_cell_is_entered_again_with_more_breaks_left() {
    let grid = Grid::drawn(&["00000", "11110", "00000", "01111", "00000", "11111", "00000"]);
    let maze = Maze::new(grid, None, None, 1).unwrap();
    let Ok(Outcome::Found(found)) = maze.solve(true, &Budget::unlimited()) else { panic!("no route") };
    check_found(&maze, &found, true, Some((18, 1)));
}

#[test]
fn level_search_counts_breaks_on_both_sides_of_a_byte() {
    for walls in 252..258 {
        for max_breaks in [walls - 1, walls] {
            let row = format!("0{}000", "1".repeat(walls as usize));
            let maze = Maze::new(Grid::drawn(&[&row]), None, None, max_breaks).unwrap();
            check_methods(&maze, &[level_search::search], |_| false);
        }
    }
}

#[test]
fn diagonal_sweep_counts_breaks_on_both_sides_of_a_byte() {
    for walls in 253..258 {
        for max_breaks in [walls - 1, walls] {
            let row = format!("0{}000", "1".repeat(walls as usize));
            let maze = Maze::new(Grid::drawn(&[&row, &row]), None, None, max_breaks).unwrap();
            check_methods(&maze, &[diagonal_sweep::search], |_| false);
        }
    }
}

#[test]
fn level_search_handles_levels_wider_than_a_batch() {
    let centre = Cell { row: 1100, col: 1100 };
    let maze = Maze::new(Grid::new(2201, vec![b'0'; 2201 * 2201]), Some(centre), None, 0).unwrap();
    for trace in [false, true] {
        let Ok(Verdict::Found(found)) = level_search::search(&maze, trace, &Budget::unlimited()) else {
            panic!()
        };
        check_found(&maze, &found, trace, Some((2200, 0)));
    }
}

#[test]
fn every_method_spends_time_and_memory_from_the_budget() {
    let maze = Maze::new(Grid::new(900, b"0010".repeat(225 * 900)), None, None, 250).unwrap();
    let flood: Method =
        |maze, trace, budget| fewest_walls::search(maze, trace, budget).map(|_| Verdict::NoRoute);
    for method in [straight::search, level_search::search, flood].into_iter().chain(sweeps::<9>()) {
        let stop = |work, bytes| method(&maze, true, &Budget::new(&Allowance { work, bytes })).unwrap_err();
        assert_eq!((stop(150_000, !0), stop(!0, 100_000)), (Stop::Timeout, Stop::TooComplex));
    }
}
