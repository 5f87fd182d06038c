//! Replays a route by the rules, and finds its first detour.
//!
//! A route is *on course* for as long as its cost so far, plus the best way on from there, is the least cost of all.
//! Once it is off course it stays so, and the first move that takes it off can be found by bisection. Each probe is one
//! search. Moves that a route shares with a known best way need none.

use super::attempt::{Attempt, Illegal, OnIllegal};
use super::walker::{MOVE_WORK, Walker, WayOn};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Maze, Move};
use crate::solve::switches::Engines;

/// The part of a grade that can be added up over many routes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub is_legal: bool,
    /// Whether the replayed part ends the maze.
    pub is_finished: bool,
    pub is_optimal: bool,
    /// From 0 to 1. Its mean is SPL, success weighted by path length.
    pub efficiency: f64,
}

#[derive(Debug, PartialEq)]
pub struct Grade {
    pub score: Score,
    /// The moves and the cost of the replayed part, and the cell on which it ends.
    pub moves: usize,
    pub cost: f64,
    pub last_cell: Cell,
    /// How many of those moves were illegal.
    pub wasted: usize,
    /// `None` if the maze has no route.
    pub best_cost: Option<f64>,
    /// It comes before any illegal move.
    pub first_detour: Option<Detour>,
    pub first_illegal: Option<Illegal>,
}

#[derive(Debug, PartialEq)]
pub struct Detour {
    /// How many moves come before it, and the cell that it leaves.
    pub step: usize,
    pub cell: Cell,
    pub taken: Move,
    /// A move from there that keeps to a best route.
    pub better: Move,
}

/// # Errors
///
/// If the budget stops the work.
pub fn grade(
    maze: &Maze,
    attempt: &Attempt,
    on_illegal: OnIllegal,
    engines: Engines,
    budget: &Budget,
) -> Result<Grade, Stop> {
    let len = attempt.len();
    // The bisection keeps two states beside the one that has made every move.
    budget.charge(3 * maze.state_bytes(len) + len)?;
    let start = Walker::new(maze, engines);
    let best = start.best_way_on(budget)?;
    // The best way on is kept, and a probe finds another. Each may have room for half as many moves again.
    budget.charge(3 * best.as_ref().map_or(0, |best| best.moves.len()))?;
    let best_cost = best.as_ref().map(|best| best.cost);

    let mut end = start.clone();
    let mut legal = Vec::with_capacity(len);
    let mut first_illegal = None;
    while legal.len() < len && first_illegal.is_none() {
        budget.spend(MOVE_WORK)?;
        match end.try_move(attempt, legal.len()) {
            Ok(direction) => legal.push(direction),
            Err(illegal) => first_illegal = Some(illegal),
        }
    }
    let is_best =
        maze.is_finished(&end.state) && best_cost.is_some_and(|best_cost| end.can_meet(best_cost, 0.0));
    let first_detour = match best {
        Some(best) if !is_best => first_detour(start, &legal, best, budget)?,
        _ => None,
    };
    let wasted = match on_illegal {
        OnIllegal::Stop => 0,
        OnIllegal::Stay => end.play_on_wasting(attempt, budget)?,
    };

    let cost = end.cost() + wasted as f64;
    let is_legal = first_illegal.is_none();
    let (is_finished, is_optimal) = match attempt {
        Attempt::NoRoute => (false, best_cost.is_none()),
        _ => (maze.is_finished(&end.state), is_best && is_legal),
    };
    let efficiency = match best_cost {
        _ if is_optimal || (is_best && is_finished) => 1.0,
        Some(best_cost) if is_finished => best_cost / cost,
        _ => 0.0,
    };
    Ok(Grade {
        score: Score { is_legal, is_finished, is_optimal, efficiency },
        moves: end.moves + wasted,
        cost,
        last_cell: end.state.cell,
        wasted,
        best_cost,
        first_detour,
        first_illegal,
    })
}

fn first_detour(
    mut on_course: Walker,
    moves: &[Move],
    best: WayOn,
    budget: &Budget,
) -> Result<Option<Detour>, Stop> {
    let mut way_on = best.moves;
    // The route is off course after this many moves. At first that is one more than it has.
    let mut off_course = moves.len() + 1;
    let mut is_first_probe = true;
    loop {
        let shared =
            moves[on_course.moves..].iter().zip(&way_on).take_while(|(own, best)| own == best).count();
        on_course.follow(moves, on_course.moves + shared, budget)?;
        way_on.drain(..shared);
        let step = on_course.moves;
        if off_course == step + 1 {
            let cell = on_course.state.cell;
            return Ok(moves.get(step).map(|&taken| Detour { step, cell, taken, better: way_on[0] }));
        }
        // Where best routes are few, as in a maze, the first move that differs is the detour.
        let probe = if is_first_probe { step + 1 } else { step.midpoint(off_course) };
        is_first_probe = false;
        let mut walker = on_course.clone();
        walker.follow(moves, probe, budget)?;
        let could_meet = walker.can_meet(best.cost, 0.0);
        let rest = if could_meet { walker.best_way_on(budget)? } else { None };
        match rest {
            Some(rest) if walker.can_meet(best.cost, rest.cost) => {
                way_on = rest.moves;
                on_course = walker;
            }
            _ => off_course = probe,
        }
    }
}
