//! One function for each POST route: validate the request, solve the maze, and write the answer.

use serde::Serialize;

use super::answers::{BreakWallAnswer, KeysAnswer};
use super::call::Call;
use super::check_answer::CheckAnswer;
use super::error::Error;
use super::level_answer::{AuditAnswer, DistancesAnswer, LevelAnswer};
use super::level_request::{DistancesRequest, LevelCheckRequest, LevelRequest};
use super::merge;
use super::requests::{BreakWallCheckRequest, BreakWallRequest, KeysCheckRequest, KeysRequest};
use super::route_fields::GivenRoute;
use super::view::{Format, NoView, View};
use crate::maze::Maze;
use crate::maze::level::{Geometry, Level, StillLevel};
use crate::output::json::{self, Walk};
use crate::output::level::distances;
use crate::output::level::json::LevelWalk;
use crate::output::{Reply, grade, level, summary, svg, text};
use crate::solve::check::{self, Referee};
use crate::solve::{self, Solution, solve};

pub fn solve_keys(call: &Call) -> Result<Reply, Error> {
    let (request, view): (KeysRequest, View) = merge::parse(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (solution, format) = solve_classic(request.into_maze()?, include_path, &view, call)?;
    write_classic(&solution, format, include_path, KeysAnswer::new, call)
}

pub fn solve_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, view): (BreakWallRequest, View) = merge::parse(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (solution, format) = solve_classic(request.into_maze()?, include_path, &view, call)?;
    write_classic(&solution, format, include_path, BreakWallAnswer::new, call)
}

/// Solves the maze in as much detail as the answer will show.
fn solve_classic(
    maze: Maze,
    include_path: bool,
    view: &View,
    call: &Call,
) -> Result<(Solution, Format), Error> {
    let format = view.format(maze.grid().cell_count(), call)?;
    Ok((solve(maze, include_path || format == Format::Svg, call.budget)?, format))
}

/// `json_answer` makes the route's own answer type.
fn write_classic<'a, A: Serialize>(
    solution: &'a Solution,
    format: Format,
    include_path: bool,
    json_answer: fn(&'a Solution, Walk<'a>) -> A,
    call: &Call,
) -> Result<Reply, Error> {
    let reply = match format {
        Format::Json => {
            let walk = Walk::new(solution, include_path);
            let expected_len = walk.expected_len(solution.maze.grid());
            json::write(&json_answer(solution, walk), expected_len, call.budget)?
        }
        Format::Text => text::write(solution, include_path, call.budget)?,
        Format::Svg => svg::write(solution, call.budget)?,
        Format::Sentence => {
            let moves = solution.route().filter(|_| include_path).map(|route| &*route.moves);
            let sentence = format!("Distance {}. {}", solution.distance(), summary::of(solution));
            Reply::sentence(summary::with_moves(sentence, moves))
        }
    };
    Ok(reply.passing_if(solution.found().is_some()))
}

pub fn solve_level(call: &Call) -> Result<Reply, Error> {
    let (level, format, include_path) = parse_level(call)?;
    let solution = solve::level::solve(level, call.budget)?;
    let reply = match format {
        Format::Json => {
            let walk = LevelWalk::new(&solution, include_path);
            let expected_len = walk.expected_len();
            json::write(&LevelAnswer::new(&solution, walk), expected_len, call.budget)?
        }
        Format::Text => level::text::write(&solution, include_path, call.budget)?,
        Format::Svg => level::svg::write(&solution, call.budget)?,
        Format::Sentence => {
            let moves = solution.route().filter(|_| include_path).map(|route| &*route.moves);
            Reply::sentence(summary::with_moves(level::summary::of(&solution), moves))
        }
    };
    Ok(reply.passing_if(solution.route().is_some()))
}

