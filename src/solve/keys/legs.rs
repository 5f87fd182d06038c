//! The ways from the start and from each key to every other key and to the exit.
//!
//! A leg is a chain of edges between points. It needs the keys of the doors that it passes. It also needs the keys
//! that it passes, since it is meant to end at the first new one. With loops, a longer leg may need fewer keys. So
//! every leg is kept unless another is no longer and needs no other key.
//!
//! ```text
//! 0 . A . b      From 0 to b there are two legs: 4 moves that need a, and 8 moves that need nothing.
//! . # # # .
//! . . . . .
//! ```

use super::point_graph::{EXIT, Edge, Point, START};
use crate::budget::{Budget, Stop};
use crate::maze::{Key, KeySet};
use crate::solve::heap::MinHeap;

/// What a leg leads to: the index of a key, or this for the exit.
pub const EXIT_TARGET: usize = Key::COUNT;
pub const TARGETS: usize = Key::COUNT + 1;

/// The order of the fields makes the shortest leg the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leg {
    pub moves: u32,
    pub needs: KeySet,
    pub to: u32,
}

/// The legs from one point.
#[derive(Default)]
pub struct Legs {
    /// Sorted by target, then by the point at their end, then shortest first.
    legs: Vec<Leg>,
    /// Where each target's legs begin, and where the last ones end.
    starts: [u32; TARGETS + 1],
}

impl Legs {
    #[inline]
    pub fn to(&self, target: usize) -> &[Leg] {
        &self.legs[self.starts[target] as usize..self.starts[target + 1] as usize]
    }

    fn new(mut legs: Vec<Leg>, points: &[Point]) -> Self {
        let target = |leg: &Leg| match leg.to as usize {
            EXIT => EXIT_TARGET,
            key => points[key].square.letter().index(),
        };
        legs.sort_by_cached_key(|leg| (target(leg), leg.to));
        let starts = std::array::from_fn(|first| legs.partition_point(|leg| target(leg) < first) as u32);
        Self { legs, starts }
    }
}

/// The legs from each point. A door and the exit have none.
pub fn find(points: &[Point], budget: &Budget) -> Result<Vec<Legs>, Stop> {
    let mut search =
        Search { points, reached: budget.vec(Reached::NOT_YET, points.len())?, open: MinHeap::new() };
    let mut all = Vec::new();
    budget.reserve(&mut all, points.len())?;
    for (number, point) in points.iter().enumerate() {
        let is_source = number == START || !point.square.gives().is_empty();
        all.push(if is_source {
            Legs::new(search.legs_from(number, budget)?, points)
        } else {
            Legs::default()
        });
    }
    Ok(all)
}

/// Dijkstra's search, which settles a point again whenever a leg to it needs other keys.
struct Search<'a> {
    points: &'a [Point],
    reached: Vec<Reached>,
    open: MinHeap<Leg>,
}

/// What the search knows of the legs to one point.
#[derive(Clone)]
struct Reached {
    /// The needs of each leg that has been settled.
    settled: Vec<KeySet>,
    /// The shortest leg that has been queued. It keeps most of the worse ones out of the heap.
    shortest: Leg,
}

impl Reached {
    const NOT_YET: Self =
        Self { settled: Vec::new(), shortest: Leg { moves: u32::MAX, needs: KeySet::ALL, to: 0 } };

    /// Whether a settled leg, which is no longer than any that is still to come, makes do with these `needs`.
    #[inline]
    fn is_settled_within(&self, needs: KeySet, budget: &Budget) -> Result<bool, Stop> {
        budget.spend(1 + self.settled.len() / 8)?;
        Ok(self.settled.iter().any(|other| other.is_subset(needs)))
    }
}

impl Search<'_> {
    fn legs_from(&mut self, source: usize, budget: &Budget) -> Result<Vec<Leg>, Stop> {
        for reached in &mut self.reached {
            reached.settled.clear();
            reached.shortest = Reached::NOT_YET.shortest;
        }
        budget.spend(self.reached.len())?;
        let held = self.points[source].square.gives();
        let mut legs = Vec::new();
        self.open.push(Leg { moves: 0, needs: KeySet::EMPTY, to: source as u32 }, budget)?;
        while let Some(leg) = self.open.pop() {
            budget.spend(12)?;
            let end = leg.to as usize;
            if self.reached[end].is_settled_within(leg.needs, budget)? {
                continue;
            }
            budget.push(&mut self.reached[end].settled, leg.needs)?;
            let Point { square, edges, .. } = &self.points[end];
            let finds_new_key = !square.gives().is_subset(held | leg.needs);
            if finds_new_key || end == EXIT {
                budget.push(&mut legs, leg)?;
            }
            budget.spend(edges.len() / 2)?;
            for &Edge { to, moves, needs } in edges {
                let needs = (leg.needs | square.gives() | needs) - held;
                self.offer(Leg { moves: leg.moves + moves, needs, to }, budget)?;
            }
        }
        Ok(legs)
    }

    #[inline]
    fn offer(&mut self, leg: Leg, budget: &Budget) -> Result<(), Stop> {
        let reached = &mut self.reached[leg.to as usize];
        let is_beaten = (reached.shortest.moves <= leg.moves) & reached.shortest.needs.is_subset(leg.needs);
        if is_beaten || reached.is_settled_within(leg.needs, budget)? {
            return Ok(());
        }
        reached.shortest = reached.shortest.min(leg);
        self.open.push(leg, budget)
    }
}
