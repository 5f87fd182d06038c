//! The frontier: what the player can do from a position before the next *event*: a pickup, a door that spends, or a
//! target.

use crate::budget::Stop;
use crate::solve::collections::Bits;
use crate::solve::items::plays::{Game, Position};

/// The regions that can be entered with no event, and without ending the level.
pub fn passable(game: &Game, position: &Position) -> Bits {
    game.without_ends(game.open(position) - &game.unused(position), position)
}

pub struct Frontier {
    /// The regions that the player can walk to with no event, and without ending the level.
    pub ahead: Bits,
    /// The regions that can be entered from those, with an event or to end the level.
    pub next: Bits,
}

impl Frontier {
    /// The level must not have ended.
    pub fn new(game: &Game, position: &Position) -> Result<Self, Stop> {
        let ahead = game.reach(Bits::of(game.region_count(), [position.region]), passable(game, position))?;
        let next = (game.beside(&ahead) - &ahead) & &game.enterable(position);
        Ok(Self { ahead, next })
    }

    /// A region ahead from which nothing more can happen.
    pub fn dead_end(&self, game: &Game) -> Result<Option<usize>, Stop> {
        let alive = game.reach_back(self.next.clone(), self.ahead.clone())?;
        Ok((self.ahead.clone() - &alive).iter().next())
    }
}
