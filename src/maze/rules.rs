//! What a move does. With `passage`, this is the one statement of the rules.
//!
//! Events, costs, checks and the reference searches all come from [`Maze::step`]. The tuned engines work on summaries
//! of the mazes whose features they support, and property tests hold them to the same answers.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::definition::Maze;
use super::item::Item;
use super::moves::{Diagonal, Heading, Move};
use super::passage::IllegalMove;
use super::setup::{Goal, Setup};
use super::state::{Cost, Progress, State};
use super::switch::Switch;
use super::tile::Tile;
use crate::budget::{Budget, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Jump,
    /// A door is entered with its key.
    Unlock(Item),
    /// A door takes that many of the item.
    Open(Item, u16),
    /// The player gains that many of the item.
    Pickup(Item, u16),
    Target,
    Toggle {
        switch: Switch,
        is_on: bool,
    },
}

impl Maze {
    /// Returns the progress of a player who has entered no cell, not even the start.
    pub fn untouched_progress(&self) -> Progress {
        let held = self.setup().inventory.clone();
        let mut errands_left = self.target_count();
        if self.goal() == Goal::AllKeys {
            errands_left += self.grid().given_items().iter().filter(|key| held[key.index()] == 0).count();
        }
        Progress { held, errands_left, used: BTreeSet::new(), switches_on: self.setup().switches_on }
    }

    /// Returns the state before any move. The start's cell has given and is visited, which `report` is told of. It
    /// does not toggle.
    pub fn first_state(&self, mut report: impl FnMut(EventKind)) -> State<'static> {
        let grid = self.grid();
        let mut progress = Cow::Owned(self.untouched_progress());
        self.use_tile(grid.tile_at(self.start()), self.start(), &mut progress, &mut report);
        let heading = match self.setup().heading {
            Heading::Facing(direction) => self.setup().heading_after(direction),
            heading => heading,
        };
        State { cell: grid.cell(self.start()), heading, progress }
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
        if let Some(forced) = self.forced_move(state).filter(|&forced| forced != direction) {
            return Err(IllegalMove::Forced(forced));
        }
        state.cell = self.check_move(state.cell, direction, &state.progress)?;
        let grid = self.grid();
        let index = grid.index(state.cell);
        let tile = grid.tile_at(index);
        let cost = Cost::of_move(state.heading, direction, tile.cost);

        if direction == Move::Jump {
            report(EventKind::Jump);
        }
        (tile.needs.items & grid.keys()).iter().for_each(|key| report(EventKind::Unlock(key)));
        if tile.works_once() {
            self.use_tile(tile, index, &mut state.progress, &mut report);
        }
        if let Some(switch) = tile.toggles {
            let switches_on = state.progress.switches_on.toggled(switch);
            state.progress.to_mut().switches_on = switches_on;
            report(EventKind::Toggle { switch, is_on: switches_on.contains(switch) });
        }
        if direction != Move::Jump {
            let slides = tile.is_ice && !tile.is_warp() && self.can_slide_on(state, direction);
            state.heading =
                if slides { Heading::Sliding(direction) } else { self.setup().heading_after(direction) };
        }
        Ok(cost)
    }

    /// It is not inlined, so that `step` stays small where there is no ice.
    #[inline(never)]
    fn can_slide_on(&self, state: &State, direction: Move) -> bool {
        self.check_move(state.cell, direction, &state.progress).is_ok()
    }

    /// Returns the only move that the player may try, on a warp or in a slide. A warp's may yet be illegal.
    #[inline(always)]
    pub fn forced_move(&self, state: &State) -> Option<Move> {
        match state.heading {
            Heading::Sliding(direction) => Some(direction),
            _ => self.grid().tile(state.cell).is_warp().then_some(Move::Jump),
        }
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
        is_in_place && state.progress.errands_left == 0 && self.forced_move(state).is_none()
    }

    /// Pays for the tile, takes what it gives, and counts it as visited.
    fn use_tile(
        &self,
        tile: &Tile,
        index: usize,
        progress: &mut Cow<Progress>,
        report: &mut impl FnMut(EventKind),
    ) {
        let grid = self.grid();
        let keys = tile.gives.items & grid.keys();
        let counted = tile.gives.only(tile.gives.items - keys);
        let first_cell = grid.first_cell_of(index);
        if (tile.is_target || !tile.spends.is_empty() || !counted.is_empty())
            && !progress.has_used(first_cell)
        {
            let progress = progress.to_mut();
            progress.used.insert(first_cell as u32);
            for (item, count) in grid.amounts_by_name(tile.spends) {
                progress.held[item.index()] -= u64::from(count);
                report(EventKind::Open(item, count));
            }
            for (item, count) in grid.amounts_by_name(counted) {
                progress.held[item.index()] += u64::from(count);
                report(EventKind::Pickup(item, count));
            }
            if tile.is_target {
                progress.errands_left -= 1;
                report(EventKind::Target);
            }
        }
        // One copy of a key is as good as another, so its cell is not remembered.
        for key in keys.iter() {
            if !progress.holds((key, 1)) {
                let progress = progress.to_mut();
                progress.held[key.index()] = 1;
                progress.errands_left -= usize::from(self.goal() == Goal::AllKeys);
                report(EventKind::Pickup(key, 1));
            }
        }
    }

    /// Returns what is left of the maze for a player who has not finished it, as a maze of its own.
    pub fn resumed(&self, state: &State, budget: &Budget) -> Result<Self, Stop> {
        let grid = self.grid();
        let progress = &*state.progress;
        let Progress { held, used, switches_on, errands_left: _ } = progress;
        let paid_for =
            grid.find(|tile| tile.is_joined).filter(|&index| progress.has_used(grid.first_cell_of(index)));
        let used_cells = used.iter().map(|&index| index as usize).chain(paid_for);
        let setup = Setup {
            start: Some(state.cell),
            inventory: held.clone(),
            heading: state.heading,
            switches_on: *switches_on,
            ..*self.setup()
        };
        Ok(Self::starting_at(grid.index(state.cell), grid.changed(used_cells, Tile::used_up, budget)?, setup))
    }

    /// The most memory that a state holds after that many moves.
    pub fn state_bytes(&self, moves: usize) -> usize {
        let grid = self.grid();
        let pickups = grid.count(|tile| !(tile.gives.items - grid.keys()).is_empty());
        let given = |tile: &Tile| grid.amounts(tile.gives).map(|(_, count)| usize::from(count)).sum();
        let from_pickups = pickups.saturating_mul(grid.tiles().map(given).max().unwrap_or(0));
        // Each door that was paid for took an item from the inventory or from a pickup.
        let doors = self
            .setup()
            .inventory
            .iter()
            .fold(from_pickups, |sum, &count| sum.saturating_add(count as usize));
        moves.min(doors.saturating_add(pickups + self.target_count())) * Progress::BYTES_PER_CELL
    }
}
