//! The table of cliffs: requests that need only a few passes over their grid, but that a general search makes slow.
//!
//! Each is also shown in floods. A flood is the textbook's one breadth-first pass over as many cells.

use fastrand::Rng;
use maze_solver::unstable::{self, Conditions};
use serde_json::{Value, json};

use crate::levels::Level;
use crate::mazes::{Maze, Rules};
use crate::peers::Puzzle;
use crate::timing::{Trial, best_of, shown};

/// A request gives up after this much work, which is about the service's five seconds.
const MAX_WORK: usize = 500_000_000;
/// Each gives an item that the door of the same capital needs. The legend of levels has none of these letters.
const COLOURED_KEYS: &str = "pqtuwxyz";

const SOLVE: &str = "/solve/level";
const AUDIT: &str = "/audit/level";

/// A name, the route, and the request.
type Case = (&'static str, &'static str, fn(&mut Rng) -> Value);

const CASES: &[Case] = &[
    ("a key and a door", SOLVE, |rng| request(zones(1000, &[("k", b'D')], rng))),
    ("a key and a door", SOLVE, |rng| request(zones(4096, &[("k", b'D')], rng))),
    ("a key and a door, audited", AUDIT, |rng| request(zones(1000, &[("k", b'D')], rng))),
    ("8 keys in sequence", SOLVE, |rng| request(keys_in_sequence(1000, rng))),
    ("3 targets", SOLVE, |rng| request(meadow(1000, rng).scatter("ccc", rng))),
    ("20 targets", SOLVE, |rng| request(meadow(1000, rng).scatter(&"c".repeat(20), rng))),
    ("30 targets, audited", AUDIT, |rng| request(meadow(512, rng).scatter(&"c".repeat(30), rng))),
    ("10 bombs, one wall that stands", SOLVE, |_| request(cracked(Maze::noise(1000, 0.35), 10))),
    ("100 bombs, one wall that stands", SOLVE, |_| request(cracked(Maze::noise(1000, 0.35), 100))),
    ("1 bomb and no route", SOLVE, |_| request(cracked(Maze::noise(4096, 0.35).sealed(), 1))),
    ("3 bombs to spare, audited", AUDIT, |rng| request(meadow(316, rng).with_bombs(3))),
    (
        "25 chained closets, as keys",
        "/solve/keys",
        |rng| json!({"grid": chained_closets(1000, 25, rng).rows()}),
    ),
    ("40 closets that give their key back, audited", AUDIT, |_| request(Level::closets(40, 1))),
    ("500 doors in a row, audited", AUDIT, |_| doors_in_a_row(500)),
    ("thin walls", SOLVE, |_| request(Level::thin_corridors(1000))),
    ("ice", SOLVE, |rng| request(Level::across(Maze::noise(1000, 0.1)).with_ice(0.9, rng))),
    ("turns at 5", SOLVE, |_| request(Level::across(Maze::noise(1000, 0.2)).with_turns(5.0))),
    ("3 of 4 gems, then a switch", SOLVE, |rng| request(zones(1000, &[("gggg", b'G'), ("s", b'r')], rng))),
    ("wide doors, ice and a switch, audited", AUDIT, |rng| {
        request(widen_doors(Level::dungeon(16, 10, rng).with_ledges(2, rng).with_gates_and_ice(4, rng)))
    }),
];

/// Asks for no path, and adds the tiles that only these levels have: coloured keys, gems and wide doors.
fn request(level: Level) -> Value {
    let mut request = level.request();
    request["include_path"] = false.into();
    let legend = &mut request["legend"];
    for key in COLOURED_KEYS.chars() {
        legend[key.to_string()] = json!({"gives": key});
        legend[key.to_uppercase().to_string()] = json!({"needs": key});
    }
    legend["g"] = json!({"gives": "gem"});
    legend["G"] = json!({"needs": {"gem": 3}});
    legend["J"] = json!({"spends": "key", "joined": true});
    request
}

/// Open ground, of which a tenth is walls and about a tenth is water that costs 3.
fn meadow(side: usize, rng: &mut Rng) -> Level {
    let mut maze = Maze::noise(side, 0.1);
    maze.strew(&b"3".repeat(side * side / 10), rng);
    Level::across(maze)
}

/// A meadow that walls cut into zones from top to bottom. A lock is the things that lie in a zone, and the one door
/// that leads out of it.
fn zones(side: usize, locks: &[(&str, u8)], rng: &mut Rng) -> Level {
    let mut level = meadow(side, rng);
    let zone_len = side / (locks.len() + 1) * side;
    for (zone, &(things, door)) in locks.iter().enumerate() {
        let wall = (zone + 1) * zone_len;
        // The rows beside the wall are cleared, so that nothing blocks the door.
        level.cells[wall - side..wall + 2 * side].fill(b'.');
        level.cells[wall..wall + side].fill(b'#');
        level.cells[wall + rng.usize(..side)] = door;
        let floor = (wall - zone_len..wall).filter(|&index| level.cells[index] == b'.');
        for (index, thing) in rng.choose_multiple(floor, things.len()).into_iter().zip(things.bytes()) {
            level.cells[index] = thing;
        }
    }
    level
}

