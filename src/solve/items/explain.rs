//! Finds what keeps a level from being finished: walls, one item that runs short, or several together.

use super::regions::Regions;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Item, Maze};
use crate::solve::solution::Cause;
use crate::solve::supplies::Supplies;
use crate::solve::terrain::MoveTable;

/// Finds the cause. `entered` holds the cells that some play enters, if they are known.
pub fn find_cause(
    maze: &Maze,
    supplies: &Supplies,
    entered: Option<&CellSet>,
    budget: &Budget,
) -> Result<Cause, Stop> {
    let grid = maze.grid();
    let doored: Vec<Item> =
        grid.items().filter(|&item| supplies.of(item).inventory < supplies.of(item).demand()).collect();
    // With no door in the way, what was not entered is cut off, and no second look is needed.
    if doored.is_empty()
        && let Some(entered) = entered
    {
        let missed = first_missed(maze, |index| !entered.contains(index));
        return Ok(missed.map_or(Cause::NoSinglePlay, |target| Cause::CutOff { target }));
    }
    let regions =
        Regions::new(&MoveTable::new(maze, |_| true, budget)?, doored.iter().copied().collect(), budget)?;
    if let Some(target) = first_missed(maze, |index| regions.of_cell(index).is_none()) {
        return Ok(Cause::CutOff { target });
    }
    for item in doored {
        let supply = supplies.of(item);
        let pickups = grid
            .find(|tile| tile.gives.contains(item))
            .filter(|&index| entered.is_none_or(|entered| entered.contains(index)));
        let available = supply.inventory + pickups.count() as u64;
        budget.spend(grid.cell_count() / 64)?;
        if available >= supply.demand() {
            continue;
        }
        let doors = regions.doors_before(item, &budget.scope())?;
        let wanted_at = |index| regions.of_cell(index).map_or(u64::MAX, |region| doors[region].into());
        if let Some(target) = first_missed(maze, |index| wanted_at(index) > available) {
            let wanted = match target {
                Some(target) => wanted_at(grid.index(target)),
                None => maze.exits().map(wanted_at).fold(u64::MAX, u64::min),
            };
            return Ok(Cause::Shortage { target, item, is_spent: supply.spent > 0, wanted, available });
        }
    }
    let missed = entered.and_then(|entered| first_missed(maze, |index| !entered.contains(index)));
    Ok(missed.map_or(Cause::NoSinglePlay, |target| Cause::Doors { target }))
}

/// Returns `Some(None)` if every exit `is_missed`, or else the first target that is.
pub fn first_missed(maze: &Maze, is_missed: impl Fn(usize) -> bool) -> Option<Option<Cell>> {
    if maze.has_exit() && maze.exits().all(&is_missed) {
        return Some(None);
    }
    maze.targets().find(|&target| is_missed(target)).map(|target| Some(maze.grid().cell(target)))
}
