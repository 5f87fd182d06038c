//! The admissible heuristic of the `point_search`: a lower bound on the cost that remains.
//!
//! A *stop* is something that every route must visit: a target, or some pickup of an item without which the level
//! cannot be finished. The `open_costs` between them are never too high. The bound is the greatest of the way to the
//! exit, the way there by any one missing stop, and the `tour` of them all.

use std::ops::Range;

use super::edges::Edges;
use super::open_costs::OpenCosts;
use super::points::Points;
use super::regions::Regions;
use super::role::{Role, count_of};
use super::tour::Tour;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Bits;
use crate::solve::movement::{Graph, MoveTable};
use crate::solve::problem::Problem;
use crate::solve::supplies::Supplies;

/// With no more assets than this and all edges known, a search is over sooner than the required pickups are found.
const FEW_ASSETS: usize = 8;

/// Returns the most floods that the heuristic takes by itself, and one to spare.
pub fn max_floods(problem: &Problem) -> usize {
    problem.maze.target_count() + problem.supplies.scarce.len() + 3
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
    /// The stops that all [`Errands`] miss, one run after another.
    missing: Vec<usize>,
}

/// The part of the bound that depends on the assets alone.
pub struct Errands {
    /// Its places in [`Heuristic::missing`].
    missing: Range<usize>,
    joined: f64,
}

impl Heuristic {
    pub fn new(problem: &Problem, points: &Points, edges: &mut Edges, budget: &Budget) -> Result<Self, Stop> {
        let (maze, table) = (problem.maze, problem.move_table()?);
        let fans = edges.explore(max_floods(problem))?;
        let mut stops = Vec::new();
        if fans.is_none() || points.owners.len() > FEW_ASSETS {
            stops = required_pickups(table, &problem.supplies, points, &budget.scope())?;
        }
        budget.charge(points.cells.len() * 64)?;
        stops.extend(points.targets.iter().map(|target| vec![target]));
        let point_of = |asset: usize| points.owners[asset] as usize;
        let sets: Vec<_> = stops.iter().map(|stop| stop.iter().copied().map(point_of).collect()).collect();
        let OpenCosts { to_sets: to_stop, mut to_exit } = match fans {
            Some(fans) => OpenCosts::by_edges(&sets, &fans, edges, points, budget)?,
            None => OpenCosts::by_floods(&sets, table, points, budget)?,
        };
        if !maze.has_exit() {
            to_exit.fill(0.0);
        }

        let start = points.at(maze.start());
        let from_any = |stop: &[usize], costs: &[f64]| {
            stop.iter().map(|&asset| costs[point_of(asset)]).fold(f64::INFINITY, f64::min)
        };
        let stop_to_exit: Vec<f64> = stops.iter().map(|stop| from_any(stop, &to_exit)).collect();
        let from_start: Vec<f64> = to_stop.iter().map(|costs| costs[start]).collect();
        let between = |from: usize, to: usize| from_any(&stops[from], &to_stop[to]);
        let tour = Tour::new(between, &from_start, stop_to_exit, budget)?;
        Ok(Self { stops, to_stop, to_exit, tour, missing: Vec::new() })
    }

    pub fn errands(&mut self, assets: &Bits, budget: &Budget) -> Result<Errands, Stop> {
        let is_missing = |&stop: &usize| !self.stops[stop].iter().any(|&asset| assets.contains(asset));
        let first = self.missing.len();
        budget.reserve(&mut self.missing, self.stops.len())?;
        self.missing.extend((0..self.stops.len()).filter(is_missing));
        let missing = &self.missing[first..];
        let joined = if missing.is_empty() { 0.0 } else { self.tour.join(missing, |_| {}, budget)? };
        Ok(Errands { missing: first..self.missing.len(), joined })
    }

    /// Returns the lower bound for a point. It is infinite if the level cannot be finished from there.
    pub fn remaining(&self, point: usize, errands: &Errands, budget: &Budget) -> Result<f64, Stop> {
        budget.spend(errands.missing.len() / 4)?;
        let mut greatest = self.to_exit[point];
        let mut to_first = f64::INFINITY;
        for &stop in &self.missing[errands.missing.clone()] {
            let to_stop = self.to_stop[stop][point];
            greatest = greatest.max(to_stop + self.tour.to_exit[stop]);
            to_first = to_first.min(to_stop + self.tour.penalties[stop]);
        }
        Ok(if errands.missing.is_empty() { greatest } else { greatest.max(to_first + errands.joined) })
    }
}
