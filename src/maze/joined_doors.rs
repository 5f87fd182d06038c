//! Finds the doors of several cells: joined cells of one kind that touch side by side.

use super::kinds::Kinds;
use crate::budget::{Budget, Stop};

/// Returns, for each cell, how many places before it in reading order its door begins. That is 0 for all but the
/// `joined` cells, which come in reading order.
pub fn offsets_to_first_cells(
    kinds: &Kinds,
    cols: usize,
    joined: impl Iterator<Item = usize>,
    budget: &Budget,
) -> Result<Vec<u32>, Stop> {
    let mut offsets = budget.vec(0, kinds.len())?;
    let stack_budget = budget.scope();
    let mut stack = Vec::new();
    for first in joined {
        if offsets[first] == 0 {
            stack_budget.push(&mut stack, first as u32)?;
        }
        while let Some(index) = stack.pop() {
            budget.spend(2)?;
            let index = index as usize;
            let neighbours = [
                index.checked_sub(cols),
                Some(index + cols).filter(|&below| below < kinds.len()),
                index.checked_sub(1).filter(|_| !index.is_multiple_of(cols)),
                Some(index + 1).filter(|right| !right.is_multiple_of(cols)),
            ];
            for next in neighbours.into_iter().flatten() {
                if next > first && offsets[next] == 0 && kinds.at(next) == kinds.at(first) {
                    offsets[next] = (next - first) as u32;
                    stack_budget.push(&mut stack, next as u32)?;
                }
            }
        }
    }
    Ok(offsets)
}
