//! A lower bound on the moves that remain.
//!
//! The route must still go to one missing key, join all the others, and then reach the exit, if there is one.
//! Joining them takes at least their minimum spanning tree. Distances ignore doors and take the nearest copy
//! of a letter, so the bound is never too high.

use super::board::{Letters, members};
use super::legs::{Legs, START};
use crate::budget::{Budget, Stop};
use crate::solve::table::Table;

const EXIT: usize = 26;
/// Moves to each letter and to the exit.
type Distances = [u32; EXIT + 1];
/// Longer than any leg, and short enough to add up 28 times. It stands for "no way".
const FAR: u32 = crate::maze::MAX_CELLS as u32;

pub struct Bound {
    /// The letters that every route collects.
    required: Letters,
    from_point: Vec<Distances>,
    from_letter: [Distances; 26],
    /// The tree and the way out, by the set of missing letters.
    known: Table,
}

impl Bound {
    /// `all` are the letters to collect, or `None` to reach the exit.
    pub fn new(legs: &Legs, all: Option<Letters>) -> Self {
        let slot = |point: usize| if point == legs.exit() { EXIT } else { legs.squares[point].letter() };
        let mut nowhere = [FAR; EXIT + 1];
        nowhere[EXIT] = if all.is_some() { 0 } else { FAR };
        let (mut from_point, mut from_letter) = (vec![nowhere; legs.exit()], [nowhere; 26]);
        for (point, onward) in legs.from.iter().enumerate() {
            for leg in onward {
                let (from, to) = (slot(point), slot(leg.to as usize));
                from_point[point][to] = from_point[point][to].min(leg.moves);
                if point != START {
                    from_letter[from][to] = from_letter[from][to].min(leg.moves);
                    if to != EXIT {
                        from_letter[to][from] = from_letter[to][from].min(leg.moves);
                    }
                }
            }
        }

        // What all ways to the exit need is required, and so is what all ways to a required key need.
        let mut always_needed = [Letters::MAX; EXIT + 1];
        legs.from[START].iter().for_each(|leg| always_needed[slot(leg.to as usize)] &= leg.needs);
        let mut required = all.unwrap_or(always_needed[EXIT]);
        for _ in 0..26 {
            required = members(required).fold(required, |required, letter| required | always_needed[letter]);
        }
        Self { required, from_point, from_letter, known: Table::new() }
    }

    pub fn remaining(&mut self, point: usize, held: Letters, budget: &Budget) -> Result<u32, Stop> {
        let (missing, near) = (self.required & !held, &self.from_point[point]);
        let Some(to_first) = members(missing).map(|letter| near[letter]).min() else { return Ok(near[EXIT]) };
        let mut work = 8;
        let tree = || {
            work += missing.count_ones().pow(2) as usize / 4;
            join(&self.from_letter, missing)
        };
        let rest = *self.known.entry(missing.into(), tree, budget)?;
        budget.spend(work)?;
        Ok((to_first + rest).max(near[EXIT]))
    }
}

/// The spanning tree of `letters`, by Prim's method, plus the shortest way from any of them to the exit.
fn join(distances: &[Distances; 26], letters: Letters) -> u32 {
    let mut total = members(letters).map(|letter| distances[letter][EXIT]).min().unwrap_or(0);
    let mut latest = letters.trailing_zeros() as usize;
    let mut outside = letters & (letters - 1);
    let mut to_tree = [FAR; 26];
    while outside != 0 {
        // The distance and the letter in one number, so that the least needs no branch.
        let mut nearest = u32::MAX;
        for letter in members(outside) {
            to_tree[letter] = to_tree[letter].min(distances[latest][letter]);
            nearest = nearest.min(to_tree[letter] << 5 | letter as u32);
        }
        latest = nearest as usize & 31;
        total += nearest >> 5;
        outside &= !(1 << latest);
    }
    total
}
