//! Tries every play that could reach a goal, depth first.
//!
//! Picking something up never hurts if the player can walk back afterwards. So a position takes all that lies in its
//! *circuit*, the regions that it can go to and return from. Only two kinds of choice are left: which door to spend an
//! item on, and which way to leave the circuit for good.
//!
//! ```text
//! . D k S D . D E      The key is taken at once. Either door may have it, and neither play reaches E.
//! ```

use std::iter;
use std::ops::Sub;
use std::rc::Rc;

use super::game::{Game, Position};
use crate::budget::Stop;
use crate::solve::level::bits::Bits;
use crate::solve::level::interner::Interner;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Finish,
    /// To enter regions. A visit to a target can hurt then, since it brings the end nearer, so it is a choice too.
    Enter,
}

/// Plays a game for one goal.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub game: &'a Game<'a>,
    pub goal: Goal,
    /// Regions that count as walls.
    pub shut: Option<&'a Bits>,
}

impl Player<'_> {
    /// The regions whose entering is a choice, however near they lie.
    pub fn choices(self, position: &Position) -> Bits {
        let doors = self.game.spending_doors.clone();
        (if self.goal == Goal::Enter { doors | &self.game.targets } else { doors }) - &position.used
    }

    /// Those of the `regions` that are not shut.
    fn allowed(self, regions: Bits) -> Bits {
        self.shut.into_iter().fold(regions, Bits::sub)
    }

    /// Takes all that lies in the position's circuit, which may grow by it, and gives the final circuit.
    pub fn gather(self, position: &mut Position) -> Result<Bits, Stop> {
        loop {
            let passable = self.allowed(self.game.open(position) - &self.choices(position));
            let circuit = self.game.circuit(position, passable)?;
            let mut may_grow = false;
            for region in (self.game.unused(position) & &circuit).iter() {
                may_grow |= self.game.use_up(position, region);
            }
            if !may_grow {
                return Ok(circuit);
            }
        }
    }

    /// The regions outside the position's circuit that one move can enter.
    pub fn options(self, position: &Position, circuit: &Bits) -> Bits {
        let from = self.game.without_ends(circuit.clone(), position);
        self.allowed((self.game.beside(&from) - circuit) & &self.game.enterable(position))
    }

    /// The regions outside the circuit that lead to something to take, or to a `wanted` region. A way that leads only
    /// back into the circuit is not worth trying.
    fn promising(self, position: &Position, circuit: &Bits, wanted: &Bits) -> Result<Bits, Stop> {
        let loot = self.game.unused(position) - &self.choices(position);
        self.game.reach_back((loot | wanted) - circuit, self.game.all.clone() - circuit)
    }
}

/// A position in `seen`, and a region outside its circuit.
#[derive(Clone, Copy)]
struct Choice {
    from: u32,
    region: u32,
}

pub enum Step {
    /// A new position, with its circuit.
    Visited(Rc<Position>, Bits),
    Repeated,
    Exhausted,
}

pub struct Search {
    first: Option<Position>,
    seen: Interner<Position>,
    /// For each position in `seen`, the choice that led to it. The first has none.
    parents: Vec<Option<Choice>>,
    untried: Vec<Choice>,
}

impl Search {
    pub fn new(first: Position) -> Self {
        Self { first: Some(first), seen: Interner::new(), parents: Vec::new(), untried: Vec::new() }
    }

    /// Tries one choice. `wanted` may shrink from one call to the next, but not grow.
    pub fn advance(&mut self, player: Player, wanted: &Bits) -> Result<Step, Stop> {
        let game = player.game;
        let choice = self.untried.pop();
        let mut position = match (choice, self.first.take()) {
            (Some(choice), _) => {
                let mut position = Position::clone(&self.seen[choice.from]);
                game.enter(&mut position, choice.region as usize);
                position
            }
            (None, Some(first)) => first,
            (None, None) => return Ok(Step::Exhausted),
        };
        let circuit = player.gather(&mut position)?;
        position.region = circuit.iter().next().unwrap_or(position.region);
        let number = self.seen.len() as u32;
        let bytes = position.bytes();
        if self.seen.intern(position, bytes, game.budget)? != number {
            return Ok(Step::Repeated);
        }
        game.budget.push(&mut self.parents, choice)?;
        let position = Rc::clone(&self.seen[number]);
        let options = player.options(&position, &circuit) & &player.promising(&position, &circuit, wanted)?;
        for region in options.iter() {
            game.budget.push(&mut self.untried, Choice { from: number, region: region as u32 })?;
        }
        Ok(Step::Visited(position, circuit))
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
