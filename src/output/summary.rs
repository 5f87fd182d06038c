//! A sentence or two for a person: what the route costs, why there is none, or how a player gets stuck.

use super::distance::Distance;
use super::items::{self, key_letter};
pub use super::losing_move::of_losing_play;
use super::path::Directions;
use crate::maze::{Cell, Features, Goal, Grid, Item, Maze, Move, Preset};
use crate::solve::{Audit, Blocked, Cause, DoorCause, Route, Solution};

pub fn of(solution: &Solution) -> String {
    match &solution.outcome {
        Ok(route) => of_route(solution.maze.preset(), route),
        Err(blocked) => of_blocked(&solution.maze, blocked),
    }
}

pub fn of_audit(audit: &Audit) -> String {
    match audit.findings.as_ref().map(|findings| &findings.losing_play) {
        None => format!("The level cannot be finished. {}", of(&audit.solution)),
        Some(None) => format!("No player can get stuck. {}", of(&audit.solution)),
        Some(Some(moves)) => {
            format!("A player can get stuck. {}", of_losing_play(&audit.solution.maze, moves))
        }
    }
}

/// Adds the letters of some moves to a summary, if there are any.
pub fn with_moves(summary: String, moves: Option<&[Move]>) -> String {
    match moves {
        None | Some([]) => summary,
        Some(moves) => format!("{summary} Moves: {}", Directions(moves)),
    }
}

fn of_route(preset: Preset, route: &Route) -> String {
    let moves = count(route.len, "move");
    match preset {
        Preset::Keys => format!("The shortest route takes {moves}."),
        Preset::BreakWall => {
            format!("The shortest route takes {moves} and breaks {}.", count(route.breaks, "wall"))
        }
        Preset::Level => {
            format!("The cheapest route costs {} and takes {moves}.", Distance::rounded(route.cost))
        }
    }
}

fn of_blocked(maze: &Maze, blocked: &Blocked) -> String {
    let grid = maze.grid();
    let mut summary = of_cause(maze, &blocked.cause) + ".";
    summary[..1].make_ascii_uppercase();
    // If an exit can be entered, it is itself the nearest cell, which tells nothing.
    if let Some(nearest) = blocked.nearest.filter(|&cell| !maze.is_exit(grid.index(cell))) {
        summary += &format!(" The nearest cell that can be reached is {}.", grid.name(nearest));
    }
    summary
}

