//! The pickups and targets that are in nobody's way.
//!
//! One is *avoidable* if it lies beside a stretch of open ground, its *room*, and all else beside it lies beside the
//! room too. Any walk over it can then go by the room instead. So the player may take it or leave it, and it does not
//! matter which of several in one room is taken.
//!
//! They must be alike for that, so `COMBINED` tiles are not avoidable, and with `COUNTS` only one size of each item's
//! pickups is. Twins are avoidable only if they all lie in one room.
//!
//! ```text
//! . . . #
//! . k . k . D      The left key is avoidable. Whoever goes to the door must take the right one.
//! . . . #
//! ```

use rustc_hash::FxHashMap;

use crate::budget::Stop;
use crate::solve::items::plays::Game;
use crate::solve::items::role::{Role, Roles};

/// No more edges of a region than this are searched for its room.
const MAX_EDGES: usize = 1 << 10;

/// Returns the room of each region that is avoidable.
pub fn rooms(game: &Game) -> Result<Vec<Option<u32>>, Stop> {
    let regions = &game.regions;
    let mut rooms = game.budget.vec(None, game.region_count())?;
    let mut usual_counts = FxHashMap::default();
    for region in (0..game.region_count()).filter(|&region| regions.is_first_twin(region)) {
        let role @ Role { gives, is_target, .. } = regions.role(region);
        let is_plain = !role.is_door()
            && match gives[..] {
                [] => *is_target,
                [(item, count)] => !is_target && *usual_counts.entry(item).or_insert(count) == count,
                _ => false,
            };
        if is_plain && let Some(room) = shared_room(game, region)? {
            regions.with_twins(region).for_each(|twin| rooms[twin] = Some(room as u32));
        }
    }
    Ok(rooms)
}

/// Returns the room of a region, if all its twins have the same.
fn shared_room(game: &Game, region: usize) -> Result<Option<usize>, Stop> {
    let twins = game.regions.with_twins(region);
    let mut rooms: Vec<_> = twins.map(|twin| room_of(game, twin)).collect::<Result<_, Stop>>()?;
    rooms.dedup();
    Ok(if let [room] = rooms[..] { room } else { None })
}

fn room_of(game: &Game, region: usize) -> Result<Option<usize>, Stop> {
    let regions = &game.regions;
    if game.exits.contains(region) {
        return Ok(None);
    }
    game.budget
        .spend(regions.onward(region).map(|other| regions.onward(other).len().min(MAX_EDGES)).sum())?;
    let leads_to = |other: usize, room: usize| {
        other == room || regions.onward(other).take(MAX_EDGES).any(|next| next == room)
    };
    let follows = |other: usize, room: usize| {
        other == room || game.backward(other).take(MAX_EDGES).any(|from| from == room)
    };
    let is_room = |&room: &usize| {
        regions.all[room].role == Roles::OPEN
            && !game.exits.contains(room)
            && follows(region, room)
            && game.backward(region).all(|other| leads_to(other, room))
            && regions.onward(region).all(|other| follows(other, room))
    };
    Ok(regions.onward(region).find(is_room))
}
