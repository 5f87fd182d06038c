//! Finds what keeps a level from being finished: walls, one item that runs short, a gate, ice, or several together.
//!
//! It works on the move table, in which ice is floor and gates are open. What is out of reach there is so whatever
//! features the level has.

use super::regions::Regions;
use super::role::count_of;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Item, ItemSet, Maze, Tile, features, no_cells};
use crate::solve::break_wall::{WallMaze, fewest_walls};
use crate::solve::movement::{Graph, MoveTable, Reversed};
use crate::solve::problem::features_with;
use crate::solve::solution::Cause;
use crate::solve::supplies::Supplies;

/// Finds the cause. `entered` holds the cells that some play enters, if they are known.
pub fn find_cause(
    maze: &Maze,
    supplies: &Supplies,
    entered: Option<&CellSet>,
    budget: &Budget,
) -> Result<Cause, Stop> {
    let grid = maze.grid();
    let doored: ItemSet =
        grid.items().filter(|&item| supplies.of(item).inventory < supplies.of(item).demand()).collect();
    let has_ice_or_gates = maze.features().intersects(features![ICE, SWITCHES]);
    let missed = entered.and_then(|entered| first_missed(maze, |index| !entered.contains(index)));
    // With nothing else in the way, what was not entered is cut off, and no second look is needed.
    if doored.is_empty()
        && !has_ice_or_gates
        && let Some(target) = missed
    {
        return Ok(Cause::CutOff { target });
    }

    if let Some(cause) = count_breaks(maze, doored, &budget.scope())? {
        return Ok(cause);
    }

    let table = MoveTable::new(maze, |_| true, budget)?;
    let regions = Regions::new(&Graph::flat(&table), doored, budget)?;
    if let Some(target) = first_missed(maze, |index| regions.of_node(index).is_none()) {
        return Ok(Cause::CutOff { target });
    }
    for item in doored.iter() {
        if let Some(shortage) = find_shortage(maze, &regions, item, supplies, entered, &budget.scope())? {
            return Ok(shortage);
        }
    }
    match (missed, entered) {
        (Some(target), Some(entered)) if has_ice_or_gates => find_obstacle(&table, target, entered, budget),
        (Some(target), _) => Ok(Cause::Doors { target }),
        // With no target to visit first, a play that could stay on an exit would have finished.
        (None, Some(entered))
            if maze.target_count() == 0
                && let Some(exit) = maze.exits().find(|&exit| entered.contains(exit)) =>
        {
            Ok(Cause::NeverStops { exit: grid.cell(exit) })
        }
        (None, _) => Ok(Cause::NoSinglePlay),
    }
}

/// Finds the cause if the level is a break-wall maze, which would have a region for every cracked wall.
fn count_breaks(maze: &Maze, doored: ItemSet, budget: &Budget) -> Result<Option<Cause>, Stop> {
    let simplify = |tile: &Tile| tile.with_only(doored);
    let is_break_wall =
        doored.len() == 1 && features![WALLS, COSTS, SPENDS].contains(features_with(maze, simplify));
    let Some((item, exit)) = doored.iter().next().zip(maze.only_exit()).filter(|_| is_break_wall) else {
        return Ok(None);
    };
    let wall_maze = WallMaze::of_tiles(maze, simplify, exit, usize::MAX, budget)?;
    let available = maze.inventory(item);
    Ok(Some(match fewest_walls::count(&wall_maze, budget)? {
        Some(walls) => {
            Cause::Shortage { target: None, item, is_spent: true, wanted: walls as u64, available }
        }
        None => Cause::CutOff { target: None },
    }))
}

/// Looks for a target, or the exits, to which every way takes more of one item than can be had.
fn find_shortage(
    maze: &Maze,
    regions: &Regions,
    item: Item,
    supplies: &Supplies,
    entered: Option<&CellSet>,
    budget: &Budget,
) -> Result<Option<Cause>, Stop> {
    let grid = maze.grid();
    let supply = supplies.of(item);
    let pickups = grid
        .find(|tile| tile.gives.contains(item))
        .filter(|&index| entered.is_none_or(|entered| entered.contains(index)));
    let available =
        supply.inventory + pickups.map(|index| grid.count_in(grid.tile_at(index).gives, item)).sum::<u64>();
    budget.spend(grid.cell_count() / 64)?;

    for (is_spent, most_wanted) in [(false, supply.needed), (true, supply.spent)] {
        if available >= most_wanted {
            continue;
        }
        let extend = |so_far: u64, region| match regions.role(region) {
            role if !is_spent => so_far.max(count_of(&role.needs, item)),
            // A way may pass several parts of one joined door, so those count for nothing.
            _ if regions.has_twins(region) => so_far,
            role => so_far + count_of(&role.spends, item),
        };
        let least = regions.least_on_the_way(extend, budget)?;
        let wanted_at = |index| regions.of_node(index).map_or(u64::MAX, |region| least[region]);
        if let Some(target) = first_missed(maze, |index| wanted_at(index) > available) {
            let wanted = match target {
                Some(target) => wanted_at(grid.index(target)),
                None => maze.exits().map(wanted_at).fold(u64::MAX, u64::min),
            };
            return Ok(Some(Cause::Shortage { target, item, is_spent, wanted, available }));
        }
    }
    Ok(None)
}

/// Searches back from what no play enters, for the nearest move out of the `entered` cells that one rule alone forbids.
fn find_obstacle(
    table: &MoveTable,
    target: Option<Cell>,
    entered: &CellSet,
    budget: &Budget,
) -> Result<Cause, Stop> {
    let grid = table.maze.grid();
    let reversed = Reversed::new(table, budget)?;
    let mut is_queued = no_cells(grid.cell_count(), budget)?;
    let mut queue: Vec<u32> = Vec::new();
    let exits = table.maze.exits().filter(|_| target.is_none());
    for end in exits.chain(target.map(|cell| grid.index(cell))) {
        is_queued.insert(end);
        budget.push(&mut queue, end as u32)?;
    }

    let mut cause = None;
    let mut visited = 0;
    while cause.is_none()
        && let Some(&index) = queue.get(visited)
    {
        let (index, tile) = (index as usize, grid.tile_at(index as usize));
        visited += 1;
        budget.spend(4)?;
        reversed.for_each_origin(index, |_, origin| {
            if !entered.contains(origin) {
                return if is_queued.put(origin) { Ok(()) } else { budget.push(&mut queue, origin as u32) };
            }
            match (grid.tile_at(origin).is_ice, tile.is_gate(), tile.is_door()) {
                (true, false, false) => {
                    cause = Some(Cause::SlidesPast { target, turning: grid.cell(origin) })
                }
                (false, true, false) => cause = Some(Cause::ShutGate { target, gate: grid.cell(index) }),
                (false, false, true) => cause = Some(Cause::Doors { target }),
                _ => {}
            }
            Ok(())
        })?;
    }
    Ok(cause.unwrap_or(Cause::NeverEntered { target }))
}

/// Returns `Some(None)` if every exit `is_missed`, or else the first target that is.
fn first_missed(maze: &Maze, is_missed: impl Fn(usize) -> bool) -> Option<Option<Cell>> {
    if maze.has_exit() && maze.exits().all(&is_missed) {
        return Some(None);
    }
    maze.targets().find(|&target| is_missed(target)).map(|target| Some(maze.grid().cell(target)))
}
