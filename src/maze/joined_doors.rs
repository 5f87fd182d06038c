//! Finds the doors of several cells: joined cells that touch side by side, and are of one kind or of one door.

use super::kinds::Kinds;
use crate::budget::{Budget, Stop};

/// Returns, for each cell, how many places before it in reading order its door begins. That is 0 for all but the
/// `joined` cells, which come in reading order. `doors` are those of the palette.
pub fn offsets_to_first_cells(
    kinds: &Kinds,
    doors: &[Option<u32>],
    cols: usize,
    joined: impl Iterator<Item = usize>,
    budget: &Budget,
) -> Result<Vec<u32>, Stop> {
    let door_of = |kind: usize| doors.get(kind).copied().flatten();
    let is_one_door = |one: usize, other: usize| {
        one == other || door_of(one).is_some_and(|door| door_of(other) == Some(door))
    };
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
                if next > first && offsets[next] == 0 && is_one_door(kinds.at(next), kinds.at(first)) {
                    offsets[next] = (next - first) as u32;
                    stack_budget.push(&mut stack, next as u32)?;
                }
            }
        }
    }
    Ok(offsets)
}
