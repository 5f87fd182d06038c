//! The tuned audit. It asks each question of the graph of regions, and all but one are reachability queries.

use super::findings::Findings;
use super::{dead_end, losing_play, optional};
use crate::budget::{Budget, Stop};
use crate::maze::{ItemSet, Maze, Move};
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
    let optional_pickups = optional::pickups(&game, &supplies, route, &entered)?;
    let optional_items = optional::items(&game, &supplies, route)?;
    let plan = dead_end::find(&game)?;
    let losing_play = plan.map(|plan| losing_play::from_plan(&game, plan)).transpose()?;
    Ok(Some(Findings {
        losing_play,
        unreachable: explain::unreachable(maze, &entered),
        optional_pickups,
        optional_items,
    }))
}
