//! One function for each POST route: validate the request, solve the maze, and write the answer.

use serde::Serialize;

use super::answers::{BreakWallAnswer, KeysAnswer};
use super::call::Call;
use super::check_answer::CheckAnswer;
use super::error::{Error, Search};
use super::level_answer::{AuditAnswer, DistancesAnswer, LevelAnswer};
use super::level_request::{DistancesRequest, LevelCheckRequest, LevelRequest};
use super::merge;
use super::remarks::Remarks;
use super::requests::{BreakWallCheckRequest, BreakWallRequest, KeysCheckRequest, KeysRequest};
use super::route_fields::GivenRoute;
use super::view::{Format, NoView, View};
use crate::maze::level::{Geometry, Level, StillLevel};
use crate::maze::{LEVEL_VOCABULARY, Maze, Notation, Vocabulary};
use crate::output::json::{self, Walk};
use crate::output::level::distances;
use crate::output::level::json::LevelWalk;
use crate::output::{Reply, grade, level, summary, svg, text};
use crate::solve::check::{self, Referee};
use crate::solve::{self, Solution, solve};

pub fn solve_keys(call: &Call) -> Result<Reply, Error> {
    let (request, view, remarks) = merge::parse::<KeysRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (solution, format) = solve_classic(request.into_maze()?, include_path, &view, call)?;
    write_classic(&solution, format, include_path, KeysAnswer::new, &remarks, call)
}

pub fn solve_break_wall(call: &Call) -> Result<Reply, Error> {
    let (request, view, remarks) = merge::parse::<BreakWallRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (solution, format) = solve_classic(request.into_maze()?, include_path, &view, call)?;
    write_classic(&solution, format, include_path, BreakWallAnswer::new, &remarks, call)
}

/// Solves the maze in as much detail as the answer will show.
fn solve_classic(
    maze: Maze,
    include_path: bool,
    view: &View,
    call: &Call,
) -> Result<(Solution, Format), Error> {
    let format = view.format(maze.grid().cell_count(), call)?;
    let search = Search::of(maze.grid().vocabulary());
    let solution = solve(maze, include_path || format == Format::Svg, call.budget);
    Ok((solution.map_err(search.stopped())?, format))
}

/// `json_answer` makes the route's own answer type.
fn write_classic<'a, A: Serialize>(
    solution: &'a Solution,
    format: Format,
    include_path: bool,
    json_answer: fn(&'a Solution, Walk<'a>, &'a Remarks) -> A,
    remarks: &'a Remarks,
    call: &Call,
) -> Result<Reply, Error> {
    let reply = match format {
        Format::Json => {
            let walk = Walk::new(solution, include_path);
            let expected_len = walk.expected_len(solution.maze.grid());
            json::write(&json_answer(solution, walk, remarks), expected_len, call.budget)?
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
    let LevelCall { level, format, include_path, remarks } = parse_level(call)?;
    let solution = solve::level::solve(level, call.budget).map_err(Search::Level.stopped())?;
    let reply = match format {
        Format::Json => {
            let walk = LevelWalk::new(&solution, include_path);
            let expected_len = walk.expected_len();
            json::write(&LevelAnswer::new(&solution, walk, &remarks), expected_len, call.budget)?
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
    let LevelCall { level, format, include_path, remarks } = parse_level(call)?;
    let audit = solve::level::audit(level, call.budget).map_err(Search::Level.stopped())?;
    let reply = match format {
        Format::Json => {
            let walk = LevelWalk::new(&audit.solution, include_path);
            let expected_len = walk.expected_len();
            json::write(&AuditAnswer::new(&audit, walk, &remarks), expected_len, call.budget)?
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

struct LevelCall {
    level: Level,
    format: Format,
    include_path: bool,
    remarks: Remarks,
}

fn parse_level(call: &Call) -> Result<LevelCall, Error> {
    let (request, view, remarks) = merge::parse::<LevelRequest, View>(call)?;
    let include_path = request.include_path.unwrap_or(false);
    let (layout, setup) = request.into_parts(call.budget)?;
    let level = Level::new(layout, setup)?;
    let format = view.format(level.layout().cell_count(), call)?;
    Ok(LevelCall { level, format, include_path, remarks })
}

pub fn distances_level(call: &Call) -> Result<Reply, Error> {
    let (request, view, remarks) = merge::parse::<DistancesRequest, View>(call)?;
    let heading = request.direction.unwrap_or_default().into();
    let max_cost = request.max_cost.unwrap_or(f64::INFINITY);
    let (layout, setup) = request.into_parts(call.budget)?;
    let level = StillLevel::new(layout, setup, heading)?;
    let format = view.format(level.layout().cell_count(), call)?;
    let map = solve::level::distances(level, max_cost, call.budget)?;
    Ok(match format {
        Format::Json => {
            json::write(&DistancesAnswer::new(&map, &remarks), distances::expected_len(&map), call.budget)?
        }
        Format::Text => distances::write_text(&map, call.budget)?,
        Format::Svg => level::heat_map::write(&map, call.budget)?,
        Format::Sentence => Reply::sentence(distances::summary(&map)),
    })
}

pub fn check_keys(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, remarks) = merge::parse::<KeysCheckRequest, NoView>(call)?;
    check_classic(request.take_route()?, &request.into_maze()?, &remarks, call)
}

pub fn check_break_wall(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, remarks) = merge::parse::<BreakWallCheckRequest, NoView>(call)?;
    check_classic(request.take_route()?, &request.into_maze()?, &remarks, call)
}

pub fn check_level(call: &Call) -> Result<Reply, Error> {
    let (mut request, _, remarks) = merge::parse::<LevelCheckRequest, NoView>(call)?;
    let route = request.take_route()?;
    let (layout, setup) = request.into_parts(call.budget)?;
    let notation = layout.notation();
    check_route(route, &Level::new(layout, setup)?, &LEVEL_VOCABULARY, notation, &remarks, call)
}

fn check_classic(route: GivenRoute, maze: &Maze, remarks: &Remarks, call: &Call) -> Result<Reply, Error> {
    check_route(route, maze, maze.grid().vocabulary(), maze.grid().notation(), remarks, call)
}

fn check_route(
    route: GivenRoute,
    referee: &impl Referee,
    vocabulary: &Vocabulary,
    notation: Notation,
    remarks: &Remarks,
    call: &Call,
) -> Result<Reply, Error> {
    let attempt = route.starting_at(referee.cell(&referee.first_player()))?;
    let grade = check::grade(referee, &attempt, call.budget).map_err(Search::of(vocabulary).stopped())?;
    let summary = grade::summary(&grade, vocabulary, notation);
    let reply = if call.wants_sentence {
        Reply::sentence(summary)
    } else {
        json::write(&CheckAnswer::new(&grade, summary, remarks), 512, call.budget)?
    };
    Ok(reply.passing_if(grade.is_optimal))
}

// The `read` operations write the request back as it was understood. They take `format` as `/solve` does, and
// ignore it. They give no remarks, so that their answer can be posted again.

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
