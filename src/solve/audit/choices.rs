//! Which events the search for a dead end has to try. Each reduction keeps some dead end within reach, if there is one.
//!
//! The player's *home* is the strongly connected component that can be walked with no event.
//!
//! 1. Where no `one_way` edge can take the player away for good, a pickup stays within reach. Any dead end has taken it,
//!    so it is taken at once. If the level can be ended from there for free, it always can, and there is no dead end.
//!    An exit on a door that is still to be paid for is not free, since its item may go to another door first.
//! 2. Elsewhere the player may leave pickups behind. Of the `avoidable` ones in the home, only the number taken
//!    matters.
//! 3. Those can wait until a door wants one, or a one-way edge is at hand, or nothing else is left to do.
//! 4. A door with nothing behind it but more such doors only wastes its item. One of those is as good as another.
//! 5. Where 1 holds, one door of the home is as good as another whose `closets` hold the same.
//!
//! All five take a door that could be passed to stay so, and are off with `NEEDED_AND_SPENT`. They are right for every
//! kind of movement, which they know only by its one-way edges. With `COUNTS`, `COMBINED` and `JOINED_DOORS`, 1 and 5 are
//! right as they stand; `rooms` limits 2 and 3 to pickups that are alike; and 4 is only for an item whose doors each take one
//! of it and do nothing else.

use rustc_hash::FxHashSet;

use super::closets::Closets;
use super::frontier::{Frontier, passable};
use super::one_way::OneWayEdges;
use super::rooms;
use crate::budget::Stop;
use crate::maze::Features;
use crate::solve::collections::Bits;
use crate::solve::items::plays::{Game, Position, Stock};

pub struct Home {
    /// They stay joined for the rest of the play. So exits are left out, since they stop being floor when the last
    /// target is visited.
    pub regions: Bits,
    /// The avoidable regions whose rooms are among those.
    pub avoidable: Bits,
    /// The regions that it leads to with every door open. All others are left behind for good.
    pub beyond: Bits,
}

pub struct Choices<'a> {
    game: &'a Game<'a>,
    /// Whether the reductions are on.
    pub doors_stay_open: bool,
    rooms: Vec<Option<u32>>,
    avoidable: Bits,
    one_way: OneWayEdges,
    /// The ends of the one-way edges, the exits, and the regions that have twins.
    landmarks: Bits,
    closets: Closets,
    /// The items whose doors each take one of it, and do nothing else.
    plain_stocks: Vec<&'a Stock>,
}

impl<'a> Choices<'a> {
    pub fn new(game: &'a Game<'a>) -> Result<Self, Stop> {
        let count = game.region_count();
        let doors_stay_open = !game.maze.features().contains(Features::NEEDED_AND_SPENT);
        let rooms = if doors_stay_open { rooms::rooms(game)? } else { game.budget.vec(None, count)? };
        let avoidable = Bits::matching(count, |region| rooms[region].is_some());
        let one_way = OneWayEdges::new(game)?;
        let landmarks =
            Bits::matching(count, |region| game.regions.has_twins(region)) | &one_way.ends | &game.exits;
        let is_plain = |stock: &&Stock| {
            let mut roles = stock.doors.iter().map(|door| game.regions.role(door));
            roles.all(|role| {
                role.spends[..] == [(stock.item, 1)]
                    && role.needs.is_empty()
                    && role.gives.is_empty()
                    && !role.is_target
            })
        };
        let plain_stocks = game.stocks.iter().filter(is_plain).collect();
        let closets = Closets::new(game, &landmarks)?;
        Ok(Self { game, doors_stay_open, rooms, avoidable, one_way, landmarks, closets, plain_stocks })
    }

    /// Returns the region's room, if the region is avoidable.
    pub fn room(&self, region: usize) -> Option<usize> {
        self.rooms[region].map(|room| room as usize)
    }

