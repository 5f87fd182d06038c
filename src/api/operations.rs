//! One function for each POST route: validate the request, solve the maze, and write the answer.

use serde::Serialize;

use super::answers::{BreakWallAnswer, KeysAnswer};
use super::call::Call;
use super::error::Error;
use super::merge::{self, Request};
use super::requests::{BreakWallRequest, Format, KeysRequest, Objective, View};
use crate::budget::Budget;
use crate::maze::{Cell, Goal, Maze};
use crate::output::json::{self, Walk};
use crate::output::{Reply, svg, text};
use crate::solve::{Solution, solve};

pub fn solve_keys(call: &Call) -> Result<Reply, Error> {
    let (request, view): (KeysRequest, View) = merge::parse(call)?;
    let goal = match (request.objective.unwrap_or_default(), request.goal) {
        (Objective::Exit, None) => Goal::AnyExit,
        (Objective::Exit, Some(goal)) => Goal::Cell(goal.into()),
        (Objective::AllKeys, None) => Goal::AllKeys,
        (Objective::AllKeys, Some(_)) => return Err(Error::GoalWithAllKeys),
    };
    let maze = Maze::new(request.grid.0, request.start.map(Cell::from), goal, 0)?;
    let presentation = Presentation::new(&view, request.include_path);
    let solution = presentation.solve(maze, call.budget)?;
    presentation.write(&solution, KeysAnswer::new, call.budget)
}

pub fn solve_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, view): (BreakWallRequest, View) = merge::parse(call)?;
    let grid = request.grid.0;
    let start = request.start.map_or(grid.cell(0), Cell::from);
    let goal = request.goal.map_or(grid.cell(grid.cell_count() - 1), Cell::from);
    let maze = Maze::new(grid, Some(start), Goal::Cell(goal), request.max_breaks.unwrap_or(1))?;
    let presentation = Presentation::new(&view, request.include_path);
    let solution = presentation.solve(maze, call.budget)?;
    presentation.write(&solution, BreakWallAnswer::new, call.budget)
}

pub fn read_keys(call: &Call) -> Result<Reply, Error> {
    read::<KeysRequest>(call)
}

pub fn read_break_wall(call: &Call) -> Result<Reply, Error> {
    read::<BreakWallRequest>(call)
}

/// Writes the request back as it was understood. It takes `format` as `/solve` does, and ignores it.
fn read<R: Request>(call: &Call) -> Result<Reply, Error> {
    let (mut request, _): (R, View) = merge::parse(call)?;
    let grid = &request.grid_and_legend().0.0;
    let expected_len = grid.rows() * (grid.cols() + 3) + 256;
    Ok(json::write(&request, expected_len, call.budget)?)
}

/// How the client wants the answer.
struct Presentation {
    format: Format,
    include_path: bool,
}

impl Presentation {
    fn new(view: &View, include_path: Option<bool>) -> Self {
        Self { format: view.format.unwrap_or_default(), include_path: include_path.unwrap_or(false) }
    }

    /// Solves the maze in as much detail as the answer will show.
    fn solve(&self, maze: Maze, budget: &Budget) -> Result<Solution, Error> {
        let is_picture = self.format == Format::Svg;
        if is_picture && maze.grid().cell_count() > svg::MAX_CELLS {
            return Err(Error::PictureTooLarge);
        }
        Ok(solve(maze, self.include_path || is_picture, budget)?)
    }

    /// `json_answer` makes the route's own answer type.
    fn write<'a, A: Serialize>(
        &self,
        solution: &'a Solution,
        json_answer: fn(&'a Solution, Walk<'a>) -> A,
        budget: &Budget,
    ) -> Result<Reply, Error> {
        Ok(match self.format {
            Format::Json => {
                let walk = Walk::new(solution, self.include_path);
                let expected_len = walk.expected_len(solution.maze.grid());
                json::write(&json_answer(solution, walk), expected_len, budget)?
            }
            Format::Text => text::write(solution, self.include_path, budget)?,
            Format::Svg => svg::write(solution, budget)?,
        })
    }
}
