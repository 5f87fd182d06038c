//! The ways through doors that stand in the open, or in a row.
//!
//! Such doors are too many to flood from each. Instead this flood runs beside a plain [`Flood`], level by level,
//! and takes over at each door that the plain one meets. A visit records the keys that its way needs. It is dropped
//! if the plain flood was there as soon, or another visit that needs no other key.
//!
//! ```text
//! 0 . A + + +      Only on the cells marked + is the way through A shorter than the way around it.
//! . . . . . .      So a lone door costs a line of visits, and a whole row of doors costs one visit a cell.
//! ```
//!
//! A visit costs several times a plain one. So where every way onward needs the same keys, as it does out of a closet,
//! the plain flood takes over again.

use super::board::Board;
use super::flood::Flood;
use super::key::KeySet;
use crate::budget::{Budget, Stop};

/// The work of going on from one visit.
const VISIT_WORK: usize = 4;

#[derive(Clone, Copy)]
pub struct Visit {
    pub index: u32,
    pub needs: KeySet,
    /// The number of the visit before this one to the same cell. Visits are numbered from 1, and 0 is none.
    earlier: u32,
}

pub struct DoorFlood<'a> {
    board: &'a Board,
    /// For each cell, the number of its latest visit. It stays empty until a door is met.
    latest: Vec<u32>,
    /// Nearest first.
    visits: Vec<Visit>,
    /// The visits from this place on form the frontier, which is `distance` moves from the source.
    frontier_start: usize,
    distance: u32,
}

impl<'a> DoorFlood<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, latest: Vec::new(), visits: Vec::new(), frontier_start: 0, distance: 0 }
    }

    pub fn clear(&mut self) {
        for visit in self.visits.drain(..) {
            self.latest[visit.index as usize] = 0;
        }
        self.frontier_start = 0;
    }

    /// The distance of the frontier, if there is one. The plain flood must not run ahead of it.
    pub fn distance(&self) -> Option<u32> {
        (self.frontier_start < self.visits.len()).then_some(self.distance)
    }

    /// Takes over at a door that the plain flood has met after `distance` moves, by a way that `needs` those keys.
    pub fn enter(&mut self, door: usize, distance: u32, needs: KeySet, budget: &Budget) -> Result<(), Stop> {
        if self.latest.is_empty() {
            self.latest = budget.vec(0, self.board.squares.len())?;
        }
        self.distance = distance;
        self.visit(door, needs, budget)
    }

    /// Hands the frontier to the plain flood, if that has no other and all its visits need the same keys. Returns those.
    pub fn hand_back(&mut self, plain: &mut Flood) -> Option<KeySet> {
        let frontier = &self.visits[self.frontier_start..];
        let needs = frontier.first()?.needs;
        let fits = |visit: &Visit| visit.needs == needs && plain.is_unvisited(visit.index as usize);
        if !plain.is_exhausted() || !frontier.iter().all(fits) {
            return None;
        }
        plain.resume(frontier.iter().map(|visit| visit.index as usize), self.distance);
        self.clear();
        Some(needs)
    }

    /// Moves the frontier on by one move. `passes` says whether to go on from a visit to a feature.
    pub fn advance(
        &mut self,
        plain: &Flood,
        mut passes: impl FnMut(Visit) -> Result<bool, Stop>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let frontier = self.frontier_start..self.visits.len();
        self.frontier_start = frontier.end;
        self.distance += 1;
        for place in frontier {
            let visit = self.visits[place];
            let index = visit.index as usize;
            budget.spend(VISIT_WORK)?;
            if self.board.squares[index].is_feature() && !passes(visit)? {
                continue;
            }
            for next in self.board.frame.neighbours(index) {
                if plain.is_unvisited(next) {
                    self.visit(next, visit.needs, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Adds a visit to the frontier, unless an earlier one is as good.
    #[inline(always)]
    fn visit(&mut self, index: usize, needs_so_far: KeySet, budget: &Budget) -> Result<(), Stop> {
        let needs = needs_so_far | self.board.squares[index].needs();
        let mut number = self.latest[index];
        while let Some(place) = (number as usize).checked_sub(1) {
            let other = &mut self.visits[place];
            if other.needs.is_subset(needs) {
                return Ok(());
            }
            if place >= self.frontier_start && needs.is_subset(other.needs) {
                // The other visit is no nearer, so this one takes its place.
                other.needs = needs;
                return Ok(());
            }
            number = other.earlier;
            budget.spend(1)?;
        }
        budget.push(&mut self.visits, Visit { index: index as u32, needs, earlier: self.latest[index] })?;
        self.latest[index] = self.visits.len() as u32;
        Ok(())
    }
}
