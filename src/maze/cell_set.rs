//! A set of a grid's cells.

use fixedbitset::FixedBitSet;

use crate::budget::{Budget, Stop};

/// One bit for each index of a grid.
pub type CellSet = FixedBitSet;

/// Returns an empty set with room for that many cells.
pub fn no_cells(cell_count: usize, budget: &Budget) -> Result<CellSet, Stop> {
    budget.charge(cell_count / 8)?;
    Ok(CellSet::with_capacity(cell_count))
}

/// Returns the indices below `cell_count` that pass the test.
pub fn cells_matching(
    cell_count: usize,
    test: impl Fn(usize) -> bool,
    budget: &Budget,
) -> Result<CellSet, Stop> {
    const BLOCK: usize = usize::BITS as usize;
    budget.charge(cell_count / 8)?;
    budget.spend(cell_count / 8)?;
    // A whole block is put together first, which needs no branch for each cell.
    let block = |first: usize| {
        let indices = first..cell_count.min(first + BLOCK);
        indices.fold(0, |bits, index| bits | usize::from(test(index)) << (index - first))
    };
    Ok(CellSet::with_capacity_and_blocks(cell_count, (0..cell_count).step_by(BLOCK).map(block)))
}