fn of_cause(maze: &Maze, cause: &Cause) -> String {
    let grid = maze.grid();
    let features = maze.features();
    let place = |target: Option<Cell>| match target {
        Some(cell) => format!("the target at {}", grid.name(cell)),
        None if features.contains(Features::SEVERAL_EXITS) => "every exit".into(),
        None if maze.goal() != Goal::AnyExit => "the goal".into(),
        None => "the exit".into(),
    };
    match *cause {
        Cause::CutOff { target: None }
            if let Some(goal) = maze.only_exit().filter(|&exit| grid.tile_at(exit).is_wall) =>
        {
            format!("the route has to reach {}, which is a wall", grid.name(grid.cell(goal)))
        }
        Cause::CutOff { target } => {
            let others =
                words_for(features, &[(Features::ONE_WAY, "one-way tiles"), (Features::WARPS, "warps")]);
            let obstacles = [vec!["walls"], others].concat().join(" or ");
            let hint = if maze.preset() == Preset::Keys { ", so no key would help" } else { "" };
            format!("{obstacles} cut the start off from {}{hint}", place(target))
        }
        Cause::KeysCutOff(keys) => {
            let keys = list("key", keys.iter().map(|key| key_letter(grid, key)).collect());
            format!("walls cut the start off from {keys}, whichever doors open")
        }
        Cause::ShutDoors(ref doors) => of_doors(grid, doors),
        Cause::TooFewBreaks { needed } => {
            let allowed = match maze.setup().inventory[0] {
                0 => "none".into(),
                allowed => format!("only {allowed}"),
            };
            format!(
                "every route to the goal breaks at least {}, but {allowed} may be broken",
                count(needed, "wall")
            )
        }
        Cause::Shortage { target, item, is_spent, wanted, available } => {
            let name = items::name(grid, item);
            let doors = match wanted {
                _ if !is_spent => format!("a tile that needs {}", items::amount(grid, item, wanted)),
                2.. if features.contains(Features::COUNTS) => {
                    format!("doors that spend at least {wanted} {name} in all")
                }
                1 => format!("a door that spends {name}"),
                _ => format!("at least {wanted} doors that spend {name}"),
            };
            let supply = match (available, grid.find(|tile| tile.gives.contains(item)).next()) {
                (0, None) => "the level has none".into(),
                (0, Some(pickup)) => {
                    format!("no pickup can be reached, such as that at {}", grid.name(grid.cell(pickup)))
                }
                _ => format!("only {available} can be had"),
            };
            format!("{} lies behind {doors}, and {supply}", place(target))
        }
        Cause::Doors { target } => {
            format!("{} lies behind doors, and no play brings the items that open a way there", place(target))
        }
        Cause::ShutGate { target, gate } => {
            let tile = grid.tile(gate);
            let states = [(tile.open_when, "on"), (tile.shut_when, "off")].into_iter();
            let states = states
                .filter_map(|(switch, state)| Some(format!("{} {state}", items::switch_name(grid, switch?))));
            let states = states.collect::<Vec<_>>().join(" and ");
            format!(
                "{} is out of reach: no play comes to the gate at {} with {states}",
                place(target),
                grid.name(gate)
            )
        }
        Cause::SlidesPast { target, turning } => {
            format!(
                "{} is out of reach: every slide goes past the turning at {}",
                place(target),
                grid.name(turning)
            )
        }
        Cause::NeverStops { exit } if grid.tile(exit).is_warp() => {
            format!("the exit at {} is a warp, so no play stays on it", grid.name(exit))
        }
        Cause::NeverStops { exit } => {
            format!("every play that comes to the exit at {} slides past it", grid.name(exit))
        }
        Cause::NeverEntered { target } => format!("{} is out of reach of every play", place(target)),
        Cause::NoSinglePlay => {
            let task = match (maze.target_count(), maze.has_exit()) {
                (0, _) => "reaches an exit",
                (_, true) => "visits every target and then an exit",
                (_, false) => "visits every target",
            };
            let reasons = [
                (Features::SPENDS, "items run out"),
                (Features::ONE_WAY, "a one-way tile bars the way back"),
                (Features::WARPS, "a warp leaves no way back"),
                (Features::ICE, "a slide goes too far"),
                (Features::SWITCHES, "a gate shuts"),
            ];
            match &words_for(features, &reasons)[..] {
                [] => format!("no single play {task}"),
                reasons => format!("no single play {task}: on the way, {}", reasons.join(" or ")),
            }
        }
    }
}

/// Returns the words for those of some features that the maze has.
fn words_for(features: Features, words: &[(Features, &'static str)]) -> Vec<&'static str> {
    words.iter().filter(|(feature, _)| features.contains(*feature)).map(|&(_, word)| word).collect()
}

/// A clause for each group of doors that share a cause.
fn of_doors(grid: &Grid, doors: &[(Item, DoorCause)]) -> String {
    // Each cause has its words for one door and for several.
    const REASONS: [(DoorCause, &str, &str); 4] = [
        (DoorCause::KeyBehindOwnDoor, "its own key lies behind it", "their own keys lie behind them"),
        (DoorCause::NoKey, "the maze has no key for it", "the maze has no keys for them"),
        (DoorCause::KeyWalledOff, "its key is walled off", "their keys are walled off"),
        (DoorCause::KeyBehindShutDoor, "its key lies behind a shut door", "their keys lie behind shut doors"),
    ];
    let mut clauses = Vec::new();
    for (cause, for_one, for_several) in REASONS {
        let letters: Vec<char> = doors
            .iter()
            .filter(|door| door.1 == cause)
            .map(|door| key_letter(grid, door.0).to_ascii_uppercase())
            .collect();
        match letters.len() {
            0 => {}
            1 => clauses.push(format!("{} stays shut because {for_one}", list("door", letters))),
            _ => clauses.push(format!("{} stay shut because {for_several}", list("door", letters))),
        }
    }
    clauses.join("; ")
}

/// "1 move", or "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "door A", or "doors A, B and C".
fn list(noun: &str, letters: Vec<char>) -> String {
    let mut names: Vec<String> = letters.into_iter().map(String::from).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        format!("{noun} {last}")
    } else {
        format!("{noun}s {} and {last}", names.join(", "))
    }
}
