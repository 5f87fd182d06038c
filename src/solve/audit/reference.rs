//! The reference audit: it lists every state that a play reaches, with the rules as its only knowledge.
//!
//! A search back from the finished states finds those that can still win. States are met breadth first, so the first
//! one that cannot is at the end of a shortest losing play. Whether something is optional is asked of a maze without
//! it.

use super::findings::Findings;
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Maze, Move, no_cells};
use crate::solve::engines::cheapest;
use crate::solve::explain;
use crate::solve::solution::retrace;
use crate::solve::state_space::{FIRST_STATE, StateSpace};
use crate::solve::supplies::Supplies;
use crate::solve::switches::Engines;

/// Answers all the questions. The maze must have a route.
pub fn examine(maze: &Maze, engines: Engines, budget: &Budget) -> Result<Findings, Stop> {
    let grid = maze.grid();
    let mut entered = no_cells(grid.cell_count(), budget)?;
    let losing_play = find_losing_play(maze, &mut entered, &budget.scope())?;
    let can_finish = |poorer: Maze| Ok(cheapest(&poorer, engines, budget)?.is_some());

    let mut optional_pickups = Vec::new();
    for pickup in grid.find(|tile| !tile.gives.is_empty()).filter(|&pickup| entered.contains(pickup)) {
        if can_finish(maze.without_pickup(pickup, &budget.scope())?)? {
            budget.push(&mut optional_pickups, grid.cell(pickup))?;
        }
    }
    let mut optional_items = Vec::new();
    for item in Supplies::new(maze).obtainable.iter() {
        if can_finish(maze.without_item(item, &budget.scope())?)? {
            optional_items.push(item);
        }
    }
    Ok(Findings {
        losing_play,
        unreachable: explain::unreachable(maze, &entered),
        optional_pickups,
        optional_items,
    })
}

/// A move to a state, and the place of the one that was met before it.
#[derive(Clone, Copy)]
struct Arrival {
    from: u32,
    earlier: Option<u32>,
}

/// Marks the cells that some play has `entered`, and returns a shortest play that loses, if there is one.
fn find_losing_play(maze: &Maze, entered: &mut CellSet, budget: &Budget) -> Result<Option<Vec<Move>>, Stop> {
    let mut space = StateSpace::new(maze, false, budget)?;
    // The moves that lead to a state are a linked list, the latest first. The first that was met is on a shortest way.
    let mut arrivals: Vec<Arrival> = Vec::new();
    let mut latest_arrivals: Vec<Option<u32>> = vec![None];
    let mut parents = vec![(FIRST_STATE, Move::Up)];
    let mut winning = Vec::new();
    let mut state = FIRST_STATE;
    while (state as usize) < space.len() {
        if maze.is_finished(&space.state(state)) {
            budget.push(&mut winning, state)?;
        }
        for (direction, next, _) in space.edges(state)? {
            if next as usize == parents.len() {
                budget.push(&mut parents, (state, direction))?;
                budget.push(&mut latest_arrivals, None)?;
            }
            let earlier = latest_arrivals[next as usize].replace(arrivals.len() as u32);
            budget.push(&mut arrivals, Arrival { from: state, earlier })?;
        }
        state += 1;
    }
    entered.extend(space.cells());

    let mut can_win = budget.vec(false, space.len())?;
    while let Some(state) = winning.pop() {
        budget.spend(2)?;
        if !std::mem::replace(&mut can_win[state as usize], true) {
            let mut place = latest_arrivals[state as usize];
            while let Some(Arrival { from, earlier }) = place.map(|place| arrivals[place as usize]) {
                budget.push(&mut winning, from)?;
                place = earlier;
            }
        }
    }
    let first_lost = can_win.iter().position(|&can_win| !can_win);
    first_lost
        .map(|lost| retrace(FIRST_STATE, lost as u32, |state| parents[state as usize], budget))
        .transpose()
}
