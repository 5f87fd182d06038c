//! From a request's bytes to its answer's: read, solve, render.

use crate::input::{self, Format, Objective, Puzzle, Request};
use crate::maze::keys::Target;
use crate::maze::{Budget, break_wall, keys};
use crate::output::{self, Reply, Solution};
use crate::problem::{Code, Failure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Solve(Puzzle),
    /// Show the request as it was read, without solving it.
    Read(Puzzle),
}

impl Operation {
    pub const ROUTES: [(&str, Self); 4] = [
        ("/solve/keys", Self::Solve(Puzzle::Keys)),
        ("/solve/break-wall", Self::Solve(Puzzle::BreakWall)),
        ("/read/keys", Self::Read(Puzzle::Keys)),
        ("/read/break-wall", Self::Read(Puzzle::BreakWall)),
    ];

    pub fn run(self, query: &str, body: &[u8], max_cells: usize, budget: &Budget) -> Result<Reply, Failure> {
        let (Self::Solve(puzzle) | Self::Read(puzzle)) = self;
        let request = input::read(puzzle, query, body, max_cells, budget)?;
        if self == Self::Read(puzzle) {
            return Ok(output::request(puzzle, &request, budget)?);
        }
        let (format, include_path) = (request.options.format, request.options.include_path == Some(true));
        if format == Some(Format::Svg) && request.grid.symbols().len() > output::MOST_SVG_CELLS {
            let detail =
                format!("An SVG shows at most {} cells. Ask for json or text.", output::MOST_SVG_CELLS);
            return Err(Code::GridTooLarge.because(detail).field("grid").into());
        }
        let solution = solve(puzzle, request, include_path || format == Some(Format::Svg), budget)?;
        Ok(match format.unwrap_or(Format::Json) {
            Format::Json => output::json(&solution, include_path, budget),
            Format::Text => output::text(&solution, include_path, budget),
            Format::Svg => output::svg(&solution, budget),
        }?)
    }
}

fn solve(puzzle: Puzzle, request: Request, trace: bool, budget: &Budget) -> Result<Solution, Failure> {
    let Request { grid, options } = request;
    match puzzle {
        Puzzle::Keys => {
            let target = match (options.objective, options.goal) {
                (Some(Objective::AllKeys), Some(_)) => {
                    let detail =
                        "\"all_keys\" ends on the last key, so it takes no \"goal\". Drop one of the two.";
                    return Err(Code::ConflictingOptions.because(detail).field("goal").into());
                }
                (Some(Objective::AllKeys), None) => Target::AllKeys,
                (_, Some(goal)) => Target::Goal(goal),
                (_, None) => Target::NearestExit,
            };
            let maze = keys::Maze::new(grid, options.start, target)?;
            let outcome = maze.solve(budget)?;
            Ok(Solution::Keys(maze, outcome))
        }
        Puzzle::BreakWall => {
            let maze =
                break_wall::Maze::new(grid, options.start, options.goal, options.max_breaks.unwrap_or(1))?;
            let outcome = maze.solve(trace, budget)?;
            Ok(Solution::BreakWall(maze, outcome))
        }
    }
}
