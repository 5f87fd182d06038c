//! Checks that no joined door has been split by the variants that a reader made of its tile.
//!
//! A door is the cells of one symbol. Its variants are other symbols, so each would be paid for by itself.

use super::error::InputError;
use super::legend::Legend;
use super::raw_grid::{Meaning, RawGrid};
use crate::budget::Budget;

/// # Errors
///
/// If two cells of one joined entry of the legend touch side by side, and are different tiles.
pub fn check(cells: &RawGrid, legend: &Legend, budget: &Budget) -> Result<(), InputError> {
    if !cells.variants.iter().any(|variant| variant.tile.is_joined) {
        return Ok(());
    }
    // A variant of a joined door counts as that door, and any other meaning as itself.
    let door_of = |meaning| match meaning {
        Meaning::Described(place)
            if let Some(place) = (place as usize).checked_sub(legend.described_count())
                && cells.variants[place].tile.is_joined =>
        {
            cells.variants[place].original
        }
        _ => meaning,
    };
    for step in [1, cells.cols] {
        budget.spend(cells.bytes.len() / 2)?;
        for (index, (one, other)) in cells.meanings().zip(cells.meanings().skip(step)).enumerate() {
            if one != other && door_of(one) == door_of(other) {
                let pair = [index, index + step].map(|index| cells.cell(index));
                // The end of a row does not touch the start of the next.
                if pair[0].manhattan(pair[1]) == 1 {
                    return Err(InputError::UnevenDoor(pair.map(|cell| cells.notation.name(cell))));
                }
            }
        }
    }
    Ok(())
}
