//! A wall that is too thin to hold the centres of the cells along it. It blocks the moves that it crosses instead.

use super::area::Area;
use super::outline::{Outline, Place};
use super::runs::{self, Touch};
use crate::budget::{Budget, Stop};

pub struct Fence {
    /// The two ends of each move that it blocks: the left or the upper one, and then the other.
    pub moves: Vec<[Place; 2]>,
    /// What an infinite map's grid must take in. It has no width if the fence runs between two columns.
    pub extent: Area,
}

impl Fence {
    /// Returns the thin part of a wall within `clip`, if it has one. `runs` are the cells whose centres it holds.
    pub fn of(outline: &Outline, runs: &[Area], clip: &Area, budget: &Budget) -> Result<Option<Self>, Stop> {
        let scope = budget.scope();
        let mut moves = outline.crossed_moves(clip, &scope)?;
        moves.retain(|ends| !ends.iter().any(|&end| runs::contains(runs, end)));
        if moves.is_empty() {
            return Ok(None);
        }
        // The tip of any round or slanted shape may reach a little way between two centres. That is no fence. But a
        // long arm is one, and so is a narrow slanted wall that holds a centre only here and there.
        let has_arm = moves.iter().any(|ends| !ends.iter().any(|&end| runs::is_beside(runs, end)));
        if !has_arm && runs::find_apart(runs, Touch::AtSidesOrCorners, budget)?.is_none() {
            return Ok(None);
        }
        budget.keep(scope);
        Ok(Some(Self { moves, extent: outline.lines_crossed() }))
    }
}
