//! The tiles that a level's legend describes, and the layout that a grid of them makes.

use std::array;

use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::entries::Entries;
use super::error::{InputError, LegendError};
use super::legend::{Legend, Value};
use super::piece::Piece;
use super::quote::quoted;
use super::raw_grid::{Meaning, RawGrid};
use super::tile_spec::{Effect, TileSpec};
use crate::budget::Budget;
use crate::maze::LEVEL_VOCABULARY;
use crate::maze::level::{Item, Layout, Role, Tile};

/// A level's legend as the client wrote it. Each value is parsed by itself, so that a message can name its key.
pub type TileEntries = Entries<Box<RawValue>>;

#[derive(Debug, Default)]
pub struct Tileset {
    /// The entries that are more than floor, a wall, a start or an exit, in the legend's order. The variants
    /// that a reader made of them follow.
    pub described: Vec<Described>,
    pub item_names: Vec<String>,
}

#[derive(Debug)]
pub struct Described {
    /// It is empty for a variant.
    pub key: String,
    pub tile: Tile,
    /// The name of its portal, if it is one.
    pub portal: Option<String>,
}

impl Tileset {
    /// Gives the legend for the readers too.
    ///
    /// # Errors
    ///
    /// If a key or a tile is bad, there are too many items, or one is both needed and spent.
    pub fn new(entries: &TileEntries) -> Result<(Self, Legend), LegendError> {
        let mut tileset = Self::default();
        let mut pieces = Vec::new();
        let legend = Legend::new(entries, |key, json| {
            let bad_tile =
                |fault| LegendError::BadTile { key: quoted(key), value: quoted(json.get()), fault };
            tileset.add(key, TileSpec::parse(json).map_err(bad_tile)?, &mut pieces)
        })?;
        let has_role = |role| tileset.described.iter().any(|described| described.tile.role == role);
        for (index, name) in tileset.item_names.iter().enumerate() {
            if has_role(Role::Needs(Item::new(index))) && has_role(Role::Spends(Item::new(index))) {
                return Err(LegendError::NeededAndSpent(quoted(name)));
            }
        }
        Ok((tileset, legend.completed(pieces, &LEVEL_VOCABULARY)))
    }

    /// Adds a piece to `pieces` for each tile that it describes.
    fn add(&mut self, key: &str, spec: TileSpec, pieces: &mut Vec<Piece>) -> Result<Value, LegendError> {
        let (cost, effect) = match spec {
            TileSpec::Symbol(symbol) => return Ok(Value::Fixed(Meaning::Symbol(symbol))),
            TileSpec::OwnCost => return Ok(Value::OwnCost),
            TileSpec::Object { cost, effect } => (cost, effect),
        };
        let mut portal = None;
        let role = match effect {
            None => Role::Floor,
            Some(Effect::Start) => Role::Start,
            Some(Effect::Exit) => Role::Exit,
            Some(Effect::Target) => Role::Target,
            Some(Effect::Gives(name)) => Role::Gives(self.item(name)?),
            Some(Effect::Needs(name)) => Role::Needs(self.item(name)?),
            Some(Effect::Spends(name)) => Role::Spends(self.item(name)?),
            Some(Effect::OneWay(way)) => Role::OneWay(way),
            Some(Effect::Portal(name)) => {
                portal = Some(name);
                Role::Portal
            }
        };
        let piece = Piece { meaning: Meaning::Described(self.described.len() as u32), role, cost };
        pieces.push(piece);
        self.described.push(Described { key: key.into(), tile: piece.tile(), portal });
        Ok(Value::Fixed(piece.meaning))
    }

    /// Adds the tiles that the grid has beyond those of the legend.
    pub fn add_variants(&mut self, grid: &RawGrid) {
        for &(original, tile) in &grid.variants {
            let portal = match original {
                Meaning::Described(place) => self.described[place as usize].portal.clone(),
                _ => None,
            };
            self.described.push(Described { key: String::new(), tile, portal });
        }
    }

