//! What lies in a cell, from the top down.
//!
//! A stack is a linked list. Cells with the same contents share one, so each needs only a number.

use std::iter::successors;
use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stop};
use crate::input::piece::Piece;
use crate::maze::{Move, Sides};

/// What a cell has been painted with: the place of a stack among the [`Stacks`].
pub type Paint = u32;
/// These two stand for cells that nothing with a meaning has covered.
pub const NO_TILE: Paint = 0;
pub const UNNAMED_TILE: Paint = 1;

/// What put a piece into a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Tile,
    Object,
    /// The part of an exit object that reaches over a wall, while another part does not. It leaves that wall as it is.
    Overhang,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack {
    pub top: Piece,
    pub source: Source,
    /// Terrain has nothing below it, since it covers that. A thing with nothing below it stands on floor.
    below: Option<Paint>,
    /// Its terrain is a wall, and no door or gate has replaced that.
    pub is_wall: bool,
    /// The sides along which a fence runs.
    pub fences: Sides,
}

impl Stack {
    pub fn of(piece: Piece) -> Self {
        let is_wall = piece.effect.is_wall;
        Self { top: piece, source: Source::Tile, below: None, is_wall, fences: Sides::NONE }
    }

    pub fn with_fence(self, side: Move) -> Self {
        Self { fences: self.fences.iter().chain([side]).collect(), ..self }
    }
}

pub struct Stacks<'a> {
    list: Vec<Stack>,
    paints: FxHashMap<Stack, Paint>,
    budget: &'a Budget<'a>,
}

impl<'a> Stacks<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { list: vec![Stack::of(Piece::FLOOR); 2], paints: FxHashMap::default(), budget }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn has_walls(&self) -> bool {
        self.list.iter().any(|stack| stack.is_wall)
    }

    /// Gives the cells that nothing with a meaning has covered theirs.
    pub fn fill_in(&mut self, no_tile: Piece, unnamed_tile: Piece) {
        self.list[NO_TILE as usize] = Stack::of(no_tile);
        self.list[UNNAMED_TILE as usize] = Stack::of(unnamed_tile);
    }

    pub fn paint_of(&mut self, stack: Stack) -> Result<Paint, Stop> {
        self.budget.spend(4)?;
        if let Some(&paint) = self.paints.get(&stack) {
            return Ok(paint);
        }
        let paint = self.list.len() as Paint;
        self.budget.push(&mut self.list, stack)?;
        // The table may have thrice the room, and the canvas keeps a meaning for each stack.
        self.budget.charge(4 * size_of::<(Stack, Paint)>())?;
        self.paints.insert(stack, paint);
        Ok(paint)
    }

    /// Returns the stack that has `thing` on top of another.
    pub fn put(&mut self, thing: Piece, source: Source, below: Paint) -> Result<Paint, Stop> {
        // A door or a gate is a way through a wall.
        let opens_wall = (thing.effect.is_door() || thing.effect.is_gate()) && source != Source::Overhang;
        let is_wall = self[below].is_wall && !opens_wall;
        self.paint_of(Stack { source, below: Some(below), is_wall, ..Stack::of(thing) })
    }

    /// Returns a stack's terrain, and the things on it from the bottom up. Their list is charged to `scope`.
    pub fn contents(&self, paint: Paint, scope: &Budget) -> Result<(Piece, Vec<(Piece, Source)>), Stop> {
        let mut terrain = Piece::FLOOR;
        let mut things = Vec::new();
        for stack in successors(Some(&self[paint]), |stack| Some(&self[stack.below?])) {
            scope.spend(32)?;
            if stack.top.is_terrain() {
                terrain = stack.top;
            } else {
                scope.push(&mut things, (stack.top, stack.source))?;
            }
        }
        things.reverse();
        Ok((terrain, things))
    }
}

impl Index<Paint> for Stacks<'_> {
    type Output = Stack;

    fn index(&self, paint: Paint) -> &Stack {
        &self.list[paint as usize]
    }
}
