//! The admissible heuristic of `a_star`: a lower bound on the moves that remain.
//!
//! The route must still go to one missing key, join all the others, and then reach the exit, if there is one.
//! Joining them takes at least their minimum spanning tree. Distances ignore doors and take the nearest copy
//! of a letter, so the bound is never too high.
//!
//! A tree pays for a dead end once, where a route pays twice. The Held-Karp remedy is a node penalty on each key, paid
//! by every edge that touches it. A route has two edges at each key, so its penalties are known and can be taken off
//! again. Any penalties give a true bound, and those that make the tree look like a route give a close one.

use super::key::{Key, KeySet};
use super::key_edges::{EXIT_TARGET, TARGETS};
use super::key_graph::KeyGraph;
use super::point_graph::START;
use crate::budget::{Budget, Stop};
use crate::maze::MAX_CELLS;
use crate::solve::collections::Table;

/// The moves to each letter and to the exit.
type Distances = [i64; TARGETS];
/// Stands for "no way". It is longer than any edge, and short enough to add up for every target in a `u32`.
const FAR: i64 = MAX_CELLS as i64;
/// How often the penalties are adjusted, for each required key.
const PENALTY_STEPS_PER_KEY: usize = 2;

pub struct Heuristic {
    /// The keys that every route collects.
    required: KeySet,
    from_point: Vec<Distances>,
    from_letter: [Distances; Key::COUNT],
    penalties: [i64; Key::COUNT],
    /// The tree and the way out, by the set of missing keys.
    known: Table<i64>,
}

impl Heuristic {
    pub fn new(graph: &KeyGraph, budget: &Budget) -> Result<Self, Stop> {
        let &KeyGraph { ref points, ref edges, required, ends_at_exit, .. } = graph;
        let mut nowhere = [FAR; TARGETS];
        if !ends_at_exit {
            nowhere[EXIT_TARGET] = 0;
        }
        let mut from_point = budget.vec(nowhere, points.len())?;
        let mut from_letter = [nowhere; Key::COUNT];
        for ((point, edges), distances) in points.iter().zip(edges).zip(&mut from_point) {
            for (target, distance) in distances.iter_mut().enumerate() {
                *distance = edges.to(target).iter().map(|edge| edge.moves.into()).fold(*distance, i64::min);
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
        let mut heuristic =
            Self { required, from_point, from_letter, penalties: [0; Key::COUNT], known: Table::new() };
        // Where letters have copies, the tree joins copies that no route would, and penalties were found not to pay.
        if graph.has_single_keys() {
            heuristic.set_penalties(budget)?;
        }
        Ok(heuristic)
    }

    pub fn remaining(&mut self, point: usize, held: KeySet, budget: &Budget) -> Result<u32, Stop> {
        let missing = self.required - held;
        let from_here = &self.from_point[point];
        let straight_out = from_here[EXIT_TARGET];
        if missing.is_empty() {
            return Ok(straight_out as u32);
        }
        let (to_first, _) = nearest(missing, |letter| from_here[letter] + self.penalties[letter]);
        let mut work = 8;
        let tree_and_way_out = || {
            work += missing.len().pow(2) / 4;
            join(&self.from_letter, &self.penalties, missing, |_| {})
        };
        let rest = *self.known.entry(missing.bits().into(), tree_and_way_out, budget)?;
        budget.spend(work)?;
        Ok((to_first + rest).max(straight_out) as u32)
    }

    /// Raises the penalty of each key that has more than two edges and lowers that of each leaf, by ever smaller steps.
    /// It keeps the penalties that give the highest bound at the start.
    fn set_penalties(&mut self, budget: &Budget) -> Result<(), Stop> {
        let count = self.required.len();
        let mut penalties = self.penalties;
        let mut highest = 0;
        let steps = PENALTY_STEPS_PER_KEY * count;
        for steps_left in (1..=steps).rev() {
            let (to_first, first) =
                nearest(self.required, |letter| self.from_point[START][letter] + penalties[letter]);
            let mut degrees = [0; Key::COUNT];
            degrees[first] = 1;
            let bound =
                to_first + join(&self.from_letter, &penalties, self.required, |letter| degrees[letter] += 1);
            if bound > highest {
                highest = bound;
                self.penalties = penalties;
            }
            let usual_edge = highest / count as i64;
            let step = 1 + usual_edge / 4 * steps_left as i64 / steps as i64;
            for key in self.required.iter() {
                penalties[key.index()] += step * (degrees[key.index()] - 2);
            }
            budget.spend(count * count / 4)?;
        }
        Ok(())
    }
}

/// The least `distance` of any of the `keys`, and its letter.
#[inline]
fn nearest(keys: KeySet, mut distance: impl FnMut(usize) -> i64) -> (i64, usize) {
    // The distance and the letter share one number, so that finding the least needs no branch.
    let packed = keys.iter().map(Key::index).map(|letter| distance(letter) << 5 | letter as i64);
    let least = packed.fold(i64::MAX, i64::min);
    (least >> 5, (least & 31) as usize)
}

/// The spanning tree of `keys`, by Prim's method, plus the shortest way from any of them to the exit, less the
/// penalties that a route would pay. `touch` is called for each end of an edge.
#[inline]
fn join(
    distances: &[Distances; Key::COUNT],
    penalties: &[i64; Key::COUNT],
    keys: KeySet,
    mut touch: impl FnMut(usize),
) -> i64 {
    let (mut total, mut latest) = nearest(keys, |letter| distances[letter][EXIT_TARGET] + penalties[letter]);
    touch(latest);
    let mut outside = keys - Key::new(latest).into();
    // For each letter outside the tree, its cheapest edge into it, and the letter at that edge's other end.
    let mut to_tree = [i64::MAX; Key::COUNT];
    while !outside.is_empty() {
        let (cost, next) = nearest(outside, |letter| {
            let cost = distances[latest][letter] + penalties[latest] + penalties[letter];
            to_tree[letter] = to_tree[letter].min(cost << 5 | latest as i64);
            to_tree[letter] >> 5
        });
        touch(next);
        touch((to_tree[next] & 31) as usize);
        total += cost;
        latest = next;
        outside = outside - Key::new(next).into();
    }
    total - 2 * keys.iter().map(|key| penalties[key.index()]).sum::<i64>()
}
