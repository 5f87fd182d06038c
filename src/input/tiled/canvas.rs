//! Paints marks over each other. The top one that the legend names then decides each cell.

use super::area::Area;
use super::marks::Mark;
use super::names::Names;
use crate::budget::{Budget, Stop};
use crate::input::builder::Builder;
use crate::input::error::InputError;
use crate::input::number::unflipped;
use crate::input::raw_grid::Meaning;

/// What a cell has been painted with: one of these two, or a meaning. It is half the size of an enum.
type Paint = u32;
const NO_TILE: Paint = 0;
const UNNAMED_TILE: Paint = 1;

const KIND_SHIFT: u32 = 30;
const CACHE_LEN: usize = 1 << 10;

fn paint_of(meaning: Meaning) -> Paint {
    match meaning {
        Meaning::Symbol(symbol) => 1 << KIND_SHIFT | u32::from(symbol),
        Meaning::Cost(cost) => 2 << KIND_SHIFT | u32::from(cost),
        Meaning::Described(place) => 3 << KIND_SHIFT | place,
    }
}

#[inline]
fn meaning_of(paint: Paint) -> Meaning {
    match paint >> KIND_SHIFT {
        1 => Meaning::Symbol(paint as u8),
        2 => Meaning::Cost(paint as u16),
        _ => Meaning::Described(paint - (3 << KIND_SHIFT)),
    }
}

pub struct Canvas {
    area: Area,
    cells: Vec<Paint>,
    /// Tile ids and their paints, by the lowest bits of the id.
    cache: Vec<(u32, Paint)>,
}

impl Canvas {
    pub fn new(area: Area, budget: &Budget) -> Result<Self, Stop> {
        Ok(Self {
            cells: budget.vec(NO_TILE, area.cell_count())?,
            area,
            cache: vec![(0, NO_TILE); CACHE_LEN],
        })
    }

    pub fn paint(&mut self, mark: &Mark, names: &mut Names, budget: &Budget) -> Result<(), Stop> {
        let (Mark::Tiles { area, .. } | Mark::Object { area, .. }) = mark;
        let inside = area.intersection(&self.area);
        if inside.is_empty() {
            return Ok(());
        }
        for row in inside.rows {
            let cells = &mut self.cells[self.area.span(row, &inside.cols)];
            budget.spend(2 + cells.len() / 4)?;
            match mark {
                Mark::Object { meaning, .. } => cells.fill(paint_of(*meaning)),
                Mark::Tiles { ids, fallback, .. } => {
                    let fallback = fallback.map_or(UNNAMED_TILE, paint_of);
                    for (cell, &id) in cells.iter_mut().zip(&ids.as_chunks().0[area.span(row, &inside.cols)])
                    {
                        let own = tile_paint(u32::from_le_bytes(id), &mut self.cache, names);
                        let paint = if own == UNNAMED_TILE { fallback } else { own };
                        // What has no meaning does not hide what has one.
                        *cell = if paint > UNNAMED_TILE { paint } else { paint.max(*cell) };
                    }
                }
            }
        }
        Ok(())
    }

    /// `no_tile` and `unnamed_tile` are for the cells that nothing with a meaning has covered.
    pub fn write(
        &self,
        builder: &mut Builder,
        no_tile: Meaning,
        unnamed_tile: Meaning,
    ) -> Result<(), InputError> {
        let defaults = [paint_of(no_tile), paint_of(unnamed_tile)];
        for row in self.cells.chunks(self.area.width()) {
            for &cell in row {
                let paint =
                    std::hint::select_unpredictable(cell > UNNAMED_TILE, cell, defaults[cell as usize & 1]);
                builder.meaning(meaning_of(paint))?;
            }
            builder.end_row()?;
        }
        Ok(())
    }
}

#[inline]
fn tile_paint(gid: u32, cache: &mut [(u32, Paint)], names: &mut Names) -> Paint {
    let slot = &mut cache[gid as usize % CACHE_LEN];
    if slot.0 != gid {
        let paint =
            if unflipped(gid) == 0 { NO_TILE } else { names.tile(gid).map_or(UNNAMED_TILE, paint_of) };
        *slot = (gid, paint);
    }
    slot.1
}
