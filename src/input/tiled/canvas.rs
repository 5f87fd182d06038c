//! Paints tiles and objects over each other, and then writes each cell's stack to the grid.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::area::Area;
use super::error::{MapCell, MapError, describe};
use super::layers::Block;
use super::names::Names;
use super::placement::Placed;
use super::stack::Stack;
use crate::budget::Stop;
use crate::input::builder::Builder;
use crate::input::context::WalledIn;
use crate::input::error::InputError;
use crate::input::hints::InWalls;
use crate::input::number::unflipped;
use crate::input::piece::Piece;
use crate::input::raw_grid::Meaning;
use crate::maze::{Cell, Move, NamedCell, Notation, Preset};

/// What a cell has been painted with: the place of a stack in a list. The first two stand for no stack at all.
type Paint = u32;
const NO_TILE: Paint = 0;
const UNNAMED_TILE: Paint = 1;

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
    stacks: Vec<Stack>,
    paints: FxHashMap<Stack, Paint>,
    /// A cache for the layers whose meaning is `layer_meaning`.
    brushes: Vec<Brush>,
    layer_meaning: Option<Meaning>,
    /// The cells on which a pickup object lies.
    pickups: BTreeSet<usize>,
}

impl<'a> Canvas<'a> {
    pub fn new(area: Area, names: Names<'a>) -> Result<Self, Stop> {
        Ok(Self {
            names,
            cells: names.context.budget.vec(NO_TILE, area.cell_count())?,
            area,
            stacks: vec![Stack::FLOOR; 2],
            paints: FxHashMap::default(),
            brushes: vec![Brush::default(); CACHE_LEN],
            layer_meaning: None,
            pickups: BTreeSet::new(),
        })
    }

    pub fn notation(&self) -> Notation {
        let coordinates = self.names.context.hints.coordinates;
        Notation::Tiled { left: self.area.cols.start, top: self.area.rows.start, coordinates }
    }

    pub fn name(&self, index: usize) -> NamedCell {
        self.notation().name(Cell::at_index(index, self.area.width()))
    }

    pub fn stack_at(&self, index: usize) -> Stack {
        self.stacks[self.cells[index] as usize]
    }