    /// Returns a pickup one move away that is to be taken at once, if that shows without a look at the home.
    pub fn pickup_at_hand(&self, position: &Position) -> Result<Option<usize>, Stop> {
        let game = self.game;
        if !self.doors_stay_open || !self.one_way.landings.is_empty() {
            return Ok(None);
        }
        let mut beside = game.regions.onward(position.region);
        game.budget.spend(beside.len())?;
        let is_free = |region: usize| game.pickups.contains(region) && !game.regions.role(region).is_door();
        Ok(beside.find(|&region| is_free(region) && !position.used.contains(region)))
    }

    pub fn home(&self, position: &Position) -> Result<Home, Stop> {
        let game = self.game;
        let regions = game.component(position, passable(game, position) - &self.avoidable - &game.exits)?;
        let is_in_home = |&region: &usize| self.room(region).is_some_and(|room| regions.contains(room));
        let beyond = if self.one_way.landings.is_empty() {
            game.all.clone()
        } else {
            game.reach(regions.clone(), game.without_ends(game.all.clone(), position))?
        };
        Ok(Home {
            beyond,
            avoidable: Bits::of(game.region_count(), self.avoidable.iter().filter(is_in_home)),
            regions,
        })
    }

    /// The events that are worth trying, with those first that are likeliest to lose.
    pub fn events(&self, position: &Position, home: &Home, frontier: &Frontier) -> Result<Vec<usize>, Stop> {
        let game = self.game;
        let mut events = game.without_ends(frontier.next.clone(), position);
        if !self.doors_stay_open {
            return Ok(events.iter().collect());
        }
        if self.cannot_leave(position, home)? {
            let endings = frontier.next.clone() - &events;
            if endings.count_common(&game.open(position)) > 0 {
                return Ok(Vec::new());
            }
            if let Some(pickup) = (events.clone() - &game.spending_doors).iter().next() {
                return Ok(vec![pickup]);
            }
            self.keep_one_closet_of_each_kind(&mut events, home)?;
            if events.iter().nth(1).is_none() {
                return Ok(events.iter().collect());
            }
        }
        let beside_home = game.beside(&home.regions);
        let outside = game.all.clone() - &home.regions - &home.avoidable;
        let can_come_home = || (events.clone() - &home.avoidable).is_subset(&game.before(&home.regions));
        if frontier.ahead.count_common(&outside) == 0 && (self.one_way.ends.is_empty() || can_come_home()) {
            events = self.without_pickups_that_can_wait(events, position, &beside_home);
        }
        let mut events: Vec<usize> =
            self.with_one_wasteful_door(events, position, &outside)?.iter().collect();

        // Avoidable pickups of one kind are alike if they share a room, or if their rooms are in the home.
        let kind = |&region: &usize| {
            let place = self.room(region).or(Some(region)).filter(|_| !home.avoidable.contains(region));
            (
                beside_home.contains(region),
                !game.spending_doors.contains(region),
                place,
                game.regions.all[region].role,
            )
        };
        game.budget.spend(8 * events.len())?;
        events.sort_by_cached_key(kind);
        events.dedup_by_key(|region| kind(region));
        Ok(events)
    }

    /// Whether the player can come back from anywhere without paying. A walk can be retraced as far as its last one-way
    /// edge that may do harm, so it is enough that each of those leads back.
    fn cannot_leave(&self, position: &Position, home: &Home) -> Result<bool, Stop> {
        let game = self.game;
        let landings = home.beyond.clone() & &self.one_way.landings;
        if landings.is_empty() {
            return Ok(true);
        }
        let open = game.without_ends(game.open(position), position);
        Ok(landings.is_subset(&game.reach_back(home.regions.clone(), open)?))
    }

    fn keep_one_closet_of_each_kind(&self, doors: &mut Bits, home: &Home) -> Result<(), Stop> {
        let is_home = |region| home.regions.contains(region) || home.avoidable.contains(region);
        let mut kinds = FxHashSet::default();
        for door in doors.clone().iter() {
            self.game.budget.spend(2)?;
            if self.closets.kind(self.game, door, is_home).is_some_and(|kind| !kinds.insert(kind)) {
                doors.remove(door);
            }
        }
        Ok(())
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
        for stock in &self.plain_stocks {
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