pub fn audit_level(call: &Call) -> Result<Reply, Error> {
    let (level, format, include_path) = parse_level(call)?;
    let audit = solve::level::audit(level, call.budget)?;
    let reply = match format {
        Format::Json => {
            let walk = LevelWalk::new(&audit.solution, include_path);
            let expected_len = walk.expected_len();
            json::write(&AuditAnswer::new(&audit, walk), expected_len, call.budget)?
        }
        Format::Text => level::report::write(&audit, include_path, call.budget)?,
        Format::Svg => level::svg::write_audit(&audit, call.budget)?,
        Format::Sentence => {
            let moves = audit.shown_moves().filter(|_| include_path);
            Reply::sentence(summary::with_moves(level::summary::of_audit(&audit), moves))
        }
    };
    Ok(reply.passing_if(audit.is_safe()))
}

/// The level, the format of the answer, and whether that is to include the path.
fn parse_level(call: &Call) -> Result<(Level, Format, bool), Error> {
    let (request, view): (LevelRequest, View) = merge::parse(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (layout, setup) = request.into_parts(call.budget)?;
    let level = Level::new(layout, setup)?;
    let format = view.format(level.layout().cell_count(), call)?;
    Ok((level, format, include_path))
}

pub fn distances_level(call: &Call) -> Result<Reply, Error> {
    let (request, view): (DistancesRequest, View) = merge::parse(call)?;
    let heading = request.direction.unwrap_or_default().into();
    let max_cost = request.max_cost.unwrap_or(f64::INFINITY);
    let (layout, setup) = request.into_parts(call.budget)?;
    let level = StillLevel::new(layout, setup, heading)?;
    let format = view.format(level.layout().cell_count(), call)?;
    let map = solve::level::distances(level, max_cost, call.budget)?;
    Ok(match format {
        Format::Json => json::write(&DistancesAnswer::new(&map), distances::expected_len(&map), call.budget)?,
        Format::Text => distances::write_text(&map, call.budget)?,
        Format::Svg => level::heat_map::write(&map, call.budget)?,
        Format::Sentence => Reply::sentence(distances::summary(&map)),
    })
}

pub fn check_keys(call: &Call) -> Result<Reply, Error> {
    let (mut request, _): (KeysCheckRequest, NoView) = merge::parse(call)?;
    check_route(request.take_route()?, &request.into_maze()?, call)
}

pub fn check_break_wall(call: &Call) -> Result<Reply, Error> {
    let (mut request, _): (BreakWallCheckRequest, NoView) = merge::parse(call)?;
    check_route(request.take_route()?, &request.into_maze()?, call)
}

pub fn check_level(call: &Call) -> Result<Reply, Error> {
    let (mut request, _): (LevelCheckRequest, NoView) = merge::parse(call)?;
    let route = request.take_route()?;
    let (layout, setup) = request.into_parts(call.budget)?;
    check_route(route, &Level::new(layout, setup)?, call)
}

fn check_route(route: GivenRoute, referee: &impl Referee, call: &Call) -> Result<Reply, Error> {
    let attempt = route.starting_at(referee.cell(&referee.first_player()))?;
    let grade = check::grade(referee, &attempt, call.budget)?;
    let reply = if call.wants_sentence {
        Reply::sentence(grade::summary(&grade))
    } else {
        json::write(&CheckAnswer::new(&grade), 512, call.budget)?
    };
    Ok(reply.passing_if(grade.is_optimal))
}

// The `read` operations write the request back as it was understood. They take `format` as `/solve` does, and
// ignore it.

pub fn read_keys(call: &Call) -> Result<Reply, Error> {
    let (request, _): (KeysRequest, View) = merge::parse(call)?;
    Ok(json::write(&request, request.grid.expected_len(), call.budget)?)
}

pub fn read_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, _): (BreakWallRequest, View) = merge::parse(call)?;
    Ok(json::write(&request, request.grid.expected_len(), call.budget)?)
}

pub fn read_level(call: &Call) -> Result<Reply, Error> {
    let (mut request, _): (LevelRequest, View) = merge::parse(call)?;
    if let Some(inventory) = &request.inventory {
        request.grid.tileset.inventory(inventory)?;
    }
    let cell_count = request.grid.cells.bytes.len();
    call.budget.spend(cell_count)?;
    request.legend = request.grid.legend();
    Ok(json::write(&request, cell_count, call.budget)?)
}
