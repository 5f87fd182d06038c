//! What a move does. This is the one statement of the rules.
//!
//! Events, costs, checks and the reference searches all come from [`Maze::step`]. The tuned engines work on summaries
//! of the mazes whose features they support, and property tests hold them to the same answers.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::AddAssign;

use super::cell::Cell;
use super::definition::Maze;
use super::item::Item;
use super::moves::{Diagonal, Move};
use super::setup::{Goal, Setup};
use super::tile::Tile;
use crate::budget::{Budget, Stop};

/// Where the player stands, and all that the moves so far have changed.
#[derive(Clone, Debug)]
pub struct State<'a> {
    pub cell: Cell,
    /// Most moves change nothing here, so a search lends its own copy.
    pub progress: Cow<'a, Progress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    /// A count for each item.
    held: Vec<u64>,
    /// How many targets are still to be visited. If every key is wanted, each missing one counts too.
    errands_left: usize,
    /// The pickups that were taken, the doors that were paid for, and the targets that were visited.
    used: BTreeSet<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Jump,
    /// A door is entered with its key.
    Unlock(Item),
    /// A door takes one of the item.
    Open(Item),
    Pickup(Item),
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The maze has already ended.
    Finished,
    /// The maze has no diagonals, or the cell is no portal.
    NoSuchMove,
    Outside,
    /// The move enters or leaves a one-way tile in another direction.
    OneWay,
    /// The cells beside a diagonal move forbid it.
    Corner,
    /// The move enters a wall, or one that could be broken with no breaks left.
    Wall,
    /// The move enters a door without its item.
    Locked,
}

/// What some moves cost. Straight and diagonal ones are summed apart, as integers, so that no error builds up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    straight: u64,
    diagonal: u64,
}

impl Maze {
    /// Returns the progress of a player who has entered no cell, not even the start.
    pub fn untouched_progress(&self) -> Progress {
        let held: Vec<u64> = self.setup().inventory.iter().map(|&count| count.into()).collect();
        let mut errands_left = self.target_count();
        if self.goal() == Goal::AllKeys {
            errands_left += self.grid().given_items().iter().filter(|key| held[key.index()] == 0).count();
        }
        Progress { held, errands_left, used: BTreeSet::new() }
    }

