//! Mazes for property tests. A property takes the maze itself, not its seed, so that a failure prints it.

use fastrand::Rng;
use proptest::prelude::*;

use super::drawing::Drawing;
use crate::maze::{Cell, Goal, Maze, Move, Preset, Setup};
use crate::testing::pick;

/// A keys maze from the start that it marks.
pub fn drawn_keys(rows: &[impl AsRef<str>], goal: Goal) -> Maze {
    let symbols = rows.iter().flat_map(|row| row.as_ref().bytes()).collect();
    new_keys(rows[0].as_ref().len(), symbols, None, goal)
}

pub fn new_keys(cols: usize, symbols: Vec<u8>, start: Option<Cell>, goal: Goal) -> Maze {
    Maze::new(Preset::Keys.grid(cols, symbols), Setup { start, goal, ..Setup::new(Preset::Keys) }).unwrap()
}

pub fn new_break_wall(cols: usize, symbols: Vec<u8>, start: Cell, goal: Cell, max_breaks: u32) -> Maze {
    let setup = Setup {
        start: Some(start),
        goal: Goal::Cell(goal),
        inventory: vec![max_breaks.into()],
        ..Setup::new(Preset::BreakWall)
    };
    Maze::new(Preset::BreakWall.grid(cols, symbols), setup).unwrap()
}

/// A level like a break-wall maze, but in which only a `1` can be broken.
pub fn new_solid_walls(cols: usize, symbols: Vec<u8>, start: Cell, goal: Cell, max_breaks: u64) -> Maze {
    let mut drawing = Drawing { cols, symbols, ..Drawing::new(&["."]) };
    drawing.spec_mut(b'1').spends[0] = 1;
    (drawing.setup.start, drawing.setup.goal) = (Some(start), Goal::Cell(goal));
    drawing.setup.inventory[0] = max_breaks;
    drawing.maze().unwrap()
}

/// A corridor with a key in every second niche, which can be taken in any order.
pub fn shelf(letters: u8) -> Maze {
    let niches: String = (b'a'..b'a' + letters).flat_map(|key| [char::from(key), '#']).collect();
    let half = ".".repeat(usize::from(letters) - 1);
    drawn_keys(&[niches, format!("{half}0.{half}")], Goal::AllKeys)
}

/// Mazes with loops, repeated keys, doors with no key, and exits behind doors.
pub fn keys() -> impl Strategy<Value = Maze> {
    let open = any::<u64>().prop_map(|seed| keys_maze(&mut Rng::with_seed(seed)));
    prop_oneof![2 => open, 1 => vaults()]
}

/// Corridors with a few loops, one key of each letter, and doors that tend to put the keys in an order.
pub fn vaults() -> impl Strategy<Value = Maze> {
    any::<u64>().prop_map(|seed| vault(&mut Rng::with_seed(seed)))
}

/// Noise, or long walls with gaps, in sizes on both sides of the edges of words, blocks, runs and chunks.
pub fn break_wall() -> impl Strategy<Value = Maze> {
    any::<u64>().prop_map(|seed| break_wall_maze(&mut Rng::with_seed(seed)))
}

/// Mazes like those of [`break_wall`], in which a few, some or most of the walls are solid.
pub fn solid_walls() -> impl Strategy<Value = Maze> {
    any::<u64>().prop_map(|seed| solid_walls_maze(&mut Rng::with_seed(seed)))
}

fn keys_maze(rng: &mut Rng) -> Maze {
    // A few are large enough for a flood to take several batches.
    let is_large = rng.u8(..40) == 0;
    let (rows, cols, max_letters) =
        if is_large { (90, 110, 3) } else { (rng.usize(1..14), rng.usize(2..22), 10) };
    let cells = rows * cols;
    let density = pick(rng, [0.0, 0.1, 0.2, 0.3, 0.4]);
    let mut symbols: Vec<u8> = (0..cells).map(|_| if rng.f64() < density { b'#' } else { b'.' }).collect();
    let shape = Preset::Keys.grid(cols, symbols.clone());

    let letters: Vec<u8> = (0..rng.usize(..=max_letters)).map(|_| rng.lowercase() as u8).collect();
    let max_keys = pick(rng, [1, 1, 2, 5]);
    let max_doors = pick(rng, [1, 3, 2 + cells / 12]);
    for &key in &letters {
        let keys = if rng.u8(..12) == 0 { 0 } else { rng.usize(1..=max_keys) };
        let doors = rng.usize(..=max_doors);
        for symbol in [[key.to_ascii_uppercase()].repeat(doors), [key].repeat(keys)].concat() {
            symbols[rng.usize(..cells)] = symbol;
        }
    }

    // Some mazes keep their keys in closets of walls and doors.
    if rng.u8(..4) == 0 {
        let keys: Vec<usize> = (0..cells).filter(|&index| symbols[index].is_ascii_lowercase()).collect();
        let beside = keys.iter().flat_map(|&key| Move::STRAIGHT.map(|side| shape.cell(key).neighbour(side)));
        for cell in beside.filter(|&cell| shape.contains(cell)) {
            let door = letters[rng.usize(..letters.len())].to_ascii_uppercase();
            symbols[shape.index(cell)] = pick(rng, [b'#', b'#', b'#', door, door, b'.']);
        }
    }

    let start = rng.usize(..cells);
    let exits: Vec<usize> = (0..rng.usize(1..3)).map(|_| (start + rng.usize(1..cells)) % cells).collect();
    let rings = if letters.is_empty() { 0 } else { rng.usize(..4) };
    let one_letter_a_ring = rng.bool();
    for &exit in &exits {
        for cell in (0..cells).map(|index| shape.cell(index)) {
            let ring = cell.manhattan(shape.cell(exit));
            if (1..=rings).contains(&ring) {
                let letter = if one_letter_a_ring { ring } else { rng.usize(..99) };
                symbols[shape.index(cell)] = letters[letter % letters.len()].to_ascii_uppercase();
            }
        }
    }
    for &exit in &exits {
        symbols[exit] = b'1';
    }
    symbols[start] = b'0';

    let other_start = rng.usize(..cells);
    let can_stand = symbols[other_start] != b'#' && !symbols[other_start].is_ascii_uppercase();
    let other_start = (can_stand && rng.bool()).then(|| shape.cell(other_start));
    let goal_cell = Goal::Cell(shape.cell(rng.usize(..cells)));
    let goal = pick(rng, [Goal::AnyExit, Goal::AnyExit, Goal::AllKeys, goal_cell]);
    new_keys(cols, symbols, other_start, goal)
}

