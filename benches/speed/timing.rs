//! Times the service's work, without the network, and the plain searches on the same request.

use std::hint::black_box;
use std::time::Instant;

use maze_solver::unstable::{self, Conditions};
use serde_json::{Value, json};

use crate::mazes::{Maze, Rules};
use crate::peers::{Moves, Puzzle};

/// The least time of up to 20 runs, in milliseconds; fewer runs once they have taken a second.
pub fn best_of<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let began = Instant::now();
    let mut best = f64::MAX;
    let mut runs = 0;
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

/// With two or three digits.
pub fn shown(number: f64) -> String {
    match number {
        ..1.0 => format!("{number:.2}"),
        ..10.0 => format!("{number:.1}"),
        _ => format!("{number:.0}"),
    }
}

pub fn post(target: &str, body: &[u8]) -> Vec<u8> {
    unstable::post(target, body, Conditions::default()).unwrap()
}

/// The target and the body that ask for a maze's distance.
pub fn classic_request(maze: &Maze, rules: Rules) -> (String, Vec<u8>) {
    let target = match rules {
        Rules::Breaks(max_breaks) => format!("/solve/break-wall?max_breaks={max_breaks}"),
        Rules::Exit => "/solve/keys?objective=exit".into(),
        Rules::AllKeys => "/solve/keys?objective=all_keys".into(),
    };
    (target, json!({"grid": maze.rows()}).to_string().into_bytes())
}

/// A request that the service has answered.
pub struct Trial {
    target: String,
    body: Vec<u8>,
    pub rules: Rules,
    pub moves: i64,
    pub ms: f64,
}

/// How long a plain search took to answer or to give up.
#[derive(Clone, Copy)]
pub struct PeerTime {
    pub ms: f64,
    pub gave_up: bool,
}

impl PeerTime {
    pub fn shown(self) -> String {
        if self.gave_up { "gave up".into() } else { shown(self.ms) }
    }
}

impl Trial {
    pub fn run(maze: &Maze, rules: Rules) -> Self {
        let (target, body) = classic_request(maze, rules);
        let (ms, answer) = best_of(|| post(&target, &body));
        let moves = serde_json::from_slice::<Value>(&answer).unwrap()["moves"].as_i64().unwrap();
        Self { target, body, rules, moves, ms }
    }

    pub fn ms_with_path(&self) -> f64 {
        let target = format!("{}&include_path", self.target);
        best_of(|| post(&target, &self.body)).0
    }

    /// Times a plain search from the same JSON, and checks that it agrees.
    pub fn peer(&self, search: fn(&Puzzle) -> Moves) -> PeerTime {
        let (ms, moves) = best_of(|| search(&Puzzle::read(&self.body, self.rules)));
        assert!(moves.is_none_or(|moves| moves == self.moves), "{moves:?} against our {}", self.moves);
        PeerTime { ms, gave_up: moves.is_none() }
    }
}
