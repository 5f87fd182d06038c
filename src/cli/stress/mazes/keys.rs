//! Mazes with keys and doors. Each has at least two cells.

use fastrand::Rng;

use super::corridor::corridor;
use crate::cli::stress::case::{Case, EXIT, KEYS, Problem, START};

/// Walls, keys, doors and exits at random. Keys repeat, and a door may have none.
pub fn scattered(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let mut keys = KEYS;
    rng.shuffle(&mut keys);
    let keys = &keys[..rng.usize(1..=KEYS.len())];
    let wall_share = 0.4 * rng.f64();
    let letter_share = 0.6 * rng.f64();
    let mut case = Case::from_fn(problem, rows, cols, |_, _| {
        let key = keys[rng.usize(..keys.len())];
        match (rng.f64() < wall_share, rng.f64() < letter_share) {
            (true, _) => problem.wall(),
            (false, true) if rng.bool() => key,
            (false, true) => key.to_ascii_uppercase(),
            (false, false) => problem.floor(),
        }
    });
    let mut places: Vec<usize> = (0..case.cells.len()).collect();
    rng.shuffle(&mut places);
    let ends = [START, EXIT, EXIT, EXIT].into_iter().take(rng.usize(2..=4));
    places.into_iter().zip(ends).for_each(|(index, symbol)| case.cells[index] = symbol);
    case
}

/// A corridor in which each key lies behind the last key's door, on the far side of the start. So the route needs up
/// to all six keys, and doubles back over the start and over keys that it holds.
pub fn chained(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let corridor = corridor(rows, cols, 1);
    let mut keys = KEYS;
    rng.shuffle(&mut keys);
    let key_count = KEYS.len().min((corridor.len() - 2) / 2);
    // What lies on either side of the start, from the inside out.
    let mut sides = [Vec::new(), Vec::new()];
    for (turn, key) in keys[..key_count].iter().enumerate() {
        sides[turn % 2].push(*key);
        sides[(turn + 1) % 2].push(key.to_ascii_uppercase());
    }
    sides[key_count % 2].push(EXIT);

    let [mut symbols, other_side] = sides;
    let floor_cells = corridor.len() - 2 * key_count - 2;
    let before_start = rng.usize(..=floor_cells);
    symbols.reverse();
    symbols.extend(vec![problem.floor(); before_start]);
    symbols.push(START);
    symbols.extend(vec![problem.floor(); floor_cells - before_start]);
    symbols.extend(other_side);
    let mut case = Case::from_fn(problem, rows, cols, |_, _| problem.wall());
    corridor.into_iter().zip(symbols).for_each(|(index, symbol)| case.cells[index] = symbol);
    case
}

/// An open field, with the exit in a corner and often walled in. The keys may crowd round the start, so that a search
/// has every set of them at once. It then visits every state, and has its longest queue.
pub fn field(problem: Problem, rows: usize, cols: usize, rng: &mut Rng) -> Case {
    let is_walled_in = rows * cols > 3 && rng.u8(..3) == 0;
    let mut case = Case::from_fn(problem, rows, cols, |row, col| match row + col {
        0 => EXIT,
        1 if is_walled_in => problem.wall(),
        _ => problem.floor(),
    });
    let mut free: Vec<usize> =
        (0..case.cells.len()).filter(|&index| case.cells[index] == problem.floor()).collect();
    rng.shuffle(&mut free);
    if rng.u8(..3) > 0 {
        free.sort_by_key(|index| (index / cols).abs_diff(rows / 2) + (index % cols).abs_diff(cols / 2));
    }
    free.into_iter().zip([START].iter().chain(&KEYS)).for_each(|(index, &symbol)| case.cells[index] = symbol);
    case
}

/// Changes one cell, or swaps two. The case may no longer be valid.
pub fn mutate(case: &mut Case, rng: &mut Rng) {
    let [one, other] = [(); 2].map(|()| rng.usize(..case.cells.len()));
    let key = KEYS[rng.usize(..KEYS.len())];
    match rng.u8(..6) {
        0 => case.cells[one] = case.problem.floor(),
        1 => case.cells[one] = case.problem.wall(),
        2 => case.cells[one] = if rng.bool() { key } else { key.to_ascii_uppercase() },
        3 => (case.cells[one], case.cells[other]) = (key, key.to_ascii_uppercase()),
        4 if rng.bool() => case.cells[one] = EXIT,
        _ => case.cells.swap(one, other),
    }
}
