//! Fills a distance map with the rules as its only knowledge: it lists every legal move, and runs Dijkstra's search.

use std::borrow::Cow;

use crate::budget::{Budget, Stop};
use crate::maze::{Heading, Measure, Move, State, StaticMaze};
use crate::solve::collections::MinHeap;

/// The work of trying every move from one cell.
const CELL_WORK: usize = 20;

/// A move, as the search follows it: from the cell that is nearer to a source, to the other.
#[derive(Clone, Copy)]
struct Edge {
    nearer: u32,
    further: u32,
    direction: Move,
    cost: f64,
}

/// Fills `costs` and `next`. The latter is empty unless costs are to the exit.
pub fn search(
    maze: &StaticMaze,
    max_cost: f64,
    costs: &mut [f64],
    next: &mut [Option<Move>],
    budget: &Budget,
) -> Result<(), Stop> {
    let edges = list_edges(maze, budget)?;
    // It holds the bits of a cost, which sort as the cost does, and a cell.
    let mut open = MinHeap::new();
    for source in maze.sources() {
        costs[source] = 0.0;
        open.push((0, source as u32), budget)?;
    }
    while let Some((cost_bits, index)) = open.pop()
        && f64::from_bits(cost_bits) <= max_cost
    {
        budget.spend(CELL_WORK)?;
        let first = edges.partition_point(|edge| edge.nearer < index);
        for edge in edges[first..].iter().take_while(|edge| edge.nearer == index) {
            let cost = f64::from_bits(cost_bits) + edge.cost;
            if cost < costs[edge.further as usize] {
                costs[edge.further as usize] = cost;
                open.push((cost.to_bits(), edge.further), budget)?;
                if let Some(next) = next.get_mut(edge.further as usize) {
                    *next = Some(edge.direction);
                }
            }
        }
    }
    Ok(())
}

/// Returns every legal move between cells that are no walls, sorted by its nearer cell.
fn list_edges(static_maze: &StaticMaze, budget: &Budget) -> Result<Vec<Edge>, Stop> {
    let maze = static_maze.maze();
    let grid = maze.grid();
    let progress = maze.untouched_progress();
    let mut edges = Vec::new();
    for from in (0..grid.cell_count()).filter(|&index| !static_maze.is_wall(index)) {
        budget.spend(CELL_WORK)?;
        for &direction in maze.moves() {
            let mut state =
                State { cell: grid.cell(from), heading: Heading::Any, progress: Cow::Borrowed(&progress) };
            let Ok(cost) = maze.step(&mut state, direction, |_| {}) else { continue };
            let to = grid.index(state.cell);
            if !static_maze.is_wall(to) {
                let [nearer, further] =
                    if static_maze.measure() == Measure::FromStart { [from, to] } else { [to, from] };
                let cost = cost.total(maze.setup());
                budget.push(
                    &mut edges,
                    Edge { nearer: nearer as u32, further: further as u32, direction, cost },
                )?;
            }
        }
    }
    edges.sort_unstable_by_key(|edge| (edge.nearer, edge.further, edge.direction as u8));
    Ok(edges)
}
