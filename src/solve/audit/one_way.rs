//! The moves that a player may be unable to take back: over a ledge, into a slide or a warp, or by a switch.
//!
//! An edge between two regions is *one-way* if it has none the other way, and no way round that is free of doors and exits.
//! Many of those are harmless all the same, since they lead back to whichever door the player has come by.
//!
//! ```text
//! S . J > . .      The edge into the ledge is one-way, but its landing leads back to the wide door, which stays open.
//! # # J . . .
//! ```

use crate::budget::Stop;
use crate::solve::collections::{Bits, strong_components};
use crate::solve::items::plays::Game;
use crate::solve::items::regions::FIRST;

/// Each test of an edge passes over the regions. After this much work, the other edges are taken to do harm.
const MAX_TESTING_WORK: usize = 1_000_000;

pub struct OneWayEdges {
    /// The regions at both ends of each.
    pub ends: Bits,
    /// The regions that those enter which may do harm.
    pub landings: Bits,
}

impl OneWayEdges {
    pub fn new(game: &Game) -> Result<Self, Stop> {
        let (regions, count) = (&game.regions, game.region_count());
        let budget = game.budget.scope();
        let doors = Bits::matching(count, |region| regions.role(region).is_door());
        let free = game.all.clone() - &doors - &game.exits;
        let free_edges = |region| regions.onward(region).filter(|&next| free.contains(next));
        let components = strong_components(count, free_edges, &budget)?;

        let mut leads_to = budget.vec(usize::MAX, count)?;
        let mut edges = Self { ends: Bits::empty(count), landings: Bits::empty(count) };
        let max_work = budget.work_done() + MAX_TESTING_WORK;
        for origin in 0..count {
            game.backward(origin).for_each(|from| leads_to[from] = origin);
            for landing in regions.onward(origin) {
                budget.spend(2)?;
                if leads_to[landing] == origin || components[landing] == components[origin] {
                    continue;
                }
                edges.ends.insert(origin);
                edges.ends.insert(landing);
                if budget.work_done() > max_work || !is_harmless(game, origin, landing, &doors)? {
                    edges.landings.insert(landing);
                }
            }
        }
        Ok(edges)
    }
}

/// Whether the landing leads back to every door that can be the last before the origin, and to the start if none need be.
fn is_harmless(game: &Game, origin: usize, landing: usize, doors: &Bits) -> Result<bool, Stop> {
    let only = |region| Bits::of(game.region_count(), [region]);
    let no_doors = game.all.clone() - doors;
    let entrances = if doors.contains(origin) {
        only(origin)
    } else {
        let behind = game.reach_back(only(origin), no_doors.clone())?;
        (game.before(&behind) & doors) | &(behind & &only(FIRST))
    };
    let ahead = game.reach(only(landing), no_doors)?;
    Ok(entrances.is_subset(&(game.beside(&ahead) | &ahead)))
}
