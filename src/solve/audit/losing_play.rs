//! Turns the way to a dead end into a play that a person can follow: short, and ending with the move that loses.
//!
//! A *plan* is a list of regions. All but the last are events, and the player goes to each with no other event.

use super::frontier::{Frontier, passable};
use crate::budget::Stop;
use crate::maze::{Move, no_cells};
use crate::solve::items::plays::{Game, Objective, Position, Query};
use crate::solve::solution::retrace;

/// A shorter play is only easier to read, so the search for one gets a few milliseconds.
const SHORTENING_WORK: usize = 500_000;

/// Returns the moves of a losing play. The level can be finished from the start, but not after the `plan`.
pub fn from_plan(game: &Game, mut plan: Vec<usize>) -> Result<Vec<Move>, Stop> {
    plan.truncate(losing_len(game, &plan)?);
    let plan = shorten(game, plan)?;
    let mut moves = walk(game, &plan)?;

    // Between two events, the move that loses may be one that cannot be taken back.
    let region_of = |node| game.regions.of_node(node).expect("the play enters it");
    game.budget.charge(moves.len() * size_of::<usize>())?;
    let regions: Vec<usize> = game.graph.nodes_along(&moves).map(region_of).collect();
    moves.truncate(losing_len(game, &regions)?);
    Ok(moves)
}

/// Bisects for how many of the regions must be entered in turn before the level is lost. After all of them it is lost.
fn losing_len(game: &Game, regions: &[usize]) -> Result<usize, Stop> {
    let mut winning = 0;
    let mut losing = regions.len();
    let mut last_winning = game.start();
    while losing - winning > 1 {
        let middle = winning.midpoint(losing);
        let mut position = last_winning.clone();
        regions[winning..middle].iter().for_each(|&region| game.enter(&mut position, region));
        game.budget.spend(middle - winning)?;
        if position == last_winning || Query::new(game, Objective::Finish, position.clone()).run(game)? {
            winning = middle;
            last_winning = position;
        } else {
            losing = middle;
        }
    }
    Ok(losing)
}

/// Drops each event without which the plan still loses, from the last to the first.
fn shorten(game: &Game, mut plan: Vec<usize>) -> Result<Vec<usize>, Stop> {
    let max_work = game.budget.work_done() + SHORTENING_WORK;
    let has_time = || game.budget.work_done() < max_work;
    for dropped in (0..plan.len() - 1).rev() {
        if !has_time() {
            break;
        }
        let rest = plan.iter().enumerate().filter(|&(place, _)| place != dropped).map(|(_, &region)| region);
        let (shorter, position) = follow(game, rest)?;
        let mut query = Query::new(game, Objective::Finish, position);
        let mut can_finish = None;
        while can_finish.is_none() && has_time() {
            can_finish = query.advance(game)?;
        }
        if can_finish == Some(false) {
            plan = shorter;
        }
    }
    Ok(plan)
}

/// Goes to those of the regions that can still be reached in their turn. Gives them, and the position after them.
fn follow(game: &Game, regions: impl Iterator<Item = usize>) -> Result<(Vec<usize>, Position), Stop> {
    let mut position = game.start();
    let mut plan = Vec::new();
    let mut regions = regions.peekable();
    while !game.has_ended(&position)
        && let Some(region) = regions.next()
    {
        let frontier = Frontier::new(game, &position)?;
        if frontier.next.contains(region) || (frontier.ahead.contains(region) && regions.peek().is_none()) {
            game.enter(&mut position, region);
            plan.push(region);
        }
    }
    Ok((plan, position))
}

/// Goes to each region of the plan in the fewest moves, so that the play has no shortcut.
fn walk(game: &Game, plan: &[usize]) -> Result<Vec<Move>, Stop> {
    let budget = &game.budget;
    let mut is_queued = no_cells(game.graph.node_count(), budget)?;
    // Each node of a breadth-first search, with the place here of the node before it, and the move from there.
    let mut queue: Vec<(u32, u32, Move)> = Vec::new();
    let mut moves = Vec::new();
    let mut position = game.start();
    let mut here = game.graph.start;
    for &goal in plan {
        let passable = passable(game, &position);
        let may_enter = |region| region == goal || passable.contains(region);
        is_queued.insert(here);
        budget.push(&mut queue, (here as u32, 0, Move::Up))?;
        let mut place = 0;
        while game.regions.of_node(here) != Some(goal) {
            for (direction, next) in game.graph.successors(here) {
                if game.regions.of_node(next).is_some_and(may_enter) && !is_queued.put(next) {
                    budget.push(&mut queue, (next as u32, place, direction))?;
                }
            }
            place += 1;
            here = queue[place as usize].0 as usize;
            budget.spend(4)?;
        }
        let parent_of = |place: u32| {
            let (_, parent, direction) = queue[place as usize];
            (parent, direction)
        };
        let stretch = retrace(0, place, parent_of, &budget.scope())?;
        budget.reserve(&mut moves, stretch.len())?;
        moves.extend(stretch);
        queue.drain(..).for_each(|(node, ..)| is_queued.remove(node as usize));
        game.enter(&mut position, goal);
    }
    Ok(moves)
}
