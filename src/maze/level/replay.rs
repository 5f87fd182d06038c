//! Follows a list of moves from a level's start, to learn where they lead, what they cost and what happens.

use std::iter;

use super::definition::Level;
use super::moves::Move;
use super::rules::{EventKind, IllegalMove};
use crate::maze::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// How many moves have been made.
    pub step: usize,
    pub cell: Cell,
    pub kind: EventKind,
}

impl Level {
    /// The cell that a legal move enters.
    #[inline]
    pub fn after(&self, from: Cell, way: Move) -> Cell {
        let layout = self.layout();
        if way != Move::Jump {
            return from.shifted(way.offset());
        }
        layout.cell(layout.other_end(layout.index(from)).expect("a legal jump begins on a portal"))
    }

    /// The start, and then the cell that each of the legal `moves` enters.
    pub fn cells_along(&self, moves: &[Move]) -> impl Iterator<Item = Cell> {
        let start = self.layout().cell(self.start());
        let entered = moves.iter().scan(start, |cell, &way| {
            *cell = self.after(*cell, way);
            Some(*cell)
        });
        iter::once(start).chain(entered)
    }

    /// The cost of legal `moves`. Straight and diagonal costs are summed apart, as integers, so that no error builds up.
    pub fn total_cost(&self, moves: &[Move]) -> f64 {
        let layout = self.layout();
        let mut sums = [0; 2];
        for (cell, way) in self.cells_along(moves).skip(1).zip(moves) {
            sums[usize::from(way.is_diagonal())] += u64::from(layout.tiles()[layout.index(cell)].cost);
        }
        let [straight, diagonal] = sums.map(|sum| sum as f64);
        straight + diagonal * self.diagonal_cost()
    }

    /// What happens along legal `moves`.
    pub fn events(&self, moves: &[Move]) -> impl Iterator<Item = Event> {
        // A start and an exit cause no event, and replaying a long route across plain terrain would take a while.
        let may_have_events = self.layout().features().any(|(_, role)| !role.is_floor());
        let replayed = may_have_events.then(|| self.replay(moves));
        replayed.into_iter().flatten().map(|event| event.expect("the moves obey the rules"))
    }

    /// The events of `moves`, played by the rules. An illegal move is the last item.
    ///
    /// It holds up to [`super::rules::Progress::BYTES_PER_CELL`] of memory for each event.
    pub fn replay(&self, moves: &[Move]) -> impl Iterator<Item = Result<Event, IllegalMove>> {
        let (mut progress, first_event) = self.begin();
        let mut cell = self.layout().cell(self.start());
        let at_start = first_event.map(|kind| Ok(Event { step: 0, cell, kind }));
        let mut remaining = (1..).zip(moves);
        let mut has_failed = false;
        let later = iter::from_fn(move || {
            while !has_failed && let Some((step, &way)) = remaining.next() {
                let made = match self.step(cell, way, &progress) {
                    Ok(made) => made,
                    Err(illegal) => {
                        has_failed = true;
                        return Some(Err(illegal));
                    }
                };
                cell = made.cell;
                if let Some(kind) = made.event {
                    progress.apply(kind, self.layout().index(cell));
                    return Some(Ok(Event { step, cell, kind }));
                }
            }
            None
        });
        at_start.into_iter().chain(later)
    }
}
