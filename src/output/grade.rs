//! The grade of a route, in a few sentences for a person.

use super::distance::Distance;
use super::summary::count;
use crate::maze::{IllegalMove, Maze, Move, Preset};
use crate::solve::check::{Attempt, Detour, Grade, Illegal};

/// Moves are counted from 1 here, as people count them.
pub fn summary(attempt: &Attempt, grade: &Grade, maze: &Maze) -> String {
    let best_cost = grade.best_cost.map(Distance::rounded);
    if matches!(attempt, Attempt::NoRoute) {
        return match best_cost {
            None => "The answer is right: the maze has no route.".into(),
            Some(best) => {
                format!("The answer is that there is no route, but there is one that costs {best}.")
            }
        };
    }
    let grid = maze.grid();
    let last_cell = grid.name(grade.last_cell);
    let cost = Distance::rounded(grade.cost);
    let moves = count(grade.moves, "move");
    let mut sentences = vec![match grade.first_illegal {
        Some(illegal) => {
            let direction =
                illegal.direction.map(|direction| format!("{} ", name(direction))).unwrap_or_default();
            let reason = why_illegal(illegal, maze.preset());
            let cell = grid.name(illegal.cell);
            format!("Move {}, {direction}from {cell}, is illegal: {reason}.", illegal.step + 1)
        }
        None if grade.score.is_optimal => format!("The route is optimal: it takes {moves} and costs {cost}."),
        None if grade.score.is_finished => format!("The route is legal, and costs {cost}."),
        None => {
            format!("The route is legal, but stops at {last_cell} after {moves}, before the end.")
        }
    }];
    if grade.wasted > 0 {
        let wasted = count(grade.wasted, "move");
        sentences.push(match grade.score.is_finished {
            true => format!("With {wasted} wasted, the route finishes, and costs {cost}."),
            false => {
                format!("With {wasted} wasted, the route stops at {last_cell} after {moves}, before the end.")
            }
        });
    }
    match best_cost {
        None => sentences.push("The maze has no route at all.".into()),
        Some(_) if grade.score.is_optimal => {}
        Some(best) => sentences.push(format!("The best route costs {best}.")),
    }
    if let Some(Detour { step, cell, taken, better }) = grade.first_detour {
        let cell = grid.name(cell);
        let [taken, better] = [taken, better].map(name);
        sentences.push(format!(
            "The first detour is move {}: {taken} from {cell}, where {better} is better.",
            step + 1
        ));
    }
    sentences.join(" ")
}

fn why_illegal(Illegal { direction, reason, .. }: Illegal, preset: Preset) -> &'static str {
    match (reason, direction) {
        (IllegalMove::Outside, _) => "it leaves the grid",
        (IllegalMove::Wall, _) if preset == Preset::BreakWall => "it enters a wall with no breaks left",
        (IllegalMove::Wall, _) => "it enters a wall",
        (IllegalMove::Locked, _) if preset == Preset::Keys => "it enters a door without its key",
        (IllegalMove::Locked, _) => "it enters a tile without the items that this asks for",
        (IllegalMove::ShutGate, _) => "it enters a gate that is shut",
        (IllegalMove::ThinWall, _) => "it crosses a thin wall",
        (IllegalMove::Forced(Move::Jump), _) => "the warp there forces its jump",
        (IllegalMove::Forced(_), _) => {
            "the player is still sliding on the ice, and each cell of a slide is a move"
        }
        (IllegalMove::OneWay, _) => "it goes against a one-way tile",
        (IllegalMove::Corner, _) => "the cells or walls beside it forbid the diagonal",
        (IllegalMove::NoSuchMove, None) => "the next cell is no neighbour",
        (IllegalMove::NoSuchMove, Some(Move::Jump)) => "there is no portal or warp there",
        (IllegalMove::NoSuchMove, Some(_)) => "this maze allows no diagonals",
        (IllegalMove::Finished, _) => "the maze has already ended",
    }
}

fn name(direction: Move) -> &'static str {
    ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right", "a jump"]
        [direction as usize]
}
