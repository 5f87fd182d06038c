//! The engine that shows that a level has no route, and then which cells can be entered.

use super::game::Game;
use super::quest::Quest;
use super::search::Goal;
use crate::budget::{Budget, Stop};
use crate::maze::level::Role;
use crate::solve::level::ground::Ground;
use crate::solve::level::race::{Engine, Status};
use crate::solve::level::solution::Verdict;
use crate::solve::level::supplies::Supplies;

pub struct Plays<'a> {
    ground: &'a Ground<'a>,
    supplies: &'a Supplies,
    /// It is made in the first turn, which never comes if another engine ends the race before.
    work: Option<(Game<'a>, Quest)>,
    goal: Goal,
    budget: &'a Budget<'a>,
}

impl<'a> Plays<'a> {
    pub fn new(ground: &'a Ground<'a>, supplies: &'a Supplies, budget: &'a Budget<'a>) -> Self {
        Self { ground, supplies, work: None, goal: Goal::Finish, budget }
    }

    fn begin(&mut self) -> Result<Status, Stop> {
        let game = Game::new(self.ground, self.supplies.scarce, self.budget)?;
        let is_cut_off = is_cut_off(&game);
        self.goal = if is_cut_off { Goal::Enter } else { Goal::Finish };
        let quest = Quest::new(&game, self.goal, game.start());
        self.work = Some((game, quest));
        Ok(if is_cut_off { Status::CutOff } else { Status::Running })
    }
}

/// Whether a target or every exit is out of reach even with the doors open.
fn is_cut_off(game: &Game) -> bool {
    let level = game.level;
    (level.has_exit() && game.exits.is_empty())
        || level.layout().find(Role::Target).any(|target| game.regions.of_cell(target).is_none())
}

impl Engine for Plays<'_> {
    fn advance(&mut self) -> Result<Status, Stop> {
        let Some((game, quest)) = &mut self.work else { return self.begin() };
        Ok(match (quest.advance(game)?, self.goal) {
            (None, _) => Status::Running,
            (Some(true), Goal::Finish) => Status::Retired,
            (Some(false), Goal::Finish) => {
                self.goal = Goal::Enter;
                *quest = Quest::new(game, Goal::Enter, game.start());
                Status::Unfinishable
            }
            (Some(_), Goal::Enter) => Status::Done(Verdict::NoRoute(Some(game.cells(&quest.entered(game))?))),
        })
    }
}
