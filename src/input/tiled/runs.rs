//! Questions about the cells of an object. They are *runs*, each within one row, in reading order.

use std::ops::Range;

use super::area::Area;
use super::outline::Place;
use crate::budget::{Budget, Stop};

/// Which cells count as next to each other. The value is how far a neighbour in the next row may lie to one side.
#[derive(Clone, Copy)]
pub enum Touch {
    AtSides = 0,
    AtSidesOrCorners = 1,
}

pub fn contains(runs: &[Area], [row, col]: Place) -> bool {
    !overlapping(runs, row, col..col + 1).is_empty()
}

/// Whether a cell is in one of the runs, or touches one at a side or a corner.
pub fn is_beside(runs: &[Area], [row, col]: Place) -> bool {
    (row - 1..=row + 1).any(|row| !overlapping(runs, row, col - 1..col + 2).is_empty())
}

/// Returns a cell that is not connected to the first, if the runs fall into parts.
pub fn find_apart(runs: &[Area], touch: Touch, budget: &Budget) -> Result<Option<Place>, Stop> {
    let scope = budget.scope();
    let mut is_reached = scope.vec(false, runs.len())?;
    let mut pending = Vec::from_iter((0..runs.len()).take(1));
    while let Some(place) = pending.pop() {
        scope.spend(16)?;
        if std::mem::replace(&mut is_reached[place], true) {
            continue;
        }
        let Area { rows, cols } = &runs[place];
        for (row, reach) in [(rows.start - 1, touch as i64), (rows.start, 1), (rows.end, touch as i64)] {
            for next in overlapping(runs, row, cols.start - reach..cols.end + reach) {
                scope.push(&mut pending, next)?;
            }
        }
    }
    let apart = runs.iter().zip(is_reached).find(|(_, is_reached)| !is_reached);
    Ok(apart.map(|(run, _)| [run.rows.start, run.cols.start]))
}

/// The places of the runs that share a cell with a part of a row.
fn overlapping(runs: &[Area], row: i64, cols: Range<i64>) -> Range<usize> {
    let first = runs.partition_point(|run| (run.rows.start, run.cols.end) <= (row, cols.start));
    first..runs.partition_point(|run| (run.rows.start, run.cols.start) < (row, cols.end))
}
