//! The pickups and targets that are in nobody's way.
//!
//! One is *loose* if it lies beside a stretch of open ground, its *yard*, and all else beside it lies beside the yard
//! too. Any walk over it can then go by the yard instead. So the player may take it or leave it, and it does not matter
//! which of several in one yard is taken.
//!
//! ```text
//! . . . #
//! . k . k . D      The left key is loose. Whoever goes to the door must take the right one.
//! . . . #
//! ```

use crate::budget::Stop;
use crate::solve::level::plays::Game;
use crate::solve::level::regions::Gate;

/// For each region, its yard if it is loose.
pub fn yards(game: &Game) -> Result<Vec<Option<u32>>, Stop> {
    let mut yards = game.budget.vec(None, game.region_count())?;
    for (region, yard) in yards.iter_mut().enumerate() {
        if matches!(game.gate(region), Gate::Gives(_) | Gate::Target) && !game.exits.contains(region) {
            *yard = yard_of(game, region)?.map(|yard| yard as u32);
        }
    }
    Ok(yards)
}

fn yard_of(game: &Game, region: usize) -> Result<Option<usize>, Stop> {
    let neighbours: Vec<usize> = game.regions.onward(region).chain(game.backward(region)).collect();
    game.budget.spend(neighbours.iter().map(|&other| game.regions.onward(other).len().min(1 << 10)).sum())?;
    // Moves between cells that are not one-way work in both directions, so one direction is tested.
    let is_beside = |other: usize, yard: usize| {
        game.gate(other) != Gate::OneWay && game.regions.onward(other).take(1 << 10).any(|next| next == yard)
    };
    let is_yard = |&yard: &usize| {
        game.gate(yard) == Gate::Open
            && !game.exits.contains(yard)
            && neighbours.iter().all(|&other| other == yard || is_beside(other, yard))
    };
    Ok(neighbours.iter().copied().find(is_yard))
}
