//! The lines between the rooms of a picture or a drawing, and the level that they make.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::context::Context;
use super::ends;
use super::error::InputError;
use super::legend::Legend;
use super::raw_grid::RawGrid;
use crate::maze::Move;

/// Whether each piece of line is a wall, in reading order.
pub struct ThinWalls {
    cols: usize,
    /// The pieces above each row of rooms, and those below the last.
    pub across: Vec<bool>,
    /// In each row, the pieces to the left of each room, and that to the right of the last.
    pub down: Vec<bool>,
}

impl ThinWalls {
    pub fn new(cols: usize) -> Self {
        Self { cols, across: Vec::new(), down: Vec::new() }
    }

    /// Whether the room has a wall on each of [`Move::STRAIGHT`].
    fn around(&self, index: usize) -> [bool; 4] {
        let left = index + index / self.cols;
        [self.across[index], self.across[index + self.cols], self.down[left], self.down[left + 1]]
    }

    /// Returns the room at each gap of the outer wall, in the reading order of the gaps.
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        let (cols, rows) = (self.cols, self.across.len() / self.cols - 1);
        let top = (0..cols).map(|index| (index, Move::Up));
        let sides =
            (0..rows).flat_map(move |row| [(row * cols, Move::Left), ((row + 1) * cols - 1, Move::Right)]);
        let bottom = ((rows - 1) * cols..rows * cols).map(|index| (index, Move::Down));
        top.chain(sides)
            .chain(bottom)
            .filter(|&(index, side)| !self.around(index)[side as usize])
            .map(|(index, _)| index)
    }

    /// Returns the grid of the rooms with these walls, and with its ends at the gaps if it has no others.
    pub fn added_to(
        &self,
        mut rooms: RawGrid,
        legend: &Legend,
        context: Context,
    ) -> Result<RawGrid, InputError> {
        ends::mark(&mut rooms, self.gaps(), legend, context);
        let mut builder = Builder::new(legend, rooms.bytes.len(), context)?;
        let mut known = FxHashMap::default();
        let mut meanings = rooms.meanings();
        for (row, down) in self.down.chunks(self.cols + 1).enumerate() {
            let (above, below) = self.across[row * self.cols..].split_at(self.cols);
            for (col, meaning) in (0..self.cols).zip(&mut meanings) {
                // One of the two rooms beside a wall is enough to hold it.
                let sides = [row == 0 && above[col], below[col], col == 0 && down[0], down[col + 1]];
                let walled = match known.entry((meaning, u32::from_le_bytes(sides.map(u8::from)))) {
                    Entry::Occupied(walled) => *walled.get(),
                    Entry::Vacant(place) => {
                        let mut tile = legend.piece(meaning, context.vocabulary).tile();
                        let added =
                            Move::STRAIGHT.into_iter().filter(|&side| sides[side as usize] && !tile.is_wall);
                        tile.thin_walls = tile.thin_walls.iter().chain(added).collect();
                        *place.insert(builder.variant(meaning, tile)?)
                    }
                };
                builder.meaning(walled)?;
            }
            builder.end_row()?;
        }
        builder.finish()
    }
}