fn keys_in_sequence(side: usize, rng: &mut Rng) -> Level {
    let doors = COLOURED_KEYS.bytes().map(|key| key.to_ascii_uppercase());
    let locks: Vec<(&str, u8)> = COLOURED_KEYS.split_inclusive(|_| true).zip(doors).collect();
    zones(side, &locks, rng)
}

/// A bomb opens every wall but the first, so this is not quite the break-wall puzzle.
fn cracked(mut maze: Maze, bombs: u32) -> Level {
    maze.cells.iter_mut().filter(|cell| **cell == b'#').skip(1).for_each(|cell| *cell = b'%');
    Level { bombs, ..Level::across(maze) }
}

/// An empty hall with closets of one cell. Each holds the key to the next, and the last holds the exit.
fn chained_closets(side: usize, count: u8, rng: &mut Rng) -> Maze {
    const PITCH: usize = 10;
    let mut maze = Maze::noise(side, 0.0);
    let is_site = |index: &usize| index / side % PITCH == PITCH / 2 && index % side % PITCH == PITCH / 2;
    let mut sites = rng.choose_multiple((0..side * side).filter(is_site), count.into());
    rng.shuffle(&mut sites);
    let contents = (b'b'..b'a' + count).chain([b'1']);
    for ((site, door), content) in sites.into_iter().zip(b'A'..).zip(contents) {
        maze.cells[site - 1..=site + 1].copy_from_slice(&[door, content, b'#']);
        maze.cells[site - side] = b'#';
        maze.cells[site + side] = b'#';
    }
    maze.cells[0] = b'0';
    maze.cells[side] = b'a';
    maze
}

/// One corridor, with a key before each of its doors.
fn doors_in_a_row(count: usize) -> Value {
    let corridor = format!("S{}E", "kD".repeat(count));
    json!({"grid": [corridor], "legend": {"k": {"gives": "key"}, "D": {"spends": "key"}}})
}

/// Makes each door of a dungeon that spends a key two cells wide.
fn widen_doors(mut level: Level) -> Level {
    while let Some(door) = memchr::memchr(b'D', &level.cells) {
        let along_the_wall = if level.cells[door + 1] == b'#' { 1 } else { level.side };
        level.cells[door] = b'J';
        level.cells[door + along_the_wall] = b'J';
    }
    level
}

/// The milliseconds that a flood takes for each cell.
fn flood_ms_per_cell() -> f64 {
    let maze = Maze::noise(1000, 0.2);
    Trial::run(&maze, Rules::Breaks(0)).peer(Puzzle::textbook).ms / maze.cells.len() as f64
}

fn print_case(name: &str, target: &str, request: &Value, flood_ms_per_cell: f64) {
    let grid = request["grid"].as_array().unwrap();
    let (rows, cols) = (grid.len(), grid[0].as_str().unwrap().len());
    let body = request.to_string().into_bytes();
    let conditions = Conditions { max_work: MAX_WORK, ..Conditions::default() };
    let (ms, answer) = best_of(|| unstable::post(target, &body, conditions));
    let (distance, over) = match answer {
        Ok(answer) => (serde_json::from_slice::<Value>(&answer).unwrap()["distance"].to_string(), ""),
        Err(detail) if detail.contains("--solve-timeout-ms") => ("gave up".into(), "over "),
        Err(detail) => panic!("{name}: {detail}"),
    };
    let floods = ms / (flood_ms_per_cell * (rows * cols) as f64);
    println!("| {name} | {rows}×{cols} | {distance} | {over}{} | {over}{} |", shown(ms), shown(floods));
}

pub fn report(is_wanted: impl Fn(&str) -> bool) {
    let cases: Vec<&Case> = CASES.iter().filter(|case| is_wanted(&format!("cliffs: {}", case.0))).collect();
    if cases.is_empty() {
        return;
    }
    let flood_ms_per_cell = flood_ms_per_cell();
    println!("\nA flood of a million cells takes {} ms.", shown(flood_ms_per_cell * 1e6));
    println!("\n| Request | Grid | Distance | Milliseconds | Floods |\n|---|--:|--:|--:|--:|");
    for &(name, target, make) in cases {
        print_case(name, target, &make(&mut Rng::with_seed(0)), flood_ms_per_cell);
    }
}
