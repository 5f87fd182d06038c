//! The engine that shows that a maze has no route, and then which cells can be entered. It declines one that has a
//! route.

use super::game::Game;
use super::query::Query;
use super::search::Objective;
use crate::budget::Stop;
use crate::solve::movement::Graph;
use crate::solve::problem::Problem;
use crate::solve::race::{Pausable, Status};
use crate::solve::solution::Verdict;

pub fn start<'a>(problem: &'a Problem) -> Result<Option<Box<dyn Pausable + 'a>>, Stop> {
    let Some(graph) = Graph::without_costs(problem.move_table()?) else { return Ok(None) };
    let game = Game::new(graph, problem.supplies.scarce, &problem.budget)?;
    let query = Query::new(&game, Objective::Finish, game.start());
    Ok(Some(Box::new(Plays { is_cut_off: is_cut_off(&game), game, query, objective: Objective::Finish })))
}

struct Plays<'a> {
    game: Game<'a>,
    is_cut_off: bool,
    query: Query<'a>,
    objective: Objective,
}

/// Whether a target or every exit is out of reach even with the doors open.
fn is_cut_off(game: &Game) -> bool {
    let maze = game.maze;
    let targets_in_reach = game.targets.count_common(&game.first_twins) as usize;
    (maze.has_exit() && game.exits.is_empty()) || targets_in_reach < maze.target_count()
}

impl Pausable for Plays<'_> {
    fn advance(&mut self) -> Result<Status, Stop> {
        let game = &self.game;
        let is_plainly_lost = self.is_cut_off && self.objective == Objective::Finish;
        let answer = if is_plainly_lost { Some(false) } else { self.query.advance(game)? };
        Ok(match (answer, self.objective) {
            (None, _) => Status::Running,
            (Some(true), Objective::Finish) => Status::Done(Verdict::Declined),
            (Some(false), Objective::Finish) => {
                self.objective = Objective::Enter;
                self.query = Query::new(game, Objective::Enter, game.start());
                if self.is_cut_off { Status::CutOff } else { Status::Unfinishable }
            }
            (Some(_), Objective::Enter) => {
                Status::Done(Verdict::NoRoute(Some(game.cells(&self.query.entered(game))?)))
            }
        })
    }
}
