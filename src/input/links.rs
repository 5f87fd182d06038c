//! Checks that every jump of a level has a place to arrive.

use std::collections::BTreeMap;

use super::error::InputError;
use super::quote::quoted;
use super::raw_grid::{Meaning, RawGrid};
use super::tile_spec::Names;
use crate::budget::Budget;
use crate::maze::Link;

/// `link_of` gives the link of the described tile at a place in the tileset.
///
/// # Errors
///
/// If a portal has cells in the grid, but not exactly two; or the landing of a warp has not exactly one.
pub fn check_links(
    cells: &RawGrid,
    link_of: impl Fn(u32) -> Option<Link>,
    names: &Names,
    budget: &Budget,
) -> Result<(), InputError> {
    if names.portals.is_empty() && names.landings.is_empty() {
        return Ok(());
    }
    budget.spend(cells.bytes.len() / 4)?;
    // A third cell is already one too many for any link that is counted.
    let mut first_cells: BTreeMap<Link, Vec<usize>> = BTreeMap::new();
    for (index, meaning) in cells.meanings().enumerate() {
        if let Meaning::Described(place) = meaning
            && let Some(link) = link_of(place)
            && let found = first_cells.entry(link).or_default()
            && found.len() < 3
        {
            found.push(index);
        }
    }

    let name_cell = |index| cells.notation.name(cells.cell(index));
    for (&link, found) in &first_cells {
        match link {
            Link::Portal(portal) if found.len() != 2 => {
                return Err(InputError::PortalEnds {
                    name: quoted(&names.portals[portal as usize]),
                    cell: name_cell(found[found.len() - 1]),
                    count: if found.len() == 1 { "its only" } else { "a third" },
                });
            }
            Link::Warp(landing) => {
                let landings = first_cells.get(&Link::Landing(landing)).map_or(0, Vec::len);
                if landings != 1 {
                    return Err(InputError::Landings {
                        name: quoted(&names.landings[landing as usize]),
                        cell: name_cell(found[0]),
                        count: if landings == 0 { "none" } else { "several" },
                    });
                }
            }
            _ => {}
        }
    }
    Ok(())
}
