//! Holds each method, alone, to a plain search over (cell, keys), and replays what it returns.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;
use proptest::prelude::*;

use super::legs::Effort;
use super::*;
use crate::maze::Direction;
use crate::maze::budget::Allowance;
use crate::seeded;

fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |way| grid.inside("", way.from(cell)).ok())
}

/// The keys held after entering `cell`, if it can be entered.
fn enter(grid: &Grid, cell: Cell, held: u32) -> Option<u32> {
    match grid.at(cell) {
        b'#' => None,
        door @ b'A'..=b'Z' => (held >> (door - b'A') & 1 == 1).then_some(held),
        key @ b'a'..=b'z' => Some(held | 1 << (key - b'a')),
        _ => Some(held),
    }
}

fn finish_test(maze: &Maze) -> impl Fn(Cell, u32) -> bool {
    let keys = maze.grid.symbols().iter().filter(|symbol| symbol.is_ascii_lowercase());
    let every_key = keys.fold(0, |all, key| all | 1 << (key - b'a'));
    move |cell, held| match maze.target {
        Target::NearestExit => maze.grid.at(cell) == b'1',
        Target::Goal(goal) => cell == goal,
        Target::AllKeys => held == every_key,
    }
}

/// The fewest moves, or else every cell that can be reached.
fn reference(maze: &Maze) -> Result<usize, HashSet<Cell>> {
    let is_finished = finish_test(maze);
    let first = (maze.start, enter(&maze.grid, maze.start, 0).unwrap());
    let (mut seen, mut queue) = (rustc_hash::FxHashSet::from_iter([first]), VecDeque::from([(first, 0)]));
    while let Some(((cell, held), moves)) = queue.pop_front() {
        if is_finished(cell, held) {
            return Ok(moves);
        }
        for next in neighbours(&maze.grid, cell) {
            if let Some(held) = enter(&maze.grid, next, held).filter(|&held| seen.insert((next, held))) {
                queue.push_back(((next, held), moves + 1));
            }
        }
    }
    Err(seen.into_iter().map(|(cell, _)| cell).collect())
}

/// Loops, repeated keys, doors with no key, and exits behind doors.
fn random_maze(seed: u64) -> Maze {
    let mut rng = Rng::with_seed(seed);
    // A few are large enough for a flood to take several batches.
    let (rows, cols, most_letters) =
        if rng.u8(..40) == 0 { (90, 110, 3) } else { (rng.usize(1..14), rng.usize(2..22), 10) };
    let density = [0.0, 0.1, 0.2, 0.3, 0.4][rng.usize(..5)];
    let mut symbols: Vec<u8> =
        (0..rows * cols).map(|_| if rng.f64() < density { b'#' } else { b'.' }).collect();
    let letters: Vec<u8> = (0..rng.usize(..=most_letters)).map(|_| rng.lowercase() as u8).collect();
    let (most_keys, most_doors) =
        ([1, 1, 2, 5][rng.usize(..4)], [1, 3, 2 + rows * cols / 12][rng.usize(..3)]);
    for &key in &letters {
        let (keys, doors) =
            (if rng.u8(..12) == 0 { 0 } else { rng.usize(1..=most_keys) }, rng.usize(..=most_doors));
        for symbol in [key.to_ascii_uppercase()].repeat(doors).into_iter().chain([key].repeat(keys)) {
            symbols[rng.usize(..rows * cols)] = symbol;
        }
    }
    let start = rng.usize(..rows * cols);
    let exits: Vec<usize> =
        (0..rng.usize(1..3)).map(|_| (start + rng.usize(1..rows * cols)) % (rows * cols)).collect();
    let shape = Grid::new(cols, symbols.clone());
    let guard = rng.usize(..4);
    for &exit in exits.iter().filter(|_| !letters.is_empty()) {
        for index in (0..rows * cols).filter(|&index| shape.cell(index).manhattan(shape.cell(exit)) <= guard)
        {
            let ring = shape.cell(index).manhattan(shape.cell(exit));
            let letter = if seed.is_multiple_of(2) { ring } else { rng.usize(..99) } % letters.len();
            symbols[index] = letters[letter].to_ascii_uppercase();
        }
    }
    exits.iter().for_each(|&exit| symbols[exit] = b'1');
    symbols[start] = b'0';

    let grid = Grid::new(cols, symbols);
    let [moved, goal] = [(); 2].map(|()| grid.cell(rng.usize(..rows * cols)));
    let moved = Some(moved).filter(|&cell| rng.bool() && enter(&grid, cell, 0).is_some());
    let target =
        [Target::NearestExit, Target::NearestExit, Target::AllKeys, Target::Goal(goal)][rng.usize(..4)];
    Maze::new(grid, moved, target).unwrap()
}

fn check_route(maze: &Maze, route: &Route, moves: usize) {
    assert_eq!((route.start, route.moves.len()), (maze.start, moves));
    let (mut held, mut opened, mut events) = (0, HashSet::new(), Vec::new());
    for (step, cell) in route.cells().enumerate() {
        let before = held;
        held =
            enter(&maze.grid, maze.grid.inside("", cell).unwrap(), held).expect("a cell that can be entered");
        let letter = char::from(maze.grid.at(cell));
        if held != before {
            events.push(Event { step, cell, kind: EventKind::Key(letter) });
        } else if letter.is_uppercase() && opened.insert(cell) {
            events.push(Event { step, cell, kind: EventKind::Door(letter.to_ascii_lowercase()) });
        }
    }
    assert!(finish_test(maze)(route.cells().last().unwrap(), held));
    assert_eq!(maze.events(route, &Budget::unlimited()).unwrap().collect::<Vec<_>>(), events);
}

