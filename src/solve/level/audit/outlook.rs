//! What the player can do from a position before the next *event*: a pickup, a door that spends, or a target.

use crate::budget::Stop;
use crate::solve::level::bits::Bits;
use crate::solve::level::plays::{Game, Position};

/// Whether the region can be entered with no event.
#[inline]
pub fn is_passable(game: &Game, region: usize, position: &Position) -> bool {
    game.is_open(region, position) && !game.is_unused(region, position)
}

pub struct Outlook {
    /// The regions that the player can walk to with no event, and without ending the level.
    pub ahead: Bits,
    /// The regions that can be entered from those, with an event or to end the level.
    pub next: Bits,
}

impl Outlook {
    /// The level must not have ended.
    pub fn new(game: &Game, position: &Position) -> Result<Self, Stop> {
        let ahead = game.reach([position.region], |region| {
            is_passable(game, region, position) && !game.is_end(region, position)
        })?;
        let mut next = Bits::empty(game.region_count());
        for region in ahead.iter().flat_map(|region| game.regions.onward(region)) {
            if !ahead.contains(region) && game.can_enter(region, position) {
                next.insert(region);
            }
        }
        Ok(Self { ahead, next })
    }

    /// A region ahead from which nothing more can happen.
    pub fn dead_end(&self, game: &Game) -> Result<Option<usize>, Stop> {
        let alive = game.reach_back(self.next.iter(), |region| self.ahead.contains(region))?;
        Ok(self.ahead.iter().find(|&region| !alive.contains(region)))
    }
}
