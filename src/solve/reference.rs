//! The reference search: Dijkstra's over whole states, with the rules as its only knowledge.
//!
//! It takes any maze, and is what every tuned engine must agree with. It is slow for each state, but it prepares
//! nothing, so it wins where the end is near, and where pickups and doors are so many that searching between them
//! saves nothing. Here it stops after the numbered cells, however far the grid goes on:
//!
//! ```text
//! S . . E . .      0 1 2 3 . .
//! . # . . . .      1 # 3 . . .
//! . . . . . .      2 3 . . . .
//! ```

use std::cmp::Reverse;

use super::collections::MinHeap;
use super::problem::Problem;
use super::race::{Pausable, Status};
use super::solution::{Route, Verdict, retrace};
use super::state_space::{FIRST_STATE, StateSpace};
use crate::budget::{Budget, Stop};
use crate::maze::{Features, Maze, Move, features, no_cells};

/// A first short try may visit one state for this many cells. That costs a small part of what the tuned engines spend
/// on reading the grid.
const CELLS_PER_NEARBY_STATE: usize = 512;

/// With only these, a cheapest route never comes back to a cell. So it does not matter which doors were paid for,
/// only how many items are left.
const NEVER_COMES_BACK: Features = features![
    WALLS,
    COSTS,
    NEEDS,
    SPENDS,
    COUNTS,
    NEEDED_AND_SPENT,
    THIN_WALLS,
    ONE_WAY,
    PORTALS,
    WARPS,
    DIAGONALS,
    EXPENSIVE_DIAGONALS,
    SEVERAL_EXITS,
    FEWEST_SPENT
];

/// Tries the states around the start, and declines if the maze does not end among them.
pub fn search_nearby(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let maze = problem.maze;
    let grid = maze.grid();
    let max_states = grid.cell_count() / CELLS_PER_NEARBY_STATE;
    // On open ground, the states within a distance are about its square. So a far exit is not worth trying.
    let is_far = |exit| grid.cell(maze.start()).manhattan(grid.cell(exit)) > 2 * max_states.isqrt();
    if max_states == 0 || maze.only_exit().is_some_and(is_far) {
        return Ok(Verdict::Declined);
    }
    let mut search = Reference::new(maze, budget)?;
    while search.space.len() <= max_states {
        if let Status::Done(verdict) = search.advance()? {
            return Ok(verdict);
        }
    }
    Ok(Verdict::Declined)
}

pub fn start<'a>(problem: &'a Problem) -> Result<Option<Box<dyn Pausable + 'a>>, Stop> {
    Ok(Some(Box::new(Reference::new(problem.maze, &problem.budget)?)))
}

/// The cheapest way to a state that is known so far.
#[derive(Clone, Copy)]
struct Label {
    cost: f64,
    /// The state before, and the move from there. They mean nothing for the start.
    parent: u32,
    direction: Move,
}

struct Reference<'a> {
    maze: &'a Maze,
    space: StateSpace<'a>,
    /// By state.
    labels: Vec<Label>,
    /// The bits of a cost, which sort as the cost does, the items held, and a state. Of equally cheap states the
    /// richest comes first, so the route breaks the fewest walls.
    open: MinHeap<(u64, Reverse<u32>, u32)>,
    budget: Budget<'a>,
}

impl<'a> Reference<'a> {
    fn new(maze: &'a Maze, budget: &Budget<'a>) -> Result<Self, Stop> {
        let space = StateSpace::new(maze, NEVER_COMES_BACK.contains(maze.features()), budget)?;
        let mut search =
            Self { maze, space, labels: Vec::new(), open: MinHeap::new(), budget: budget.scope() };
        search.relax(FIRST_STATE, Label { cost: 0.0, parent: FIRST_STATE, direction: Move::Up })?;
        Ok(search)
    }

    /// Queues a state unless it was reached as cheaply before.
    #[inline(always)]
    fn relax(&mut self, state: u32, label: Label) -> Result<(), Stop> {
        match self.labels.get_mut(state as usize) {
            None => self.budget.push(&mut self.labels, label)?,
            Some(known) if label.cost < known.cost => *known = label,
            Some(_) => return Ok(()),
        }
        let held = self.space.total_held(state);
        self.open.push((label.cost.to_bits(), Reverse(held), state), &self.budget)
    }

    fn route_to(&self, state: u32) -> Result<Route, Stop> {
        let parent_of = |state: u32| {
            let Label { parent, direction, .. } = self.labels[state as usize];
            (parent, direction)
        };
        Ok(Route::replayed(self.maze, retrace(FIRST_STATE, state, parent_of, &self.budget)?))
    }
}

impl Pausable for Reference<'_> {
    fn advance(&mut self) -> Result<Status, Stop> {
        let Some((cost_bits, _, state)) = self.open.pop() else {
            let mut entered = no_cells(self.maze.grid().cell_count(), &self.budget)?;
            entered.extend(self.space.cells());
            return Ok(Status::Done(Verdict::NoRoute(Some(entered))));
        };
        if self.maze.is_finished(&self.space.state(state)) {
            return Ok(Status::Done(Verdict::Found(self.route_to(state)?)));
        }
        let cost = self.labels[state as usize].cost;
        let is_outdated = cost_bits != cost.to_bits();
        if !is_outdated {
            for (direction, next, move_cost) in self.space.edges(state)? {
                self.relax(next, Label { cost: cost + move_cost, parent: state, direction })?;
            }
        }
        Ok(Status::Running)
    }
}
