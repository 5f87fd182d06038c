//! Which events the search for a dead end has to try. Each reduction keeps some dead end within reach, if there is one.
//!
//! The player's *home* is the regions that the player can go to and return from with no event. A *drop* is a one-way
//! tile that leads to another region than the one before it.
//!
//! 1. Where no drop can take the player away for good, a pickup stays within reach. Any dead end has taken it, so it is
//!    taken at once. If the level can be ended from there for free, it always can, and there is no dead end. An exit on
//!    a door that is still to be paid for is not free, since its item may go to another door first.
//! 2. Elsewhere the player may leave pickups behind. Of the `loose` ones in the home, only the number taken matters.
//! 3. Those can wait until a door wants one, or a drop is at hand, or nothing else is left to do.
//! 4. A door with nothing behind it but more such doors only wastes its item. One of those is as good as another.

use super::loose;
use super::outlook::{Outlook, passable};
use crate::budget::Stop;
use crate::solve::level::bits::Bits;
use crate::solve::level::plays::{Game, Position};
use crate::solve::level::regions::Gate;

pub struct Home {
    /// They stay joined for the rest of the play. So exits are left out, since they stop being floor when the last target
    /// is visited.
    pub regions: Bits,
    /// The loose regions whose yards are among those.
    pub loose: Bits,
}

pub struct Choices<'a> {
    game: &'a Game<'a>,
    yards: Vec<Option<u32>>,
    loose: Bits,
    drops: Bits,
    /// The exits, the drops, and where those land.
    landmarks: Bits,
}

impl<'a> Choices<'a> {
    pub fn new(game: &'a Game<'a>) -> Result<Self, Stop> {
        let yards = loose::yards(game)?;
        let loose = Bits::matching(game.region_count(), |region| yards[region].is_some());
        let is_drop = |region| {
            game.gate(region) == Gate::OneWay && !game.regions.onward(region).eq(game.backward(region))
        };
        let drops = Bits::matching(game.region_count(), is_drop);
        let landmarks = game.beside(&drops) | &drops | &game.exits;
        Ok(Self { game, yards, loose, drops, landmarks })
    }

    /// `None` unless the region is loose.
    pub fn yard(&self, region: usize) -> Option<usize> {
        self.yards[region].map(|yard| yard as usize)
    }

    pub fn home(&self, position: &Position) -> Result<Home, Stop> {
        let game = self.game;
        let regions = game.circuit(position, passable(game, position) - &self.loose - &game.exits)?;
        let is_in_home = |&region: &usize| self.yard(region).is_some_and(|yard| regions.contains(yard));
        Ok(Home { loose: Bits::of(game.region_count(), self.loose.iter().filter(is_in_home)), regions })
    }

    /// The events that are worth trying, with those first that are likeliest to lose.
    pub fn events(&self, position: &Position, home: &Home, outlook: &Outlook) -> Result<Vec<usize>, Stop> {
        let game = self.game;
        let mut events = game.without_ends(outlook.next.clone(), position);
        if self.cannot_leave(position)? {
            let endings = outlook.next.clone() - &events;
            if endings.count_common(&game.open(position)) > 0 {
                return Ok(Vec::new());
            }
            if let Some(pickup) = (events.clone() - &game.spending_doors).iter().next() {
                return Ok(vec![pickup]);
            }
        }
        let beside_home = game.beside(&home.regions);
        let outside = game.all.clone() - &home.regions - &home.loose;
        if outlook.ahead.count_common(&outside) == 0 {
            events = self.without_pickups_that_can_wait(events, position, &beside_home);
        }
        let mut events: Vec<usize> =
            self.with_one_wasteful_door(events, position, &outside)?.iter().collect();

        // Loose pickups of one kind are alike if they share a yard, or if their yards are in the home.
        let kind = |&region: &usize| {
            let place = self.yard(region).or(Some(region)).filter(|_| !home.loose.contains(region));
            (beside_home.contains(region), !game.spending_doors.contains(region), place, game.gate(region))
        };
        game.budget.spend(8 * events.len())?;
        events.sort_by_cached_key(kind);
        events.dedup_by_key(|region| kind(region));
        Ok(events)
    }

    /// Whether the player can always come back to every pickup that is in reach now.
    fn cannot_leave(&self, position: &Position) -> Result<bool, Stop> {
        if self.drops.is_empty() {
            return Ok(true);
        }
        let game = self.game;
        let here = Bits::of(game.region_count(), [position.region]);
        let beyond = game.reach(here, game.without_ends(game.all.clone(), position))?;
        Ok((beyond & &self.drops).is_subset(&game.circuit(position, game.open(position))?))
    }

    fn without_pickups_that_can_wait(&self, events: Bits, position: &Position, beside_home: &Bits) -> Bits {
        let game = self.game;
        let shut = beside_home.clone() - &game.enterable(position);
        let wanted = game.stocks.iter().filter(|stock| stock.doors.count_common(&shut) > 0);
        let can_wait = wanted.fold(self.loose.clone(), |loose, stock| loose - &stock.pickups);
        if events.is_subset(&can_wait) {
            Bits::of(game.region_count(), events.iter().next())
        } else {
            events - &can_wait
        }
    }

    /// Keeps one for each item. `outside` is all that is not in the home.
    fn with_one_wasteful_door(
        &self,
        mut events: Bits,
        position: &Position,
        outside: &Bits,
    ) -> Result<Bits, Stop> {
        let game = self.game;
        for stock in &game.stocks {
            if events.count_common(&stock.doors) < 2 {
                continue;
            }
            let obstacles = game.all.clone() - &passable(game, position) - &stock.doors;
            let consequential = game.reach_back((obstacles | &self.landmarks) & outside, outside.clone())?;
            let wasteful = (stock.doors.clone() & &events) - &consequential;
            wasteful.iter().skip(1).for_each(|door| events.remove(door));
        }
        Ok(events)
    }
}
