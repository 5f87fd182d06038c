//! The doors that are interchangeable.
//!
//! A *closet* is a part of the level that has no door in it, and no way in or out but one door. It has no exit, and nothing
//! in it is one-way. Two doors are of one *kind* if they have the same role, and their closets hold the same things.
//!
//! ```text
//! k # k # k . #
//! D # D # D # #      Here the three doors are of one kind, so it matters only how many of them are opened.
//! . . . . . . .
//! ```

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::budget::Stop;
use crate::solve::collections::Bits;
use crate::solve::items::plays::Game;
use crate::solve::items::regions::FIRST;

pub struct Closets {
    /// The regions of all closets.
    inside: Bits,
    /// By region: the number of the kind of each door that has a closet.
    kinds: Vec<Option<u32>>,
}

impl Closets {
    /// Neither a closet nor its door may be one of the `landmarks`.
    pub fn new(game: &Game, landmarks: &Bits) -> Result<Self, Stop> {
        let (regions, budget) = (&game.regions, game.budget.scope());
        let mut inside = Bits::empty(game.region_count());
        let mut seen = Bits::matching(game.region_count(), |region| regions.role(region).is_door());
        // Each door, with the role of each region in its closets that has an event.
        let mut contents: Vec<(usize, u32)> = Vec::new();
        let (mut part, mut doors) = (Vec::new(), Vec::new());
        for first in 0..game.region_count() {
            if !seen.insert(first) {
                continue;
            }
            // The part is all that is joined to it by no door, whichever way the edges run.
            budget.push(&mut part, first)?;
            let mut visited = 0;
            while let Some(&region) = part.get(visited) {
                visited += 1;
                for other in regions.onward(region).chain(game.backward(region)) {
                    budget.spend(1)?;
                    if regions.role(other).is_door() {
                        budget.push(&mut doors, other)?;
                    } else if seen.insert(other) {
                        budget.push(&mut part, other)?;
                    }
                }
            }
            doors.dedup();
            if let [door] = doors[..]
                && !part.iter().chain([&door]).any(|&region| region == FIRST || landmarks.contains(region))
            {
                for &region in &part {
                    inside.insert(region);
                    if regions.role(region).works_once() {
                        budget.push(&mut contents, (door, regions.all[region].role))?;
                    }
                }
            }
            part.clear();
            doors.clear();
        }

        contents.sort_unstable();
        budget.charge(contents.len() * 64)?;
        let mut kinds = game.budget.vec(None, game.region_count())?;
        let mut known: IndexSet<(u32, Vec<u32>), FxBuildHasher> = IndexSet::default();
        for things in contents.chunk_by(|one, other| one.0 == other.0) {
            let door = things[0].0;
            let kind = (regions.all[door].role, things.iter().map(|&(_, role)| role).collect());
            kinds[door] = Some(known.insert_full(kind).0 as u32);
        }
        Ok(Self { inside, kinds })
    }

    /// Returns the kind of a door, if it has a closet and leads nowhere else but `home`.
    pub fn kind(&self, game: &Game, door: usize, home: impl Fn(usize) -> bool) -> Option<u32> {
        self.kinds[door]
            .filter(|_| game.regions.onward(door).all(|next| self.inside.contains(next) || home(next)))
    }
}
