//! A lower bound on the moves that remain.
//!
//! The route must still go to one missing key, join all the others, and then reach the exit, if there is one.
//! Joining them takes at least their minimum spanning tree. Distances ignore doors and take the nearest copy
//! of a letter, so the bound is never too high.

use super::key_graph::KeyGraph;
use super::legs::{EXIT_TARGET, TARGETS};
use crate::budget::{Budget, Stop};
use crate::maze::{Key, KeySet, MAX_CELLS};
use crate::solve::table::Table;

/// The moves to each letter and to the exit.
type Distances = [u32; TARGETS];
/// Stands for "no way". It is longer than any leg, and short enough to add up for every target.
const FAR: u32 = MAX_CELLS as u32;

pub struct Bound {
    /// The keys that every route collects.
    required: KeySet,
    from_point: Vec<Distances>,
    from_letter: [Distances; Key::COUNT],
    /// The tree and the way out, by the set of missing keys.
    known: Table,
}

impl Bound {
    pub fn new(graph: &KeyGraph, budget: &Budget) -> Result<Self, Stop> {
        let &KeyGraph { ref points, ref legs, required, ends_at_exit, .. } = graph;
        let mut nowhere = [FAR; TARGETS];
        if !ends_at_exit {
            nowhere[EXIT_TARGET] = 0;
        }
        let mut from_point = budget.vec(nowhere, points.len())?;
        let mut from_letter = [nowhere; Key::COUNT];
        for ((point, legs), distances) in points.iter().zip(legs).zip(&mut from_point) {
            for (target, distance) in distances.iter_mut().enumerate() {
                *distance = legs.to(target).iter().map(|leg| leg.moves).fold(*distance, u32::min);
                for key in point.square.gives().iter() {
                    let least = &mut from_letter[key.index()][target];
                    *least = (*least).min(*distance);
                }
            }
        }
        // A tree has no directions, so each pair of letters takes the shorter of its two.
        let directed = from_letter;
        for (first, distances) in from_letter.iter_mut().enumerate() {
            for (distance, from_second) in distances.iter_mut().zip(&directed) {
                *distance = (*distance).min(from_second[first]);
            }
        }
        Ok(Self { required, from_point, from_letter, known: Table::new() })
    }

    pub fn remaining(&mut self, point: usize, held: KeySet, budget: &Budget) -> Result<u32, Stop> {
        let missing = self.required - held;
        let from_here = &self.from_point[point];
        let Some(to_first) = missing.iter().map(|key| from_here[key.index()]).min() else {
            return Ok(from_here[EXIT_TARGET]);
        };
        let mut work = 8;
        let tree_and_way_out = || {
            work += missing.len().pow(2) / 4;
            join(&self.from_letter, missing)
        };
        let rest = *self.known.entry(missing.bits().into(), tree_and_way_out, budget)?;
        budget.spend(work)?;
        Ok((to_first + rest).max(from_here[EXIT_TARGET]))
    }
}

/// The spanning tree of `keys`, by Prim's method, plus the shortest way from any of them to the exit.
fn join(distances: &[Distances; Key::COUNT], keys: KeySet) -> u32 {
    let mut total = keys.iter().map(|key| distances[key.index()][EXIT_TARGET]).min().unwrap_or(0);
    let Some(mut latest) = keys.iter().next() else { return total };
    let mut outside = keys - latest.into();
    let mut to_tree = [FAR; Key::COUNT];
    while !outside.is_empty() {
        // The distance and the letter share one number, so that finding the least needs no branch.
        let mut nearest = u32::MAX;
        for letter in outside.iter().map(Key::index) {
            to_tree[letter] = to_tree[letter].min(distances[latest.index()][letter]);
            nearest = nearest.min(to_tree[letter] << 5 | letter as u32);
        }
        latest = Key::new(nearest as usize & 31);
        total += nearest >> 5;
        outside = outside - latest.into();
    }
    total
}