fn check_shut(maze: &Maze, shut: &Shut, reached: &HashSet<Cell>) {
    let grid = &maze.grid;
    let cells = || (0..grid.symbols().len()).map(|index| grid.cell(index));
    let keys_among = |cells: &mut dyn Iterator<Item = Cell>| -> BTreeSet<char> {
        cells.map(|cell| char::from(grid.at(cell))).filter(char::is_ascii_lowercase).collect()
    };
    let (found, all) = (keys_among(&mut reached.iter().copied()), keys_among(&mut cells()));
    assert_eq!(shut.keys_found, Vec::from_iter(found.clone()));
    assert_eq!(shut.keys_unreachable, Vec::from_iter(&all - &found));
    let access = |cell| match () {
        () if reached.contains(&cell) => Access::Reached,
        () if grid.at(cell) != b'#' && neighbours(grid, cell).any(|near| reached.contains(&near)) => {
            Access::LockedDoor
        }
        () => Access::Unreached,
    };
    assert_eq!(shut.area, cells().map(access).collect::<Vec<_>>());
    let doors: Vec<Cell> = cells().filter(|&cell| access(cell) == Access::LockedDoor).collect();
    assert_eq!(
        (&shut.locked_doors[..], shut.locked_doors_total),
        (&doors[..doors.len().min(100)], doors.len())
    );
}

/// Runs `method` with every letter tracked and, for an exit, also inside `lazy_doors`.
fn check_method(maze: &Maze, method: Method) {
    let budget = Budget::unlimited();
    let mut board = Board::new(maze, &budget).unwrap();
    match (shut::examine(maze, &mut board, &budget).unwrap(), reference(maze)) {
        (Some(shut), Err(reached)) => check_shut(maze, &shut, &reached),
        (None, Ok(moves)) => {
            check_route(maze, &method(&board, board.keys, &budget).unwrap(), moves);
            if !board.collect_all {
                check_route(maze, &lazy_doors::search(&board, method, &budget).unwrap(), moves);
            }
        }
        (shut, expected) => panic!("{shut:?}, but the reference gives {expected:?}"),
    }
}

const BY_POINTS: Method = |board, tracked, budget| {
    let effort = Effort { points: usize::MAX, work: usize::MAX };
    point_search::search(board, tracked, effort, budget).map(Option::unwrap)
};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn point_search_is_exact(seed: u64) {
        check_method(&random_maze(seed), BY_POINTS);
    }

    #[test]
    fn cell_search_is_exact(seed: u64) {
        check_method(&random_maze(seed), cell_search::search);
    }

    #[test]
    fn solve_is_exact_or_stopped(seed: u64, tight: bool, work in 0..40_000usize, bytes in 0..40_000usize) {
        let maze = random_maze(seed);
        let allowance = if tight { Allowance { work, bytes } } else { Allowance { work: !0, bytes: !0 } };
        match maze.solve(&Budget::new(&allowance)) {
            Ok(Outcome::Found(route)) => check_route(&maze, &route, reference(&maze).unwrap()),
            Ok(Outcome::Shut(shut)) => check_shut(&maze, &shut, &reference(&maze).unwrap_err()),
            Err(_) => assert!(tight),
        }
    }
}

fn drawn(rows: &[&str], target: Target) -> Maze {
    Maze::new(Grid::drawn(rows), None, target).unwrap()
}

#[test]
fn point_search_gives_up_past_its_effort() {
    let maze = drawn(&["b.a.0.A.B.1"], Target::NearestExit);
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
    let (maze, budget) = (drawn(&rows, Target::NearestExit), Budget::unlimited());
    let route = lazy_doors::search(&Board::new(&maze, &budget).unwrap(), counted, &budget).unwrap();
    check_route(&maze, &route, 84);
    assert_eq!(ROUNDS.load(Ordering::Relaxed), 3);
}

#[test]
fn a_maze_of_very_many_keys_falls_to_cell_search() {
    let keys: String = ('a'..='h').cycle().take(1100).collect();
    let maze = drawn(&[&format!("{keys}..0.ABCDEFGH1")], Target::NearestExit);
    check_method(&maze, search);
}

#[test]
fn a_shut_maze_of_26_keys_takes_only_a_flood() {
    let keys: String = ('a'..='z').flat_map(|key| [key, '.']).collect();
    let maze = drawn(&[&format!("{keys}#1"), &format!("0{}##", ".".repeat(51))], Target::NearestExit);
    let outcome = maze.solve(&Budget::new(&Allowance { work: 0, bytes: 4096 }));
    assert!(matches!(outcome, Ok(Outcome::Shut(shut)) if shut.keys_found.len() == 26 && shut.walled_off));
}

#[test]
fn every_method_spends_time_and_memory_from_the_budget() {
    let shelf: String = ('a'..='z').flat_map(|key| [key, '#']).collect();
    let maze = drawn(&[&shelf, &format!("{0}0.{0}", ".".repeat(25))], Target::AllKeys);
    let board = Board::new(&maze, &Budget::unlimited()).unwrap();
    for method in [BY_POINTS, cell_search::search] {
        let stop =
            |work, bytes| method(&board, board.keys, &Budget::new(&Allowance { work, bytes })).unwrap_err();
        assert_eq!((stop(200_000, !0), stop(!0, 200_000)), (Stop::Timeout, Stop::TooComplex));
    }
}
