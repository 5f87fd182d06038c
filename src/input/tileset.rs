//! The tiles that a level's legend describes, and the grid that cells of them make.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::entries::Entries;
use super::error::{InputError, LegendError, TileFault};
use super::legend::{Legend, Value};
use super::links::check_links;
use super::piece::Piece;
use super::quote::quoted;
use super::raw_grid::{Meaning, RawGrid, Variant};
use super::tile_spec::{Names, TileSpec};
use crate::budget::{Budget, Stop};
use crate::maze::{Grid, ItemSet, Kinds, Palette, Preset, SwitchSet, Tile};

/// The bytes below this are ASCII symbols.
const SYMBOLS: usize = 128;

/// A level's legend as the client wrote it. Each value is parsed by itself, so that a message can name its key.
pub type TileEntries = Entries<Box<RawValue>>;

#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// The entries that are more than floor, a wall, a start or an exit, in the legend's order. The variants
    /// that a reader made of them follow.
    pub described: Vec<Described>,
    pub names: Names,
}

#[derive(Clone, Copy, Debug)]
pub struct Described {
    /// Its key in the legend, if that is one character. A variant has none.
    pub symbol: Option<char>,
    pub tile: Tile,
    /// See [`Piece::door`].
    pub door: Option<u32>,
}

impl Tileset {
    /// Gives the legend for the readers too.
    ///
    /// # Errors
    ///
    /// If a key or a tile is bad, there are too many items or switches, or no tile toggles the switch of a gate.
    pub fn new(entries: &TileEntries) -> Result<(Self, Legend), LegendError> {
        let mut tileset = Self::default();
        let mut pieces = Vec::new();
        // A door has the number of its first entry.
        let mut named_doors = BTreeMap::new();
        let legend = Legend::new(entries, |key, json| {
            let bad_tile =
                |fault| LegendError::BadTile { key: quoted(key), value: quoted(json.get()), fault };
            Ok(match TileSpec::parse(json, &mut tileset.names).map_err(bad_tile)? {
                TileSpec::Symbol(symbol) => Value::Fixed(Meaning::Symbol(symbol)),
                TileSpec::OwnCost => Value::OwnCost,
                TileSpec::Described { effect, cost, part_of } => {
                    let place = pieces.len() as u32;
                    let own = (place, effect.spends);
                    let (door, price) = part_of.map_or(own, |name| *named_doors.entry(name).or_insert(own));
                    if price != effect.spends {
                        return Err(bad_tile(TileFault::PartOf));
                    }
                    let door = effect.is_joined.then_some(door);
                    let piece = Piece { meaning: Meaning::Described(place), effect, cost, door };
                    pieces.push(piece);
                    tileset.described.push(Described { symbol: key.parse().ok(), tile: piece.tile(), door });
                    Value::Fixed(piece.meaning)
                }
            })
        })?;
        let toggled: SwitchSet = pieces.iter().filter_map(|piece| piece.effect.toggles).collect();
        let mut of_gates =
            pieces.iter().flat_map(|piece| [piece.effect.open_when, piece.effect.shut_when]).flatten();
        if let Some(switch) = of_gates.find(|&switch| !toggled.contains(switch)) {
            return Err(LegendError::NoToggle(quoted(&tileset.names.switches[switch.index()])));
        }
        let legend = legend.completed(pieces, tileset.names.counts.clone(), Preset::Level.vocabulary());
        Ok((tileset, legend))
    }

    /// Adds the tiles that the grid has beyond those of the legend.
    pub fn add_variants(&mut self, cells: &RawGrid) {
        let variants = cells.variants.iter();
        self.described.extend(variants.map(|&Variant { tile, door }| Described { symbol: None, tile, door }));
        self.names.counts.extend(cells.counts.iter().copied());
    }

    /// Whether one of the cells is an exit.
    pub fn has_exit(&self, cells: &RawGrid) -> bool {
        cells.meanings().any(|meaning| self.tile(meaning).is_some_and(|tile| tile.is_exit))
    }

