//! Which cases are tried, and in what order: many small ones, since those are quick to run and to read, and then a few
//! up to the judge's largest.

use std::hash::BuildHasher;
use std::iter;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::case::{Case, Problem};
use super::mazes::{draw, harden, shapes};

/// Unless told how many cases to try, it takes this many, or what there is time for. Programs differ a hundredfold in
/// how long they take to start.
const DEFAULT_RUNS: usize = 10_000;
/// By default no small case begins after the first time, and no medium one after the second. The large ones always run.
const SMALL_TIME: Duration = Duration::from_secs(42);
const MEDIUM_TIME: Duration = Duration::from_secs(47);

/// Small cases have up to as many cells as squares of these sides. Few mistakes of logic need more room.
const SMALL_SIDES: RangeInclusive<usize> = 2..=9;
const MEDIUM_SIDES: RangeInclusive<usize> = 10..=40;
/// The sides grow over this many cases, and then begin again. So a slow program gets every size too.
const SMALL_ROUND: usize = 240;
const MEDIUM_ROUND: usize = 40;

/// The most changes that hardening tries, for each cell and in all.
const STEPS_PER_CELL: usize = 6;
const MAX_STEPS: usize = 300;

/// Returns the cases. A problem with several breaks stands for all that have up to as many.
pub fn cases(problem: Problem, runs: Option<usize>, seed: u64) -> impl Iterator<Item = Case> {
    let began = Instant::now();
    let has_time = move |limit| runs.is_some() || began.elapsed() < limit;
    let runs = runs.unwrap_or(DEFAULT_RUNS);
    let mut rng = Rng::with_seed(seed);
    let large = large_cases(problem, runs.div_ceil(2), rng.fork());
    let medium_count = (runs - large.len()) / 10;
    let small_count = runs - large.len() - medium_count;

    // The very first case is the smallest that there is.
    let small_sides =
        iter::once(1).chain(rounds(SMALL_SIDES, SMALL_ROUND.min(small_count))).take(small_count);
    let medium_sides = rounds(MEDIUM_SIDES, MEDIUM_ROUND.min(medium_count)).take(medium_count);
    let small = new_cases(problem, small_sides.take_while(move |_| has_time(SMALL_TIME)), rng.fork());
    let medium = new_cases(problem, medium_sides.take_while(move |_| has_time(MEDIUM_TIME)), rng.fork());
    small.chain(medium).chain(large)
}

/// Goes through the `sides` in `len` even steps, again and again.
fn rounds(sides: RangeInclusive<usize>, len: usize) -> impl Iterator<Item = usize> {
    let (first, last) = sides.into_inner();
    (0..len).map(move |step| first + (last + 1 - first) * step / len).cycle()
}

/// Returns a case for each side, and none twice.
fn new_cases(
    problem: Problem,
    sides: impl Iterator<Item = usize>,
    mut rng: Rng,
) -> impl Iterator<Item = Case> {
    let mut seen = FxHashSet::default();
    sides.map(move |side| {
        // The smallest sizes run out of new mazes, so a repeat makes room to grow.
        let mut attempts = (side..).map(|side| random_case(problem, side, &mut rng));
        attempts.find(|case| seen.insert(FxBuildHasher.hash_one(case))).expect("the attempts never end")
    })
}

/// Returns a case with no more cells than a square of that side.
fn random_case(problem: Problem, side: usize, rng: &mut Rng) -> Case {
    // With many breaks, few small mazes need a detour. So half of them have at most two.
    let max_breaks = if rng.bool() { problem.breaks() } else { problem.breaks().min(2) };
    let problem = problem.with_breaks(rng.u8(1..=max_breaks.max(1)));
    let side = side.min(problem.max_side());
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
    if side > *SMALL_SIDES.end() || rng.u8(..3) == 0 {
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
