//! Fills a distance map by one search over the move table. `next` is empty unless costs are to the exit.

use crate::budget::{Budget, Stop};
use crate::maze::{Measure, Move, StaticMaze};
use crate::solve::movement::{Graph, MoveTable, Reversed};
use crate::solve::terrain::{Dial, Dijkstra, Next};

/// Runs Dial's algorithm. The maze must have even moves, and no warps.
pub fn by_dial(
    maze: &StaticMaze,
    max_cost: f64,
    costs: &mut [f64],
    next: &mut [Option<Move>],
    budget: &Budget,
) -> Result<(), Stop> {
    let table = MoveTable::new(maze.maze(), |tile| maze.is_passable(tile), budget)?;
    let is_backward = maze.measure() == Measure::ToExit;
    // Backwards, the search adds the cost of the cell that a move leaves. That is paid too early by one move, so each
    // cell's own cost is taken off again.
    let table = if is_backward { Reversed::new(&table, budget)?.table } else { table };
    let prepaid = maze.grid().lookup(|tile| if is_backward { tile.cost } else { 0 });
    let max_distance = max_cost + f64::from(table.max_cost);

    let graph = Graph::flat(&table);
    let mut search = Dial::new(&graph, |_| false, budget)?;
    search.restart(maze.sources().map(|source| (source, prepaid.at(source))))?;
    search.run(|index, distance, _| {
        // The detour by `i64` is one instruction.
        costs[index] = distance as i64 as f64;
        Ok(if costs[index] > max_distance { Next::End } else { Next::Spread })
    })?;
    for (index, next) in next.iter_mut().enumerate() {
        costs[index] -= f64::from(prepaid.at(index));
        *next = search.entered_by(index).map(Move::opposite);
    }
    budget.spend(costs.len() / 2)
}

pub fn by_dijkstra(
    maze: &StaticMaze,
    max_cost: f64,
    costs: &mut [f64],
    next: &mut [Option<Move>],
    budget: &Budget,
) -> Result<(), Stop> {
    let table = MoveTable::new(maze.maze(), |tile| maze.is_passable(tile), budget)?;
    let graph = Graph::flat(&table);
    let mut dijkstra = Dijkstra::new(&graph, budget)?;
    let reversed = (maze.measure() == Measure::ToExit).then(|| Reversed::new(&table, budget)).transpose()?;
    dijkstra.restart(maze.sources())?;
    while let Some(index) = dijkstra.settle()?
        && dijkstra.radius() <= max_cost
    {
        match &reversed {
            None => dijkstra.spread(index)?,
            Some(reversed) => dijkstra.spread_back(index, reversed)?,
        }
    }
    costs.iter_mut().enumerate().for_each(|(index, cost)| *cost = dijkstra.distance(index));
    next.iter_mut().enumerate().for_each(|(index, next)| *next = Some(dijkstra.entered_by(index).opposite()));
    budget.spend(costs.len() / 2)
}
