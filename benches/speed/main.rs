//! `cargo bench`: times the service's work, without the network, beside two plain searches.
//!
//! `cargo bench -- WORD` runs the rows whose name holds WORD; `reading` is the second table. `--alone` leaves
//! the plain searches out.

mod mazes;
mod peers;
mod reading;

use std::hint::black_box;
use std::time::Instant;

use mazes::Maze;
use peers::{Moves, Puzzle, Rules};
use serde_json::{Value, json};

/// A name, the maze, its rules, and its sides: the usual one, or also a tenth and ten times the cells.
type Case = (&'static str, fn(usize) -> Maze, Rules, &'static [usize]);

const CASES: &[Case] = &[
    ("20% walls", |side| Maze::noise(side, 0.2), Rules::Breaks(1), &[1000]),
    ("35% walls", |side| Maze::noise(side, 0.35), Rules::Breaks(1), &[316, 1000, 3162]),
    ("35% walls", |side| Maze::noise(side, 0.35), Rules::Breaks(10), &[1000]),
    ("45% walls", |side| Maze::noise(side, 0.45), Rules::Breaks(10), &[1000]),
    ("45% walls", |side| Maze::noise(side, 0.45), Rules::Breaks(100), &[1000]),
    ("45% walls", |side| Maze::noise(side, 0.45), Rules::Breaks(1000), &[1000]),
    ("sealed goal", |side| Maze::noise(side, 0.2).sealed(), Rules::Breaks(1), &[1000]),
    ("corridors", Maze::corridors, Rules::Breaks(1), &[317, 1001, 3163]),
    ("corridors", Maze::corridors, Rules::Breaks(10), &[1001]),
    ("corridors", Maze::corridors, Rules::Breaks(100), &[1001]),
    ("switchbacks", Maze::switchbacks, Rules::Breaks(1), &[1001]),
    ("switchbacks", Maze::switchbacks, Rules::Breaks(10), &[1001]),
    ("6 keys, open", |side| Maze::noise(side, 0.1).with_keys(6, 1, 6), Rules::Exit, &[50, 158, 500]),
    ("6 keys, corridors", |side| Maze::corridors(side).with_keys(6, 1, 6), Rules::Exit, &[51]),
    ("6 keys, 100 of each", |side| Maze::noise(side, 0.1).with_keys(6, 100, 6), Rules::Exit, &[200]),
    ("26 keys, 3 needed", |side| Maze::noise(side, 0.1).with_keys(26, 1, 3), Rules::Exit, &[100]),
    ("14 keys, all", |side| Maze::noise(side, 0.1).with_keys(14, 1, 0), Rules::AllKeys, &[50]),
    ("26 keys, all", |side| Maze::noise(side, 0.1).with_keys(26, 1, 0), Rules::AllKeys, &[50]),
];

/// The least time of up to 20 runs, in milliseconds; fewer runs once they have taken a second.
fn best_of<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), f64::MAX, 0);
    loop {
        let start = Instant::now();
        let result = black_box(run());
        best = best.min(start.elapsed().as_secs_f64() * 1000.0);
        runs += 1;
        if runs == 20 || began.elapsed().as_secs() >= 1 {
            return (best, result);
        }
    }
}

fn post(target: &str, body: &[u8]) -> Vec<u8> {
    maze_solver::unstable::post(target, body).unwrap()
}

fn shown(time: f64) -> String {
    match time {
        f64::INFINITY => "gave up".into(),
        ..10.0 => format!("{time:.2}"),
        _ => format!("{time:.0}"),
    }
}

fn report(name: &str, maze: &Maze, rules: Rules, alone: bool) {
    let target = match rules {
        Rules::Breaks(most) => format!("/solve/break-wall?max_breaks={most}"),
        Rules::Exit => "/solve/keys?objective=exit".into(),
        Rules::AllKeys => "/solve/keys?objective=all_keys".into(),
    };
    let body = json!({"grid": maze.rows()}).to_string();
    let (ours, answer) = best_of(|| post(&target, body.as_bytes()));
    let (with_path, _) = best_of(|| post(&format!("{target}&include_path"), body.as_bytes()));
    let moves = serde_json::from_slice::<Value>(&answer).unwrap()["moves"].as_i64();
    print!("| {name} | {} | {} | {} |", moves.unwrap(), shown(ours), shown(with_path));

    if !alone {
        let puzzle = Puzzle::new(maze, rules);
        let time = |search: &dyn Fn() -> Moves| match best_of(search) {
            (_, None) => f64::INFINITY,
            (time, theirs) => {
                assert_eq!(theirs, moves, "the searches disagree on {name}");
                time
            }
        };
        let library = time(&|| puzzle.crate_bfs()).min(time(&|| puzzle.crate_astar()));
        print!(" {} | {} |", shown(time(&|| puzzle.textbook())), shown(library));
    }
    println!();
}

fn main() {
    let (flags, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    println!("| Maze | Moves | Distance | With path | Textbook | `pathfinding` |\n|---|--:|--:|--:|--:|--:|");
    for &(terrain, make, rules, sides) in CASES {
        for &side in sides {
            let breaks =
                if let Rules::Breaks(most) = rules { format!(", k = {most}") } else { String::new() };
            let name = format!("{terrain}, {side}²{breaks}");
            if is_wanted(&name) {
                report(&name, &make(side), rules, flags.iter().any(|flag| flag == "--alone"));
            }
        }
    }
    if is_wanted("reading") {
        reading::report();
    }
}
