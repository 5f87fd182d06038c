//! A reachability query: whether some play finishes the level, or which regions the plays enter.
//!
//! A play that reaches an objective is usually found at once. Showing that there is none means trying every set of
//! doors, though most doors have nothing to do with the reason. So a search that drags on starts again with *lazy
//! doors*: every door is free. If even that fails, there is no such play. If it succeeds, the free doors that its play
//! cannot do without are charged for again, and so on until a play needs no free door.
//!
//! ```text
//! . D k D k S D . D . D E      Only the three doors on the right are ever charged for, and then the one before the
//!                              second key. However many others there were, they would add no plays.
//! ```

use super::game::Game;
use super::position::Position;
use super::search::{Objective, Player, Search, Step};
use crate::budget::Stop;
use crate::solve::collections::Bits;

/// The plain search may try this many choices in vain, and one more for each region.
const PATIENCE: usize = 64;

pub struct Query<'a> {
    objective: Objective,
    start: Position,
    /// The regions in which the level may end, or those that no play has entered so far.
    wanted: Bits,
    /// How many more choices may be tried in vain. `None` once the doors are lazy.
    patience: Option<usize>,
    /// The doors that are not charged for. When the objective is to enter regions, targets are treated like doors.
    free: Bits,
    search: Search<'a>,
}

impl<'a> Query<'a> {
    pub fn new(game: &Game<'a>, objective: Objective, start: Position) -> Self {
        let count = game.region_count();
        let wanted = if objective == Objective::Finish { game.endings() } else { &game.all }.clone();
        let search = Search::new(start.clone(), &game.budget);
        Self { objective, start, wanted, patience: Some(PATIENCE + count), free: Bits::empty(count), search }
    }

    /// Whether the objective can be reached. The objective of entering regions is reached if every region can be
    /// entered.
    pub fn run(&mut self, game: &Game<'a>) -> Result<bool, Stop> {
        loop {
            if let Some(is_reached) = self.advance(game)? {
                return Ok(is_reached);
            }
        }
    }

    /// Does a little of [`Self::run`].
    pub fn advance(&mut self, game: &Game<'a>) -> Result<Option<bool>, Stop> {
        let step = self.search.advance(self.player(game), &self.wanted)?;
        let answer = match step {
            Step::Exhausted => Some(false),
            Step::Visited(achieved) if achieved.count_common(&self.wanted) > 0 => {
                self.follow_up(game, achieved)?.then_some(true)
            }
            _ => {
                self.lose_patience(game);
                None
            }
        };
        if answer.is_some() {
            self.restart(game);
        }
        Ok(answer)
    }

    /// Returns the regions that some play enters, once a query to enter regions has run.
    pub fn entered(&self, game: &Game<'a>) -> Bits {
        game.all.clone() - &self.wanted
    }

    fn player<'g>(&self, game: &'g Game) -> Player<'g> {
        Player { game, objective: self.objective, shut: None }
    }

    fn lose_patience(&mut self, game: &Game<'a>) {
        match &mut self.patience {
            Some(0) => self.free_all_doors(game),
            Some(left) => *left -= 1,
            None => {}
        }
    }

    /// Starts again with lazy doors.
    pub fn free_all_doors(&mut self, game: &Game<'a>) {
        self.patience = None;
        // A door that is also something to gain, such as a shop, would give nothing if it were free.
        let player = self.player(game);
        self.free = player.choices(&self.start) - &player.loot(&self.start);
        self.restart(game);
    }

    fn restart(&mut self, game: &Game<'a>) {
        self.search = Search::new(game.with_free(&self.start, &self.free), &game.budget);
    }

    /// Deals with a play that has `achieved` a wanted region, perhaps only by free doors. Says whether the objective is
    /// reached.
    fn follow_up(&mut self, game: &Game<'a>, mut achieved: Bits) -> Result<bool, Stop> {
        if !self.free.is_empty() {
            let unneeded = self.unneeded_doors(game, &mut achieved)?;
            if unneeded != self.free {
                self.free = unneeded;
                self.restart(game);
                return Ok(false);
            }
            // The doors that this play needed may have no bearing on the next.
            self.free_all_doors(game);
        }
        self.patience = self.patience.map(|_| PATIENCE + game.region_count());
        self.wanted = self.wanted.clone() - &achieved;
        Ok(self.objective == Objective::Finish || self.wanted.is_empty())
    }

    /// Finds a maximal set of the free doors that the latest play can do without. `achieved` becomes what that play
    /// then achieves. Most doors are not needed, so they are tried in halves.
    fn unneeded_doors(&self, game: &Game<'a>, achieved: &mut Bits) -> Result<Bits, Stop> {
        let play = self.search.latest_play();
        let doors: Vec<usize> = self.free.iter().filter(|&door| game.regions.is_first_twin(door)).collect();
        let mut unneeded = Bits::empty(game.region_count());
        let mut groups = vec![doors.as_slice()];
        while let Some(group) = groups.pop() {
            let shut = game.with_twins(group.iter().copied()) | &unneeded;
            if let Some(success) = self.replay(game, &play, &shut)? {
                *achieved = success;
                unneeded = shut;
            } else if group.len() > 1 {
                let (near, far) = group.split_at(group.len() / 2);
                groups.extend([near, far]);
            }
        }
        Ok(unneeded)
    }

    /// Makes those of the choices that can still be made, and returns what the first position that succeeds has achieved.
    fn replay(&self, game: &Game<'a>, play: &[usize], shut: &Bits) -> Result<Option<Bits>, Stop> {
        let player = Player { shut: Some(shut), ..self.player(game) };
        let mut position = game.with_free(&self.start, &self.free);
        let mut choices = play.iter().copied();
        loop {
            let component = player.gather(&mut position)?;
            let achieved = player.achieved(&position, &component)?;
            if achieved.count_common(&self.wanted) > 0 {
                return Ok(Some(achieved));
            }
            let options = player.options(&position, &component);
            let Some(region) = choices.find(|&region| options.contains(region)) else { return Ok(None) };
            game.enter(&mut position, region);
        }
    }
}
