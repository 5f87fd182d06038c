//! A sentence or two for a level designer: what the route costs, why there is none, or how a player gets stuck.

use super::items;
use super::json::Distance;
use crate::maze::Cell;
use crate::maze::level::{Level, Move, Role};
use crate::output::summary::count;
use crate::solve::level::{Audit, Cause, Solution};

pub fn of(solution: &Solution) -> String {
    let blocked = match &solution.outcome {
        Ok(route) => {
            let cost = Distance::rounded(route.cost);
            return format!(
                "The cheapest route costs {cost} and takes {}.",
                count(route.moves.len(), "move")
            );
        }
        Err(blocked) => blocked,
    };
    let mut summary = of_cause(&solution.level, &blocked.cause);
    summary[..1].make_ascii_uppercase();
    // If an exit can be entered, it is itself the nearest cell, which tells nothing.
    let layout = solution.level.layout();
    let nearest = blocked.reach.as_ref().and_then(|reach| reach.nearest);
    if let Some(nearest) = nearest.filter(|&cell| !solution.level.is_exit(layout.index(cell))) {
        summary += &format!(" The nearest cell that can be reached is {}.", layout.name(nearest));
    }
    summary
}

pub fn of_audit(audit: &Audit) -> String {
    match audit.findings.as_ref().map(|findings| &findings.losing_play) {
        None => format!("The level cannot be finished. {}", of(&audit.solution)),
        Some(None) => format!("No player can get stuck. {}", of(&audit.solution)),
        Some(Some(moves)) => {
            format!("A player can get stuck. {}", of_losing_play(&audit.solution.level, moves))
        }
    }
}

/// Names the last move. Taking something never hurts, so that move opens a door or enters a one-way tile.
pub fn of_losing_play(level: &Level, moves: &[Move]) -> String {
    let layout = level.layout();
    let cell = level.cells_along(moves).last().expect("a play has a start");
    let number = moves.len();
    let place = layout.name(cell);
    let deed = match layout.role(layout.index(cell)) {
        Role::Spends(item) => format!("spends {} on the door at {place}", items::name(layout, item)),
        _ => format!("enters the one-way tile at {place}"),
    };
    format!("Move {number} {deed}, and then the level cannot be finished.")
}

fn of_cause(level: &Level, cause: &Cause) -> String {
    let layout = level.layout();
    let place = |target: Option<Cell>| match target {
        Some(cell) => format!("the target at {}", layout.name(cell)),
        None if level.exits().nth(1).is_some() => "every exit".into(),
        None => "the exit".into(),
    };
    match *cause {
        Cause::CutOff { target: None }
            if let Some(goal) = level.exits().find(|&exit| layout.role(exit) == Role::Wall) =>
        {
            format!("the route has to reach {}, which is a wall.", layout.name(layout.cell(goal)))
        }
        Cause::CutOff { target } => {
            let has_one_way = layout.features().any(|(_, role)| matches!(role, Role::OneWay(_)));
            let obstacles = if has_one_way { "walls or one-way tiles" } else { "walls" };
            format!("{obstacles} cut the start off from {}.", place(target))
        }
        Cause::Shortage { target, item, is_spent, wanted, available } => {
            let name = items::name(layout, item);
            let doors = match wanted {
                _ if !is_spent => format!("a tile that needs {name}"),
                1 => format!("a door that spends {name}"),
                _ => format!("at least {wanted} doors that spend {name}"),
            };
            let supply = match (available, layout.find(Role::Gives(item)).next()) {
                (0, None) => "the level has none".into(),
                (0, Some(pickup)) => {
                    format!("no pickup can be reached, such as that at {}", layout.name(layout.cell(pickup)))
                }
                _ => format!("only {available} can be had"),
            };
            format!("{} lies behind {doors}, and {supply}.", place(target))
        }
        Cause::Doors { target } => {
            format!(
                "{} lies behind doors, and no play brings the items that open a way there.",
                place(target)
            )
        }
        Cause::NoSinglePlay => {
            let task = match (level.target_count(), level.has_exit()) {
                (0, _) => "reaches an exit",
                (_, true) => "visits every target and then an exit",
                (_, false) => "visits every target",
            };
            format!("no single play {task}: on the way, items run out or a one-way tile bars the way back.")
        }
    }
}
