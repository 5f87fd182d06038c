//! How Dial's algorithm spreads in a graph with layers.
//!
//! A turn makes one way into a node dearer than another, so the first touch would not be final. The search therefore
//! turns on the spot: it queues the node again for when it has turned by one more step, and makes the moves at that angle
//! only then.
//!
//! ```text
//!        5              A node that faces right is reached at distance 0, and a quarter turn costs 5. Each number is the
//!    10  →  0           distance at which it touches that neighbour.
//!        5
//! ```

use std::array;

use super::wavefront::{Entry, Wavefront};
use crate::budget::{Budget, Stop};
use crate::maze::{Heading, Move};
use crate::solve::movement::{Graph, Layers, SortedMoves, bit};

/// Angles are in eighths of a full turn, and this is the greatest.
const HALF_TURN: usize = 4;

/// What the search works out beforehand.
pub struct Layered<'a> {
    layers: &'a Layers<'a>,
    /// By cell.
    moves: Vec<SortedMoves>,
    /// For the moves that end at rest, and for those that end in a slide.
    steps: [[isize; 8]; 2],
    /// For each direction that a node may face, and each angle: the directions that lie at least that far from it.
    beyond: [[u8; HALF_TURN + 3]; 8],
    /// What the least turn costs.
    turn_cost: u64,
}

impl<'a> Layered<'a> {
    pub fn new(graph: &'a Graph<'a>, layers: &'a Layers<'a>, budget: &Budget) -> Result<Self, Stop> {
        let beyond = |facing: usize, angle: usize| {
            let is_beyond =
                |&other: &Move| usize::from(Heading::Facing(Move::ALL[facing]).eighths_to(other)) >= angle;
            Move::ALL[..8].iter().copied().filter(is_beyond).map(bit).sum()
        };
        let least_angle = 8 / graph.table.maze.setup().direction_count();
        Ok(Self {
            layers,
            moves: layers.sort_moves(budget)?,
            steps: [false, true].map(|is_sliding| layers.steps(is_sliding)),
            beyond: array::from_fn(|facing| array::from_fn(|angle| beyond(facing, angle))),
            turn_cost: (layers.eighth_cost * least_angle as f64) as u64,
        })
    }

    /// Touches the nodes that the entry's moves lead to.
    #[inline(always)]
    pub fn spread<const DIRECTIONS: usize>(
        &self,
        front: &mut Wavefront,
        entry: Entry,
        distance: u64,
    ) -> Result<(), Stop> {
        let (layers, table) = (self.layers, front.graph.table);
        let from = layers.place(entry.node());
        let (heading, base) = (layers.heading(from), layers.without_heading(from));
        let SortedMoves { all, sliding, switched } = self.moves[from.cell];
        let (mut directions, may_jump) = match heading {
            Heading::Sliding(only) => (all & bit(only), false),
            _ => {
                let touched = front.touched_around::<DIRECTIONS>(base, &self.steps[0]);
                (all & (sliding | switched | !touched), entry.is_special())
            }
        };
        if let Heading::Facing(facing) = heading {
            let beyond = &self.beyond[facing as usize];
            let next_angle = entry.angle() + 8 / DIRECTIONS;
            if directions & beyond[next_angle] != 0 {
                front.queue(entry.turned_to(next_angle), distance + self.turn_cost)?;
            }
            directions &= beyond[entry.angle()] & !beyond[next_angle];
        }

        let heading_code = layers.heading_code(from);
        let mut plain = directions & !switched;
        while plain != 0 {
            let direction = plain.trailing_zeros() as usize;
            plain &= plain - 1;
            let next = base.wrapping_add_signed(self.steps[usize::from(sliding >> direction & 1)][direction]);
            if !front.is_touched(next) {
                front.touch(next, direction as u8, heading_code, distance)?;
            }
        }
        if directions & switched != 0 || may_jump {
            for (direction, cell) in table.neighbours(from.cell, directions & switched, may_jump) {
                if let Some(next) =
                    layers.enter(from, direction, cell).filter(|&next| !front.is_touched(next))
                {
                    front.touch(next, direction as u8, heading_code, distance)?;
                }
            }
        }
        Ok(())
    }
}
