//! Finds the best order of keys by A*.
//!
//! A state is the key just taken and the keys held, and the `heuristic` puts off the hopeless ones.
//!
//! ```text
//! a . 0 . b . A 1      0 {} ─2─▶ a {a} ─4─▶ b {a, b} ─3─▶ 1      9 moves
//!                      0 {} ─2─▶ b {b} ─4─▶ a {a, b} ─7─▶ 1      The heuristic says 13 at b, so this is never tried.
//! ```

use std::cmp::Reverse;

use super::heuristic::Heuristic;
use super::key::KeySet;
use super::key_edges::EXIT_TARGET;
use super::key_graph::KeyGraph;
use super::point_graph::{EXIT, START};
use crate::budget::{Budget, Stop};
use crate::solve::collections::MinHeap;
use crate::solve::collections::Table;

/// The points that a shortest route goes to, in order. It must exist.
pub fn search(graph: &KeyGraph, budget: &Budget) -> Result<Vec<usize>, Stop> {
    let heuristic = Heuristic::new(graph, budget)?;
    Search { graph, heuristic, states: Vec::new(), places: Table::new(), open: MinHeap::new(), budget }.run()
}

#[derive(Clone, Copy)]
struct State {
    point: u32,
    held: KeySet,
    /// The fewest moves to this state that are known, and the state that they come from.
    moves: u32,
    parent: u32,
    /// The lower bound on the moves from here on.
    remaining: u32,
}

struct Search<'a> {
    graph: &'a KeyGraph,
    heuristic: Heuristic,
    states: Vec<State>,
    /// The place in `states` of each point and set of keys.
    places: Table,
    /// The estimated length of a route, and a place in `states`. Of equals the newest is first, as it is furthest on.
    open: MinHeap<(u32, Reverse<u32>)>,
    budget: &'a Budget<'a>,
}

impl Search<'_> {
    fn run(mut self) -> Result<Vec<usize>, Stop> {
        self.reach(START as u32, KeySet::EMPTY, 0, 0)?;
        loop {
            let (estimate, Reverse(place)) = self.open.pop().expect("a route exists");
            let state = self.states[place as usize];
            let is_outdated = estimate > state.moves + state.remaining;
            if is_outdated {
                continue;
            }
            if self.is_won(state) {
                return Ok(self.points_to(state));
            }
            self.budget.spend(24)?;
            let missing = self.graph.keys - state.held;
            for key in (missing & self.graph.prerequisites.met_by(state.held)).iter() {
                self.take_edges(place, key.index(), state.held | key.into())?;
            }
            self.take_edges(place, EXIT_TARGET, state.held)?;
        }
    }

    fn is_won(&self, state: State) -> bool {
        if self.graph.ends_at_exit { state.point as usize == EXIT } else { state.held == self.graph.keys }
    }

    /// Goes on from the state at `place` to each copy of `target`, by the shortest edge that its keys allow.
    #[inline]
    fn take_edges(&mut self, place: u32, target: usize, held_after: KeySet) -> Result<(), Stop> {
        let state = self.states[place as usize];
        let edges = self.graph.edges[state.point as usize].to(target);
        self.budget.spend(edges.len() / 2)?;
        let mut latest_end = None;
        for edge in edges {
            if edge.needs.is_subset(state.held) && latest_end != Some(edge.to) {
                latest_end = Some(edge.to);
                self.reach(edge.to, held_after, state.moves + edge.moves, place)?;
            }
        }
        Ok(())
    }

    /// Queues a state unless it was reached as soon before. With several copies of a letter, the heuristic can drop by
    /// more than an edge's length, so even a state that has been expanded may be queued again.
    fn reach(&mut self, point: u32, held: KeySet, moves: u32, parent: u32) -> Result<(), Stop> {
        let budget = self.budget;
        budget.spend(8)?;
        let unused = self.states.len() as u32;
        let place = *self.places.entry(u64::from(point) << 32 | u64::from(held.bits()), || unused, budget)?;
        if place == unused {
            let is_exit = point as usize == EXIT;
            let remaining =
                if is_exit { 0 } else { self.heuristic.remaining(point as usize, held, budget)? };
            budget.push(&mut self.states, State { point, held, moves: u32::MAX, parent, remaining })?;
        }
        let state = &mut self.states[place as usize];
        if moves < state.moves {
            state.moves = moves;
            state.parent = parent;
            self.open.push((moves + state.remaining, Reverse(place)), budget)?;
        }
        Ok(())
    }

    fn points_to(&self, last: State) -> Vec<usize> {
        let states = std::iter::successors(Some(last), |state| Some(self.states[state.parent as usize]));
        let mut points: Vec<usize> =
            states.map(|state| state.point as usize).take_while(|&point| point != START).collect();
        points.reverse();
        points
    }
}
