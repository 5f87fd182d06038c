//! Which cases are tried, and in what order: many small ones, since those are quick to run and to read, and then a few
//! up to the judge's largest.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::case::{Case, Problem};
use super::mazes::{draw, harden, shapes};

/// Most cases grow to as many cells as a square of this side. Few mistakes of logic need more room.
const SMALL_SIDE: usize = 10;
/// The last tenth grow to this one.
const MEDIUM_SIDE: usize = 40;
/// The most changes that hardening tries, for each cell and in all.
const STEPS_PER_CELL: usize = 6;
const MAX_STEPS: usize = 300;

/// Returns `runs` different cases. A problem with several breaks stands for all that have up to as many.
pub fn cases(problem: Problem, runs: usize, seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = Rng::with_seed(seed);
    let large = large_cases(problem, runs.div_ceil(2), rng.fork());
    let count = runs - large.len();
    let mut seen = FxHashSet::default();
    let small = (0..count).map(move |run| {
        // The smallest sizes run out of new mazes, so a repeat makes room to grow.
        let mut attempts =
            (0..).map(|repeats| small_case(problem, side_for(run, count) + repeats / 3, &mut rng));
        attempts.find(|case| seen.insert(case.clone())).expect("the attempts never end")
    });
    small.chain(large)
}

/// The side of the square for that run of `count`.
fn side_for(run: usize, count: usize) -> usize {
    let small_count = count - count / 10;
    match run.checked_sub(small_count) {
        _ if run == 0 => 1,
        None => 2 + (SMALL_SIDE - 1) * run / small_count,
        Some(later) => SMALL_SIDE + (MEDIUM_SIDE - SMALL_SIDE) * later / (count - small_count),
    }
}

/// Returns a case with no more cells than a square of that side.
fn small_case(problem: Problem, side: usize, rng: &mut Rng) -> Case {
    // With many breaks, few small mazes need a detour. So half of them have at most two.
    let max_breaks = if rng.bool() { problem.breaks() } else { problem.breaks().min(2) };
    let problem = problem.with_breaks(rng.u8(1..=max_breaks.max(1)));
    // A narrow maze may be longer than the square is, since a long route needs few cells there.
    let width = rng.usize(1..=side);
    let max_length = (side * side / width).min(3 * side).min(problem.max_side());
    let mut size = [width, rng.usize(side.div_ceil(2)..=max_length)];
    if problem == Problem::Keys && size == [1, 1] {
        size = [1, 2];
    }
    rng.shuffle(&mut size);
    // Half of the mazes are of the first shape, which has the most variety.
    let shape = shapes(problem)[[0, 0, 1, 2][rng.usize(..4)]];
    let case = draw(shape, problem, size, rng);
    if side > SMALL_SIDE || rng.u8(..3) == 0 {
        return case;
    }
    let steps = rng.usize(..=MAX_STEPS.min(STEPS_PER_CELL * case.cells.len()));
    harden(case, steps, rng)
}

/// Returns each shape in each large size, or only the last `limit` of those.
fn large_cases(problem: Problem, limit: usize, mut rng: Rng) -> impl ExactSizeIterator<Item = Case> {
    let side = problem.max_side();
    let mut sizes = vec![[1, side], [side, 1], [side / 8, side / 4], [side / 3, side / 4]];
    // The largest mazes with keys take only a moment, so there can be more of them.
    sizes.extend(vec![[side, side]; if problem == Problem::Keys { 8 } else { 1 }]);
    let all: Vec<_> = sizes.into_iter().flat_map(|size| shapes(problem).map(|shape| (size, shape))).collect();
    let count = all.len();
    all.into_iter().enumerate().skip(count.saturating_sub(limit)).map(move |(place, (size, shape))| {
        // The largest maze with ten breaks takes Python most of a minute, so there is only one.
        let is_spared = size == [side, side] && place + 1 < count;
        draw(shape, if is_spared { problem.with_breaks(1) } else { problem }, size, &mut rng)
    })
}
