//! Which events the search for a dead end has to try. Each reduction keeps some dead end within reach, if there is one.
//!
//! The player's *home* is the strongly connected component that can be walked with no event. A *one-way edge* is a
//! one-way tile that leads to another region than the one before it.
//!
//! 1. Where no one-way edge can take the player away for good, a pickup stays within reach. Any dead end has taken it,
//!    so it is taken at once. If the level can be ended from there for free, it always can, and there is no dead end.
//!    An exit on a door that is still to be paid for is not free, since its item may go to another door first.
//! 2. Elsewhere the player may leave pickups behind. Of the `avoidable` ones in the home, only the number taken
//!    matters.
//! 3. Those can wait until a door wants one, or a one-way edge is at hand, or nothing else is left to do.
//! 4. A door with nothing behind it but more such doors only wastes its item. One of those is as good as another.

use super::frontier::{Frontier, passable};
use super::rooms;
use crate::budget::Stop;
use crate::solve::collections::Bits;
use crate::solve::items::plays::{Game, Position};
use crate::solve::items::regions::Gate;

pub struct Home {
    /// They stay joined for the rest of the play. So exits are left out, since they stop being floor when the last
    /// target is visited.
    pub regions: Bits,
    /// The avoidable regions whose rooms are among those.
    pub avoidable: Bits,
}

pub struct Choices<'a> {
    game: &'a Game<'a>,
    rooms: Vec<Option<u32>>,
    avoidable: Bits,
    one_way_edges: Bits,
    /// The exits, the one-way edges, and where those land.
    landmarks: Bits,
}

impl<'a> Choices<'a> {
    pub fn new(game: &'a Game<'a>) -> Result<Self, Stop> {
        let rooms = rooms::rooms(game)?;
        let avoidable = Bits::matching(game.region_count(), |region| rooms[region].is_some());
        let is_one_way_edge = |region| {
            game.gate(region) == Gate::OneWay && !game.regions.onward(region).eq(game.backward(region))
        };
        let one_way_edges = Bits::matching(game.region_count(), is_one_way_edge);
        let landmarks = game.beside(&one_way_edges) | &one_way_edges | &game.exits;
        Ok(Self { game, rooms, avoidable, one_way_edges, landmarks })
    }

    /// Returns the region's room, if the region is avoidable.
    pub fn room(&self, region: usize) -> Option<usize> {
        self.rooms[region].map(|room| room as usize)
    }

    pub fn home(&self, position: &Position) -> Result<Home, Stop> {
        let game = self.game;
        let regions = game.component(position, passable(game, position) - &self.avoidable - &game.exits)?;
        let is_in_home = |&region: &usize| self.room(region).is_some_and(|room| regions.contains(room));
        Ok(Home {
            avoidable: Bits::of(game.region_count(), self.avoidable.iter().filter(is_in_home)),
            regions,
        })
    }

    /// The events that are worth trying, with those first that are likeliest to lose.
    pub fn events(&self, position: &Position, home: &Home, frontier: &Frontier) -> Result<Vec<usize>, Stop> {
        let game = self.game;
        let mut events = game.without_ends(frontier.next.clone(), position);
        if self.cannot_leave(position)? {
            let endings = frontier.next.clone() - &events;
            if endings.count_common(&game.open(position)) > 0 {
                return Ok(Vec::new());
            }
            if let Some(pickup) = (events.clone() - &game.spending_doors).iter().next() {
                return Ok(vec![pickup]);
            }
        }
        let beside_home = game.beside(&home.regions);
        let outside = game.all.clone() - &home.regions - &home.avoidable;
        if frontier.ahead.count_common(&outside) == 0 {
            events = self.without_pickups_that_can_wait(events, position, &beside_home);
        }
        let mut events: Vec<usize> =
            self.with_one_wasteful_door(events, position, &outside)?.iter().collect();

        // Avoidable pickups of one kind are alike if they share a room, or if their rooms are in the home.
        let kind = |&region: &usize| {
            let place = self.room(region).or(Some(region)).filter(|_| !home.avoidable.contains(region));
            (beside_home.contains(region), !game.spending_doors.contains(region), place, game.gate(region))
        };
        game.budget.spend(8 * events.len())?;
        events.sort_by_cached_key(kind);
        events.dedup_by_key(|region| kind(region));
        Ok(events)
    }

    /// Whether the player can always come back to every pickup that is in reach now.
    fn cannot_leave(&self, position: &Position) -> Result<bool, Stop> {
        if self.one_way_edges.is_empty() {
            return Ok(true);
        }
        let game = self.game;
        let here = Bits::of(game.region_count(), [position.region]);
        let beyond = game.reach(here, game.without_ends(game.all.clone(), position))?;
        Ok((beyond & &self.one_way_edges).is_subset(&game.component(position, game.open(position))?))
    }

    fn without_pickups_that_can_wait(&self, events: Bits, position: &Position, beside_home: &Bits) -> Bits {
        let game = self.game;
        let shut = beside_home.clone() - &game.enterable(position);
        let wanted = game.stocks.iter().filter(|stock| stock.doors.count_common(&shut) > 0);
        let can_wait = wanted.fold(self.avoidable.clone(), |avoidable, stock| avoidable - &stock.pickups);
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
