//! Makes a failing case smaller and plainer, for as long as the program still fails on it.

use std::hash::BuildHasher;
use std::io;
use std::iter;
use std::ops::Range;

use fastrand::Rng;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::case::{Case, KEYS, Problem};
use super::program::Failure;
use super::tester::Tester;
use crate::maze::Cell;
use crate::solve::Detail;

/// Of the pieces of one length, at most this many are cut from a side.
const MAX_CUTS: usize = 12;
/// Of the blocks of one length, at most this many are cleared.
const MAX_BLOCKS: usize = 150;
const SEAMS: usize = 60;

type Candidates<'a> = Box<dyn Iterator<Item = Case> + 'a>;

/// The ways to simplify a case, those that gain most first. Each candidate is simpler than its case, so shrinking ends.
const PASSES: [fn(&Case) -> Candidates; 5] =
    [without_lines, as_one_row, without_seams, with_more_floor, with_earlier_keys];

/// Replaces `failure` with ever simpler ones, so that it is of use even if the future is dropped.
///
/// # Errors
///
/// If the program cannot be run.
pub async fn shrink(failure: &mut Failure, tester: &Tester) -> io::Result<()> {
    // Hashes stand for the cases, which may be large. At worst a collision skips a candidate.
    let mut tried = FxHashSet::default();
    loop {
        let before = failure.case.clone();
        for pass in PASSES {
            while let Some(simpler) =
                first_simpler(pass(&failure.case), &failure.case, &mut tried, tester).await?
            {
                *failure = simpler;
            }
        }
        if failure.case == before {
            return Ok(());
        }
    }
}

/// Returns the first new candidate on which the program fails.
async fn first_simpler(
    candidates: Candidates<'_>,
    case: &Case,
    tried: &mut FxHashSet<u64>,
    tester: &Tester,
) -> io::Result<Option<Failure>> {
    // The tester reads ahead by the number of cores. Only what comes before the failure may count as tried, or the result
    // would depend on that number.
    let mut drawn = Vec::new();
    let is_new = |candidate: &Case| {
        let hash = FxBuildHasher.hash_one(candidate);
        let is_new = candidate != case && !tried.contains(&hash) && !drawn.contains(&hash);
        drawn.extend(is_new.then_some(hash));
        is_new
    };
    let (passed, failure) =
        tester.first_failure(candidates.filter_map(Case::made_valid).filter(is_new)).await?;
    tried.extend(&drawn[..passed]);
    Ok(failure)
}

/// Cuts out runs of rows or of columns, the longest first.
fn without_lines(case: &Case) -> Candidates<'_> {
    let cuts = halves(case.rows().max(case.cols)).flat_map(move |len| {
        let rows = pieces(case.rows(), len, MAX_CUTS).map(move |cut| without_rows(case, |_| cut.clone()));
        let cols = pieces(case.cols, len, MAX_CUTS).map(move |cut| without_cols(case, |_| cut.clone()));
        rows.chain(cols).flatten()
    });
    Box::new(with_fewer_breaks(case).into_iter().chain(cuts.flat_map(also_with_fewer_breaks)))
}

/// Keeps only the cells of the right route, in one row. Where the route doubles back, the row grows to its other side.
fn as_one_row(case: &Case) -> Candidates<'_> {
    let solution = case.solution(Detail::Path);
    let Some(moves) = solution.moves().filter(|moves| moves.len() < case.problem.max_side()) else {
        return Box::new(iter::empty());
    };
    let mut row: Vec<Cell> = Vec::new();
    let mut place = 0;
    for cell in solution.maze.cells_along(moves) {
        place = row.iter().position(|&known| known == cell).unwrap_or_else(|| {
            let new_place = if place + 1 == row.len() { row.len() } else { place };
            row.insert(new_place, cell);
            new_place
        });
    }
    let cells: Vec<u8> = row.iter().map(|cell| case.at(cell.row, cell.col)).collect();
    let is_smaller = cells.len() < case.cells.len();
    Box::new(is_smaller.then_some(Case { cols: cells.len(), cells, ..*case }).into_iter())
}

