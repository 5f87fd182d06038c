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
    /// The player's own region, if it could not be entered again, since it needs what it has just spent.
    locked_behind: Option<usize>,
}

impl Frontier {
    /// The level must not have ended.
    pub fn new(game: &Game, position: &Position) -> Result<Self, Stop> {
        let passable = passable(game, position);
        let locked_behind = Some(position.region).filter(|&region| !passable.contains(region));
        let ahead = game.reach(Bits::of(game.region_count(), [position.region]), passable)?;
        let next = (game.beside(&ahead) - &ahead) & &game.enterable(position);
        Ok(Self { ahead, next, locked_behind })
    }

    /// A region ahead from which nothing more can happen.
    pub fn dead_end(&self, game: &Game) -> Result<Option<usize>, Stop> {
        if game.is_two_way && self.locked_behind.is_none() {
            return Ok(self.ahead.iter().next().filter(|_| self.next.is_empty()));
        }
        let passable = self.ahead.clone() - &Bits::of(game.region_count(), self.locked_behind);
        let mut alive = game.reach_back(self.next.clone(), passable)?;
        if let Some(here) = self.locked_behind
            && game.regions.onward(here).any(|next| alive.contains(next))
        {
            alive.insert(here);
        }
        Ok((self.ahead.clone() - &alive).iter().next())
    }
}
