//! A lower bound on the cost of visiting a set of stops, in any order, and then going to the exit.
//!
//! The visits join all the stops, so they cost at least the minimum spanning tree. A tree pays for a dead end once,
//! where a route pays twice. The Held-Karp remedy is a node penalty on each stop, paid by every edge that touches it. A
//! route has two edges at each stop, so its penalties are known and can be taken off again. Any penalties give a true
//! bound, and those that make the tree look like a route give a close one.

use crate::budget::{Budget, Stop};

/// How often the penalties are adjusted for each stop, and at most.
const PENALTY_STEPS_PER_STOP: usize = 10;
const MAX_PENALTY_WORK: usize = 2_000_000;

pub struct Tour {
    count: usize,
    /// For each pair of stops, the cheaper of its two directions.
    between: Vec<f64>,
    pub to_exit: Vec<f64>,
    pub penalties: Vec<f64>,
}

impl Tour {
    /// Tunes the penalties. `cost` is from one stop to another, and may be infinite. `from_start` is what the penalties
    /// are tuned for.
    pub fn new(
        cost: impl Fn(usize, usize) -> f64,
        from_start: &[f64],
        to_exit: Vec<f64>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let count = to_exit.len();
        let mut between = budget.vec(0.0, count * count)?;
        for (one, row) in between.chunks_mut(count.max(1)).enumerate() {
            row.iter_mut()
                .enumerate()
                .for_each(|(other, least)| *least = cost(one, other).min(cost(other, one)));
            budget.spend(count)?;
        }
        let mut tour = Self { count, between, to_exit, penalties: vec![0.0; count] };
        if count > 2 {
            tour.tune_penalties(from_start, budget)?;
        }
        Ok(tour)
    }

    /// Raises the penalty of each stop that has more than two edges and lowers that of each leaf, by ever smaller
    /// steps. Penalties stay multiples of 1/16, so that sums of whole costs stay exact.
    fn tune_penalties(&mut self, from_start: &[f64], budget: &Budget) -> Result<(), Stop> {
        let stops: Vec<usize> = (0..self.count).collect();
        let steps = (PENALTY_STEPS_PER_STOP * self.count).min(MAX_PENALTY_WORK / self.count.pow(2));
        let mut best = (0.0, self.penalties.clone());
        for steps_left in (1..=steps).rev() {
            let mut degrees = vec![0; self.count];
            let (first, to_first) = least(stops.iter().map(|&stop| from_start[stop] + self.penalties[stop]));
            degrees[first] = 1;
            let bound = to_first + self.join(&stops, |stop| degrees[stop] += 1, budget)?;
            if bound > best.0 {
                best = (bound, self.penalties.clone());
            }
            if bound.is_infinite() || degrees.iter().all(|&count| count == 2) {
                break;
            }
            let usual_edge = best.0 / self.count as f64;
            let step = (16.0 * usual_edge / 4.0 * (steps_left as f64 / steps as f64).powi(2)).ceil() / 16.0;
            self.penalties
                .iter_mut()
                .zip(degrees)
                .for_each(|(penalty, count)| *penalty += step * f64::from(count - 2));
        }
        self.penalties = best.1;
        Ok(())
    }

    /// The spanning tree of `stops`, by Prim's method, plus the cheapest way from any of them to the exit, less the
    /// penalties that a route would pay. The way to the first stop, with its penalty, is the caller's to add. `touch`
    /// is called for each end of an edge.
    pub fn join(&self, stops: &[usize], mut touch: impl FnMut(usize), budget: &Budget) -> Result<f64, Stop> {
        budget.spend(8 + stops.len().pow(2) / 6)?;
        let (place, mut total) = least(stops.iter().map(|&stop| self.to_exit[stop] + self.penalties[stop]));
        // Each stop outside the tree, its cheapest edge into it, and the stop at that edge's other end.
        let mut outside: Vec<_> = stops.iter().map(|&stop| (stop, f64::INFINITY, stop)).collect();
        let (mut latest, ..) = outside.swap_remove(place);
        touch(latest);
        while !outside.is_empty() {
            let from_latest = &self.between[latest * self.count..][..self.count];
            let (place, cost) = least(outside.iter_mut().map(|(stop, cheapest, inner)| {
                let cost = from_latest[*stop] + self.penalties[latest] + self.penalties[*stop];
                if cost < *cheapest {
                    (*cheapest, *inner) = (cost, latest);
                }
                *cheapest
            }));
            let (next, _, inner) = outside.swap_remove(place);
            touch(next);
            touch(inner);
            total += cost;
            latest = next;
        }
        Ok(total - 2.0 * stops.iter().map(|&stop| self.penalties[stop]).sum::<f64>())
    }
}

/// The place of the least cost, and that cost.
#[inline]
fn least(costs: impl Iterator<Item = f64>) -> (usize, f64) {
    costs.enumerate().fold((0, f64::INFINITY), |least, next| if next.1 < least.1 { next } else { least })
}
