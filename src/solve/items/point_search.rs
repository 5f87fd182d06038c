//! A* between the `points` of a level, for items and targets.
//!
//! A state is a node at a point, and the assets that the player has there. It moves on by `edges`, and the `heuristic`
//! puts off the hopeless ones. A state is dropped if an earlier one at its node *dominates* it, by costing no more and
//! having all its assets. That one can make the same moves, since it still holds the price of each door that it has yet
//! to open.
//!
//! ```text
//! k . S ~ D . E      S {D} ─2─▶ k {k, D} ─6─▶ D {k} ─2─▶ exit      cost 10, where ~ costs 3
//! ```

use std::cmp::Reverse;

use super::edges::{Edges, Spot};
use super::heuristic::{Errands, Heuristic, max_floods};
use super::points::Points;
use crate::budget::{Budget, Stop};
use crate::maze::{Maze, Move};
use crate::solve::collections::{Bits, Interner, MinHeap, Table, is_subset};
use crate::solve::movement::Graph;
use crate::solve::problem::Problem;
use crate::solve::solution::{Route, Verdict};
use crate::solve::terrain::Flood;

/// A state is tested for dominance against at most this many of the latest at its point, so that the scan stays short.
const MAX_DOMINANCE_TESTS: usize = 256;

/// With more points than this, one of the engines that race with this search may win before its first floods end.
const FEW_POINTS: usize = 64;

/// Returns the work that the search is given before others race with it. With few points, that is enough for the floods
/// that it needs in any case, and which a search over cells needs many times over.
pub fn head_start(problem: &Problem) -> usize {
    let points = problem.maze.grid().count(|tile| problem.supplies.simplify(tile).works_once());
    // If the table cannot be made, the search itself reports that.
    let graph = problem.move_table().ok().and_then(Graph::new).filter(|_| points <= FEW_POINTS);
    graph.map_or(0, |graph| max_floods(problem) * Flood::max_work(&graph))
}

pub fn search(problem: &Problem, budget: &Budget) -> Result<Verdict, Stop> {
    let Problem { maze, ref supplies, .. } = *problem;
    let table = problem.move_table()?;
    let Some(graph) = &Graph::new(table) else { return Ok(Verdict::Declined) };
    let points = Points::new(maze, supplies, budget)?;
    let mut edges = Edges::new(graph, &points, budget)?;
    let heuristic = Heuristic::new(problem, &points, &mut edges, budget)?;
    let moves = Search::new(maze, &points, edges, heuristic, budget)?.run()?;
    Ok(moves.map_or(Verdict::NoRoute(None), |moves| Verdict::Found(Route::replayed(maze, moves))))
}

#[derive(Clone, Copy)]
struct State {
    spot: Spot,
    /// Its number in `assets`.
    assets: u32,
    cost: f64,
    /// The place of the state before. The first has its own.
    parent: u32,
    is_open: bool,
}

/// The cheapest way to end the level that has been found so far.
#[derive(Clone, Copy)]
struct Finish {
    cost: f64,
    last_state: u32,
    last_node: usize,
}

struct Search<'a> {
    maze: &'a Maze,
    points: &'a Points<'a>,
    edges: Edges<'a>,
    heuristic: Heuristic,
    assets: Interner,
    /// For each set in `assets`.
    errands: Vec<Errands>,
    states: Vec<State>,
    /// The place in `states` of each node and set of assets.
    places: Table,
    /// For each point, the cost, the node and the number of the assets of the states that were expanded there.
    expanded: Vec<Vec<(f64, u32, u32)>>,
    /// The bits of an estimated cost, and a place in `states`. Of equals the newest is first, as it is furthest on.
    open: MinHeap<(u64, Reverse<u32>)>,
    best: Option<Finish>,
    budget: &'a Budget<'a>,
}

impl<'a> Search<'a> {
    fn new(
        maze: &'a Maze,
        points: &'a Points<'a>,
        edges: Edges<'a>,
        heuristic: Heuristic,
        budget: &'a Budget<'a>,
    ) -> Result<Self, Stop> {
        let start = edges.start();
        let first_assets = points.first_assets();
        let mut search = Self {
            maze,
            expanded: budget.vec(Vec::new(), points.cells.len())?,
            points,
            edges,
            heuristic,
            assets: Interner::new(),
            errands: Vec::new(),
            states: Vec::new(),
            places: Table::new(),
            open: MinHeap::new(),
            best: None,
            budget,
        };
        let number = search.intern(&first_assets)?;
        search.enter(start, (number, &first_assets), 0.0, 0)?;
        Ok(search)
    }

