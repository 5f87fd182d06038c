//! Whether some play finishes the level, or which regions the plays enter.
//!
//! A play that reaches a goal is usually found at once. Showing that there is none means trying every set of doors,
//! though most doors have nothing to do with the reason. So a search that drags on starts again with *lazy doors*:
//! every door is free. If even that fails, there is no such play. If it succeeds, the free doors that its play cannot
//! do without are charged for again, and so on until a play needs no free door.
//!
//! ```text
//! . D k D k S D . D . D E      Only the three doors on the right are ever charged for, and then the one before the
//!                              second key. However many others there were, they would add no plays.
//! ```

use super::game::{Game, Position};
use super::search::{Goal, Player, Search, Step};
use crate::budget::Stop;
use crate::solve::level::bits::Bits;

/// The plain search may try this many choices in vain, and one more for each region.
const PATIENCE: usize = 64;

pub struct Quest {
    goal: Goal,
    start: Position,
    /// The regions in which the level may end, or those that no play has entered so far.
    wanted: Bits,
    /// How many more choices may be tried in vain. `None` once the doors are lazy.
    patience: Option<usize>,
    /// The doors that are not charged for. When the goal is to enter regions, targets are treated like doors.
    free: Bits,
    search: Search,
    /// The memory that is charged for `search`.
    search_bytes: usize,
}

impl Quest {
    pub fn new(game: &Game, goal: Goal, start: Position) -> Self {
        let count = game.region_count();
        let wanted = if goal == Goal::Finish { game.endings() } else { &game.all }.clone();
        let search = Search::new(start.clone());
        Self {
            goal,
            start,
            wanted,
            patience: Some(PATIENCE + count),
            free: Bits::empty(count),
            search,
            search_bytes: 0,
        }
    }

    /// Whether the goal can be reached. The goal of entering regions is reached if every region can be entered.
    pub fn run(&mut self, game: &Game) -> Result<bool, Stop> {
        loop {
            if let Some(is_reached) = self.advance(game)? {
                return Ok(is_reached);
            }
        }
    }

    /// Does a little of [`Self::run`].
    pub fn advance(&mut self, game: &Game) -> Result<Option<bool>, Stop> {
        let bytes_before = game.budget.bytes_held();
        let step = self.search.advance(self.player(game), &self.wanted)?;
        self.search_bytes += game.budget.bytes_held() - bytes_before;
        let answer = match step {
            Step::Exhausted => Some(false),
            Step::Visited(position, circuit) if self.succeeds(&position, &circuit) => {
                self.follow_up(game, circuit)?.then_some(true)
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

    /// After a quest to enter regions has run, those that some play enters.
    pub fn entered(&self, game: &Game) -> Bits {
        game.all.clone() - &self.wanted
    }

    fn player<'a>(&self, game: &'a Game) -> Player<'a> {
        Player { game, goal: self.goal, shut: None }
    }

    fn succeeds(&self, position: &Position, circuit: &Bits) -> bool {
        (self.goal == Goal::Enter || position.targets_left == 0) && circuit.count_common(&self.wanted) > 0
    }

    fn lose_patience(&mut self, game: &Game) {
        match &mut self.patience {
            Some(0) => self.free_all_doors(game),
            Some(left) => *left -= 1,
            None => {}
        }
    }

    /// Starts again with lazy doors.
    pub fn free_all_doors(&mut self, game: &Game) {
        self.patience = None;
        self.free = self.player(game).choices(&self.start);
        self.restart(game);
    }

    fn restart(&mut self, game: &Game) {
        self.search = Search::new(game.with_free(&self.start, &self.free));
        game.budget.refund(std::mem::take(&mut self.search_bytes));
    }

    /// Deals with a play that has succeeded in `circuit`, perhaps only by free doors. Says whether the goal is reached.
    fn follow_up(&mut self, game: &Game, mut circuit: Bits) -> Result<bool, Stop> {
        if !self.free.is_empty() {
            let unneeded = self.unneeded_doors(game, &mut circuit)?;
            if unneeded != self.free {
                self.free = unneeded;
                self.restart(game);
                return Ok(false);
            }
            // The doors that this play needed may have no bearing on the next.
            self.free_all_doors(game);
        }
        self.patience = self.patience.map(|_| PATIENCE + game.region_count());
        self.wanted = self.wanted.clone() - &circuit;
        Ok(self.goal == Goal::Finish || self.wanted.is_empty())
    }

    /// As many free doors as can be walls with the latest play still a success. `circuit` becomes where it then
    /// succeeds. Most doors can, so they are tried in halves.
    fn unneeded_doors(&self, game: &Game, circuit: &mut Bits) -> Result<Bits, Stop> {
        let play = self.search.latest_play();
        let doors: Vec<usize> = self.free.iter().collect();
        let mut unneeded = Bits::empty(game.region_count());
        let mut groups = vec![doors.as_slice()];
        while let Some(group) = groups.pop() {
            let shut = Bits::of(game.region_count(), group.iter().copied()) | &unneeded;
            if let Some(success) = self.replay(game, &play, &shut)? {
                *circuit = success;
                unneeded = shut;
            } else if group.len() > 1 {
                let (near, far) = group.split_at(group.len() / 2);
                groups.extend([near, far]);
            }
        }
        Ok(unneeded)
    }

    /// Makes those of the choices that can still be made, and gives the first circuit in which that succeeds.
    fn replay(&self, game: &Game, play: &[usize], shut: &Bits) -> Result<Option<Bits>, Stop> {
        let player = Player { shut: Some(shut), ..self.player(game) };
        let mut position = game.with_free(&self.start, &self.free);
        let mut choices = play.iter().copied();
        loop {
            let circuit = player.gather(&mut position)?;
            if self.succeeds(&position, &circuit) {
                return Ok(Some(circuit));
            }
            let options = player.options(&position, &circuit);
            let Some(region) = choices.find(|&region| options.contains(region)) else { return Ok(None) };
            game.enter(&mut position, region);
        }
    }
}
