//! The pickups and targets that are in nobody's way.
//!
//! One is *avoidable* if it lies beside a stretch of open ground, its *room*, and all else beside it lies beside the
//! room too. Any walk over it can then go by the room instead. So the player may take it or leave it, and it does not
//! matter which of several in one room is taken.
//!
//! ```text
//! . . . #
//! . k . k . D      The left key is avoidable. Whoever goes to the door must take the right one.
//! . . . #
//! ```

use crate::budget::Stop;
use crate::solve::items::plays::Game;
use crate::solve::items::regions::Gate;

/// Returns the room of each region that is avoidable.
pub fn rooms(game: &Game) -> Result<Vec<Option<u32>>, Stop> {
    let mut rooms = game.budget.vec(None, game.region_count())?;
    for (region, room) in rooms.iter_mut().enumerate() {
        if matches!(game.gate(region), Gate::Gives(_) | Gate::Target) && !game.exits.contains(region) {
            *room = room_of(game, region)?.map(|room| room as u32);
        }
    }
    Ok(rooms)
}

fn room_of(game: &Game, region: usize) -> Result<Option<usize>, Stop> {
    let neighbours: Vec<usize> = game.regions.onward(region).chain(game.backward(region)).collect();
    game.budget.spend(neighbours.iter().map(|&other| game.regions.onward(other).len().min(1 << 10)).sum())?;
    // Moves between cells that are not one-way work in both directions, so one direction is tested.
    let is_beside = |other: usize, room: usize| {
        game.gate(other) != Gate::OneWay && game.regions.onward(other).take(1 << 10).any(|next| next == room)
    };
    let is_room = |&room: &usize| {
        game.gate(room) == Gate::Open
            && !game.exits.contains(room)
            && neighbours.iter().all(|&other| other == room || is_beside(other, room))
    };
    Ok(neighbours.iter().copied().find(is_room))
}
