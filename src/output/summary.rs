//! One sentence for a person: how long the route is, or why there is none.

use super::path::Directions;
use crate::maze::{Goal, Key, Maze, Tile};
use crate::solve::{Blocked, Cause, DoorCause, Found, Outcome, Solution};

pub fn of(solution: &Solution) -> String {
    match &solution.outcome {
        Outcome::Found(found) => of_found(&solution.maze, found),
        Outcome::Blocked(blocked) => of_blocked(&solution.maze, blocked),
    }
}

/// Adds the letters of some moves to a summary, if there are any.
pub fn with_moves<M: Copy + Into<char>>(summary: String, moves: Option<&[M]>) -> String {
    match moves {
        None | Some([]) => summary,
        Some(moves) => format!("{summary} Moves: {}", Directions(moves)),
    }
}

fn of_found(maze: &Maze, found: &Found) -> String {
    let moves = count(found.moves, "move");
    if maze.grid().vocabulary().has_breakable_walls {
        format!("The shortest route takes {moves} and breaks {}.", count(found.breaks, "wall"))
    } else {
        format!("The shortest route takes {moves}.")
    }
}

fn of_blocked(maze: &Maze, blocked: &Blocked) -> String {
    match &blocked.cause {
        Cause::TooFewBreaks => {
            let needed = count(blocked.breaks_needed, "wall");
            let allowed = match maze.max_breaks() {
                0 => "none".into(),
                allowed => format!("only {allowed}"),
            };
            format!("Every route to the goal breaks at least {needed}, but {allowed} may be broken.")
        }
        Cause::Doors(doors) => of_doors(doors),
        Cause::KeysWalledOff(keys) => {
            let keys = list("key", keys.iter().map(Key::letter).collect());
            format!("Walls cut the start off from {keys}, whichever doors open.")
        }
        Cause::WalledOff => match maze.goal() {
            Goal::Cell(goal) if maze.grid().tile(goal) == Tile::Wall => {
                format!("The route has to reach {}, which is a wall.", maze.grid().name(goal))
            }
            Goal::Cell(_) => "Walls cut the start off from the goal, so no key would help.".into(),
            _ => "Walls cut the start off from every exit, so no key would help.".into(),
        },
    }
}

/// A clause for each group of doors that share a cause.
fn of_doors(doors: &[(Key, DoorCause)]) -> String {
    // Each cause has its words for one door and for several.
    const REASONS: [(DoorCause, &str, &str); 4] = [
        (DoorCause::KeyBehindOwnDoor, "its own key lies behind it", "their own keys lie behind them"),
        (DoorCause::NoKey, "the maze has no key for it", "the maze has no keys for them"),
        (DoorCause::KeyWalledOff, "its key is walled off", "their keys are walled off"),
        (DoorCause::KeyBehindShutDoor, "its key lies behind a shut door", "their keys lie behind shut doors"),
    ];
    let mut clauses = Vec::new();
    for (cause, for_one, for_several) in REASONS {
        let letters: Vec<char> =
            doors.iter().filter(|door| door.1 == cause).map(|door| door.0.door_letter()).collect();
        match letters.len() {
            0 => {}
            1 => clauses.push(format!("{} stays shut because {for_one}", list("door", letters))),
            _ => clauses.push(format!("{} stay shut because {for_several}", list("door", letters))),
        }
    }
    let mut sentence = clauses.join("; ") + ".";
    sentence[..1].make_ascii_uppercase();
    sentence
}

/// "1 move", or "2 moves".
pub(super) fn count(number: usize, noun: &str) -> String {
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
