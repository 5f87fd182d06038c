//! The plain search: breadth first over whole states, with the rules as its only knowledge.
//!
//! It takes any maze, and is what every tuned engine must agree with. It is slow for each state, but it prepares
//! nothing, so it wins when the goal is a few moves away on a large grid. Here it stops after the numbered cells,
//! however far the grid goes on:
//!
//! ```text
//! 0 . . 1 . .      0 1 2 3 . .
//! . # . . . .      1 # 3 . . .
//! . . . . . .      2 3 . . . .
//! ```

use rustc_hash::FxHashSet;

use super::solution::{Found, Verdict};
use crate::budget::{Budget, Stop};
use crate::maze::{CellSet, Direction, Goal, Maze, Route, State};

/// A hash set that has just grown is less than half full, and holds its old entries too for a moment.
const SEEN_BYTES: usize = 4 * size_of::<State>();
/// The work of trying the four moves from one state.
const STATE_WORK: usize = 24;

struct Visit {
    state: State,
    /// The place in the list of the visit before this one, and the move that led here. The start has none.
    parent: Option<(usize, Direction)>,
}

/// On open ground, the states within a distance are about its square. So a far goal is not worth trying.
pub fn suits(maze: &Maze, max_states: usize) -> bool {
    match maze.goal() {
        Goal::Cell(goal) => maze.start().manhattan(goal) <= max_states.isqrt(),
        Goal::AnyExit | Goal::AllKeys => true,
    }
}

/// Finds a shortest route, and of those one that breaks the fewest walls. It declines once it has seen more than
/// `max_states`.
pub fn search(maze: &Maze, max_states: usize, budget: &Budget) -> Result<Verdict, Stop> {
    // Nothing has to be remembered as open. A door lets the holder of its key through again, and a shortest route
    // never comes back to a wall that it broke.
    let nothing_opened = CellSet::default();
    let first = maze.first_step().state;
    let mut seen = FxHashSet::from_iter([first]);
    let mut visits = Vec::new();
    budget.push(&mut visits, Visit { state: first, parent: None })?;

    // The visits that are the same number of moves from the start.
    let mut frontier = 0..1;
    while !frontier.is_empty() {
        let finished = frontier.clone().filter(|&place| maze.is_finished(visits[place].state));
        if let Some(best) = finished.max_by_key(|&place| visits[place].state.breaks_left) {
            return retrace(maze, &visits, best, budget).map(Verdict::Found);
        }
        for place in frontier.clone() {
            if visits.len() > max_states {
                return Ok(Verdict::Declined);
            }
            budget.spend(STATE_WORK)?;
            for direction in Direction::ALL {
                if let Ok(step) = maze.step(visits[place].state, direction, &nothing_opened)
                    && seen.insert(step.state)
                {
                    budget
                        .push(&mut visits, Visit { state: step.state, parent: Some((place, direction)) })?;
                }
            }
        }
        budget.charge((visits.len() - frontier.end) * SEEN_BYTES)?;
        frontier = frontier.end..visits.len();
    }
    Ok(Verdict::NoRoute)
}

fn retrace(maze: &Maze, visits: &[Visit], last: usize, budget: &Budget) -> Result<Found, Stop> {
    let mut moves = Vec::new();
    let mut visit = &visits[last];
    while let Some((parent, direction)) = visit.parent {
        budget.push(&mut moves, direction)?;
        visit = &visits[parent];
    }
    let breaks = (maze.max_breaks() - visits[last].state.breaks_left) as usize;
    Ok(Found { moves: moves.len(), breaks, route: Some(Route::from_reversed(maze.start(), moves)) })
}
