//! The admissible heuristic of the `point_search`: a lower bound on the cost that remains.
//!
//! A *stop* is something that every route must visit: a target, or some pickup of an item without which the level
//! cannot be finished. Costs are taken with every door and gate open, ice as floor and turning free, so they are never
//! too high. The bound is the greatest of the way to the exit, the way there by any one missing stop, and the `tour` of them all.

use super::points::Points;
use super::regions::Regions;
use super::role::{Role, count_of};
use super::tour::Tour;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Bits;
use crate::solve::movement::{Graph, MoveTable, Reversed};
use crate::solve::supplies::Supplies;
use crate::solve::terrain::Dijkstra;

/// Returns the cost from each point to the nearest of some cells.
fn costs_to(
    cells: impl Iterator<Item = usize>,
    points: &Points,
    reversed: &Reversed,
    dijkstra: &mut Dijkstra,
    budget: &Budget,
) -> Result<Vec<f64>, Stop> {
    dijkstra.restart(cells)?;
    while let Some(index) = dijkstra.settle()? {
        dijkstra.spread_back(index, reversed)?;
    }
    budget.charge(points.cells.len() * size_of::<f64>())?;
    Ok(points.cells.iter().map(|&cell| dijkstra.distance(cell as usize)).collect())
}

/// Returns the assets of the pickups of each item whose doors bar every way to a target or to the exits, and that the inventory
/// lacks.
fn required_pickups(
    table: &MoveTable,
    supplies: &Supplies,
    points: &Points,
    budget: &Budget,
) -> Result<Vec<Vec<usize>>, Stop> {
    let maze = table.maze;
    let lacking: Vec<_> = points.stocks.iter().filter(|stock| stock.inventory == 0).collect();
    if lacking.is_empty() {
        return Ok(Vec::new());
    }
    let regions = Regions::new(&Graph::flat(table), supplies.scarce, budget)?;
    let mut stops = Vec::new();
    for stock in lacking {
        let asked = |role: &Role| count_of(&role.needs, stock.item) + count_of(&role.spends, stock.item);
        let least =
            regions.least_on_the_way(|so_far, region| so_far.max(asked(regions.role(region))), budget)?;
        let is_barred = |index| regions.of_node(index).is_none_or(|region| least[region] > 0);
        if maze.targets().any(is_barred) || (maze.has_exit() && maze.exits().all(is_barred)) {
            stops.push(stock.pickups.members.iter().collect());
        }
        budget.spend(maze.grid().cell_count() / 64)?;
    }
    Ok(stops)
}

pub struct Heuristic {
    /// For each stop, the assets of which a route must gain one.
    stops: Vec<Vec<usize>>,
    /// By stop, and then by point.
    to_stop: Vec<Vec<f64>>,
    /// By point.
    to_exit: Vec<f64>,
    tour: Tour,
}

/// The part of the bound that depends on the assets alone.
pub struct Errands {
    missing: Box<[usize]>,
    joined: f64,
}

impl Heuristic {
    /// Makes the heuristic. That takes one search back from each stop, and one from the exits.
    pub fn new(
        table: &MoveTable,
        supplies: &Supplies,
        points: &Points,
        dijkstra: &mut Dijkstra,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let maze = table.maze;
        let mut stops = required_pickups(table, supplies, points, &budget.scope())?;
        budget.charge(points.cells.len() * 64)?;
        stops.extend(points.targets.iter().map(|target| vec![target]));
        let reversed_scope = budget.scope();
        let reversed = &Reversed::new(table, &reversed_scope)?;
        let point_of = |asset: usize| points.owners[asset] as usize;
        let costs_to_stop = |stop: &Vec<usize>| {
            costs_to(
                stop.iter().map(|&asset| points.cell(point_of(asset))),
                points,
                reversed,
                dijkstra,
                budget,
            )
        };
        let to_stop: Vec<Vec<f64>> = stops.iter().map(costs_to_stop).collect::<Result<_, Stop>>()?;
        let to_exit = if maze.has_exit() {
            costs_to(maze.exits(), points, reversed, dijkstra, budget)?
        } else {
            budget.vec(0.0, points.cells.len())?
        };

        let start = points.at(maze.start());
        let from_any = |stop: &[usize], costs: &[f64]| {
            stop.iter().map(|&asset| costs[point_of(asset)]).fold(f64::INFINITY, f64::min)
        };
        let stop_to_exit: Vec<f64> = stops.iter().map(|stop| from_any(stop, &to_exit)).collect();
        let from_start: Vec<f64> = to_stop.iter().map(|costs| costs[start]).collect();
        let between = |from: usize, to: usize| from_any(&stops[from], &to_stop[to]);
        let tour = Tour::new(between, &from_start, stop_to_exit, budget)?;
        Ok(Self { stops, to_stop, to_exit, tour })
    }

    pub fn errands(&self, assets: &Bits, budget: &Budget) -> Result<Errands, Stop> {
        let is_missing = |&stop: &usize| !self.stops[stop].iter().any(|&asset| assets.contains(asset));
        let missing: Box<[usize]> = (0..self.stops.len()).filter(is_missing).collect();
        budget.charge(size_of_val(&*missing))?;
        let joined = if missing.is_empty() { 0.0 } else { self.tour.join(&missing, |_| {}, budget)? };
        Ok(Errands { missing, joined })
    }

    /// Returns the lower bound for a point. It is infinite if the level cannot be finished from there.
    pub fn remaining(&self, point: usize, errands: &Errands, budget: &Budget) -> Result<f64, Stop> {
        budget.spend(errands.missing.len() / 4)?;
        let mut greatest = self.to_exit[point];
        let mut to_first = f64::INFINITY;
        for &stop in &errands.missing {
            let to_stop = self.to_stop[stop][point];
            greatest = greatest.max(to_stop + self.tour.to_exit[stop]);
            to_first = to_first.min(to_stop + self.tour.penalties[stop]);
        }
        Ok(if errands.missing.is_empty() { greatest } else { greatest.max(to_first + errands.joined) })
    }
}