    /// Returns the moves of a cheapest route, if there is one.
    fn run(mut self) -> Result<Option<Vec<Move>>, Stop> {
        while let Some((estimate, Reverse(place))) = self.open.pop()
            && self.best.is_none_or(|best| f64::from_bits(estimate) < best.cost)
        {
            self.budget.spend(12)?;
            let is_open = std::mem::take(&mut self.states[place as usize].is_open);
            if is_open && !self.is_dominated(self.states[place as usize])? {
                self.expand(place)?;
            }
        }
        self.best.map(|best| self.walk(best)).transpose()
    }

    /// Whether an expanded state dominates this one. If none does, it is recorded, as it may dominate later ones.
    fn is_dominated(&mut self, state: State) -> Result<bool, Stop> {
        let assets = &self.assets[state.assets];
        let expanded = &mut self.expanded[state.spot.point as usize];
        let latest = &expanded[expanded.len().saturating_sub(MAX_DOMINANCE_TESTS)..];
        self.budget.spend(latest.len() * (assets.len() + 3) / 16)?;
        let dominates = |&(cost, node, other): &(f64, u32, u32)| {
            cost <= state.cost && node == state.spot.node && is_subset(assets, &self.assets[other])
        };
        if latest.iter().rev().any(dominates) {
            return Ok(true);
        }
        self.budget.push(expanded, (state.cost, state.spot.node, state.assets))?;
        Ok(false)
    }

    fn expand(&mut self, place: u32) -> Result<(), Stop> {
        let state = self.states[place as usize];
        let assets = &Bits::from_words(&self.assets[state.assets]);
        let fan = self.edges.from(state.spot, self.points.locked_hazards(assets))?;
        if self.points.targets.is_subset(assets) {
            let ending = if self.maze.has_exit() { fan.exit } else { Some((state.spot.node as usize, 0.0)) };
            let finish = ending.map(|(last_node, cost)| Finish {
                cost: state.cost + cost,
                last_state: place,
                last_node,
            });
            self.best =
                self.best.into_iter().chain(finish).min_by(|one, other| one.cost.total_cmp(&other.cost));
        }
        for edge in fan.edges {
            let edge = self.edges.all[edge];
            self.budget.spend(8)?;
            if self.points.can_enter(edge.to.point as usize, assets) {
                self.enter(edge.to, (state.assets, assets), state.cost + edge.cost, place)?;
            }
        }
        Ok(())
    }

    fn intern(&mut self, assets: &Bits) -> Result<u32, Stop> {
        let number = self.assets.intern(assets.words(), self.budget)?;
        if number as usize == self.errands.len() {
            let errands = self.heuristic.errands(assets, self.budget)?;
            self.budget.push(&mut self.errands, errands)?;
        }
        Ok(number)
    }

    /// Queues the state that entering `spot` leads to, unless it was reached as cheaply before. The heuristic can drop
    /// by more than an edge costs, so even a state that has been expanded may be queued again. `before` is
    /// the assets so far, after their number.
    fn enter(&mut self, spot: Spot, before: (u32, &Bits), cost: f64, parent: u32) -> Result<(), Stop> {
        let point = spot.point as usize;
        let assets = match self.points.enter(point, before.1) {
            None => before.0,
            Some(assets) => self.intern(&assets)?,
        };
        let state = State { spot, assets, cost, parent, is_open: true };
        let unused = self.states.len() as u32;
        let place =
            *self.places.entry(u64::from(assets) << 32 | u64::from(spot.node), || unused, self.budget)?;
        match self.states.get_mut(place as usize) {
            None => self.budget.push(&mut self.states, state)?,
            Some(known) if cost < known.cost => *known = state,
            Some(_) => return Ok(()),
        }
        let estimate = cost + self.heuristic.remaining(point, &self.errands[assets as usize], self.budget)?;
        // Where every route's cost is whole, an estimate may be rounded up.
        let estimate = if self.maze.setup().has_whole_costs() { estimate.ceil() } else { estimate };
        if estimate.is_finite() {
            self.open.push((estimate.to_bits(), Reverse(place)), self.budget)?;
        }
        Ok(())
    }

    /// The moves of the edges that lead to `finish`. They are collected from the last to the first.
    fn walk(&mut self, finish: Finish) -> Result<Vec<Move>, Stop> {
        let mut moves = Vec::new();
        let mut end = finish.last_node;
        let mut place = finish.last_state;
        loop {
            let state = self.states[place as usize];
            let locked = self.points.locked_hazards(&Bits::from_words(&self.assets[state.assets]));
            let edge = self.edges.walk(state.spot, end, locked)?;
            self.budget.reserve(&mut moves, edge.len())?;
            moves.extend(edge.into_iter().rev());
            if place == 0 {
                moves.reverse();
                return Ok(moves);
            }
            end = state.spot.node as usize;
            place = state.parent;
        }
    }
}
