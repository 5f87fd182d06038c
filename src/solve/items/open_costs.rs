//! The cost from each point to some others, or to the exits, with every door open. The `heuristic` is made of these.
//!
//! Where the points are few, all their edges are soon known, and the search would want most of them anyway. The costs
//! are then those of the small graph of points. Elsewhere each takes a flood back over the move table, in which gates are
//! open, ice is floor and turning is free.

use super::edges::{Edges, Fan};
use super::points::Points;
use super::role::Roles;
use crate::budget::{Budget, Stop};
use crate::solve::collections::MinHeap;
use crate::solve::movement::{Graph, MoveTable, Reversed};
use crate::solve::terrain::{Flood, Next};

/// Each cost is by point, and is infinite if there is no way.
pub struct OpenCosts {
    /// For each of some sets of points, to the nearest of them.
    pub to_sets: Vec<Vec<f64>>,
    pub to_exit: Vec<f64>,
}

impl OpenCosts {
    /// Searches back over the `fans`, which are all that a play can come to.
    pub fn by_edges(
        sets: &[Vec<usize>],
        fans: &[(u32, Fan)],
        edges: &Edges,
        points: &Points,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let scope = budget.scope();
        // For each point, the points that have an edge to it, and its cost.
        let mut origins = scope.vec(Vec::new(), points.cells.len())?;
        for (from, fan) in fans {
            for edge in &edges.all[fan.edges.clone()] {
                scope.push(&mut origins[edge.to.point as usize], (*from, edge.cost))?;
            }
        }
        let mut open = MinHeap::new();
        let mut costs_to = |sources: &mut dyn Iterator<Item = (u32, f64)>| {
            let mut costs = budget.vec(f64::INFINITY, points.cells.len())?;
            for (point, cost) in sources {
                open.push((cost.to_bits(), point), &scope)?;
                costs[point as usize] = cost.min(costs[point as usize]);
            }
            while let Some((bits, point)) = open.pop() {
                let cost = costs[point as usize];
                budget.spend(4 + origins[point as usize].len() / 4)?;
                for &(origin, step) in origins[point as usize].iter().filter(|_| bits == cost.to_bits()) {
                    if cost + step < costs[origin as usize] {
                        costs[origin as usize] = cost + step;
                        open.push(((cost + step).to_bits(), origin), &scope)?;
                    }
                }
            }
            Ok(costs)
        };
        let to_exit = costs_to(&mut fans.iter().filter_map(|(point, fan)| Some((*point, fan.exit?.1))))?;
        let to_sets = sets.iter().map(|set| costs_to(&mut set.iter().map(|&point| (point as u32, 0.0))));
        Ok(Self { to_sets: to_sets.collect::<Result<_, Stop>>()?, to_exit })
    }

    /// Floods back from each set, and from the exits.
    pub fn by_floods(
        sets: &[Vec<usize>],
        table: &MoveTable,
        points: &Points,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let scope = budget.scope();
        let maze = table.maze;
        let reversed = Reversed::new(table, &scope)?;
        let graph = Graph::flat(&reversed.table);
        let may_be_point = |tile: &_| points.roles.number_of(tile) != Roles::OPEN;
        let mut flood = Flood::new(&graph, Some(&reversed), may_be_point, &scope)?;
        let mut costs_to = |cells: &mut dyn Iterator<Item = usize>| {
            let mut costs = budget.vec(f64::INFINITY, points.cells.len())?;
            flood.run(cells, |index, cost| {
                points.find(index).into_iter().for_each(|point| costs[point] = cost);
                Ok(Next::Spread)
            })?;
            Ok(costs)
        };
        let to_exit = costs_to(&mut maze.exits())?;
        let to_sets = sets.iter().map(|set| costs_to(&mut set.iter().map(|&point| points.cell(point))));
        Ok(Self { to_sets: to_sets.collect::<Result<_, Stop>>()?, to_exit })
    }
}
