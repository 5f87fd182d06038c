//! Tries every play that could reach an objective, depth first.
//!
//! Picking something up never hurts if the player can walk back afterwards. So a position takes all that lies in its
//! strongly connected *component*, the regions that it can go to and return from. Only two kinds of choice are left:
//! which door to spend an item on, and which way to leave the component for good.
//!
//! ```text
//! . D k S D . D E      The key is taken at once. Either door may have it, and neither play reaches E.
//! ```

use std::iter;
use std::ops::Sub;

use super::game::Game;
use super::greedy::surely_entered;
use super::position::Position;
use crate::budget::{Budget, Stop};
use crate::solve::collections::Bits;
use crate::solve::collections::Interner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    Finish,
    /// To enter regions. A visit to a target can hurt then, since it brings the end nearer, so it is a choice too.
    Enter,
}

/// Plays a game for one objective.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub game: &'a Game<'a>,
    pub objective: Objective,
    /// Regions that count as walls.
    pub shut: Option<&'a Bits>,
}

impl Player<'_> {
    /// The regions whose entering is a choice, however near they lie.
    pub fn choices(self, position: &Position) -> Bits {
        let doors = self.game.spending_doors.clone();
        (if self.objective == Objective::Enter { doors | &self.game.targets } else { doors }) - &position.used
    }

    /// The regions in which there is still something to gain.
    pub fn loot(self, position: &Position) -> Bits {
        let pickups = self.game.pickups.clone();
        (if self.objective == Objective::Finish { pickups | &self.game.targets } else { pickups })
            - &position.used
    }

    /// Returns those of the `regions` that are not shut.
    fn allowed(self, regions: Bits) -> Bits {
        self.shut.into_iter().fold(regions, Bits::sub)
    }

    /// Takes all that lies in the position's component, which may grow by it, and gives the final component.
    pub fn gather(self, position: &mut Position) -> Result<Bits, Stop> {
        loop {
            let passable = self.allowed(self.game.open(position) - &self.choices(position));
            let component = self.game.component(position, passable)?;
            let mut may_grow = false;
            for region in (self.game.unused(position) & &component).iter() {
                may_grow |= self.game.use_up(position, region);
            }
            if !may_grow {
                return Ok(component);
            }
        }
    }

    /// The regions outside the position's component that one move can enter.
    pub fn options(self, position: &Position, component: &Bits) -> Bits {
        let from = self.game.without_ends(component.clone(), position);
        self.allowed((self.game.beside(&from) - component) & &self.game.enterable(position))
    }

    /// Some regions in which a position can meet the objective, if they are wanted. They include its component, unless a
    /// target is left to be visited first.
    pub fn achieved(self, position: &Position, component: &Bits) -> Result<Bits, Stop> {
        if self.objective == Objective::Finish && position.targets_left > 0 {
            return Ok(Bits::empty(self.game.region_count()));
        }
        surely_entered(self.game, position, component, self.allowed(self.game.all.clone()))
    }

    /// The regions outside the component that lead to something to take, or to a `wanted` region. A way that leads only
    /// back into the component is not worth trying.
    fn promising(self, position: &Position, component: &Bits, wanted: &Bits) -> Result<Bits, Stop> {
        let loot = self.loot(position);
        self.game.reach_back((loot | wanted) - component, self.game.all.clone() - component)
    }
}

/// A position in `seen`, and a region outside its component.
#[derive(Clone, Copy)]
struct Choice {
    from: u32,
    region: u32,
}

pub enum Step {
    /// A new position, with what it has [`Player::achieved`].
    Visited(Bits),
    Repeated,
    Exhausted,
}

pub struct Search<'a> {
    first: Position,
    /// The positions, packed.
    seen: Interner,
    /// For each position in `seen`, the choice that led to it. The first has none.
    parents: Vec<Option<Choice>>,
    untried: Vec<Choice>,
    budget: Budget<'a>,
}

impl<'a> Search<'a> {
    pub fn new(first: Position, budget: &Budget<'a>) -> Self {
        Self {
            first,
            seen: Interner::new(),
            parents: Vec::new(),
            untried: Vec::new(),
            budget: budget.scope(),
        }
    }

    /// Tries one choice. `wanted` must lose what a call has achieved before the next, and must not grow.
    pub fn advance(&mut self, player: Player, wanted: &Bits) -> Result<Step, Stop> {
        let choice = self.untried.pop();
        let mut position = match choice {
            Some(choice) => {
                let mut position = self.first.unpacked(&self.seen[choice.from]);
                player.game.enter(&mut position, choice.region as usize);
                position
            }
            None if self.parents.is_empty() => self.first.clone(),
            None => return Ok(Step::Exhausted),
        };
        let component = player.gather(&mut position)?;
        position.region = component.iter().next().unwrap_or(position.region);
        let number = self.seen.len() as u32;
        if self.seen.intern(&position.packed(), &self.budget)? != number {
            return Ok(Step::Repeated);
        }
        self.budget.push(&mut self.parents, choice)?;
        let options = player.options(&position, &component);
        let achieved = player.achieved(&position, &component)?;
        let promising = player.promising(&position, &component, &(wanted.clone() - &achieved))?;
        for region in (promising & &options).iter() {
            self.budget.push(&mut self.untried, Choice { from: number, region: region as u32 })?;
        }
        Ok(Step::Visited(achieved))
    }

    /// The regions that were chosen on the way to the latest new position, in order.
    pub fn latest_play(&self) -> Vec<usize> {
        let latest = self.parents.last().copied().flatten();
        let choices = iter::successors(latest, |choice| self.parents[choice.from as usize]);
        let mut regions: Vec<usize> = choices.map(|choice| choice.region as usize).collect();
        regions.reverse();
        regions
    }
}
