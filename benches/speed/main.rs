//! `cargo bench`: prints the tables of `docs/performance.md`.
//!
//! `cargo bench -- WORD` runs the rows whose name holds WORD. The words `levels`, `questions`, `cliffs`, `engines`,
//! `reading` and `pictures` give those tables.
//! `--each` also lists each maze of a family.

mod cliffs;
mod engines;
mod families;
mod files;
mod level_peer;
mod level_table;
mod levels;
mod mazes;
mod peers;
mod pictures;
mod questions;
mod reading;
mod timing;

use families::FAMILIES;
use fastrand::Rng;
use mazes::{Maze, Rules};
use peers::Puzzle;
use timing::{PeerTime, Trial, shown};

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

/// Our time and the textbook's on one maze.
#[derive(Clone, Copy)]
struct Comparison {
    rules: Rules,
    has_route: bool,
    ours: f64,
    textbook: PeerTime,
}

impl Comparison {
    fn new(trial: &Trial) -> Self {
        let textbook = trial.peer(Puzzle::textbook);
        Self { rules: trial.rules, has_route: trial.moves >= 0, ours: trial.ms, textbook }
    }

    /// Where the textbook gave up, its time until then counts, so the true ratio is higher.
    fn ratio(&self) -> f64 {
        self.textbook.ms / self.ours
    }
}

fn print_case(name: &str, maze: &Maze, rules: Rules) -> Comparison {
    let trial = Trial::run(maze, rules);
    let comparison = Comparison::new(&trial);
    let [bfs, astar] = [Puzzle::crate_bfs, Puzzle::crate_astar].map(|search| trial.peer(search));
    let library = if bfs.ms < astar.ms { bfs } else { astar };
    let times = [shown(trial.ms), shown(trial.ms_with_path()), comparison.textbook.shown(), library.shown()];
    println!("| {name} | {} | {} |", trial.moves, times.join(" | "));
    comparison
}

fn print_ratios(name: &str, comparisons: &[Comparison]) {
    let count = comparisons.len();
    if count == 0 {
        return;
    }
    let mut ratios: Vec<f64> = comparisons.iter().map(Comparison::ratio).collect();
    ratios.sort_by(f64::total_cmp);
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / count as f64).exp();
    let median = f64::midpoint(ratios[(count - 1) / 2], ratios[count / 2]);
    let worst = |has_route: bool| {
        let alike = comparisons.iter().filter(|each| each.has_route == has_route);
        alike.map(Comparison::ratio).reduce(f64::min)
    };
    let shown_ratio = |ratio: Option<f64>| ratio.map_or(String::new(), |ratio| shown(ratio) + "×");
    let ratios = [Some(mean), Some(median), worst(true), worst(false)].map(shown_ratio).join(" | ");
    let gave_up = comparisons.iter().filter(|each| each.textbook.gave_up).count();
    let most_lost = comparisons.iter().map(|each| each.ours - each.textbook.ms).fold(0.0, f64::max);
    println!("| {name} | {count} | {gave_up} | {ratios} | {} |", shown(most_lost));
}

fn main() {
    let (flags, words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    let lists_each = flags.iter().any(|flag| flag == "--each");
    let mut all = Vec::new();

    println!("| Maze | Moves | Distance | With path | Textbook | `pathfinding` |\n|---|--:|--:|--:|--:|--:|");
    for &(terrain, make, rules, sides) in CASES {
        for &side in sides {
            let name = format!("{terrain}, {side}²{}", rules.suffix());
            if is_wanted(&name) {
                all.push(print_case(&name, &make(side), rules));
            }
        }
    }

    println!(
        "\n| Family | Mazes | Textbook gave up | Mean | Median | Worst with a route | Worst with none | Most ms lost |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for family in FAMILIES.iter().filter(|family| is_wanted(family.name)) {
        let first = all.len();
        for seed in 0..family.count {
            let (maze, rules) = (family.make)(&mut Rng::with_seed(seed));
            let trial = Trial::run(&maze, rules);
            let comparison = Comparison::new(&trial);
            if lists_each {
                let times = format!("{} ms against {}", shown(trial.ms), comparison.textbook.shown());
                eprintln!(
                    "{} {seed}, {}²{}: {} moves, {times}",
                    family.name,
                    maze.side,
                    rules.suffix(),
                    trial.moves
                );
            }
            all.push(comparison);
        }
        print_ratios(family.name, &all[first..]);
    }
    let (break_wall, keys): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|each| matches!(each.rules, Rules::Breaks(_)));
    print_ratios("**keys, both tables**", &keys);
    print_ratios("**break-wall, both tables**", &break_wall);

    level_table::report(is_wanted);
    questions::report(is_wanted);
    cliffs::report(is_wanted);
    engines::report(is_wanted);

    if is_wanted("reading") {
        reading::report();
    }
    if is_wanted("pictures") {
        pictures::report();
    }
}
