//! A* from key to key.
//!
//! Between one new key and the next, a shortest route takes a shortest way that its keys allow: one of the
//! `legs`. So the states are only (the key just taken, the keys held), and `bound` puts off the hopeless ones.
//! With repeated letters the bound can drop by more than a leg's length, so a state may be opened again.
//!
//! It wins whenever keys and doors are few beside the cells, since it pays one flood for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::Board;
use super::board::Letters;
use super::bound::Bound;
use super::flood::Flood;
use super::legs::{Effort, Leg, Legs, START};
use crate::budget::{Budget, Stop};
use crate::maze::Route;
use crate::solve::table::Table;

#[derive(Clone, Copy)]
struct State {
    point: u32,
    held: Letters,
    moves: u32,
    parent: u32,
    /// Which of the legs from the parent's point led here.
    leg: u32,
}

impl State {
    fn key(self) -> u64 {
        u64::from(self.point) << 32 | u64::from(self.held)
    }
}

/// `None` if the legs take more than `effort`.
pub fn search(
    board: &Board,
    tracked: Letters,
    effort: Effort,
    budget: &Budget,
) -> Result<Option<Route>, Stop> {
    let mut route = board.empty_route();
    if board.is_won(board.squares[board.start], 0) {
        return Ok(Some(route));
    }
    if tracked == 0 {
        Flood::new(board, tracked, budget)?.walk(board.start, |_| true, &mut route.moves, budget)?;
        return Ok(Some(route));
    }
    let Some(mut legs) = Legs::new(board, tracked, effort, budget)? else { return Ok(None) };
    let best = budget.scope(|| best_legs(board, &legs, budget), |_| 0)?;
    legs.walk(&best, budget).map(Some)
}

fn best_legs(board: &Board, legs: &Legs, budget: &Budget) -> Result<Vec<Leg>, Stop> {
    let mut bound = Bound::new(legs, board.collect_all.then_some(board.keys));
    let mut fewest_moves = Table::new();
    let mut states = budget.vec(State { point: START as u32, held: 0, moves: 0, parent: 0, leg: 0 }, 1)?;
    // The least estimate first, and of equals the newest, which is nearest to the end.
    let (mut open, mut open_room) = (BinaryHeap::from([(Reverse(0), 0)]), 1);
    loop {
        let (_, number) = open.pop().expect("the flood found that a route exists");
        let state = states[number as usize];
        if board.is_won(legs.squares[state.point as usize], state.held) {
            let trail = std::iter::successors(Some(state), |state| Some(states[state.parent as usize]));
            let taken = trail.take_while(|state| state.moves > 0);
            let mut best: Vec<Leg> = taken
                .map(|state| legs.from[states[state.parent as usize].point as usize][state.leg as usize])
                .collect();
            best.reverse();
            return Ok(best);
        }
        if *fewest_moves.entry(state.key(), || state.moves, budget)? < state.moves {
            continue;
        }

        let onward = &legs.from[state.point as usize];
        budget.spend(32 + onward.len() / 4)?;
        let mut served = u32::MAX;
        for (choice, leg) in onward.iter().enumerate() {
            let (gives, is_exit) = (legs.squares[leg.to as usize].gives(), leg.to as usize == legs.exit());
            if leg.to == served || leg.needs & !state.held != 0 || (gives & state.held != 0 && !is_exit) {
                continue;
            }
            served = leg.to;
            let (held, moves) = (state.held | gives, state.moves + leg.moves);
            let next = State { point: leg.to, held, moves, parent: number, leg: choice as u32 };
            let fewest = fewest_moves.entry(next.key(), || u32::MAX, budget)?;
            budget.spend(8)?;
            if moves < *fewest {
                *fewest = moves;
                let remaining = if is_exit { 0 } else { bound.remaining(leg.to as usize, held, budget)? };
                if open.len() == open_room {
                    let more = open_room / 2 + 16;
                    budget.charge(more * size_of::<(u32, u32)>())?;
                    open.reserve_exact(more);
                    open_room += more;
                }
                open.push((Reverse(moves + remaining), states.len() as u32));
                budget.push(&mut states, next)?;
            }
        }
    }
}