/// Cuts out a *seam*: one cell of each row or column, along a line that wanders. That keeps a route that a straight cut
/// would spoil.
fn without_seams(case: &Case) -> Candidates<'_> {
    let mut rng = Rng::with_seed(FxBuildHasher.hash_one(case));
    let cuts = (0..SEAMS).filter_map(move |_| {
        let is_row = rng.bool();
        let (len, across) = if is_row { (case.cols, case.rows()) } else { (case.rows(), case.cols) };
        let first = rng.usize(..across);
        let wander = |&place: &usize| Some(place.saturating_add_signed(rng.isize(-2..=2)).min(across - 1));
        let seam: Vec<usize> = iter::successors(Some(first), wander).take(len).collect();
        let cut = |line: usize| seam[line]..seam[line] + 1;
        if is_row { without_rows(case, cut) } else { without_cols(case, cut) }
    });
    Box::new(cuts.flat_map(also_with_fewer_breaks))
}

/// Turns blocks of cells into floor, the largest first. The start and the exits of a keys maze go only one at a time.
fn with_more_floor(case: &Case) -> Candidates<'_> {
    let blocks = halves(case.cells.len()).flat_map(|len| pieces(case.cells.len(), len, MAX_BLOCKS));
    let cleared = blocks.map(|block| {
        let mut cleared = case.clone();
        let keeps_ends = case.problem == Problem::Keys && block.len() > 1;
        let symbols =
            cleared.cells[block].iter_mut().filter(|symbol| !(keeps_ends && symbol.is_ascii_digit()));
        symbols.for_each(|symbol| *symbol = case.problem.floor());
        cleared
    });
    Box::new(cleared.flat_map(also_with_fewer_breaks))
}

/// Drops a key with its doors, or gives them an earlier letter. An `f` that stays is then a hint.
fn with_earlier_keys(case: &Case) -> Candidates<'_> {
    let replaced = |key: u8, new: u8| {
        let replace = |&symbol: &u8| match symbol {
            _ if symbol == key => new,
            _ if symbol == key.to_ascii_uppercase() => new.to_ascii_uppercase(),
            _ => symbol,
        };
        Case { cells: case.cells.iter().map(replace).collect(), ..*case }
    };
    Box::new(KEYS.into_iter().flat_map(move |key| {
        iter::once(case.problem.floor()).chain(KEYS[0]..key).map(move |new| replaced(key, new))
    }))
}

fn with_fewer_breaks(case: &Case) -> Option<Case> {
    match case.problem {
        Problem::Breaks(breaks @ 2..) => Some(Case { problem: Problem::Breaks(breaks - 1), ..case.clone() }),
        _ => None,
    }
}

/// A wall that the route breaks can go only together with a break.
fn also_with_fewer_breaks(case: Case) -> impl Iterator<Item = Case> {
    with_fewer_breaks(&case).into_iter().chain([case])
}

/// `cut` gives the rows that each column loses, which are as many in each. Returns `None` if none would be left.
fn without_rows(case: &Case, cut: impl Fn(usize) -> Range<usize>) -> Option<Case> {
    let lost = cut(0).len();
    let symbol = |row, col| case.at(if row < cut(col).start { row } else { row + lost }, col);
    (lost < case.rows()).then(|| Case::from_fn(case.problem, case.rows() - lost, case.cols, symbol))
}

fn without_cols(case: &Case, cut: impl Fn(usize) -> Range<usize>) -> Option<Case> {
    Some(without_rows(&case.transposed(), cut)?.transposed())
}

/// Half of `len`, a quarter, and so on down to 1.
fn halves(len: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(len.div_ceil(2)), |&len| (len > 1).then(|| len.div_ceil(2)))
}

/// Cuts `0..total` into pieces of `len`, and returns at most `limit` of them, evenly spread.
fn pieces(total: usize, len: usize, limit: usize) -> impl Iterator<Item = Range<usize>> {
    let stride = len * total.div_ceil(len).div_ceil(limit);
    (0..total).step_by(stride).map(move |start| start..total.min(start + len))
}
