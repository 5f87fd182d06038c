//! Follows legal moves from a maze's start, to learn where they lead, what they cost and what happens.

use std::collections::VecDeque;
use std::iter;

use super::cell::Cell;
use super::cell_set::CellSet;
use super::definition::Maze;
use super::moves::Move;
use super::rules::EventKind;
use super::state::{Cost, State};

const LEGAL: &str = "the moves obey the rules";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// How many moves have been made.
    pub step: usize,
    pub cell: Cell,
    pub kind: EventKind,
}

impl Maze {
    /// Returns the cell that a legal move enters.
    #[inline]
    pub fn after(&self, from: Cell, direction: Move) -> Cell {
        self.destination(from, direction).expect(LEGAL)
    }

    /// Returns the start, and then the cell that each of the `moves` enters.
    pub fn cells_along(&self, moves: &[Move]) -> impl Iterator<Item = Cell> {
        let start = self.grid().cell(self.start());
        let entered = moves.iter().scan(start, |cell, &direction| {
            *cell = self.after(*cell, direction);
            Some(*cell)
        });
        iter::once(start).chain(entered)
    }

    /// Returns the cell on which the `moves` end.
    pub fn end_of(&self, moves: &[Move]) -> Cell {
        self.cells_along(moves).last().expect("a play has a start")
    }

    /// Returns what the `moves` cost, and how many items they spend.
    pub fn cost_and_spending(&self, moves: &[Move]) -> (f64, usize) {
        let mut state = self.first_state(|_| {});
        let mut cost = Cost::default();
        let mut spent = 0;
        for &direction in moves {
            let count = |event| spent += usize::from(matches!(event, EventKind::Open(..)));
            cost += self.step(&mut state, direction, count).expect(LEGAL);
        }
        (cost.total(self.setup()), spent)
    }

    /// Returns what happens along the `moves`. A door that a key unlocks is an event only the first time.
    ///
    /// It holds up to [`Self::replay_bytes`] of memory.
    pub fn replay<'a>(&'a self, moves: &'a [Move]) -> impl Iterator<Item = Event> {
        let mut pending = VecDeque::new();
        let state = self.first_state(|kind| pending.push_back(kind));
        // Floor and walls cause no event, and a long route across them would take a while.
        let is_plain = self.grid().tiles().all(|tile| tile.is_floor() || tile.is_wall);
        let moves = if is_plain { &[] } else { moves };
        Replay { maze: self, moves, step: 0, state, pending, unlocked: CellSet::new() }
    }

    /// The most memory that a replay of that many moves holds.
    pub fn replay_bytes(&self, moves: usize) -> usize {
        self.state_bytes(moves) + self.grid().cell_count() / 8
    }
}

struct Replay<'a> {
    maze: &'a Maze,
    moves: &'a [Move],
    /// How many of the moves have been made.
    step: usize,
    state: State<'static>,
    /// The events of the latest move that have not been given yet.
    pending: VecDeque<EventKind>,
    unlocked: CellSet,
}

impl Replay<'_> {
    /// Makes moves until one has an event, or none is left.
    fn play_on(&mut self) {
        let Self { maze, state, pending, .. } = self;
        let rest = &self.moves[self.step..];
        let first_eventful = rest.iter().position(|&direction| {
            maze.step(state, direction, |kind| pending.push_back(kind)).expect(LEGAL);
            !pending.is_empty()
        });
        self.step += first_eventful.map_or(rest.len(), |place| place + 1);
    }

    /// Records a door as unlocked, and says whether it was so before.
    fn was_unlocked(&mut self, door: Cell) -> bool {
        let grid = self.maze.grid();
        self.unlocked.grow(grid.cell_count());
        self.unlocked.put(grid.index(door))
    }
}

impl Iterator for Replay<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if self.pending.is_empty() {
                self.play_on();
            }
            let kind = self.pending.pop_front()?;
            let cell = self.state.cell;
            if !(matches!(kind, EventKind::Unlock(_)) && self.was_unlocked(cell)) {
                return Some(Event { step: self.step, cell, kind });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::budget::Budget;
    use crate::maze::EventKind::{Open, Pickup, Target, Unlock};
    use crate::maze::{Bundle, Goal, Grid, Item, Kinds, Palette, Preset, Setup, Tile};

    const FIRST: Item = Item::new(0);

    /// Plays on one row, from its first cell.
    fn events(grid: Grid, inventory: Vec<u64>, moves: &[Move]) -> Vec<(usize, EventKind)> {
        let setup =
            Setup { start: Some(grid.cell(0)), goal: Goal::Never, inventory, ..Setup::new(Preset::Level) };
        Maze::new(grid, setup).unwrap().replay(moves).map(|event| (event.step, event.kind)).collect()
    }

    #[test]
    fn a_key_is_one_event_and_so_is_each_of_its_doors() {
        let grid = Preset::Keys.grid(5, b"aaAA.".into());
        let moves = [[Move::Right; 4], [Move::Left; 4]].concat();
        assert_eq!(
            events(grid, vec![0; 26], &moves),
            [(0, Pickup(FIRST, 1)), (2, Unlock(FIRST)), (3, Unlock(FIRST))]
        );
    }

    #[test]
    fn a_broken_wall_stays_broken() {
        let grid = Preset::BreakWall.grid(3, b"010".into());
        assert_eq!(events(grid, vec![1], &[Move::Right, Move::Right, Move::Left]), [(1, Open(FIRST, 1))]);
    }

    #[test]
    fn a_tile_with_several_properties_is_paid_for_then_gives_then_counts_as_visited() {
        let shop = Tile { spends: Bundle::one(FIRST), gives: Bundle::one(Item::new(1)), ..Tile::TARGET };
        let palette = Palette { tiles: vec![Tile::FLOOR, shop], ..Palette::default() };
        let grid = Grid::new(2, Kinds::Narrow(vec![0, 1]), Arc::new(palette), &Budget::unlimited()).unwrap();
        let happened = events(grid, vec![1, 0], &[Move::Right, Move::Left, Move::Right]);
        assert_eq!(happened, [(1, Open(FIRST, 1)), (1, Pickup(Item::new(1), 1)), (1, Target)]);
    }
}