    /// The cells that touch a cell side by side.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let (rows, cols) = (self.area.height(), self.area.width());
        let around = Move::STRAIGHT.map(|direction| Cell::at_index(index, cols).neighbour(direction));
        around
            .into_iter()
            .filter(move |cell| cell.is_within(rows, cols))
            .map(move |cell| cell.row * cols + cell.col)
    }

    /// Whether a wall has been painted anywhere.
    pub fn has_walls(&self) -> bool {
        self.stacks.iter().any(|stack| stack.is_wall())
    }

    /// Whether some cell has no tile in any layer, and no terrain.
    pub fn has_empty_cells(&self) -> bool {
        self.cells.contains(&NO_TILE)
    }

    /// Whether some cell has only tiles that the legend does not name.
    pub fn has_unnamed_cells(&self) -> bool {
        self.cells.contains(&UNNAMED_TILE)
    }

    fn paint_of(&mut self, stack: Stack) -> Result<Paint, Stop> {
        let budget = self.names.context.budget;
        budget.spend(4)?;
        if let Some(&paint) = self.paints.get(&stack) {
            return Ok(paint);
        }
        let paint = self.stacks.len() as Paint;
        budget.push(&mut self.stacks, stack)?;
        // The table may have thrice the room, and `write` keeps a meaning for each stack.
        budget.charge(4 * size_of::<(Stack, Paint)>())?;
        self.paints.insert(stack, paint);
        Ok(paint)
    }

    fn put(&mut self, piece: Piece, index: usize) -> Result<(), Stop> {
        self.cells[index] = self.paint_of(self.stack_at(index).under(piece))?;
        Ok(())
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
                if is_thing && let Some(thing) = self.stacks[paint as usize].thing {
                    self.put(thing, index)?;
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
        Ok(Brush { gid, paint: self.paint_of(Stack::FLOOR.under(piece))?, is_thing: !piece.is_terrain() })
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
                && let Some(Piece { effect, .. }) = self.stacks[paint as usize].thing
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
    pub fn indices<'o>(&self, object: &'o Placed) -> impl Iterator<Item = usize> + Clone + use<'o> {
        let area = self.area.clone();
        object.runs.iter().flat_map(move |run| area.span(run.rows.start, &run.cols))
    }

    /// Paints an object that is terrain.
    pub fn paint_terrain(&mut self, object: &Placed) -> Result<(), Stop> {
        let paint = self.paint_of(Stack::FLOOR.under(object.piece))?;
        for run in &object.runs {
            self.names.context.budget.spend(2 + run.width() / 8)?;
            self.cells[self.area.span(run.rows.start, &run.cols)].fill(paint);
        }
        Ok(())
    }

    /// Gives the cells that nothing with a meaning has covered theirs.
    pub fn fill_in(&mut self, no_tile: Piece, unnamed_tile: Piece) {
        self.stacks[NO_TILE as usize] = Stack::FLOOR.under(no_tile);
        self.stacks[UNNAMED_TILE as usize] = Stack::FLOOR.under(unnamed_tile);
    }

    /// Paints an object that is no terrain. It lies on top of all terrain, so that must be painted first.
    pub fn paint_thing(&mut self, object: &Placed) -> Result<(), InputError> {
        let effect = object.piece.effect;
        let is_wall = |canvas: &Self, index: usize| canvas.stack_at(index).is_wall();
        // An exit is often drawn a little too large.
        let keeps_walls = effect.is_exit && self.indices(object).any(|index| !is_wall(self, index));
        // A key is never used up, so two are as good as one. Other items are counted.
        let is_counted = !effect.gives.is_empty() && self.names.context.vocabulary.preset != Preset::Keys;
        for index in self.indices(object) {
            if is_counted && !self.pickups.insert(index) {
                return Err(
                    MapError::Crowded { cell: self.name(index), things: [describe(effect); 2] }.into()
                );
            }
            if !(keeps_walls && is_wall(self, index)) {
                self.put(object.piece, index)?;
            }
        }
        Ok(())
    }

    /// Returns the things that stay in their walls.
    pub fn write(&self, builder: &mut Builder) -> Result<WalledIn, InputError> {
        let mut walled_in = WalledIn::default();
        let mut meanings: Vec<Option<Meaning>> = vec![None; self.stacks.len()];
        for (row, cells) in self.cells.chunks(self.area.width()).enumerate() {
            for (col, &paint) in cells.iter().enumerate() {
                let meaning = match meanings[paint as usize] {
                    Some(meaning) => meaning,
                    None => {
                        let cell = self.notation().name(Cell { row, col });
                        let meaning =
                            self.resolve(self.stacks[paint as usize], cell, builder, &mut walled_in)?;
                        *meanings[paint as usize].insert(meaning)
                    }
                };
                builder.meaning(meaning)?;
            }
            builder.end_row()?;
        }
        Ok(walled_in)
    }

    /// The one meaning of a stack. `cell` is the first that holds it.
    #[cold]
    fn resolve(
        &self,
        stack: Stack,
        cell: NamedCell,
        builder: &mut Builder,
        walled_in: &mut WalledIn,
    ) -> Result<Meaning, InputError> {
        let Some(thing) = stack.thing else { return Ok(stack.terrain.meaning) };
        if let Some(second) = stack.second_thing {
            return Err(MapError::Crowded { cell, things: [thing.effect, second].map(describe) }.into());
        }
        match self.names.context.hints.in_walls {
            None if stack.is_wall() => Err(MapError::InWall { cell, thing: describe(thing.effect) }.into()),
            Some(InWalls::Shut) if stack.is_wall() => {
                walled_in.add(thing.effect, cell);
                Ok(stack.terrain.meaning)
            }
            _ => Ok(builder.variant(thing.meaning, stack.tile_of(thing))?),
        }
    }
}