    /// A count for each item.
    ///
    /// # Errors
    ///
    /// If the inventory names an item twice, or one that the legend does not.
    pub fn inventory(&self, entries: &Entries<u32>) -> Result<Vec<u64>, InputError> {
        let mut counts = vec![None; self.names.items.len()];
        for (name, count) in &entries.0 {
            let Some(index) = self.names.items.get_index_of(name) else {
                return Err(InputError::UnknownItem { name: quoted(name), known: self.list_items() });
            };
            if counts[index].replace(u64::from(*count)).is_some() {
                return Err(InputError::RepeatedItem(quoted(name)));
            }
        }
        Ok(counts.into_iter().map(Option::unwrap_or_default).collect())
    }

    fn list_items(&self) -> String {
        let names: Vec<&str> = self.names.items.iter().map(String::as_str).collect();
        if names.is_empty() { "none".into() } else { quoted(&names.join(", ")) }
    }

    fn tile(&self, meaning: Meaning) -> Option<Tile> {
        Some(match meaning {
            Meaning::Symbol(symbol) => Preset::Level.tile(symbol).unwrap_or(Tile::WALL),
            Meaning::Cost(cost) => Tile { cost, ..Tile::FLOOR },
            Meaning::Described(place) => self.described.get(place as usize)?.tile,
        })
    }

    fn door(&self, meaning: Meaning) -> Option<u32> {
        if let Meaning::Described(place) = meaning { self.described[place as usize].door } else { None }
    }

    /// Makes the grid. If each cell has a byte of its own, those bytes become the grid's, with no copy.
    ///
    /// # Errors
    ///
    /// If a portal has cells in the grid, but not exactly two; or the landing of a warp has not exactly one.
    pub fn into_grid(self, cells: RawGrid, budget: &Budget) -> Result<Grid, InputError> {
        check_links(&cells, |place| self.described[place as usize].tile.link, &self.names, budget)?;
        let RawGrid { cols, notation, .. } = cells;
        budget.spend(cells.bytes.len() / 16)?;
        if self.described.is_empty() && cells.bytes.is_ascii() {
            return Ok(Preset::Level.grid(cols, cells.bytes).with_notation(notation));
        }
        let (meanings, kinds) = if cells.wide.is_empty() {
            let all = (0..=u8::MAX).map_while(Meaning::from_byte);
            (all.take_while(|&meaning| self.tile(meaning).is_some()).collect(), Kinds::Narrow(cells.bytes))
        } else {
            self.renumber(&cells, budget)?
        };
        let tile = |&meaning: &Meaning| self.tile(meaning).expect("a cell's meaning comes from this tileset");
        let palette = Palette {
            tiles: meanings.iter().map(tile).collect(),
            doors: meanings.iter().map(|&meaning| self.door(meaning)).collect(),
            item_names: self.names.items.into_iter().collect(),
            keys: ItemSet::EMPTY,
            counts: self.names.counts,
            switch_names: self.names.switches.into_iter().collect(),
        };
        Ok(Grid::new(cols, kinds, Arc::new(palette), budget)?.with_notation(notation))
    }

    /// Returns the meanings that the cells have, and the place of each cell's meaning among them.
    fn renumber(&self, cells: &RawGrid, budget: &Budget) -> Result<(Vec<Meaning>, Kinds), Stop> {
        const UNSEEN: u32 = u32::MAX;
        let first_cost = SYMBOLS + self.described.len();
        let slot = |meaning| match meaning {
            Meaning::Symbol(symbol) => usize::from(symbol),
            Meaning::Described(place) => SYMBOLS + place as usize,
            Meaning::Cost(cost) => first_cost + usize::from(cost),
        };
        budget.spend(cells.bytes.len() / 2)?;
        let mut kinds = Vec::new();
        let mut meanings = Vec::new();
        for meaning in cells.meanings() {
            if slot(meaning) >= kinds.len() {
                kinds.resize(slot(meaning) + 1, UNSEEN);
            }
            if kinds[slot(meaning)] == UNSEEN {
                kinds[slot(meaning)] = meanings.len() as u32;
                budget.push(&mut meanings, meaning)?;
                budget.charge(size_of::<(Tile, Option<u32>)>())?;
            }
        }
        let cell_kinds = cells.meanings().map(|meaning| kinds[slot(meaning)]);
        let cell_kinds = Kinds::collect(cell_kinds, cells.bytes.len(), meanings.len(), budget)?;
        Ok((meanings, cell_kinds))
    }
}
