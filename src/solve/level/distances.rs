//! A distance map: the least cost between each cell and the nearest of some sources.

use super::first_touch::FirstTouch;
use super::flood::Flood;
use super::ground::Ground;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Geometry, Heading, Move, StillLevel};

pub struct DistanceMap {
    pub level: StillLevel,
    /// For each cell. It is infinite for a wall, and for a cell out of reach.
    pub costs: Vec<f64>,
    /// Only towards the exits: for each cell within reach that is no exit, the first move of a cheapest route.
    pub next: Option<Vec<Option<Move>>>,
}

/// A cell that costs more than `max_cost` counts as out of reach.
///
/// # Errors
///
/// If the budget stops the work.
pub fn distances(level: StillLevel, max_cost: f64, budget: &Budget) -> Result<DistanceMap, Stop> {
    let cell_count = level.layout().cell_count();
    let max_cost = max_cost * (1.0 + level.setup().tolerance());
    let mut costs = budget.vec(f64::INFINITY, cell_count)?;
    let mut next = budget.vec(None, if level.heading() == Heading::ToExit { cell_count } else { 0 })?;
    let search = if level.setup().has_even_moves() { by_first_touch } else { by_flood };
    let fill = || {
        search(Ground::new(&level, level.passable_items(), budget)?, max_cost, &mut costs, &mut next, budget)
    };
    budget.scope(fill, |()| 0)?;

    if max_cost.is_finite() {
        costs.iter_mut().filter(|cost| **cost > max_cost).for_each(|cost| *cost = f64::INFINITY);
    }
    let next = (level.heading() == Heading::ToExit).then(|| {
        next.iter_mut().zip(&costs).filter(|(_, cost)| cost.is_infinite()).for_each(|(next, _)| *next = None);
        level.sources().for_each(|exit| next[exit] = None);
        next
    });
    Ok(DistanceMap { level, costs, next })
}

fn by_first_touch(
    ground: Ground<StillLevel>,
    max_cost: f64,
    costs: &mut [f64],
    next: &mut [Option<Move>],
    budget: &Budget,
) -> Result<(), Stop> {
    let level = ground.level;
    let tiles = level.layout().tiles();
    let is_backward = level.heading() == Heading::ToExit;
    // Backwards, the search adds the cost of the cell that a move leaves. That is paid too early by one move, so each
    // cell's own cost is taken off again.
    let ground = if is_backward { ground.reversed(budget)? } else { ground };
    let prepaid = |index: usize| if is_backward { tiles[index].cost } else { 0 };
    let max_distance = max_cost + f64::from(ground.max_cost);

    let mut search = FirstTouch::new(&ground, std::iter::empty(), budget)?;
    level.sources().try_for_each(|source| search.add_source(source, prepaid(source)))?;
    search.run(|index, distance, _| {
        // The detour by `i64` is one instruction.
        costs[index] = distance as i64 as f64;
        costs[index] > max_distance
    })?;
    for (index, next) in next.iter_mut().enumerate() {
        costs[index] -= f64::from(prepaid(index));
        *next = search.entered_by(index).map(Move::opposite);
    }
    budget.spend(costs.len() / 2)
}

fn by_flood(
    ground: Ground<StillLevel>,
    max_cost: f64,
    costs: &mut [f64],
    next: &mut [Option<Move>],
    budget: &Budget,
) -> Result<(), Stop> {
    let mut flood = Flood::new(&ground, budget)?;
    flood.restart(ground.level.sources())?;
    while let Some(index) = flood.settle()?
        && flood.radius() <= max_cost
    {
        match ground.level.heading() {
            Heading::FromStart => flood.spread(index)?,
            Heading::ToExit => flood.spread_back(index)?,
        }
    }
    costs.iter_mut().enumerate().for_each(|(index, cost)| *cost = flood.distance(index));
    next.iter_mut().enumerate().for_each(|(index, next)| *next = Some(flood.entered_by(index)));
    budget.spend(costs.len() / 2)
}

#[cfg(test)]
mod tests;
