//! How much of the work in the race goes to the cell search. It changes the time, never the answer.

use super::board::Board;

/// The cell search gets so many parts of work for every `LEADER_PARTS` that the key search has done.
const LEADER_PARTS: usize = 16;
const MIN_PARTS: usize = 2;
/// The most that it gets for the key search that takes long, for a crowded maze, and for being sure to finish soon.
const MAX_LATE_PARTS: usize = 8;
const MAX_CROWDED_PARTS: usize = 32;
const FAVOURITE_PARTS: usize = 128;
/// Each time that the key search has done the work of this many floods, it has earned the cell search one part.
const FLOODS_PER_LATE_PART: usize = 32;
/// Beside one flood from each key, the key search needs about this many to find a route and walk it.
const FIXED_FLOODS: usize = 8;

pub struct Share {
    /// The work of one flood.
    flood: usize,
    first_parts: usize,
}

impl Share {
    pub fn new(board: &Board) -> Self {
        let mut features = 0;
        let mut keys = 0;
        for index in board.features() {
            features += 1;
            keys += board.squares[index].gives().len();
        }
        let letters = board.keys.len();
        // At worst the cell search visits each cell with each set of keys, and a visit costs twice a flood's.
        let is_favourite = letters > 0 && 2 << letters <= keys + FIXED_FLOODS;
        // More keys and doors of the same letters give the cell search no more states, but the key search more to do.
        let crowding = (features / letters.max(1)).clamp(MIN_PARTS, MAX_CROWDED_PARTS);
        Self {
            flood: board.squares.len(),
            first_parts: if is_favourite { FAVOURITE_PARTS } else { crowding },
        }
    }

    /// The work that the cell search is due in all. It has a head start of one flood, which the key search always
    /// needs.
    pub fn due(&self, leader_work: usize) -> usize {
        let late_parts = (leader_work / self.flood / FLOODS_PER_LATE_PART).min(MAX_LATE_PARTS);
        self.flood + leader_work / LEADER_PARTS * self.first_parts.max(late_parts)
    }
}
