//! Paints tiles and objects over each other, and then writes each cell's stack to the grid.

use super::area::Area;
use super::error::{MapCell, MapError, describe};
use super::layers::Block;
use super::names::Names;
use super::outline::Place;
use super::placement::Placed;
use super::resolve::Resolver;
use super::stack::{NO_TILE, Paint, Source, Stack, Stacks, UNNAMED_TILE};
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::error::InputError;
use crate::input::number::unflipped;
use crate::input::piece::Piece;
use crate::input::raw_grid::Meaning;
use crate::maze::{Cell, Move, NamedCell, Notation, Preset};

const CACHE_LEN: usize = 1 << 10;

/// What a tile id paints.
#[derive(Clone, Copy, Default)]
struct Brush {
    gid: u32,
    /// The paint of the tile on bare floor.
    paint: Paint,
    /// Whether it adds to what lies beneath, rather than cover it.
    is_thing: bool,
}

pub struct Canvas<'a> {
    names: Names<'a>,
    area: Area,
    cells: Vec<Paint>,
    stacks: Stacks<'a>,
    /// A cache for the layers whose meaning is `layer_meaning`.
    brushes: Vec<Brush>,
    layer_meaning: Option<Meaning>,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Area, names: Names<'a>) -> Result<Self, Stop> {
        Ok(Self {
            names,
            cells: names.context.budget.vec(NO_TILE, area.cell_count())?,
            area,
            stacks: Stacks::new(names.context.budget),
            brushes: vec![Brush::default(); CACHE_LEN],
            layer_meaning: None,
        })
    }

    pub fn notation(&self) -> Notation {
        let coordinates = self.names.context.hints.coordinates;
        Notation::Tiled { left: self.area.cols.start, top: self.area.rows.start, coordinates }
    }

    fn name(&self, index: usize) -> NamedCell {
        self.notation().name(Cell::at_index(index, self.area.width()))
    }

    fn stack_at(&self, index: usize) -> Stack {
        self.stacks[self.cells[index]]
    }

    /// Whether a wall has been painted anywhere.
    pub fn has_walls(&self) -> bool {
        self.stacks.has_walls()
    }

    /// Whether some cell has no tile in any layer, and no terrain.
    pub fn has_empty_cells(&self) -> bool {
        self.cells.contains(&NO_TILE)
    }

    /// Whether some cell has only tiles that the legend does not name.
    pub fn has_unnamed_cells(&self) -> bool {
        self.cells.contains(&UNNAMED_TILE)
    }

    pub fn paint_tiles(&mut self, block: &Block, layer_meaning: Option<Meaning>) -> Result<(), InputError> {
        let budget = self.names.context.budget;
        if self.layer_meaning != layer_meaning {
            self.layer_meaning = layer_meaning;
            budget.spend(CACHE_LEN / 8)?;
            self.brushes.fill(Brush::default());
        }
        self.expect_ends_on_the_map(block)?;
        for (cells, ids) in self.area.spans(&block.area).zip(block.area.spans(&self.area)) {
            budget.spend(2 + cells.len() / 4)?;
            for (index, &id) in cells.zip(&block.ids()[ids]) {
                let Brush { paint, is_thing, .. } = self.brush(u32::from_le_bytes(id))?;
                if is_thing && self.cells[index] > UNNAMED_TILE {
                    self.cells[index] =
                        self.stacks.put(self.stacks[paint].top, Source::Tile, self.cells[index])?;
                } else {
                    // What has no meaning does not hide what has one.
                    let cell = &mut self.cells[index];
                    *cell = if paint > UNNAMED_TILE { paint } else { paint.max(*cell) };
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn brush(&mut self, gid: u32) -> Result<Brush, InputError> {
        // The shift gives each flip of a tile its own slot.
        let slot = (gid ^ gid >> 22) as usize % CACHE_LEN;
        if self.brushes[slot].gid != gid {
            self.brushes[slot] = self.new_brush(gid)?;
        }
        Ok(self.brushes[slot])
    }

    #[cold]
    fn new_brush(&mut self, gid: u32) -> Result<Brush, InputError> {
        self.names.context.budget.spend(8)?;
        if unflipped(gid) == 0 {
            return Ok(Brush { gid, paint: NO_TILE, is_thing: false });
        }
        let Some(piece) = self.names.tile(gid, self.layer_meaning)? else {
            return Ok(Brush { gid, paint: UNNAMED_TILE, is_thing: false });
        };
        Ok(Brush { gid, paint: self.stacks.paint_of(Stack::of(piece))?, is_thing: !piece.is_terrain() })
    }

    /// An offset may move tiles off a finite map. They are dropped, unless the route depends on them.
    fn expect_ends_on_the_map(&mut self, block: &Block) -> Result<(), InputError> {
        if self.names.map.infinite || block.area == self.area {
            return Ok(());
        }
        let places = block.area.rows.clone().flat_map(|y| block.area.cols.clone().map(move |x| (x, y)));
        for ((x, y), &id) in places.zip(block.ids()) {
            self.names.context.budget.spend(1)?;
            if !self.area.contains(y, x)
                && let paint = self.brush(u32::from_le_bytes(id))?.paint
                && let effect = self.stacks[paint].top.effect
                && (effect.is_start || effect.is_exit || effect.is_target)
            {
                return Err(MapError::OffTheMap {
                    thing: describe(effect),
                    cell: MapCell::new(x, y, Some(self.names.context.hints.coordinates)),
                }
                .into());
            }
        }
        Ok(())
    }

    /// The cells that an object takes, in reading order.
    fn indices<'o>(&self, object: &'o Placed) -> impl Iterator<Item = usize> + Clone + use<'o> {
        let area = self.area.clone();
        object.runs.iter().flat_map(move |run| area.span(run.rows.start, &run.cols))
    }

    /// Paints an object that is terrain.
    pub fn paint_terrain(&mut self, object: &Placed) -> Result<(), Stop> {
        let paint = self.stacks.paint_of(Stack::of(object.piece))?;
        for run in &object.runs {
            self.names.context.budget.spend(2 + run.width() / 8)?;
            self.cells[self.area.span(run.rows.start, &run.cols)].fill(paint);
        }
        Ok(())
    }

    /// Gives the cells that nothing with a meaning has covered theirs.
    pub fn fill_in(&mut self, no_tile: Piece, unnamed_tile: Piece) {
        self.stacks.fill_in(no_tile, unnamed_tile);
    }

    /// Paints an object that is no terrain. It lies on top of all terrain, so that must be painted first.
    pub fn paint_thing(&mut self, object: &Placed) -> Result<(), Stop> {
        // An exit is often drawn a little too large.
        let keeps_walls =
            object.piece.effect.is_exit && self.indices(object).any(|index| !self.stack_at(index).is_wall);
        for index in self.indices(object) {
            let source =
                if keeps_walls && self.stack_at(index).is_wall { Source::Overhang } else { Source::Object };
            self.cells[index] = self.stacks.put(object.piece, source, self.cells[index])?;
        }
        Ok(())
    }

    /// Puts a thin wall across a move to the right or down. Everything else must be painted first.
    ///
    /// # Errors
    ///
    /// If the puzzle has no thin walls, and a player could make that move.
    pub fn block(&mut self, ends: [Place; 2]) -> Result<(), InputError> {
        self.names.context.budget.spend(8)?;
        if !ends.iter().all(|&[row, col]| self.area.contains(row, col)) {
            return Ok(());
        }
        let direction = if ends[0][0] == ends[1][0] { Move::Right } else { Move::Down };
        let [from, to] = ends.map(|[row, col]| self.area.span(row, &(col..col + 1)).start);
        let terrains = [from, to].map(|index| Some(self.stack_at(index).top).filter(|top| top.is_terrain()));
        let is_open = |terrain: &Option<Piece>| terrain.is_some_and(|piece| !piece.effect.is_wall);
        match self.names.context.vocabulary.preset {
            Preset::Level => {}
            Preset::Keys if terrains.iter().flatten().any(|piece| piece.effect.is_wall) => return Ok(()),
            _ => return Err(MapError::Fence([from, to].map(|index| self.name(index))).into()),
        }
        // One face of a thin wall is enough, if it is on open ground. A wall would not keep it.
        let faces = [(from, direction), (to, direction.opposite())];
        let chosen = terrains.iter().position(is_open).map_or(&faces[..], |face| &faces[face..=face]);
        for &(index, side) in chosen {
            self.cells[index] = self.stacks.paint_of(self.stack_at(index).with_fence(side))?;
        }
        Ok(())
    }

    pub fn write(&self, resolver: &mut Resolver, builder: &mut Builder) -> Result<(), InputError> {
        let mut meanings: Vec<Option<Meaning>> = vec![None; self.stacks.count()];
        for (row, cells) in self.cells.chunks(self.area.width()).enumerate() {
            for (col, &paint) in cells.iter().enumerate() {
                let meaning = match meanings[paint as usize] {
                    Some(meaning) => meaning,
                    None => {
                        let cell = self.notation().name(Cell { row, col });
                        *meanings[paint as usize].insert(resolver.resolve(
                            &self.stacks,
                            paint,
                            cell,
                            builder,
                        )?)
                    }
                };
                builder.meaning(meaning)?;
            }
            builder.end_row()?;
        }
        Ok(())
    }
}
