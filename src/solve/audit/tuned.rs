//! The tuned audit. It asks each question of the graph of regions, and all but one are reachability queries.

use super::findings::Findings;
use super::{dead_end, losing_play};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Item, ItemSet, Maze, Move, no_cells};
use crate::solve::explain;
use crate::solve::items::plays::{Game, Objective, Query};
use crate::solve::supplies::Supplies;
use crate::solve::terrain::MoveTable;

/// Answers all the questions. `route` finishes the level.
pub fn examine(maze: &Maze, route: &[Move], budget: &Budget) -> Result<Findings, Stop> {
    let grid = maze.grid();
    let supplies = Supplies::new(maze);
    let table = MoveTable::new(maze, |tile| supplies.may_open(tile), budget)?;
    let with_doors: ItemSet = grid.items().filter(|&item| supplies.of(item).demand() > 0).collect();
    let game = Game::new(&table, with_doors & supplies.obtainable, budget)?;

    let mut exploring = Query::new(&game, Objective::Enter, game.start());
    exploring.run(&game)?;
    let entered = game.cells(&exploring.entered(&game))?;
    let optional_pickups = optional_pickups(&game, &supplies, route, &entered)?;
    let optional_items = optional_items(&game, &supplies, route)?;
    let plan = dead_end::find(&game)?;
    let losing_play = plan.map(|plan| losing_play::from_plan(&table, &game, plan)).transpose()?;
    Ok(Findings {
        losing_play,
        unreachable: explain::unreachable(maze, &entered),
        optional_pickups,
        optional_items,
    })
}

fn optional_pickups(
    game: &Game,
    supplies: &Supplies,
    route: &[Move],
    entered: &CellSet,
) -> Result<Vec<Cell>, Stop> {
    let grid = game.maze.grid();
    let mut on_route = no_cells(grid.cell_count(), &game.budget)?;
    game.maze.cells_along(route).for_each(|cell| on_route.insert(grid.index(cell)));

    let mut optional = Vec::new();
    for index in grid.find(|tile| !tile.gives.is_empty()).filter(|&index| entered.contains(index)) {
        let is_scarce = grid.tile_at(index).gives.single().is_some_and(|item| supplies.scarce.contains(item));
        // What the known route does without needs no search.
        let may_be_needed = is_scarce && on_route.contains(index);
        let is_optional = match game.regions.of_cell(index).filter(|_| may_be_needed) {
            Some(region) => {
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
