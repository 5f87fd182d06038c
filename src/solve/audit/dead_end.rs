//! Looks for a play that cannot go on: nothing is left to take, open or visit, and the level has not ended.
//!
//! Every event uses something up. So a player who can no longer win, and keeps on playing, comes to such a *dead end*.
//! A level can trap a player exactly if it has one, and no position on the way needs a search of its own.
//!
//! That holds for every feature. The search is depth first over the order of events, and tries those that `choices` leaves.
//!
//! ```text
//! k S > D E      Going right at once leaves the key behind, and the one-way tile is a dead end.
//! ```

use std::{iter, vec};

use smallvec::SmallVec;

use super::choices::{Choices, Home};
use super::frontier::Frontier;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Interner;
use crate::solve::items::plays::{Game, Position};

/// The regions of the events that lead to a dead end, in order, and then that of the dead end itself.
pub fn find(game: &Game) -> Result<Option<Vec<usize>>, Stop> {
    let choices = Choices::new(game)?;
    let budget = game.budget.scope();
    let mut search =
        Search { game, choices, seen: Interner::new(), trail: Vec::new(), way: Vec::new(), budget };
    let mut dead_end = search.visit(game.start(), None)?;
    while dead_end.is_none() && !search.way.is_empty() {
        dead_end = search.try_next_event()?;
    }
    tracing::debug!(engine = "dead_end", positions = search.trail.len(), found = dead_end.is_some());
    Ok(dead_end.map(|region| search.latest_play(region)))
}

#[derive(Clone, Copy)]
struct Event {
    /// The place in `trail` of the position before.
    from: u32,
    region: u32,
}

struct Visited<'a> {
    /// Its place in `trail`.
    number: u32,
    position: Position,
    home: Home,
    untried: vec::IntoIter<usize>,
    _memory: Budget<'a>,
}

struct Search<'a> {
    game: &'a Game<'a>,
    choices: Choices<'a>,
    seen: Interner,
    /// For each position that was visited, the event that led to it. The first has none.
    trail: Vec<Option<Event>>,
    /// The positions from the start to the latest.
    way: Vec<Visited<'a>>,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn try_next_event(&mut self) -> Result<Option<usize>, Stop> {
        let game = self.game;
        let Some(before) = self.way.last_mut() else { return Ok(None) };
        let Some(region) = before.untried.next() else {
            self.way.pop();
            return Ok(None);
        };
        let event = Event { from: before.number, region: region as u32 };
        let mut position = before.position.clone();
        game.enter(&mut position, region);
        game.budget.spend(10 + position.bytes() / 16)?;
        // Most events lead to a known position. If the player can step back into the home, that shows without working
        // out the new home.
        let can_return = self.choices.doors_stay_open
            && game.regions.onward(region).any(|next| before.home.regions.contains(next));
        if can_return && self.seen.contains(&key(game, &position, &before.home)) {
            return Ok(None);
        }
        self.visit(position, Some(event))
    }

    /// Gives a dead end that the player can walk to, or else lists the events to try next.
    fn visit(&mut self, mut position: Position, mut led_by: Option<Event>) -> Result<Option<usize>, Stop> {
        let game = self.game;
        let trail_before = self.trail.len();
        while !game.has_ended(&position)
            && let Some(pickup) = self.choices.pickup_at_hand(&position)?
        {
            let event = Event { from: self.trail.len() as u32, region: pickup as u32 };
            self.budget.push(&mut self.trail, led_by.replace(event))?;
            game.enter(&mut position, pickup);
        }
        if game.has_ended(&position) {
            return Ok(None);
        }
        position.region = self.choices.room(position.region).unwrap_or(position.region);
        let home = self.choices.home(&position)?;
        let from = self.trail.len() as u32;
        let seen_before = self.seen.len() as u32;
        if self.seen.intern(&key(game, &position, &home), &self.budget)? != seen_before {
            self.trail.truncate(trail_before);
            return Ok(None);
        }
        self.budget.push(&mut self.trail, led_by)?;

        let frontier = Frontier::new(game, &position)?;
        if let Some(dead_end) = frontier.dead_end(game)? {
            return Ok(Some(dead_end));
        }
        let events = self.choices.events(&position, &home, &frontier)?;
        let memory = self.budget.scope();
        memory.charge(position.bytes() + 3 * home.regions.bytes() + size_of_val(&*events))?;
        self.budget.push(
            &mut self.way,
            Visited { number: from, position, home, untried: events.into_iter(), _memory: memory },
        )?;
        Ok(None)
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

/// Returns the words by which a position is known. Where in the home the player stands does not count, nor what was done in
/// the regions that are left behind. Of the avoidable regions in the home, only the number of each kind that is left counts.
fn key(game: &Game, position: &Position, home: &Home) -> SmallVec<[u64; 16]> {
    let mut key = position.clone();
    key.region = home.regions.iter().next().unwrap_or(position.region);
    key.used = ((home.beyond.clone() | &game.exits) & &position.used) - &home.avoidable;
    let mut words = key.packed();
    let left = (home.avoidable.clone() - &position.used) & &game.first_twins;
    let kinds = game.stocks.iter().map(|stock| &stock.pickups).chain([&game.targets]);
    words.extend(kinds.map(|kind| left.count_common(kind)));
    words
}