    /// Returns the state before any move. The start's own tile has had its effect, which `report` is told of.
    pub fn first_state(&self, mut report: impl FnMut(EventKind)) -> State<'static> {
        let grid = self.grid();
        let mut progress = Cow::Owned(self.untouched_progress());
        self.use_tile(grid.tile_at(self.start()), self.start(), &mut progress, &mut report);
        State { cell: grid.cell(self.start()), progress }
    }

    /// Makes one move, tells `report` what happens, and returns what the move costs.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The state is then unchanged.
    #[inline(always)]
    pub fn step(
        &self,
        state: &mut State,
        direction: Move,
        mut report: impl FnMut(EventKind),
    ) -> Result<Cost, IllegalMove> {
        if self.is_finished(state) {
            return Err(IllegalMove::Finished);
        }
        let cell = self.destination(state.cell, direction)?;
        let index = self.grid().index(cell);
        let tile = self.grid().tile_at(index);
        self.check_passage(state.cell, direction, cell, tile)?;
        check_locks(tile, index, &state.progress)?;

        state.cell = cell;
        if direction == Move::Jump {
            report(EventKind::Jump);
        }
        if let Some(key) = tile.needs.filter(|&item| self.grid().is_key(item)) {
            report(EventKind::Unlock(key));
        }
        self.use_tile(tile, index, &mut state.progress, &mut report);
        Ok(Cost::of_move(direction, tile.cost))
    }

    /// Returns the moves that are worth trying. All others are illegal everywhere.
    pub fn moves(&self) -> &'static [Move] {
        const NO_DIAGONALS: [Move; 5] = [Move::Up, Move::Down, Move::Left, Move::Right, Move::Jump];
        if self.setup().diagonal == Diagonal::Never { &NO_DIAGONALS } else { &Move::ALL }
    }

    #[inline(always)]
    pub fn is_finished(&self, state: &State) -> bool {
        let is_in_place = if self.has_exit() {
            self.is_exit(self.grid().index(state.cell))
        } else {
            self.goal() != Goal::Never
        };
        is_in_place && state.progress.errands_left == 0
    }

    /// Returns the cell that a move would lead to if nothing were in its way.
    #[inline(always)]
    pub fn destination(&self, from: Cell, direction: Move) -> Result<Cell, IllegalMove> {
        let grid = self.grid();
        if direction == Move::Jump {
            let other_end = grid.other_end(grid.index(from));
            return other_end.map(|index| grid.cell(index)).ok_or(IllegalMove::NoSuchMove);
        }
        if direction.is_diagonal() && self.setup().diagonal == Diagonal::Never {
            return Err(IllegalMove::NoSuchMove);
        }
        Some(from.neighbour(direction)).filter(|&to| grid.contains(to)).ok_or(IllegalMove::Outside)
    }

    /// Applies the rules that do not depend on what the player holds. `tile` is that of `to`.
    #[inline(always)]
    fn check_passage(&self, from: Cell, direction: Move, to: Cell, tile: &Tile) -> Result<(), IllegalMove> {
        let grid = self.grid();
        let is_against = |tile: &Tile| tile.one_way.is_some_and(|only| only != direction);
        if is_against(grid.tile(from)) || is_against(tile) {
            return Err(IllegalMove::OneWay);
        }
        if direction.is_diagonal() {
            let sides = [Cell { row: to.row, ..from }, Cell { col: to.col, ..from }];
            let open_sides = sides.into_iter().filter(|&side| grid.tile(side).is_open_side()).count();
            if open_sides < self.setup().diagonal.open_sides_needed().into() {
                return Err(IllegalMove::Corner);
            }
        }
        if tile.is_wall { Err(IllegalMove::Wall) } else { Ok(()) }
    }

    /// Pays for the tile, takes what it gives, and counts it as visited.
    #[inline(always)]
    fn use_tile(
        &self,
        tile: &Tile,
        index: usize,
        progress: &mut Cow<Progress>,
        report: &mut impl FnMut(EventKind),
    ) {
        let key = tile.gives.filter(|&item| self.grid().is_key(item));
        let counted_item = tile.gives.filter(|_| key.is_none());
        let works_once = tile.spends.is_some() || counted_item.is_some() || tile.is_target;
        if works_once && !progress.has_used(index) {
            let progress = progress.to_mut();
            progress.used.insert(index as u32);
            if let Some(item) = tile.spends {
                progress.held[item.index()] -= 1;
                report(EventKind::Open(item));
            }
            if let Some(item) = counted_item {
                progress.held[item.index()] += 1;
                report(EventKind::Pickup(item));
            }
            if tile.is_target {
                progress.errands_left -= 1;
                report(EventKind::Target);
            }
        }
        // One copy of a key is as good as another, so its cell is not remembered.
        if let Some(key) = key.filter(|&key| progress.lacks(key)) {
            let progress = progress.to_mut();
            progress.held[key.index()] = 1;
            progress.errands_left -= usize::from(self.goal() == Goal::AllKeys);
            report(EventKind::Pickup(key));
        }
    }

    /// Returns what is left of the maze for a player who has not finished it, as a maze of its own.
    pub fn resumed(&self, state: &State, budget: &Budget) -> Result<Self, Stop> {
        let Progress { held, used, errands_left: _ } = &*state.progress;
        // No grid has so many doors that a count past 32 bits could matter.
        let inventory = held.iter().map(|&count| count.try_into().unwrap_or(u32::MAX)).collect();
        let grid = self.grid().changed(used.iter().map(|&index| index as usize), Tile::used_up, budget)?;
        let setup = Setup { start: Some(state.cell), inventory, ..*self.setup() };
        Ok(Self::starting_at(grid.index(state.cell), grid, setup))
    }

    /// The most memory that a state holds after that many moves.
    pub fn state_bytes(&self, moves: usize) -> usize {
        let grid = self.grid();
        let pickups = grid.count(|tile| tile.gives.is_some_and(|item| !grid.is_key(item)));
        // Each door that was paid for took an item from the inventory or from a pickup.
        let doors =
            self.setup().inventory.iter().fold(pickups, |sum, &count| sum.saturating_add(count as usize));
        moves.min(doors.saturating_add(pickups + self.target_count())) * Progress::BYTES_PER_CELL
    }
}

/// Applies the rules that depend on what the player holds.
#[inline(always)]
fn check_locks(tile: &Tile, index: usize, progress: &Progress) -> Result<(), IllegalMove> {
    let cannot_pay = tile.spends.is_some_and(|item| progress.lacks(item) && !progress.has_used(index));
    if cannot_pay && tile.is_breakable_wall {
        Err(IllegalMove::Wall)
    } else if cannot_pay || tile.needs.is_some_and(|item| progress.lacks(item)) {
        Err(IllegalMove::Locked)
    } else {
        Ok(())
    }
}

impl Progress {
    /// About the memory that each used cell takes.
    const BYTES_PER_CELL: usize = 12;

    fn lacks(&self, item: Item) -> bool {
        self.held[item.index()] == 0
    }

    fn has_used(&self, index: usize) -> bool {
        self.used.contains(&(index as u32))
    }

    /// How many items the player has, of all kinds together.
    pub fn total_held(&self) -> u64 {
        self.held.iter().sum()
    }

    /// Keeps the counts of items, but not where they were spent.
    pub fn forget_cells(&mut self) {
        self.used.clear();
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + 64 + size_of_val(&*self.held) + self.used.len() * Self::BYTES_PER_CELL
    }
}

impl Cost {
    #[inline]
    fn of_move(direction: Move, cell_cost: u16) -> Self {
        let cost = cell_cost.into();
        if direction.is_diagonal() {
            Self { straight: 0, diagonal: cost }
        } else {
            Self { straight: cost, diagonal: 0 }
        }
    }

    #[inline]
    pub fn total(self, setup: &Setup) -> f64 {
        self.straight as f64 + self.diagonal as f64 * setup.diagonal_cost
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.straight += other.straight;
        self.diagonal += other.diagonal;
    }
}
