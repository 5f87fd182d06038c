//! Families of everyday mazes, each of random size and density. They are there to find the mazes on which a clever
//! method loses to a plain one.

use fastrand::Rng;

use crate::mazes::{Maze, Rules};

pub struct Family {
    pub name: &'static str,
    pub count: u64,
    pub make: fn(&mut Rng) -> (Maze, Rules),
}

pub const FAMILIES: [Family; 7] = [
    Family { name: "locked rooms", count: 40, make: locked_rooms },
    Family { name: "locked corridors", count: 20, make: locked_corridors },
    Family { name: "rows of doors", count: 8, make: rows_of_doors },
    Family { name: "doors in the open", count: 8, make: doors_in_the_open },
    Family { name: "near exit", count: 4, make: near_exit },
    Family { name: "vaults", count: 6, make: vault },
    Family { name: "breaks", count: 30, make: breaks },
];

fn keys(letters: u8, copies: usize) -> Vec<u8> {
    Vec::from_iter(b'a'..b'a' + letters).repeat(copies)
}

fn doors(letters: u8, copies: usize) -> Vec<u8> {
    keys(letters, copies).to_ascii_uppercase()
}

/// Small rooms, with a door in a third to two thirds of the doorways.
pub fn locked_rooms(rng: &mut Rng) -> (Maze, Rules) {
    let letters = rng.u8(6..=20);
    let locked_share = (1.0 + rng.f64()) / 3.0;
    let pitch = rng.usize(4..=6);
    let mut maze = Maze::rooms(rng.usize(50..=150), pitch, || {
        if rng.f64() < locked_share { b'A' + rng.u8(..letters) } else { b'.' }
    });
    let copies = rng.choice([1, 1, 4, 16]).unwrap();
    maze.strew(&[b"01".to_vec(), keys(letters, copies)].concat(), rng);
    (maze, Rules::Exit)
}

/// Corridors with loops, and doors anywhere along them.
fn locked_corridors(rng: &mut Rng) -> (Maze, Rules) {
    let mut maze = Maze::corridors(rng.usize(50..=100));
    maze.open_loops(maze.side * rng.usize(1..=4), rng);
    let letters = rng.u8(6..=16);
    let key_copies = rng.choice([1, 3, 9]).unwrap();
    maze.strew(&[b"01".to_vec(), keys(letters, key_copies), doors(letters, rng.usize(2..=20))].concat(), rng);
    (maze, Rules::Exit)
}

/// Open ground, with the exit behind a whole row of doors for each letter.
fn rows_of_doors(rng: &mut Rng) -> (Maze, Rules) {
    let (side, letters) = rng.choice([(100, 12), (100, 9), (250, 7), (500, 5)]).unwrap();
    let mut maze = Maze::noise(side, 0.0);
    let rows_from_the_bottom = maze.cells.rchunks_mut(side);
    for (row, symbol) in rows_from_the_bottom.zip([b"#".to_vec(), doors(letters, 1)].concat()) {
        row.fill(symbol);
    }
    maze.cells[0] = b'0';
    maze.cells[side * side - 1] = b'1';
    maze.strew(&keys(letters, 1), rng);
    (maze, Rules::Exit)
}

/// Every key is wanted, on open ground that is dotted with doors.
fn doors_in_the_open(rng: &mut Rng) -> (Maze, Rules) {
    let mut maze = Maze::noise(rng.usize(100..=500), 0.0);
    let letters = rng.u8(6..=10);
    maze.strew(&[b"0".to_vec(), keys(letters, 1), doors(letters, rng.usize(5..=60))].concat(), rng);
    (maze, Rules::AllKeys)
}

/// A short trip on a large map.
pub fn near_exit(rng: &mut Rng) -> (Maze, Rules) {
    let mut maze = Maze::noise(rng.usize(500..=4000), 0.0);
    maze.cells[0] = b'0';
    maze.cells[rng.usize(5..=200)] = b'1';
    maze.strew(b"aA", rng);
    (maze, Rules::Exit)
}

/// After Advent of Code 2019, day 18, but with loops: 26 keys in dead ends, all but a few behind the door of another.
pub fn vault(rng: &mut Rng) -> (Maze, Rules) {
    let mut maze = Maze::corridors(81);
    maze.open_loops(12, rng);
    let mut dead_ends = maze.dead_ends();
    rng.shuffle(&mut dead_ends);
    let unlocked = rng.u8(3..=6);
    for (number, (end, entrance)) in (0..26).zip(dead_ends) {
        maze.cells[end] = b'a' + number;
        if number >= unlocked {
            maze.cells[entrance] = b'A' + number - unlocked;
        }
    }
    maze.strew(b"0", rng);
    (maze, Rules::AllKeys)
}

/// An open hall with 25 closets, each of which holds the key to the next. The last holds the exit.
pub fn closets(rng: &mut Rng) -> (Maze, Rules) {
    let (side, pitch) = (500, 50);
    let mut maze = Maze::noise(side, 0.0);
    let mut spots: Vec<usize> =
        (0..81).map(|spot| (spot / 9 + 1) * pitch * side + (spot % 9 + 1) * pitch).collect();
    rng.shuffle(&mut spots);
    for (number, spot) in (0..25).zip(spots) {
        let inside = if number < 24 { b'b' + number } else { b'1' };
        maze.cells[spot - side] = b'#';
        maze.cells[spot - 1..=spot + 1].copy_from_slice(&[b'#', inside, b'#']);
        maze.cells[spot + side] = b'A' + number;
    }
    maze.cells[..2].copy_from_slice(b"0a");
    (maze, Rules::Exit)
}

fn breaks(rng: &mut Rng) -> (Maze, Rules) {
    let side = rng.usize(100..=600);
    let maze = match rng.u8(..3) {
        0 => Maze::noise(side, 0.2 + 0.4 * rng.f64()),
        1 => Maze::corridors(side),
        _ => Maze::rooms(side / 10 * 10 - 1, 10, || if rng.u8(..4) == 0 { b'#' } else { b'.' }),
    };
    (maze, Rules::Breaks(rng.choice([0, 1, 1, 2, 5, 10, 30]).unwrap()))
}