fn vault(rng: &mut Rng) -> Maze {
    let (rows, cols) = (2 * rng.usize(2..7) + 1, 2 * rng.usize(3..9) + 1);
    let mut symbols = vec![b'#'; rows * cols];
    // Each room is joined to the one above or to the left, and now and then to both. So the rooms are listed
    // after those that lead to them.
    let mut rooms = Vec::new();
    let loop_chance = pick(rng, [0.0, 0.1, 0.4]);
    for (row, col) in (0..rows).step_by(2).flat_map(|row| (0..cols).step_by(2).map(move |col| (row, col))) {
        let room = row * cols + col;
        let mut gaps: Vec<usize> = [(row > 0, cols), (col > 0, 1)]
            .iter()
            .filter(|direction| direction.0)
            .map(|direction| room - direction.1)
            .collect();
        rng.shuffle(&mut gaps);
        gaps.truncate(if rng.f64() < loop_chance { 2 } else { 1 });
        symbols[room] = b'.';
        for gap in gaps {
            symbols[gap] = b'.';
            rooms.push((room, gap));
        }
    }

    let mut places = rng.choose_multiple(rooms, 10);
    places.sort_unstable();
    places.dedup_by_key(|place| place.0);
    let (exit, _) = places.pop().unwrap();
    for (number, (room, gap)) in (0..).zip(places) {
        symbols[room] = b'a' + number;
        if number > 0 && rng.u8(..5) > 0 {
            symbols[gap] = b'A' + rng.u8(number.saturating_sub(2)..number);
        }
    }
    symbols[0] = b'0';
    symbols[exit] = b'1';
    let goal = pick(rng, [Goal::AnyExit, Goal::AllKeys]);
    new_keys(cols, symbols, None, goal)
}

fn break_wall_maze(rng: &mut Rng) -> Maze {
    let rows = if rng.bool() { rng.usize(1..20) } else { pick(rng, [1, 8, 31, 32, 33, 64, 70]) };
    let cols =
        if rng.bool() { rng.usize(1..20) } else { pick(rng, [16, 40, 63, 64, 65, 128, 129, 256, 290]) };
    let [floor, wall] = *pick(rng, [b"01", b".#"]);
    // Every so many rows or columns are nearly all wall.
    let (row_pitch, col_pitch) = pick(rng, [(0, 0), (0, 0), (2, 0), (0, 3), (7, 9)]);
    let is_line = |at: usize, pitch: usize| pitch > 0 && at % pitch == 1;
    let density = pick(rng, [0.0, 0.1, 0.25, 0.35, 0.45, 0.6, 0.95]);
    let density = if row_pitch + col_pitch > 0 { density / 4.0 } else { density };
    let mut symbols = Vec::new();
    for index in 0..rows * cols {
        let is_on_line = is_line(index / cols, row_pitch) || is_line(index % cols, col_pitch);
        let chance = if is_on_line { 0.97 } else { density };
        symbols.push(if rng.f64() < chance { wall } else { floor });
    }

    let mut coordinate = |len: usize| {
        let anywhere = rng.usize(..len);
        pick(rng, [0, len - 1, anywhere])
    };
    let [start, goal] = [(); 2].map(|()| Cell { row: coordinate(rows), col: coordinate(cols) });
    symbols[start.row * cols + start.col] = floor;
    let max_breaks = pick(rng, [0, 0, 1, 1, 1, 2, 3, 5, 6, 10, 17, 40, 126, 127, u32::MAX]);
    new_break_wall(cols, symbols, start, goal, max_breaks)
}

fn solid_walls_maze(rng: &mut Rng) -> Maze {
    let maze = break_wall_maze(rng);
    let grid = maze.grid();
    let solid_share = pick(rng, [0.02, 0.2, 0.5, 0.9]);
    let symbol_at = |index| match grid.tile_at(index).spends.is_empty() {
        true => b'.',
        false if rng.f64() < solid_share => b'#',
        false => b'1',
    };
    let symbols: Vec<u8> = (0..grid.cell_count()).map(symbol_at).collect();
    // With a break for every wall, the walls would count as floor.
    let too_many = symbols.iter().filter(|&&symbol| symbol == b'1').count() as u64;
    let max_breaks = pick(rng, [0, 1, 1, 2, 3, 6, 10, 17]).min(too_many.saturating_sub(1));
    let [start, goal] = [maze.start(), maze.only_exit().unwrap()].map(|index| grid.cell(index));
    new_solid_walls(grid.cols(), symbols, start, goal, max_breaks)
}
