//! The ways from the start and from each key to every key and to the exit.
//!
//! One flood from each key and door gives the distances between neighbouring points. Chains of those are legs.
//! A leg needs the keys of the doors that it passes, and also the keys that it passes, since it is meant to
//! end at the first new one. With loops, a longer leg may need fewer keys, so all are kept but those that
//! another beats on both counts.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::Letters;
use super::board::{Board, Square};
use super::flood::{Flood, Then};
use crate::budget::{Budget, Stop};
use crate::maze::Route;

/// The start's number among the points. Tracked keys and doors follow in reading order, and last the exit.
pub const START: usize = 0;
const NO_LEG: u32 = u32::MAX;

/// How far to go before leaving a maze to `cell_search`.
#[derive(Clone, Copy)]
pub struct Effort {
    pub points: usize,
    /// For the floods, and again for the legs.
    pub work: usize,
}

impl Effort {
    /// With few letters `cell_search` costs a few floods for each set of them; with many it may never end.
    pub fn worthwhile(board: &Board, tracked: Letters) -> Self {
        let letters = tracked.count_ones() as usize;
        let points =
            if letters <= super::cell_search::WORD_LETTERS { (1 << letters) + 8 * letters } else { 1024 };
        Self { points, work: 100 * board.squares.len() + 20_000_000 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leg {
    pub moves: u32,
    pub needs: Letters,
    pub to: u32,
    /// The same leg without its last point, as a place in `Legs::chains`.
    before: u32,
}

pub struct Legs<'a> {
    board: &'a Board,
    flood: Flood,
    /// The index of each point but the exit, which stands for whichever is nearest.
    places: Vec<usize>,
    pub squares: Vec<Square>,
    chains: Vec<Leg>,
    /// For the start and each key, the legs to keys and to the exit: sorted by their end, then shortest first.
    pub from: Vec<Vec<Leg>>,
}

/// For each point, its neighbours and the moves to them.
type Graph = Vec<Vec<(u32, u32)>>;

impl<'a> Legs<'a> {
    /// `None` if it takes more than `effort`.
    pub fn new(
        board: &'a Board,
        tracked: Letters,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let square = |index: usize| board.squares[index].tracking(tracked);
        let lettered =
            board.features().filter(|&index| square(index) != Square::FLOOR && !square(index).is_exit());
        let places: Vec<usize> = [board.start].into_iter().chain(lettered.take(effort.points)).collect();
        if places.len() > effort.points {
            return Ok(None);
        }
        // Only a goal can be a door, and then it is the only exit.
        let exit = board.features().map(square).find(|square| square.is_exit()).unwrap_or(Square::FLOOR);
        let squares = places.iter().map(|&index| square(index)).chain([exit]).collect();
        let flood = Flood::new(board, tracked, budget)?;
        let mut legs = Self { board, flood, places, squares, chains: Vec::new(), from: Vec::new() };

        let Some(graph) = legs.graph(effort, budget)? else { return Ok(None) };
        let limit = budget.work_done().saturating_add(effort.work);
        for point in 0..legs.places.len() {
            let is_source = point == START || legs.squares[point].gives() != 0;
            let found = if is_source { legs.chain(point, &graph, limit, budget)? } else { Some(Vec::new()) };
            let Some(found) = found else { return Ok(None) };
            legs.from.push(found);
        }
        Ok(Some(legs))
    }

    pub fn exit(&self) -> usize {
        self.places.len()
    }

    fn graph(&mut self, effort: Effort, budget: &Budget) -> Result<Option<Graph>, Stop> {
        let (exit, began) = (self.exit(), budget.work_done());
        let mut graph = vec![Vec::new(); exit + 1];
        for (point, &place) in self.places.iter().enumerate() {
            let edges = &mut graph[point];
            self.flood.spread(&[place as u32], budget, |index, moves| {
                let other = self.places[1..].binary_search(&index).map_or(exit, |found| found + 1);
                budget.push(edges, (other as u32, moves))?;
                // Nothing beyond an open exit can be on a shortest route.
                Ok(if other == exit && self.squares[exit].needs() == 0 { Then::Finish } else { Then::Halt })
            })?;
            self.flood.reset(place);
            let expected = (budget.work_done() - began) / (point + 1).max(8) * exit;
            if expected > effort.work {
                return Ok(None);
            }
        }
        Ok(Some(graph))
    }

    /// Dijkstra's search from one point, which settles a point again whenever it needs other keys.
    fn chain(
        &mut self,
        source: usize,
        graph: &Graph,
        limit: usize,
        budget: &Budget,
    ) -> Result<Option<Vec<Leg>>, Stop> {
        let held = self.squares[source].gives();
        let mut settled: Vec<Vec<Letters>> = vec![Vec::new(); graph.len()];
        let is_beaten = |others: &[Letters], needs: Letters| others.iter().any(|other| other & !needs == 0);
        // For each point, the moves and needs of its best leg in the heap, to keep worse ones out.
        let mut offered = vec![(u32::MAX, 0); graph.len()];
        let mut heap =
            BinaryHeap::from([Reverse(Leg { moves: 0, needs: 0, to: source as u32, before: NO_LEG })]);
        let (mut found, mut most_waiting) = (Vec::new(), 0);
        while let Some(Reverse(leg)) = heap.pop() {
            let point = leg.to as usize;
            let mut work = 8 + settled[point].len() / 4;
            if !is_beaten(&settled[point], leg.needs) {
                budget.push(&mut settled[point], leg.needs)?;
                let (square, before) = (self.squares[point], self.chains.len() as u32);
                budget.push(&mut self.chains, leg)?;
                if point == self.exit() || square.gives() & !(held | leg.needs) != 0 {
                    budget.push(&mut found, leg)?;
                }
                for &(to, moves) in &graph[point] {
                    let needs = (leg.needs | square.gives() | self.squares[to as usize].needs()) & !held;
                    let (moves, best) = (leg.moves + moves, &mut offered[to as usize]);
                    work += 1 + settled[to as usize].len() / 4;
                    if (moves < best.0 || best.1 & !needs != 0) && !is_beaten(&settled[to as usize], needs) {
                        *best = (*best).min((moves, needs));
                        heap.push(Reverse(Leg { moves, needs, to, before }));
                    }
                }
            }
            if heap.capacity() > most_waiting {
                budget.charge((heap.capacity() - most_waiting) * size_of::<Leg>())?;
                most_waiting = heap.capacity();
            }
            budget.spend(work)?;
            if budget.work_done() > limit {
                return Ok(None);
            }
        }
        budget.refund(most_waiting * size_of::<Leg>());
        found.sort_by_key(|leg| leg.to);
        Ok(Some(found))
    }

    /// Turns legs that follow one another from the start into moves.
    pub fn walk(&mut self, legs: &[Leg], budget: &Budget) -> Result<Route, Stop> {
        let mut route = self.board.empty_route();
        let mut here = self.board.start;
        for &leg in legs {
            let chain = std::iter::successors(Some(leg), |leg| self.chains.get(leg.before as usize).copied());
            let points: Vec<u32> = chain.map(|leg| leg.to).collect();
            for &point in points.iter().rev().skip(1) {
                let place = self.places.get(point as usize).copied();
                let is_end =
                    |index: usize| place.map_or(self.board.squares[index].is_exit(), |place| place == index);
                self.flood.walk(here, is_end, &mut route.moves, budget)?;
                here = place.unwrap_or(here);
            }
        }
        Ok(route)
    }
}
