//! The edges of the key graph: the ways from the start and from each key to every other key and to the exit.
//!
//! A key edge is a path in the `point_graph`. It needs the keys of the doors that it passes. It also needs the keys
//! that it passes, since it is meant to end at the first new one. With loops, a longer edge may need fewer keys. So
//! every edge is kept unless another *dominates* it, by being no longer and needing no other key.
//!
//! ```text
//! 0 . A . b      From 0 to b there are two edges: 4 moves that need a, and 8 moves that need nothing.
//! . # # # .
//! . . . . .
//! ```

use super::key::{Key, KeySet};
use super::point_graph::{EXIT, Edge, Point, START};
use crate::budget::{Budget, Stop};
use crate::solve::collections::MinHeap;

/// What an edge leads to: the index of a key, or this for the exit.
pub const EXIT_TARGET: usize = Key::COUNT;
pub const TARGETS: usize = Key::COUNT + 1;

/// The order of the fields makes the shortest edge the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyEdge {
    pub moves: u32,
    pub needs: KeySet,
    pub to: u32,
}

/// The edges from one point.
#[derive(Default)]
pub struct KeyEdges {
    /// Sorted by target, then by the point at their end, then shortest first.
    edges: Vec<KeyEdge>,
    /// Where each target's edges begin, and where the last ones end.
    starts: [u32; TARGETS + 1],
}

impl KeyEdges {
    #[inline]
    pub fn to(&self, target: usize) -> &[KeyEdge] {
        &self.edges[self.starts[target] as usize..self.starts[target + 1] as usize]
    }

    fn new(mut edges: Vec<KeyEdge>, points: &[Point]) -> Self {
        let target = |edge: &KeyEdge| match edge.to as usize {
            EXIT => EXIT_TARGET,
            key => points[key].square.letter().index(),
        };
        edges.sort_by_cached_key(|edge| (target(edge), edge.to));
        let starts = std::array::from_fn(|first| edges.partition_point(|edge| target(edge) < first) as u32);
        Self { edges, starts }
    }
}

/// The edges from each point. A door and the exit have none.
pub fn find(points: &[Point], budget: &Budget) -> Result<Vec<KeyEdges>, Stop> {
    let mut search =
        Search { points, reached: budget.vec(Reached::NOT_YET, points.len())?, open: MinHeap::new() };
    let mut all = Vec::new();
    budget.reserve(&mut all, points.len())?;
    for (number, point) in points.iter().enumerate() {
        let is_source = number == START || !point.square.gives().is_empty();
        all.push(if is_source {
            KeyEdges::new(search.edges_from(number, budget)?, points)
        } else {
            KeyEdges::default()
        });
    }
    Ok(all)
}

/// Dijkstra's search, which settles a point again whenever an edge to it needs other keys.
struct Search<'a> {
    points: &'a [Point],
    reached: Vec<Reached>,
    open: MinHeap<KeyEdge>,
}

/// What the search knows of the edges to one point.
#[derive(Clone)]
struct Reached {
    /// The needs of each edge that has been settled.
    settled: Vec<KeySet>,
    /// The shortest edge that has been queued. It keeps most of the worse ones out of the heap.
    shortest: KeyEdge,
}

impl Reached {
    const NOT_YET: Self =
        Self { settled: Vec::new(), shortest: KeyEdge { moves: u32::MAX, needs: KeySet::ALL, to: 0 } };

    /// Whether a settled edge, which is no longer than any that is still to come, makes do with these `needs`.
    #[inline]
    fn is_settled_within(&self, needs: KeySet, budget: &Budget) -> Result<bool, Stop> {
        budget.spend(1 + self.settled.len() / 8)?;
        Ok(self.settled.iter().any(|other| other.is_subset(needs)))
    }
}

impl Search<'_> {
    fn edges_from(&mut self, source: usize, budget: &Budget) -> Result<Vec<KeyEdge>, Stop> {
        for reached in &mut self.reached {
            reached.settled.clear();
            reached.shortest = Reached::NOT_YET.shortest;
        }
        budget.spend(self.reached.len())?;
        let held = self.points[source].square.gives();
        let mut edges = Vec::new();
        self.open.push(KeyEdge { moves: 0, needs: KeySet::EMPTY, to: source as u32 }, budget)?;
        while let Some(edge) = self.open.pop() {
            budget.spend(12)?;
            let end = edge.to as usize;
            if self.reached[end].is_settled_within(edge.needs, budget)? {
                continue;
            }
            budget.push(&mut self.reached[end].settled, edge.needs)?;
            let Point { square, edges: onward, .. } = &self.points[end];
            let finds_new_key = !square.gives().is_subset(held | edge.needs);
            if finds_new_key || end == EXIT {
                budget.push(&mut edges, edge)?;
            }
            budget.spend(onward.len() / 2)?;
            for &Edge { to, moves, needs } in onward {
                let needs = (edge.needs | square.gives() | needs) - held;
                self.offer(KeyEdge { moves: edge.moves + moves, needs, to }, budget)?;
            }
        }
        Ok(edges)
    }

    #[inline]
    fn offer(&mut self, edge: KeyEdge, budget: &Budget) -> Result<(), Stop> {
        let reached = &mut self.reached[edge.to as usize];
        let is_beaten = (reached.shortest.moves <= edge.moves) & reached.shortest.needs.is_subset(edge.needs);
        if is_beaten || reached.is_settled_within(edge.needs, budget)? {
            return Ok(());
        }
        reached.shortest = reached.shortest.min(edge);
        self.open.push(edge, budget)
    }
}
