//! The oracle for the keys and break-wall presets. It reads the grid's symbols.
//!
//! It also takes a level in which a `1` can be broken and a `#` cannot.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;

use crate::maze::{Cell, CellSet, Event, EventKind, Goal, Grid, Item, ItemSet, Maze, Move, Preset};
use crate::solve::problem::Detail;
use crate::solve::solution::{Blocked, Cause, DoorCause, Route, Verdict};

/// A cell, a bit for each key held, and the breaks used.
type State = (Cell, u32, usize);

fn symbols(grid: &Grid) -> &[u8] {
    grid.bytes_if(|_, _| true).unwrap()
}

fn symbol(grid: &Grid, cell: Cell) -> u8 {
    symbols(grid)[grid.index(cell)]
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    (0..grid.cell_count()).map(|index| grid.cell(index))
}

fn start(maze: &Maze) -> Cell {
    maze.grid().cell(maze.start())
}

fn key(letter: u8) -> Item {
    Item::new((letter.to_ascii_lowercase() - b'a').into())
}

fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    Move::STRAIGHT
        .into_iter()
        .map(move |direction| cell.neighbour(direction))
        .filter(|&next| grid.contains(next))
}

fn enter(maze: &Maze, cell: Cell, held: u32, breaks: usize) -> Option<State> {
    let grid = maze.grid();
    // If no wall is solid, a break for each row and each column is enough to walk straight.
    let enough = if maze.preset() == Preset::Level { usize::MAX } else { grid.rows() + grid.cols() };
    let max_breaks = (maze.inventory(Item::new(0)) as usize).min(enough);
    match (maze.preset(), symbol(grid, cell)) {
        (Preset::BreakWall, b'1' | b'#') | (Preset::Level, b'1') => {
            (breaks < max_breaks).then_some((cell, held, breaks + 1))
        }
        (_, b'#') => None,
        (_, door @ b'A'..=b'Z') => (held >> (door - b'A') & 1 == 1).then_some((cell, held, breaks)),
        (_, key @ b'a'..=b'z') => Some((cell, held | 1 << (key - b'a'), breaks)),
        _ => Some((cell, held, breaks)),
    }
}

fn keys_on(grid: &Grid, cells: impl Iterator<Item = Cell>) -> u32 {
    let keys = cells.map(|cell| symbol(grid, cell)).filter(u8::is_ascii_lowercase);
    keys.fold(0, |all, key| all | 1 << (key - b'a'))
}

fn finish_test(maze: &Maze) -> impl Fn(&State) -> bool {
    let every_key = keys_on(maze.grid(), cells(maze.grid()));
    move |&(cell, held, _)| match maze.goal() {
        Goal::AnyExit => symbol(maze.grid(), cell) == b'1',
        Goal::Cell(goal) => cell == goal,
        Goal::AllKeys => held == every_key,
        Goal::Never => false,
    }
}

#[derive(Debug, PartialEq)]
pub enum Expected {
    /// The fewest moves, and the fewest breaks on a route of that length.
    Route {
        moves: usize,
        breaks: usize,
    },
    NoRoute {
        reachable: BTreeSet<Cell>,
    },
}

pub fn solve(maze: &Maze) -> Expected {
    let is_finished = finish_test(maze);
    let mut frontier = vec![enter(maze, start(maze), 0, 0).unwrap()];
    let mut seen = FxHashSet::from_iter(frontier.clone());
    let mut moves = 0;
    while !frontier.is_empty() {
        if let Some(breaks) = frontier.iter().filter(|state| is_finished(state)).map(|state| state.2).min() {
            return Expected::Route { moves, breaks };
        }
        for (cell, held, breaks) in std::mem::take(&mut frontier) {
            let entered = neighbours(maze.grid(), cell).filter_map(|next| enter(maze, next, held, breaks));
            frontier.extend(entered.filter(|&state| seen.insert(state)));
        }
        moves += 1;
    }
    Expected::NoRoute { reachable: seen.into_iter().map(|state| state.0).collect() }
}

