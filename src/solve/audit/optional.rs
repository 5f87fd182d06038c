//! Finds the pickups and the items without which the level can still be finished.

use std::collections::BTreeMap;
use std::iter;

use crate::budget::Stop;
use crate::maze::{Cell, CellSet, Item, ItemSet, Move};
use crate::solve::collections::Bits;
use crate::solve::items::plays::{Game, Objective, Query, Stock};
use crate::solve::items::role::count_of;
use crate::solve::supplies::Supplies;

/// Returns those of the `entered` pickups of which any one could give nothing. `route` finishes the level.
pub fn pickups(
    game: &Game,
    supplies: &Supplies,
    route: &[Move],
    entered: &CellSet,
) -> Result<Vec<Cell>, Stop> {
    let grid = game.maze.grid();
    // What the known route does without needs no search, and neither does what the inventory has enough of.
    let gives_scarce =
        |&region: &usize| game.regions.role(region).gives.iter().any(|gift| supplies.scarce.contains(gift.0));
    let nodes = iter::once(game.graph.start).chain(game.graph.nodes_along(route));
    let on_route = Bits::of(game.region_count(), nodes.filter_map(|node| game.regions.of_node(node)));
    let cell_of = |region: usize| game.graph.cell(game.regions.all[region].node as usize);
    let in_doubt: BTreeMap<usize, usize> =
        on_route.iter().filter(gives_scarce).map(|region| (cell_of(region), region)).collect();
    game.budget.charge(in_doubt.len() * 4 * size_of::<usize>())?;

    let mut required = Bits::empty(game.region_count());
    if !in_doubt.is_empty() {
        game.stocks.iter().try_for_each(|stock| add_required_by_count(game, stock, &mut required))?;
    }

    let mut optional = Vec::new();
    for index in grid.find(|tile| !tile.gives.is_empty()).filter(|&index| entered.contains(index)) {
        let is_optional = match in_doubt.get(&index) {
            Some(&region) if required.contains(region) => false,
            Some(&region) => {
                Query::new(game, Objective::Finish, game.start_without_pickup(region)).run(game)?
            }
            None => true,
        };
        if is_optional {
            game.budget.push(&mut optional, grid.cell(index))?;
        }
        game.budget.spend(2)?;
    }
    Ok(optional)
}

/// Adds the pickups of one item without which the doors to an exit plainly cannot be paid for. That saves a search for
/// each.
///
/// The *depth* of a region is the least that any way to it spends. To spend `n` in all, a player must have had `n` from
/// the inventory and from pickups of less depth than that. What those give beyond `n` is spare.
///
/// ```text
///        S k D k k D D E
/// depth  0 0 1 1 1 2 3 3      To spend 1, and to spend 3, there is none to spare. So all three keys are required.
/// ```
fn add_required_by_count(game: &Game, stock: &Stock, required: &mut Bits) -> Result<(), Stop> {
    let (regions, budget) = (&game.regions, game.budget.scope());
    if stock.prices.total == 0 {
        return Ok(());
    }
    // A way may pass several twins of one door, so those count for nothing.
    let price = |region| {
        if regions.has_twins(region) { 0 } else { count_of(&regions.role(region).spends, stock.item) }
    };
    let depths = regions.least_on_the_way(|so_far, region| so_far + price(region), &budget)?;
    let exit_depth = game.exits.iter().map(|exit| depths[exit]).min().unwrap_or(0);

    let mut pickups = Vec::new();
    for pickup in stock.pickups.iter().filter(|&pickup| regions.is_first_twin(pickup)) {
        let depth = regions.with_twins(pickup).map(|twin| depths[twin]).fold(u64::MAX, u64::min);
        if depth < exit_depth {
            budget.push(&mut pickups, (depth, pickup))?;
        }
    }
    pickups.sort_unstable();
    let gift = |pickup| count_of(&regions.role(pickup).gives, stock.item);
    let mut supply =
        game.maze.inventory(stock.item) + pickups.iter().map(|&(_, pickup)| gift(pickup)).sum::<u64>();
    // From the deepest pickups back. The least is spare just before the next ones, or at the exit.
    let mut next_depth = exit_depth;
    let mut least_spare = u64::MAX;
    for equally_deep in pickups.chunk_by(|one, other| one.0 == other.0).rev() {
        least_spare = least_spare.min(supply.saturating_sub(next_depth));
        for &(depth, pickup) in equally_deep {
            if gift(pickup) > least_spare {
                regions.with_twins(pickup).for_each(|twin| _ = required.insert(twin));
            }
            supply -= gift(pickup);
            next_depth = depth;
        }
    }
    Ok(())
}

/// Returns the items of which any one could be gone. `route` finishes the level.
pub fn items(game: &Game, supplies: &Supplies, route: &[Move]) -> Result<Vec<Item>, Stop> {
    let grid = game.maze.grid();
    let doors = game.maze.cells_along(route).flat_map(|cell| grid.tile(cell).door_items().iter());
    let used_by_route: ItemSet = doors.collect();
    let mut optional = Vec::new();
    for item in grid.items().filter(|&item| supplies.obtainable.contains(item)) {
        if !used_by_route.contains(item)
            || Query::new(game, Objective::Finish, game.start_without_item(item)).run(game)?
        {
            optional.push(item);
        }
    }
    Ok(optional)
}
