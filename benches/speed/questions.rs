//! The tables of audits, and of checks and distance maps.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::levels::Level;
use crate::mazes::Maze;
use crate::timing::{best_of, post, shown};

const SEEDS: u64 = 20;

/// A name, and the level.
type Case = (&'static str, fn(&mut Rng) -> Level);

const AUDITS: &[Case] = &[
    ("3 keys, 1 ledge", |rng| Level::dungeon(6, 3, rng).with_ledges(1, rng)),
    ("8 keys, 2 ledges", |rng| Level::dungeon(10, 8, rng).with_ledges(2, rng)),
    ("14 keys, 4 ledges", |rng| Level::dungeon(16, 14, rng).with_ledges(4, rng)),
    ("14 keys, 4 ledges", |rng| Level::dungeon(51, 14, rng).with_ledges(4, rng)),
    ("14 keys, no ledges", |rng| Level::dungeon(16, 14, rng)),
    ("14 keys, 4 gates, ice", |rng| Level::dungeon(16, 14, rng).with_gates_and_ice(4, rng)),
    ("24 keys, no ledges", |rng| Level::dungeon(16, 24, rng)),
    ("8 closets with two doors each", |_| Level::closets(8, 2)),
];

pub fn report(is_wanted: impl Fn(&str) -> bool) {
    println!(
        "\n| Level | Side | Can trap | Solve, median | Audit, median | Audit, worst |\n|---|--:|--:|--:|--:|--:|"
    );
    for &(name, make) in AUDITS.iter().filter(|case| is_wanted(&format!("questions: audit {}", case.0))) {
        let mut levels: Vec<Level> = (0..SEEDS).map(|seed| make(&mut Rng::with_seed(seed))).collect();
        levels.dedup_by(|one, other| one.cells == other.cells);
        let (solving, _) = times("/solve/level", &levels);
        let (auditing, answers) = times("/audit/level", &levels);
        let traps = answers.iter().filter(|answer| answer["can_get_stuck"] == true).count();
        let [solve, audit, worst] =
            [solving[levels.len() / 2], auditing[levels.len() / 2], auditing[levels.len() - 1]].map(shown);
        println!(
            "| {name} | {} | {traps} of {} | {solve} | {audit} | {worst} |",
            levels[0].side,
            levels.len()
        );
    }
    if is_wanted("questions: checks and maps") {
        report_checks_and_maps();
    }
}

/// Sorted, with the answers.
fn times(target: &str, levels: &[Level]) -> (Vec<f64>, Vec<Value>) {
    let (mut times, answers): (Vec<f64>, Vec<Value>) =
        levels.iter().map(|level| time(target, &level.request())).unzip();
    times.sort_by(f64::total_cmp);
    (times, answers)
}

fn time(target: &str, request: &Value) -> (f64, Value) {
    let body = request.to_string().into_bytes();
    let (ms, answer) = best_of(|| post(target, &body));
    (ms, serde_json::from_slice(&answer).unwrap())
}

fn report_checks_and_maps() {
    println!(
        "\n| 1000×1000 | Solve | Check, optimal | Check, with a detour | Map from the start | Map to the exit |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, level) in [
        ("costs 1 to 9", Level::terrain(1000, 1)),
        ("patches of cost", Level::terrain(1000, 20)),
        ("patches, diagonals at √2", Level::terrain(1000, 20).with_diagonals(std::f64::consts::SQRT_2)),
        ("plain corridors", Level::across(Maze::corridors(1001))),
    ] {
        let mut request = level.request();
        let (solve, answer) = time("/solve/level", &request);
        request.as_object_mut().unwrap().remove("include_path");
        let [from_start, to_exit] = ["from_start", "to_exit"]
            .map(|way| time(&format!("/distances/level?direction={way}"), &request).0);

        // The best route from the far end, turned round, is as good as ours but seldom the same.
        let mut backward = level.request();
        (backward["start"], backward["goal"]) = (json!([level.side - 1, level.side - 1]), json!([0, 0]));
        let mut path = time("/solve/level", &backward).1["path"].as_array().unwrap().clone();
        path.reverse();
        let middle = path.len() / 2;
        path.splice(middle..middle, path[middle..middle + 2].to_vec());
        let [optimal, astray] = [answer["path"].clone(), json!(path)].map(|path| {
            request["path"] = path;
            time("/check/level", &request)
        });
        assert!(optimal.1["optimal"] == true && astray.1["first_detour"].is_object());
        println!("| {name} | {} |", [solve, optimal.0, astray.0, from_start, to_exit].map(shown).join(" | "));
    }
}
