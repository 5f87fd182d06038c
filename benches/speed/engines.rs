//! The table of what each engine gains: the same requests are timed with it, and with it switched off.

use std::f64::consts::SQRT_2;

use fastrand::Rng;
use maze_solver::unstable::{self, Conditions};
use serde_json::Value;

use crate::families;
use crate::levels::Level;
use crate::mazes::{Maze, Rules};
use crate::timing::{best_of, classic_request, shown};

/// Without its engine, a request gives up after this much work, which is a few seconds.
const MAX_WORK: usize = 300_000_000;

/// A target and a body.
type Request = (String, Vec<u8>);
/// An engine, mazes that suit it, how many seeds, and the request.
type Case = (&'static str, &'static str, u64, fn(&mut Rng) -> Request);

const CASES: &[Case] = &[
    ("nearby", "a near exit, up to 4000²", 4, |rng| classic(families::near_exit(rng))),
    ("straight", "45% walls, k = 1000", 1, |_| classic((Maze::noise(1000, 0.45), Rules::Breaks(1000)))),
    ("straight", "45% walls, a tenth of them solid, 1000 bombs", 1, |rng| {
        cracked(Maze::noise(1000, 0.45), 0.9, 1000, rng)
    }),
    ("diagonal_sweep", "45% walls, k = 100", 1, |_| classic((Maze::noise(1000, 0.45), Rules::Breaks(100)))),
    ("diagonal_sweep", "35% walls, a tenth of them solid, 10 bombs", 1, |rng| {
        cracked(Maze::noise(1000, 0.35), 0.9, 10, rng)
    }),
    ("diagonal_sweep", "solid corridors, 10 bombs, which do not suit it", 1, |rng| {
        cracked(Maze::corridors(1001), 0.05, 10, rng)
    }),
    ("word_sweep", "35% walls, k = 1", 1, |_| classic((Maze::noise(1000, 0.35), Rules::Breaks(1)))),
    ("word_sweep", "35% walls, a tenth of them solid, 3 bombs", 1, |rng| {
        cracked(Maze::noise(1000, 0.35), 0.9, 3, rng)
    }),
    ("breadth_first", "corridors, k = 1", 1, |_| classic((Maze::corridors(1001), Rules::Breaks(1)))),
    ("a_star", "20% walls, diagonals at 1", 1, |_| {
        level(Level::across(Maze::noise(1000, 0.2)).with_diagonals(1.0))
    }),
    ("a_star", "corridors, diagonals at 1, which do not suit it", 1, |_| {
        level(Level::across(Maze::corridors(1001)).with_diagonals(1.0))
    }),
    ("dial", "costs 1 to 9", 1, |_| level(Level::terrain(1000, 1))),
    ("dial", "corridors between thin walls", 1, |_| level(Level::thin_corridors(1000))),
    ("dial", "10% walls, the rest nearly all ice", 1, |rng| {
        level(Level::across(Maze::noise(1000, 0.1)).with_ice(0.9, rng))
    }),
    ("dial", "20% walls, turns at 5", 1, |_| level(Level::across(Maze::noise(1000, 0.2)).with_turns(5.0))),
    ("dial", "corridors with turns, which do not suit it", 1, |_| {
        level(Level::across(Maze::corridors(1001)).with_turns(5.0))
    }),
    ("dijkstra", "patches, diagonals at √2, an exit at the centre", 1, |_| {
        let mut patches = Level::terrain(1000, 20).with_diagonals(SQRT_2);
        patches.cells[500 * 1000 + 500] = b'E';
        level(patches)
    }),
    ("bombs", "5 bombs and diagonals, 500²", 1, |_| {
        level(Level::across(Maze::noise(500, 0.5)).with_bombs(5).with_diagonals(SQRT_2))
    }),
    ("cell_search", "locked rooms", 20, |rng| classic(families::locked_rooms(rng))),
    ("chain_table", "vaults", 6, |rng| classic(families::vault(rng))),
    ("key_search", "14 keys, all", 1, |_| {
        classic((Maze::noise(50, 0.1).with_keys(14, 1, 0), Rules::AllKeys))
    }),
    ("key_search", "25 chained closets in a hall, 500²", 1, |rng| classic(families::closets(rng))),
    ("reference", "2,000 keys and doors, a near exit", 5, |rng| level(Level::crowded(rng))),
    ("plays", "dungeons with a key missing", 5, |rng| level(Level::dungeon(16, 14, rng).without(b'b'))),
    ("point_search", "dungeons, 3 keys", 5, |rng| level(Level::dungeon(6, 3, rng))),
    ("point_search", "dungeons, 8 keys, gates and ice", 5, |rng| {
        level(Level::dungeon(10, 8, rng).with_gates_and_ice(4, rng))
    }),
];

fn classic((maze, rules): (Maze, Rules)) -> Request {
    classic_request(&maze, rules)
}

fn level(level: Level) -> Request {
    ("/solve/level".into(), level.request().to_string().into_bytes())
}

fn cracked(maze: Maze, share: f64, bombs: u32, rng: &mut Rng) -> Request {
    level(Level::across(maze).with_cracks(share, bombs, rng))
}

/// The total time of some requests, and the distance of each that was answered.
fn time(requests: &[Request], without: Option<&'static str>) -> (f64, Vec<Option<f64>>) {
    let conditions = Conditions { without, max_work: MAX_WORK, ..Conditions::default() };
    let mut total = 0.0;
    let mut distances = Vec::new();
    for (target, body) in requests {
        let (ms, answer) = best_of(|| unstable::post(target, body, conditions));
        total += ms;
        distances.push(
            answer
                .ok()
                .and_then(|answer| serde_json::from_slice::<Value>(&answer).unwrap()["distance"].as_f64()),
        );
    }
    (total, distances)
}

pub fn report(is_wanted: impl Fn(&str) -> bool) {
    assert!(
        unstable::engine_names().all(|engine| CASES.iter().any(|case| case.0 == engine)),
        "an engine has no row"
    );
    println!("\n| Engine | Mazes | With | Without | Gain |\n|---|---|--:|--:|--:|");
    for &(engine, mazes, seeds, make) in
        CASES.iter().filter(|case| is_wanted(&format!("engines: {}", case.0)))
    {
        let requests: Vec<Request> = (0..seeds).map(|seed| make(&mut Rng::with_seed(seed))).collect();
        let (with, expected) = time(&requests, None);
        let (without, distances) = time(&requests, Some(engine));
        for (distance, expected) in distances.iter().zip(expected) {
            assert!(
                distance.is_none_or(|distance| (distance - expected.unwrap()).abs() < 1e-6),
                "{engine} disagrees"
            );
        }
        let over = if distances.contains(&None) { "over " } else { "" };
        let mean = |total: f64| shown(total / seeds as f64);
        println!(
            "| `{engine}` | {mazes} | {} | {over}{} | {over}{}× |",
            mean(with),
            mean(without),
            shown(without / with)
        );
    }
}
