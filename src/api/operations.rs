//! One function for each POST route: validate the request, solve the maze, and write the answer.

use super::answers::{BreakWallAnswer, KeysAnswer};
use super::call::Call;
use super::check_answer::CheckAnswer;
use super::error::Error;
use super::level_answer::{AuditAnswer, DistancesAnswer, LevelAnswer};
use super::level_request::{DistancesRequest, LevelCheckRequest, LevelRequest};
use super::merge;
use super::requests::{BreakWallCheckRequest, BreakWallRequest, KeysCheckRequest, KeysRequest};
use super::route_fields::GivenRoute;
use super::source_position::SourcePosition;
use super::view::{Format, NoView, View};
use crate::maze::{Maze, Preset, StaticMaze};
use crate::output::{Distance, Reply, distances, grade, json, summary, svg, text};
use crate::solve::{self, Detail, check};

pub fn solve_keys(call: &Call) -> Result<Reply, Error> {
    let (request, view, position) = merge::parse::<KeysRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    solve_maze(request.into_maze()?, include_path, &view, &position, call)
}

pub fn solve_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, view, position) = merge::parse::<BreakWallRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    solve_maze(request.into_maze()?, include_path, &view, &position, call)
}

pub fn solve_level(call: &Call) -> Result<Reply, Error> {
    let (request, view, position) = merge::parse::<LevelRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    solve_maze(request.into_maze(call.budget)?, include_path, &view, &position, call)
}

/// Solves the maze in as much detail as the answer will show.
fn solve_maze(
    maze: Maze,
    include_path: bool,
    view: &View,
    position: &SourcePosition,
    call: &Call,
) -> Result<Reply, Error> {
    let budget = call.budget;
    let preset = maze.preset();
    let format = view.format(maze.grid().cell_count(), call)?;
    let detail = if include_path || format == Format::Svg { Detail::Path } else { Detail::Distance };
    let solution = &solve::solve(maze, detail, call.engines, budget).map_err(Error::in_search(preset))?;
    let len = json::expected_len(solution, include_path);
    let reply = match (format, preset) {
        (Format::Json, Preset::Keys) => {
            json::write(&KeysAnswer::new(solution, include_path, position), len, budget)?
        }
        (Format::Json, Preset::BreakWall) => {
            json::write(&BreakWallAnswer::new(solution, include_path, position), len, budget)?
        }
        (Format::Json, Preset::Level) => {
            json::write(&LevelAnswer::new(solution, include_path, position), len, budget)?
        }
        (Format::Text, _) => text::write(solution, include_path, budget)?,
        (Format::Svg, _) => svg::write(solution, budget)?,
        (Format::Sentence, _) => {
            // A level's summary has its distance already, as the route's cost.
            let sentence = match preset {
                Preset::Level => summary::of(solution),
                _ => {
                    format!("Distance {}. {}", Distance::or_none(solution.distance()), summary::of(solution))
                }
            };
            Reply::sentence(summary::with_moves(sentence, solution.moves().filter(|_| include_path)))
        }
    };
    Ok(reply.passing_if(solution.route().is_some()))
}

pub fn audit_level(call: &Call) -> Result<Reply, Error> {
    let (request, view, position) = merge::parse::<LevelRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let maze = request.into_maze(call.budget)?;
    let format = view.format(maze.grid().cell_count(), call)?;
    let audit = solve::audit(maze, call.engines, call.budget).map_err(Error::in_search(Preset::Level))?;
    let reply = match format {
        Format::Json => {
            let len = json::expected_len(&audit.solution, include_path);
            json::write(&AuditAnswer::new(&audit, include_path, &position), len, call.budget)?
        }
        Format::Text => text::write_audit(&audit, include_path, call.budget)?,
        Format::Svg => svg::write_audit(&audit, call.budget)?,
        Format::Sentence => {
            let moves = audit.shown_moves().filter(|_| include_path);
            Reply::sentence(summary::with_moves(summary::of_audit(&audit), moves))
        }
    };
    Ok(reply.passing_if(audit.is_safe()))
}

pub fn distances_level(call: &Call) -> Result<Reply, Error> {
    let (request, view, position) = merge::parse::<DistancesRequest, View>(call)?;
    let measure = request.direction.unwrap_or_default().into();
    let max_cost = request.max_cost.unwrap_or(f64::INFINITY);
    let (grid, setup) = request.into_parts(call.budget)?;
    let maze = StaticMaze::new(grid, setup, measure)?;
    let format = view.format(maze.grid().cell_count(), call)?;
    let map = solve::distances(maze, max_cost, call.engines, call.budget)?;
    Ok(match format {
        Format::Json => {
            json::write(&DistancesAnswer::new(&map, &position), distances::expected_len(&map), call.budget)?
        }
        Format::Text => distances::write_text(&map, call.budget)?,
        Format::Svg => svg::write_distances(&map, call.budget)?,
        Format::Sentence => Reply::sentence(distances::summary(&map)),
    })
}

pub fn check_keys(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, position) = merge::parse::<KeysCheckRequest, NoView>(call)?;
    check_route(request.take_route()?, &request.into_maze()?, &position, call)
}

pub fn check_break_wall(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, position) = merge::parse::<BreakWallCheckRequest, NoView>(call)?;
    check_route(request.take_route()?, &request.into_maze()?, &position, call)
}

pub fn check_level(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, position) = merge::parse::<LevelCheckRequest, NoView>(call)?;
    let route = request.take_route()?;
    check_route(route, &request.into_maze(call.budget)?, &position, call)
}

fn check_route(
    route: GivenRoute,
    maze: &Maze,
    position: &SourcePosition,
    call: &Call,
) -> Result<Reply, Error> {
    let on_illegal = route.on_illegal;
    let attempt = route.on(maze, call.budget)?;
    let grade = check::grade(maze, &attempt, on_illegal, call.engines, call.budget)
        .map_err(Error::in_search(maze.preset()))?;
    let summary = grade::summary(&attempt, &grade, maze);
    let reply = if call.wants_sentence {
        Reply::sentence(summary)
    } else {
        json::write(&CheckAnswer::new(&grade, maze.grid(), summary, position), 512, call.budget)?
    };
    Ok(Reply { score: Some(grade.score), ..reply.passing_if(grade.score.is_optimal) })
}

// The `read` operations write the request back as it was understood. They take `format` as `/solve` does, and
// ignore it. They do not say where the grid lay in its file, so that their answer can be posted again.

pub fn read_keys(call: &Call) -> Result<Reply, Error> {
    let (request, ..) = merge::parse::<KeysRequest, View>(call)?;
    Ok(json::write(&request, request.grid.expected_len(), call.budget)?)
}

pub fn read_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, ..) = merge::parse::<BreakWallRequest, View>(call)?;
    Ok(json::write(&request, request.grid.expected_len(), call.budget)?)
}

pub fn read_level(call: &Call) -> Result<Reply, Error> {
    let (mut request, ..) = merge::parse::<LevelRequest, View>(call)?;
    if let Some(inventory) = &request.inventory {
        request.grid.tileset.inventory(inventory)?;
    }
    let cell_count = request.grid.cells.bytes.len();
    call.budget.spend(cell_count)?;
    request.legend = request.grid.legend();
    Ok(json::write(&request, cell_count, call.budget)?)
}
