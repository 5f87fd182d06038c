//! The tuned audit. It asks each question of the graph of regions, and all but one are reachability queries.

use std::collections::BTreeMap;
use std::iter;

use super::findings::Findings;
use super::{dead_end, losing_play};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Item, ItemSet, Maze, Move};
use crate::solve::collections::Bits;
use crate::solve::explain;
use crate::solve::items::plays::{Game, Objective, Query};
use crate::solve::movement::{Graph, MoveTable};
use crate::solve::supplies::Supplies;

/// Answers all the questions. `route` finishes the level. It declines if the movement graph would be too large.
pub fn examine(maze: &Maze, route: &[Move], budget: &Budget) -> Result<Option<Findings>, Stop> {
    let grid = maze.grid();
    let supplies = Supplies::new(maze);
    let table = MoveTable::new(maze, |tile| supplies.may_open(tile), budget)?;
    let with_doors: ItemSet = grid.items().filter(|&item| supplies.of(item).demand() > 0).collect();
    let Some(graph) = Graph::without_costs(&table) else { return Ok(None) };
    let game = Game::new(graph, with_doors & supplies.obtainable, budget)?;

    let mut exploring = Query::new(&game, Objective::Enter, game.start());
    exploring.run(&game)?;
    let entered = game.cells(&exploring.entered(&game))?;
    let optional_pickups = optional_pickups(&game, &supplies, route, &entered)?;
    let optional_items = optional_items(&game, &supplies, route)?;
    let plan = dead_end::find(&game)?;
    let losing_play = plan.map(|plan| losing_play::from_plan(&game, plan)).transpose()?;
    Ok(Some(Findings {
        losing_play,
        unreachable: explain::unreachable(maze, &entered),
        optional_pickups,
        optional_items,
    }))
}

fn optional_pickups(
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

    let mut optional = Vec::new();
    for index in grid.find(|tile| !tile.gives.is_empty()).filter(|&index| entered.contains(index)) {
        let is_optional = match in_doubt.get(&index) {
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

fn optional_items(game: &Game, supplies: &Supplies, route: &[Move]) -> Result<Vec<Item>, Stop> {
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
