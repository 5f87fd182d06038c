//! One sentence that says why a maze is shut.

use super::Solution;
use crate::maze::keys::Target;
use crate::maze::{break_wall, keys};

/// The reason, or the route in brief.
pub fn of(solution: &Solution) -> String {
    match solution {
        Solution::Keys(maze, keys::Outcome::Shut(shut)) => keys(maze, shut),
        Solution::BreakWall(maze, break_wall::Outcome::Shut(shut)) => break_wall(maze, shut),
        Solution::Keys(_, keys::Outcome::Found(route)) => {
            format!("The shortest route takes {}.", count(route.moves.len(), "move"))
        }
        Solution::BreakWall(_, break_wall::Outcome::Found(found)) => {
            format!(
                "The shortest route takes {} and breaks {}.",
                count(found.moves, "move"),
                count(found.breaks, "wall")
            )
        }
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn break_wall(maze: &break_wall::Maze, shut: &break_wall::Shut) -> String {
    let needed = count(shut.breaks_needed, "wall");
    format!("Every route to the goal breaks at least {needed}, but max_breaks is {}.", maze.max_breaks())
}

pub fn keys(maze: &keys::Maze, shut: &keys::Shut) -> String {
    match maze.target() {
        _ if !shut.walled_off => doors(shut),
        Target::Goal(goal) if maze.grid().at(goal) == b'#' => format!("The goal {goal} is a wall."),
        Target::Goal(_) => "Walls cut the start off from the goal, so no key would help.".into(),
        Target::NearestExit => "Walls cut the start off from every exit, so no key would help.".into(),
        Target::AllKeys => {
            format!(
                "Walls cut the start off from {}, whichever doors open.",
                named("key", &shut.keys_walled_off)
            )
        }
    }
}

fn doors(shut: &keys::Shut) -> String {
    // For one door and for several.
    const REASONS: [[&str; 2]; 4] = [
        ["its own key lies behind it"; 2],
        ["the maze has no key for it", "the maze has no keys for them"],
        ["its key is walled off", "their keys are walled off"],
        ["its key lies behind a shut door", "their keys lie behind shut doors"],
    ];
    let mut doors: [Vec<char>; 4] = Default::default();
    for key in &shut.keys_wanted {
        let applies = [
            shut.key_behind_own_door == Some(*key),
            !shut.keys_unreachable.contains(key),
            shut.keys_walled_off.contains(key),
        ];
        doors[applies.iter().position(|&applies| applies).unwrap_or(3)].push(key.to_ascii_uppercase());
    }
    let clauses =
        doors.iter().zip(REASONS).filter(|(doors, _)| !doors.is_empty()).map(|(doors, [one, several])| {
            let (verb, reason) = if doors.len() == 1 { ("stays", one) } else { ("stay", several) };
            format!("{} {verb} shut because {reason}", named("door", doors))
        });
    let mut sentence = clauses.collect::<Vec<_>>().join("; ") + ".";
    sentence[..1].make_ascii_uppercase();
    sentence
}

/// "door A", or "doors A, B and C".
fn named(noun: &str, letters: &[char]) -> String {
    let mut names: Vec<String> = letters.iter().map(char::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        format!("{noun} {last}")
    } else {
        format!("{noun}s {} and {last}", names.join(", "))
    }
}