/// The fewest walls between two cells, by a 0-1 breadth-first search. It is `usize::MAX` if solid walls part them.
fn breaks_needed(grid: &Grid, start: Cell, goal: Cell) -> usize {
    let mut fewest = vec![usize::MAX; grid.cell_count()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, breaks)) = queue.pop_front() {
        if breaks < fewest[grid.index(cell)] {
            fewest[grid.index(cell)] = breaks;
            for next in neighbours(grid, cell).filter(|&next| !grid.tile(next).is_wall) {
                if b"1#".contains(&symbol(grid, next)) {
                    queue.push_back((next, breaks + 1));
                } else {
                    queue.push_front((next, breaks));
                }
            }
        }
    }
    fewest[grid.index(goal)]
}

pub fn check_verdict(maze: &Maze, verdict: &Verdict, detail: Detail, expected: &Expected) {
    match (verdict, expected) {
        (Verdict::Found(route), _) => check_route(maze, route, detail, expected),
        (Verdict::Explained(blocked), _) => check_blocked(maze, blocked, detail, expected),
        (Verdict::NoRoute(None), Expected::NoRoute { .. }) => {}
        (Verdict::NoRoute(Some(entered)), Expected::NoRoute { reachable }) => {
            check_entered(maze, entered, reachable)
        }
        _ => panic!("{verdict:?}, but the oracle gives {expected:?}"),
    }
}

pub fn check_blocked(maze: &Maze, blocked: &Blocked, detail: Detail, expected: &Expected) {
    let Expected::NoRoute { reachable } = expected else {
        panic!("no route was found, but the oracle gives {expected:?}")
    };
    match maze.preset() {
        Preset::Keys => check_locked_doors(maze, blocked, detail, reachable),
        Preset::BreakWall => check_walls(maze, blocked, detail),
        Preset::Level => check_shortage(maze, blocked, reachable),
    }
}

fn check_shortage(maze: &Maze, blocked: &Blocked, reachable: &BTreeSet<Cell>) {
    let Goal::Cell(goal) = maze.goal() else { panic!("the level has a goal cell") };
    check_entered(maze, blocked.entered.as_ref().unwrap(), reachable);
    assert_eq!(blocked.nearest, reachable.iter().copied().min_by_key(|cell| cell.manhattan(goal)));
    let (item, available) = (Item::new(0), maze.inventory(Item::new(0)));
    let cause = match breaks_needed(maze.grid(), start(maze), goal) {
        usize::MAX => Cause::CutOff { target: None },
        walls => Cause::Shortage { target: None, item, is_spent: true, wanted: walls as u64, available },
    };
    assert_eq!(blocked.cause, cause);
}

fn check_entered(maze: &Maze, entered: &CellSet, reachable: &BTreeSet<Cell>) {
    assert_eq!(&entered.ones().map(|index| maze.grid().cell(index)).collect::<BTreeSet<_>>(), reachable);
}

/// Checks the length. If the route has its moves, they are walked, and their events are compared with those of
/// `replay`.
pub fn check_route(maze: &Maze, route: &Route, detail: Detail, expected: &Expected) {
    assert_eq!(&Expected::Route { moves: route.len, breaks: route.breaks }, expected);
    assert_eq!(route.cost, route.len as f64);
    let Some(moves) = &route.moves else { return assert_eq!(detail, Detail::Distance) };
    assert_eq!(moves.len(), route.len);

    let mut state = (start(maze), 0, 0);
    let mut opened = BTreeSet::new();
    let mut events = Vec::new();
    for step in 0..=moves.len() {
        let cell = if step == 0 { state.0 } else { state.0.neighbour(moves[step - 1]) };
        assert!(maze.grid().contains(cell), "step {step} leaves the grid");
        let (_, held, breaks) = state;
        state = enter(maze, cell, held, breaks).unwrap_or_else(|| panic!("step {step} is illegal"));
        let letter = symbol(maze.grid(), cell);
        if state.1 != held {
            events.push(Event { step, cell, kind: EventKind::Pickup(key(letter), 1) });
        } else if state.2 != breaks {
            events.push(Event { step, cell, kind: EventKind::Open(Item::new(0), 1) });
        } else if letter.is_ascii_uppercase() && opened.insert(cell) {
            events.push(Event { step, cell, kind: EventKind::Unlock(key(letter)) });
        }
    }
    assert!(finish_test(maze)(&state), "the route does not finish the maze");
    assert_eq!(state.2, route.breaks);
    assert_eq!(maze.replay(moves).collect::<Vec<_>>(), events);
}