    /// Whether a cell of the grid has that role.
    pub fn occurs(&self, role: Role, grid: &RawGrid) -> bool {
        grid.meanings().any(|meaning| self.tile(meaning).is_some_and(|tile| tile.role == role))
    }

    fn item(&mut self, name: String) -> Result<Item, LegendError> {
        if let Some(index) = self.item_names.iter().position(|known| *known == name) {
            return Ok(Item::new(index));
        }
        if self.item_names.len() == Item::MAX_COUNT {
            return Err(LegendError::TooManyItems);
        }
        self.item_names.push(name);
        Ok(Item::new(self.item_names.len() - 1))
    }

    /// A count for each item.
    ///
    /// # Errors
    ///
    /// If the inventory names an item twice, or one that the legend does not.
    pub fn inventory(&self, entries: &Entries<u32>) -> Result<Vec<u32>, InputError> {
        let mut counts = vec![None; self.item_names.len()];
        for (name, count) in &entries.0 {
            let Some(index) = self.item_names.iter().position(|known| known == name) else {
                return Err(InputError::UnknownItem { name: quoted(name), known: self.list_items() });
            };
            if counts[index].replace(*count).is_some() {
                return Err(InputError::RepeatedItem(quoted(name)));
            }
        }
        Ok(counts.into_iter().map(Option::unwrap_or_default).collect())
    }

    fn list_items(&self) -> String {
        if self.item_names.is_empty() { "none".into() } else { quoted(&self.item_names.join(", ")) }
    }

    fn tile(&self, meaning: Meaning) -> Option<Tile> {
        Some(match meaning {
            Meaning::Symbol(symbol) => Piece::of_symbol(symbol, &LEVEL_VOCABULARY).tile(),
            Meaning::Cost(cost) => Tile { cost, role: Role::Floor },
            Meaning::Described(place) => self.described.get(place as usize)?.tile,
        })
    }

    /// # Errors
    ///
    /// If a portal has cells in the grid, but not exactly two.
    pub fn lay_out(&self, grid: &RawGrid, budget: &Budget) -> Result<Layout, InputError> {
        let tile_of = |meaning: Option<Meaning>| meaning.and_then(|meaning| self.tile(meaning));
        let by_byte: [Tile; 256] =
            array::from_fn(|byte| tile_of(Meaning::from_byte(byte as u8)).unwrap_or(Role::Wall.into()));
        let mut tiles = Vec::new();
        budget.reserve(&mut tiles, grid.bytes.len())?;
        if grid.wide.is_empty() {
            budget.spend(grid.bytes.len() / 8)?;
            tiles.extend(grid.bytes.iter().map(|&byte| by_byte[usize::from(byte)]));
        } else {
            budget.spend(grid.bytes.len() / 2)?;
            tiles.extend(grid.meanings().filter_map(|meaning| self.tile(meaning)));
        }
        let portals = self.pair_portals(grid, budget)?;
        Ok(Layout::new(grid.cols, tiles, &portals, self.item_names.clone(), budget)?
            .with_notation(grid.notation))
    }

    fn pair_portals(&self, grid: &RawGrid, budget: &Budget) -> Result<Vec<[usize; 2]>, InputError> {
        if self.described.iter().all(|described| described.portal.is_none()) {
            return Ok(Vec::new());
        }
        budget.spend(grid.bytes.len() / 4)?;
        let fault = |name: &str, index: usize, count| InputError::PortalEnds {
            name: quoted(name),
            cell: grid.notation.name(grid.cell(index)),
            count,
        };
        let mut ends: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (index, meaning) in grid.meanings().enumerate() {
            if let Meaning::Described(place) = meaning
                && let Some(name) = &self.described[place as usize].portal
            {
                let found = ends.entry(name).or_default();
                if found.len() == 2 {
                    return Err(fault(name, index, "a third"));
                }
                found.push(index);
            }
        }
        let pair = |(name, found): (&str, Vec<usize>)| match found[..] {
            [one, other] => Ok([one, other]),
            _ => Err(fault(name, found[0], "its only")),
        };
        ends.into_iter().map(pair).collect()
    }
}
