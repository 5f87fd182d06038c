//! Looks for a play that cannot go on: nothing is left to take, open or visit, and the level has not ended.
//!
//! Every event uses something up. So a player who can no longer win, and keeps on playing, comes to such a *dead end*.
//! A level can trap a player exactly if it has one, and no position on the way needs a search of its own.
//!
//! The search is depth first over the order of events, with two reductions.
//!
//! - Where no one-way tile can take the player away for good, a pickup stays within reach. Any dead end has taken it,
//!   so it is taken at once. If the level can be ended from there, it always can, and there is no dead end.
//! - Elsewhere the player may leave pickups behind. Of the `loose` ones near by, only the number taken matters.
//!
//! ```text
//! k S > D E      Going right at once leaves the key behind, and the one-way tile is a dead end.
//! ```

use std::iter;
use std::rc::Rc;

use super::loose;
use super::outlook::{Outlook, is_passable};
use crate::budget::Stop;
use crate::solve::level::bits::Bits;
use crate::solve::level::interner::Interner;
use crate::solve::level::plays::{Game, Position};
use crate::solve::level::regions::Gate;

/// The regions of the events that lead to a dead end, in order, and then that of the dead end itself.
pub fn find(game: &Game) -> Result<Option<Vec<usize>>, Stop> {
    let count = game.region_count();
    let mut search = Search {
        game,
        yards: loose::yards(game)?,
        one_ways: Bits::matching(count, |region| game.gate(region) == Gate::OneWay),
        seen: Interner::new(),
        trail: Vec::new(),
        untried: Vec::new(),
    };
    let mut dead_end = search.visit(game.start(), None)?;
    while dead_end.is_none()
        && let Some((before, event)) = search.untried.pop()
    {
        let mut position = Position::clone(&before);
        game.enter(&mut position, event.region as usize);
        dead_end = search.visit(position, Some(event))?;
    }
    Ok(dead_end.map(|region| search.latest_play(region)))
}

#[derive(Clone, Copy)]
struct Event {
    /// The place in `trail` of the position before.
    from: u32,
    region: u32,
}

struct Search<'a> {
    game: &'a Game<'a>,
    yards: Vec<Option<u32>>,
    one_ways: Bits,
    seen: Interner<Position>,
    /// For each position that was visited, the event that led to it. The first has none.
    trail: Vec<Option<Event>>,
    untried: Vec<(Rc<Position>, Event)>,
}

impl Search<'_> {
    fn yard(&self, region: usize) -> Option<usize> {
        self.yards[region].map(|yard| yard as usize)
    }

    /// Gives a dead end that the player can walk to, or else lists the events to try next.
    fn visit(&mut self, mut position: Position, led_by: Option<Event>) -> Result<Option<usize>, Stop> {
        let game = self.game;
        if game.is_end(position.region, &position) {
            return Ok(None);
        }
        position.region = self.yard(position.region).unwrap_or(position.region);
        let home = self.home(&position)?;
        if !self.is_new(&position, &home)? {
            return Ok(None);
        }
        let from = self.trail.len() as u32;
        game.budget.push(&mut self.trail, led_by)?;

        let outlook = Outlook::new(game, &position)?;
        if let Some(dead_end) = outlook.dead_end(game)? {
            return Ok(Some(dead_end));
        }
        let events = self.events(&position, &home, &outlook)?;
        let position = Rc::new(position);
        game.budget.reserve(&mut self.untried, events.len())?;
        let untried = |region: usize| (Rc::clone(&position), Event { from, region: region as u32 });
        self.untried.extend(events.into_iter().rev().map(untried));
        Ok(None)
    }

    /// The regions that the player can go to and return from with no event. They stay joined for the rest of the play,
    /// since exits are left out: those stop being floor when the last target is visited.
    fn home(&self, position: &Position) -> Result<Bits, Stop> {
        self.game.circuit(position, |region| {
            is_passable(self.game, region, position)
                && self.yards[region].is_none()
                && !self.game.exits.contains(region)
        })
    }

    /// Where in the home the player stands does not count, nor which of its loose pickups were taken. How many they
    /// were still shows in the items held.
    fn is_new(&mut self, position: &Position, home: &Bits) -> Result<bool, Stop> {
        let mut key = position.clone();
        key.region = home.iter().next().unwrap_or(position.region);
        for region in position.used.iter() {
            if self.yard(region).is_some_and(|yard| home.contains(yard)) {
                key.used.remove(region);
            }
        }
        let number = self.seen.len() as u32;
        // The position itself is kept too, for as long as it has events to try.
        Ok(self.seen.intern(key, 2 * position.bytes(), self.game.budget)? == number)
    }

    /// Whether the player can always come back to every pickup that is in reach now.
    fn cannot_leave(&self, position: &Position) -> Result<bool, Stop> {
        if self.one_ways.is_empty() {
            return Ok(true);
        }
        let game = self.game;
        let mut beyond = game.reach([position.region], |region| !game.is_end(region, position))?;
        beyond.remove_all(&game.circuit(position, |region| game.is_open(region, position))?);
        Ok(beyond.count_common(&self.one_ways) == 0)
    }

    /// The events that are worth trying, with those first that are likeliest to lose.
    fn events(&self, position: &Position, home: &Bits, outlook: &Outlook) -> Result<Vec<usize>, Stop> {
        let game = self.game;
        let is_door = |region: usize| matches!(game.gate(region), Gate::Spends(_));
        if self.cannot_leave(position)? {
            if outlook.next.iter().any(|region| game.is_end(region, position)) {
                return Ok(Vec::new());
            }
            if let Some(pickup) = outlook.next.iter().find(|&region| !is_door(region)) {
                return Ok(vec![pickup]);
            }
        }
        let mut events: Vec<usize> =
            outlook.next.iter().filter(|&region| !game.is_end(region, position)).collect();
        game.budget.spend(8 * events.len())?;
        // Loose pickups of one kind are alike if they share a yard, or if their yards are in the home.
        let kind = |&region: &usize| {
            let is_near = game.backward(region).any(|from| home.contains(from));
            let place = match self.yard(region) {
                Some(yard) if home.contains(yard) => None,
                yard => yard.or(Some(region)),
            };
            (is_near, !is_door(region), place, game.gate(region))
        };
        events.sort_by_cached_key(kind);
        events.dedup_by_key(|region| kind(region));
        Ok(events)
    }

    fn latest_play(&self, dead_end: usize) -> Vec<usize> {
        let latest = self.trail.last().copied().flatten();
        let events = iter::successors(latest, |event| self.trail[event.from as usize]);
        let mut regions: Vec<usize> =
            iter::once(dead_end).chain(events.map(|event| event.region as usize)).collect();
        regions.reverse();
        regions
    }
}