fn check_locked_doors(maze: &Maze, blocked: &Blocked, detail: Detail, reachable: &BTreeSet<Cell>) {
    let grid = maze.grid();
    let letters_found = reachable.iter().map(|&cell| symbol(grid, cell)).filter(u8::is_ascii_lowercase);
    assert_eq!(blocked.keys_found, letters_found.map(key).collect::<ItemSet>());
    let beside = reachable.iter().flat_map(|&cell| neighbours(grid, cell));
    let doors: BTreeSet<Cell> =
        beside.filter(|&cell| !reachable.contains(&cell) && symbol(grid, cell) != b'#').collect();
    assert_eq!(blocked.locked_doors_total, doors.len());
    assert_eq!(blocked.locked_doors, Vec::from_iter(doors));
    if detail == Detail::Path {
        check_entered(maze, blocked.entered.as_ref().unwrap(), reachable);
    }
    if let Cause::ShutDoors(causes) = &blocked.cause {
        let letters: BTreeSet<u8> = blocked.locked_doors.iter().map(|&door| symbol(grid, door)).collect();
        let expected = |door: u8| (key(door), door_cause(maze, door));
        assert_eq!(causes, &letters.into_iter().map(expected).collect::<Vec<_>>());
    }
}

fn door_cause(maze: &Maze, door: u8) -> DoorCause {
    let grid = maze.grid();
    let is_key = |cell| symbol(grid, cell) == door.to_ascii_lowercase();
    let key_is_reached_avoiding = |obstacles: &[u8]| {
        let mut seen = FxHashSet::from_iter([start(maze)]);
        let mut stack = vec![start(maze)];
        while let Some(cell) = stack.pop() {
            let open = neighbours(grid, cell).filter(|&next| !obstacles.contains(&symbol(grid, next)));
            stack.extend(open.filter(|&next| seen.insert(next)));
        }
        seen.into_iter().any(is_key)
    };
    if !cells(grid).any(is_key) {
        DoorCause::NoKey
    } else if !key_is_reached_avoiding(b"#") {
        DoorCause::KeyWalledOff
    } else if !key_is_reached_avoiding(&[b'#', door]) {
        DoorCause::KeyBehindOwnDoor
    } else {
        DoorCause::KeyBehindShutDoor
    }
}

pub fn check_walls(maze: &Maze, blocked: &Blocked, detail: Detail) {
    let (grid, start) = (maze.grid(), start(maze));
    let Goal::Cell(goal) = maze.goal() else { panic!("break-wall has a goal cell") };
    let needed = breaks_needed(grid, start, goal);
    assert_eq!(blocked.cause, Cause::TooFewBreaks { needed });
    if detail == Detail::Distance {
        return assert_eq!(blocked.walls, []);
    }
    assert_eq!(blocked.walls.len(), needed);
    let mut symbols = symbols(grid).to_vec();
    for &wall in &blocked.walls {
        symbols[grid.index(wall)] = b'0';
    }
    let opened = Preset::BreakWall.grid(grid.cols(), symbols);
    assert_eq!(breaks_needed(&opened, start, goal), 0, "removing the walls opens a route");
    for (before, &wall) in blocked.walls.iter().enumerate().step_by(5) {
        assert_eq!(breaks_needed(grid, start, wall), before + 1, "the walls are in order");
    }
}
