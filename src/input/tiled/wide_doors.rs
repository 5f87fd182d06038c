//! Checks that a joined object of several cells is exactly one door of the grid.
//!
//! A grid knows no objects. Its doors are the joined cells of one symbol that touch side by side.

use super::canvas::Canvas;
use super::error::MapError;
use super::placement::Placed;
use crate::budget::Budget;
use crate::input::error::InputError;

/// `canvas` has everything painted. A joined object of one cell joins its neighbours, as a tile does.
///
/// # Errors
///
/// If the object's cells fall into parts, or touch another door of the same key.
pub fn check(object: &Placed, canvas: &Canvas, budget: &Budget) -> Result<(), InputError> {
    if !object.piece.effect.is_joined || canvas.indices(object).nth(1).is_none() {
        return Ok(());
    }
    let budget = budget.scope();
    let is_door = |&index: &usize| {
        canvas.stack_at(index).thing.is_some_and(|thing| thing.meaning == object.piece.meaning)
    };
    let mut cells = Vec::new();
    canvas.indices(object).filter(is_door).try_for_each(|index| budget.push(&mut cells, index))?;
    let mut is_reached = budget.vec(false, cells.len())?;
    let mut pending = Vec::from_iter((0..cells.len()).take(1));
    while let Some(place) = pending.pop() {
        budget.spend(16)?;
        if std::mem::replace(&mut is_reached[place], true) {
            continue;
        }
        for next in canvas.neighbours(cells[place]).filter(is_door) {
            let touching = |_| MapError::TouchingDoors([cells[place], next].map(|index| canvas.name(index)));
            budget.push(&mut pending, cells.binary_search(&next).map_err(touching)?)?;
        }
    }
    match is_reached.iter().position(|is_reached| !is_reached) {
        Some(apart) => {
            Err(MapError::DoorInParts([cells[0], cells[apart]].map(|index| canvas.name(index))).into())
        }
        None => Ok(()),
    }
}
