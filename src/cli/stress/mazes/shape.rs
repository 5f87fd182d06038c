//! The shapes of each problem, and how a maze is made harder.

use fastrand::Rng;

use super::{keys, walls};
use crate::cli::stress::case::{Case, Problem};

/// Draws a maze of that many rows and columns.
pub type Shape = fn(Problem, usize, usize, &mut Rng) -> Case;

/// The first is a maze at random, and the last is the most work for a search.
pub fn shapes(problem: Problem) -> [Shape; 3] {
    match problem {
        Problem::Keys => [keys::scattered, keys::chained, keys::field],
        _ => [walls::scattered, walls::winding, walls::barred],
    }
}

/// Draws a valid case. The shape may lie along the columns instead of the rows.
pub fn draw(shape: Shape, problem: Problem, [rows, cols]: [usize; 2], rng: &mut Rng) -> Case {
    let case = if rng.bool() {
        shape(problem, rows, cols, rng)
    } else {
        shape(problem, cols, rows, rng).transposed()
    };
    case.made_valid().expect("each shape has a start and an exit")
}

/// Lengthens the shortest route by hill climbing: it keeps each random change that does not shorten the route. A maze
/// at random seldom needs its keys or its breaks, but one with a long route for its size needs them in a strict order.
///
/// A last change is sometimes kept whatever it does, so that a shortcut opens or the route just fails.
pub fn harden(mut case: Case, steps: usize, rng: &mut Rng) -> Case {
    let mut distance = case.answer();
    for _ in 0..steps {
        let Some(changed) = mutated(&case, rng) else { continue };
        let changed_distance = changed.answer();
        if changed_distance >= distance {
            (case, distance) = (changed, changed_distance);
        }
    }
    mutated(&case, rng).filter(|_| rng.bool()).unwrap_or(case)
}

fn mutated(case: &Case, rng: &mut Rng) -> Option<Case> {
    let mut case = case.clone();
    match case.problem {
        Problem::Keys => keys::mutate(&mut case, rng),
        _ => walls::mutate(&mut case, rng),
    }
    case.made_valid()
}
