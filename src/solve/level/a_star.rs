//! A* for open ground on which every move costs the same.
//!
//! The estimate is the moves to the exit if nothing were in the way. A move changes it by at most one, so it makes the
//! estimated route longer by 0, 1 or 2 moves: its *detour*. Three stacks, one for each, are then the whole priority
//! queue. Where routes wind, the estimate saves nothing, so the search declines at its `Limits`.
//!
//! ```text
//! S . # . .      0 0 # 2 2      Each cell shows the detour of the best route through it. The search ends before it
//! . . . . E      0 0 0 0 0      visits any cell with more than the exit's.
//! ```

use super::ground::Ground;
use super::solution::Verdict;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Diagonal, Geometry, Move, Role};
use crate::maze::{Cell, CellSet};

/// When the search gives way to one that visits more cells, but each more quickly.
pub struct Limits {
    pub detours: usize,
    pub visits: usize,
}

impl Limits {
    pub fn new(ground: &Ground, exit: usize) -> Self {
        let layout = ground.level.layout();
        let least_moves = estimate(ground, layout.cell(ground.level.start()), layout.cell(exit));
        Self { detours: least_moves / 4, visits: (layout.cell_count() / 4).min(1 << 19) }
    }
}

/// The exit, if the level suits this search. It must have no targets and no scarce items.
pub fn only_exit(ground: &Ground) -> Option<usize> {
    let level = ground.level;
    let is_even = ground.min_cost == ground.max_cost && level.setup().has_even_moves();
    let mut exits = level.exits();
    exits
        .next()
        .filter(|_| is_even && exits.next().is_none() && level.layout().find(Role::Portal).next().is_none())
}

#[inline(always)]
fn estimate(ground: &Ground, from: Cell, to: Cell) -> usize {
    match ground.level.diagonal() {
        Diagonal::Never => from.manhattan(to),
        _ => from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)),
    }
}

/// `None` if it declines.
pub fn search(
    ground: &Ground,
    exit: usize,
    mut limits: Limits,
    budget: &Budget,
) -> Result<Option<Verdict>, Stop> {
    let layout = ground.level.layout();
    let start = ground.level.start();
    let exit_cell = layout.cell(exit);
    let mut entered_by: Vec<Option<Move>> = budget.vec(None, layout.cell_count())?;
    // Each holds cells, and the moves into them. The first is for the current number of detours.
    let mut stacks: [Vec<(u32, Move)>; 3] = [vec![(start as u32, Move::Up)], Vec::new(), Vec::new()];
    for _ in 0..=limits.detours {
        while let Some((index, way)) = stacks[0].pop() {
            let index = index as usize;
            if entered_by[index].is_some() {
                continue;
            }
            entered_by[index] = Some(way);
            if index == exit {
                let moves = ground.retrace(
                    start,
                    exit,
                    |index| entered_by[index].expect("it was visited"),
                    budget,
                )?;
                return Ok(Some(Verdict::Found(moves)));
            }
            if limits.visits == 0 {
                return Ok(None);
            }
            limits.visits -= 1;
            budget.spend(8)?;
            let cell = layout.cell(index);
            let remaining = estimate(ground, cell, exit_cell);
            for (way, next) in ground.successors(index).filter(|&(_, next)| entered_by[next].is_none()) {
                let detour = 1 + estimate(ground, cell.shifted(way.offset()), exit_cell) - remaining;
                budget.push(&mut stacks[detour], (next as u32, way))?;
            }
        }
        stacks.rotate_left(1);
        if stacks.iter().all(Vec::is_empty) {
            let entered = CellSet::matching(entered_by.len(), |index| entered_by[index].is_some(), budget)?;
            return Ok(Some(Verdict::NoRoute(Some(entered))));
        }
    }
    Ok(None)
}
