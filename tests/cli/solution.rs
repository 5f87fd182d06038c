//! A student's solution to Baekjoon 1194, 2206 and 14442, for `stress` to run. It shares no code with the service.
//!
//! Its first argument is `keys` or `break-wall`. A second one names the mistake that it makes.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, hint, thread};

struct Input {
    grid: Vec<Vec<u8>>,
    breaks: usize,
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let bug = arguments.get(2).map_or("", String::as_str);
    misbehave(bug);
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let (header, rows) = text.split_once('\n').unwrap();
    let input = Input {
        grid: rows.lines().map(Vec::from).collect(),
        breaks: header.split(' ').nth(2).map_or(1, |breaks| breaks.parse().unwrap()),
    };
    assert!(bug != "small-array" || input.grid[0].len() <= 100, "index out of bounds");
    let answer = if arguments[1] == "keys" { keys(&input, bug) } else { break_wall(&input, bug) };
    // A judge allows white space after the answer.
    println!("{} \r", answer.map_or(-1, |answer| answer as i64));
}

/// The faults that do not depend on the maze.
fn misbehave(bug: &str) {
    match bug {
        "chatter" => loop {
            println!("\x1b[2Jstill here");
        },
        "debug-log" => (0..5000).for_each(|step| eprintln!("step {step}, which a judge ignores")),
        "prompt" => println!("Enter the maze:"),
        "flaky" => assert!(fs::File::create_new("has-run").is_err()),
        "hoard" => {
            hint::black_box(&vec![1u8; 600 << 20].leak());
            thread::sleep(Duration::from_secs(60));
        }
        // As a script does, it leaves the work to a child.
        "wrapper" => _ = Command::new(env::current_exe().unwrap()).args(["keys", "hang"]).status(),
        "hang" => {
            fs::write(format!("{}.pid", std::process::id()), "").unwrap();
            thread::sleep(Duration::from_secs(600));
        }
        _ => {}
    }
}

fn keys(input: &Input, bug: &str) -> Option<usize> {
    let grid = &input.grid;
    let all = grid.concat();
    let find = |symbol| {
        all.iter()
            .position(|&cell| cell == symbol)
            .map(|index| (index / grid[0].len(), index % grid[0].len()))
    };
    let (start, first_exit) = (find(b'0').unwrap(), find(b'1').unwrap());
    let last_key = if bug == "five-keys" { b'e' } else { b'f' };
    let enter = |(row, col): (usize, usize), held: usize| match grid[row][col] {
        b'#' => None,
        b'0' if bug == "start-is-no-floor" => None,
        key @ b'a'..=b'f' if key > last_key => Some(held),
        key @ b'a'..=b'f' if bug == "key-toggles" => Some(held ^ 1 << (key - b'a')),
        key @ b'a'..=b'f' => Some(held | 1 << (key - b'a')),
        door @ b'A'..=b'F' if bug == "keyless-door-opens" && !all.contains(&door.to_ascii_lowercase()) => {
            Some(held)
        }
        door @ b'A'..=b'F' if held & 1 << (door - b'A') == 0 => None,
        door @ b'A'..=b'F' if bug == "key-is-used-up" => Some(held ^ 1 << (door - b'A')),
        _ => Some(held),
    };
    let layer = |held: usize| match bug {
        "visits-once" => 0,
        "counts-keys" => held.count_ones() as usize,
        _ => held,
    };
    let is_exit = |(row, col): (usize, usize)| {
        grid[row][col] == b'1' && (bug != "one-exit" || (row, col) == first_exit)
    };
    search(grid, start, if bug == "63-sets" { 63 } else { 64 }, enter, layer, is_exit, 4)
}

fn break_wall(input: &Input, bug: &str) -> Option<usize> {
    let grid = &input.grid;
    let goal = (grid.len() - 1, grid[0].len() - 1);
    if bug == "one-cell" && goal == (0, 0) {
        return None;
    }
    let run = |breaks: usize| {
        let enter = |(row, col): (usize, usize), used: usize| {
            Some(used + usize::from(grid[row][col] == b'1')).filter(|&used| used <= breaks)
        };
        let layer = |used: usize| match bug {
            "visits-once" => 0,
            "broken-or-not" => used.min(1),
            _ => used,
        };
        let layers = if bug == "ten-layers" { 10 } else { 11 };
        search(
            grid,
            (0, 0),
            layers,
            enter,
            layer,
            |cell| cell == goal,
            if bug == "never-turns-back" { 2 } else { 4 },
        )
    };
    let moves = match bug {
        "breaks-only-if-it-must" => run(0).or_else(|| run(input.breaks)),
        "always-one-break" => run(1),
        _ => run(input.breaks),
    };
    moves.map(|moves| moves + 1)
}

/// Breadth-first search over cells and what is held. It marks each cell once in each `layer`, and counts moves.
fn search(
    grid: &[Vec<u8>],
    start: (usize, usize),
    layers: usize,
    enter: impl Fn((usize, usize), usize) -> Option<usize>,
    layer: impl Fn(usize) -> usize,
    is_end: impl Fn((usize, usize)) -> bool,
    directions: usize,
) -> Option<usize> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut seen = vec![vec![false; rows * cols]; layers];
    seen[0][start.0 * cols + start.1] = true;
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some(((row, col), held, moves)) = queue.pop_front() {
        if is_end((row, col)) {
            return Some(moves);
        }
        let around = [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)];
        for &next in around[..directions].iter().filter(|next| next.0 < rows && next.1 < cols) {
            let Some(held) = enter(next, held) else { continue };
            if !std::mem::replace(&mut seen[layer(held)][next.0 * cols + next.1], true) {
                queue.push_back((next, held, moves + 1));
            }
        }
    }
    None
}
