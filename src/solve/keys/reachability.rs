//! Whether a maze has a route, and if not, why. One flood by the `explorer` decides the first.

use super::board::Board;
use super::explorer::{Explorer, Guards};
use super::key::{Key, KeySet};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, CellSet, Grid, Preset, no_cells};
use crate::solve::problem::Problem;
use crate::solve::solution::{Blocked, Cause, DoorCause, Verdict};

/// No answer shows more locked doors than this.
const MAX_LISTED_DOORS: usize = 5000;

pub(super) enum Reach {
    /// There is a route, and these keys can be collected.
    Solvable { obtainable: KeySet, guards: Guards },
    /// The verdict says as much of the reason as the problem wants.
    Blocked(Verdict),
}

pub(super) fn examine(problem: &Problem, board: &Board, budget: &Budget) -> Result<Reach, Stop> {
    let explorer = explore(board, budget)?;
    if explorer.has_won() {
        return Ok(Reach::Solvable { obtainable: explorer.found(), guards: explorer.guards() });
    }
    Ok(Reach::Blocked(if problem.with_reason && problem.maze.preset() == Preset::Keys {
        Verdict::Explained(Box::new(blocked(explorer, problem, board, budget)?))
    } else {
        let entered =
            problem.wants_entered().then(|| entered_cells(&explorer, problem.maze.grid(), board, budget));
        Verdict::NoRoute(entered.transpose()?)
    }))
}

/// Says why a maze of the keys preset has no route.
pub fn explain(problem: &Problem, board: &Board, budget: &Budget) -> Result<Blocked, Stop> {
    blocked(explore(board, budget)?, problem, board, budget)
}

fn explore<'a>(board: &'a Board, budget: &'a Budget) -> Result<Explorer<'a>, Stop> {
    let mut explorer = Explorer::new(board, budget)?;
    explorer.explore(KeySet::EMPTY)?;
    Ok(explorer)
}

fn blocked(
    mut explorer: Explorer,
    problem: &Problem,
    board: &Board,
    budget: &Budget,
) -> Result<Blocked, Stop> {
    let grid = problem.maze.grid();
    let (locked_doors, locked_doors_total) = locked_doors(&explorer, board, budget)?;
    let entered = problem.with_path.then(|| entered_cells(&explorer, grid, board, budget)).transpose()?;
    let keys_found = grid.given_items() - board.items(board.keys - explorer.found());
    Ok(Blocked {
        keys_found,
        locked_doors,
        locked_doors_total,
        entered,
        ..Blocked::new(cause(&mut explorer, board)?)
    })
}

/// The first of the waiting doors in reading order, and how many there are in all.
fn locked_doors(explorer: &Explorer, board: &Board, budget: &Budget) -> Result<(Vec<Cell>, usize), Stop> {
    let mut doors = Vec::new();
    for waiting in explorer.waiting_doors() {
        budget.reserve(&mut doors, waiting.len())?;
        budget.spend(waiting.len())?;
        doors.extend_from_slice(waiting);
    }
    let total = doors.len();
    if total > MAX_LISTED_DOORS {
        doors.select_nth_unstable(MAX_LISTED_DOORS);
        doors.truncate(MAX_LISTED_DOORS);
    }
    doors.sort_unstable();
    Ok((doors.iter().map(|&door| board.frame.cell(door as usize)).collect(), total))
}

fn entered_cells(explorer: &Explorer, grid: &Grid, board: &Board, budget: &Budget) -> Result<CellSet, Stop> {
    let mut entered = no_cells(grid.cell_count(), budget)?;
    for row in 0..grid.rows() {
        let cells = (0..grid.cols()).map(|col| Cell { row, col });
        entered.extend(
            cells.filter(|&cell| explorer.has_reached(board.frame.index(cell))).map(|cell| grid.index(cell)),
        );
        budget.spend(grid.cols())?;
    }
    Ok(entered)
}

/// Explores on as if with more keys, to tell what kind of fault keeps the wanted ones away.
fn cause(explorer: &mut Explorer, board: &Board) -> Result<Cause, Stop> {
    let wanted = explorer.wanted();
    let (keys_would_help, walled_off) = explorer.suppose(|explorer| {
        explorer.explore(KeySet::ALL)?;
        Ok((explorer.has_won(), board.keys - explorer.found()))
    })?;
    if !keys_would_help {
        return Ok(if board.collect_all {
            Cause::KeysCutOff(board.items(walled_off))
        } else {
            Cause::CutOff { target: None }
        });
    }
    let behind_own_door = keys_behind_own_door(explorer, (wanted & board.keys) - walled_off)?;
    let door_cause = |key: Key| match key {
        _ if behind_own_door.contains(key) => DoorCause::KeyBehindOwnDoor,
        _ if !board.keys.contains(key) => DoorCause::NoKey,
        _ if walled_off.contains(key) => DoorCause::KeyWalledOff,
        _ => DoorCause::KeyBehindShutDoor,
    };
    Ok(Cause::ShutDoors(wanted.iter().map(|key| (board.item(key), door_cause(key))).collect()))
}

/// Those of the `suspects` that cannot be reached even with the doors of every other letter open.
///
/// A flood for each letter could cross a large maze 26 times. Halving the suspects lets them share their floods.
fn keys_behind_own_door(explorer: &mut Explorer, suspects: KeySet) -> Result<KeySet, Stop> {
    if suspects.is_empty() {
        return Ok(suspects);
    }
    explorer.explore(KeySet::ALL - suspects)?;
    let suspects = suspects - explorer.found();
    if suspects.len() <= 1 {
        return Ok(suspects);
    }
    let half: KeySet = suspects.iter().take(suspects.len() / 2).collect();
    let of_first_half = explorer.suppose(|explorer| keys_behind_own_door(explorer, half))?;
    Ok(of_first_half | keys_behind_own_door(explorer, suspects - half)?)
}
