//! A rectangle of tiles: a byte for each cell, and a palette that says which tile each byte stands for.

use std::fmt;
use std::sync::Arc;

use indexmap::IndexSet;
use smallvec::SmallVec;
use thiserror::Error;

use super::cell::Cell;
use super::features::Features;
use super::item::{Bundle, Counts, Item, ItemSet};
use super::joined_doors::offsets_to_first_cells;
use super::jumps::Jumps;
use super::kinds::{Kinds, Lookup};
use super::notation::{Coordinates, NamedCell, Notation};
use super::switch::Switch;
use super::tile::{Link, Tile};
use crate::budget::{Budget, Stop};

/// The most that a grid may hold. It lets the engines keep indices and distances in 32 bits.
pub const MAX_CELLS: usize = 1 << 26;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum GridError {
    #[error("The grid, or its first row, has no cells.")]
    Empty,
    #[error("The grid has more than {max_cells} cells, the limit set by --max-cells.")]
    TooLarge { max_cells: usize },
}

/// The tiles that a grid may hold, and the items and switches that those name.
#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub tiles: Vec<Tile>,
    /// For each tile, or for none. Joined tiles with the same number spend the same, and join each other too.
    pub doors: Vec<Option<u32>>,
    /// The client's own text for each item.
    pub item_names: Vec<String>,
    /// The items that are not counted: a player has one or has none.
    pub keys: ItemSet,
    /// The counts that the tiles' bundles refer to.
    pub counts: IndexSet<Counts>,
    /// The client's own text for each switch.
    pub switch_names: Vec<String>,
}

#[derive(Clone)]
pub struct Grid {
    rows: usize,
    cols: usize,
    kinds: Kinds,
    palette: Arc<Palette>,
    /// The kinds that some cell has, sorted.
    present: Vec<usize>,
    jumps: Jumps,
    /// For each cell of a joined door, how many places before it that door begins. `None` if there is no such door.
    door_offsets: Option<Arc<Vec<u32>>>,
    /// See [`Features::UNEVEN_DOORS`].
    has_uneven_doors: bool,
    notation: Notation,
}

impl Grid {
    /// Makes a grid. `kinds` fills one or more whole rows. Each portal has two cells or none, and the landing of each
    /// warp has one.
    pub fn new(cols: usize, kinds: Kinds, palette: Arc<Palette>, budget: &Budget) -> Result<Self, Stop> {
        let mut grid = Self::with_kinds_among(0..palette.tiles.len(), cols, kinds, palette);
        let arrivals = grid.find(|tile| matches!(tile.link, Some(Link::Portal(_) | Link::Landing(_))));
        grid.jumps = Jumps::new(arrivals.filter_map(|index| Some((index, grid.tile_at(index).link?))));
        if grid.tiles().any(|tile| tile.is_joined) {
            let joined = || grid.find(|tile| tile.is_joined);
            let offsets = offsets_to_first_cells(&grid.kinds, &grid.palette.doors, cols, joined(), budget)?;
            let needs = |index: usize| grid.tile_at(index).needs;
            let is_uneven = joined().any(|index| needs(index) != needs(index - offsets[index] as usize));
            grid.has_uneven_doors = is_uneven;
            grid.door_offsets = Some(Arc::new(offsets));
        }
        Ok(grid)
    }

    /// Makes a grid with no jumps and no joined doors, of cells that have one of the `candidates`, which are sorted.
    pub(super) fn with_kinds_among(
        candidates: impl Iterator<Item = usize> + Clone,
        cols: usize,
        kinds: Kinds,
        palette: Arc<Palette>,
    ) -> Self {
        assert!(kinds.len() > 0 && kinds.len().is_multiple_of(cols) && kinds.len() <= MAX_CELLS);
        Self {
            rows: kinds.len() / cols,
            cols,
            present: kinds.present(candidates),
            kinds,
            palette,
            jumps: Jumps::default(),
            door_offsets: None,
            has_uneven_doors: false,
            notation: Notation::default(),
        }
    }

    /// Returns a copy in which `change` has been applied to the tiles of some `cells`. It must leave links
    /// alone, and join no doors.
    pub(super) fn changed(
        &self,
        cells: impl Iterator<Item = usize>,
        change: impl Fn(Tile) -> Tile,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.charge(
            2 * size_of_val(&*self.palette.tiles) + self.palette.counts.len() * size_of::<Counts>(),
        )?;
        let mut palette = Palette::clone(&self.palette);
        let tiles = &mut palette.tiles;
        budget.spend(tiles.len())?;
        let mut new_kinds: Vec<usize> = (0..tiles.len()).collect();
        for &kind in &self.present {
            let tile = change(tiles[kind]);
            if tile != tiles[kind] {
                new_kinds[kind] = tiles.len();
                tiles.push(tile);
            }
        }
        let mut kinds = self.kinds.copy_for(tiles.len(), budget)?;
        cells.for_each(|index| kinds.set(index, new_kinds[self.kinds.at(index)]));
        let candidates = self.present.iter().copied().chain(self.palette.tiles.len()..tiles.len());
        let present = kinds.present(candidates);
        let (jumps, door_offsets) = (self.jumps.clone(), self.door_offsets.clone());
        Ok(Self { kinds, palette: Arc::new(palette), present, jumps, door_offsets, ..*self })
    }

    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn coordinates(&self) -> Coordinates {
        self.notation.coordinates()
    }

    /// The cell as a sentence or an answer should name it.
    pub fn name(&self, cell: Cell) -> NamedCell {
        self.notation.name(cell)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_within(self.rows, self.cols)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::at_index(index, self.cols)
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> &Tile {
        self.tile_at(self.index(cell))
    }

    #[inline]
    pub fn tile_at(&self, index: usize) -> &Tile {
        &self.palette.tiles[self.kinds.at(index)]
    }

    /// The tiles that some cell has. Two kinds may stand for the same tile, which then comes twice.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.present.iter().map(|&kind| &self.palette.tiles[kind])
    }

    /// Returns the grid's own bytes, if each cell has one and every byte with its tile passes the test.
    pub fn bytes_if(&self, test: impl Fn(u8, &Tile) -> bool) -> Option<&[u8]> {
        let Kinds::Narrow(bytes) = &self.kinds else { return None };
        self.present.iter().all(|&kind| test(kind as u8, &self.palette.tiles[kind])).then_some(bytes)
    }

    /// Returns `value_of` each cell's tile, for a loop over many cells.
    pub fn lookup<T: Copy, F: Fn(&Tile) -> T>(&self, value_of: F) -> Lookup<'_, T> {
        Lookup::new(&self.kinds, &self.present, |kind| value_of(&self.palette.tiles[kind]))
    }

    /// Returns the indices of the cells whose tiles pass the test, in reading order.
    pub fn find<F: Fn(&Tile) -> bool>(&self, test: F) -> impl Iterator<Item = usize> + Clone + use<'_, F> {
        self.kinds.find(self.kinds_where(test))
    }

    /// Counts the cells whose tiles pass the test.
    pub fn count(&self, test: impl Fn(&Tile) -> bool) -> usize {
        self.kinds.count(self.kinds_where(test))
    }

    fn kinds_where(&self, test: impl Fn(&Tile) -> bool) -> Vec<usize> {
        self.present.iter().copied().filter(|&kind| test(&self.palette.tiles[kind])).collect()
    }

    pub(super) fn features(&self) -> Features {
        let mut features = Features::of_tiles(self.tiles().copied());
        features.set(Features::UNEVEN_DOORS, self.has_uneven_doors);
        features
    }

    /// Where a jump from the cell arrives, if it is a warp or the end of a portal.
    #[inline]
    pub fn jump_from(&self, index: usize) -> Option<usize> {
        if self.jumps.is_empty() {
            return None;
        }
        self.jumps.from(index, self.tile_at(index).link?)
    }

    /// The cell that stands for this one in a record of what was used: the first cell of a joined door, or else itself.
    #[inline]
    pub fn first_cell_of(&self, index: usize) -> usize {
        self.door_offsets.as_ref().map_or(index, |offsets| index - offsets[index] as usize)
    }

    /// Returns each item of a tile's bundle, with its count.
    #[inline]
    pub fn amounts(&self, bundle: Bundle) -> impl Iterator<Item = (Item, u16)> + Clone {
        bundle.amounts(&self.palette.counts)
    }

    /// Like [`Self::amounts`], but in the order of the items' names, in which answers list them.
    pub fn amounts_by_name(&self, bundle: Bundle) -> SmallVec<[(Item, u16); 4]> {
        let mut amounts: SmallVec<_> = self.amounts(bundle).collect();
        amounts.sort_unstable_by_key(|&(item, _)| self.item_name(item));
        amounts
    }

    /// Returns how many of the item a tile's bundle has.
    pub fn count_in(&self, bundle: Bundle, item: Item) -> u64 {
        self.amounts(bundle).find(|amount| amount.0 == item).map_or(0, |(_, count)| count.into())
    }

    pub fn switch_name(&self, switch: Switch) -> &str {
        &self.palette.switch_names[switch.index()]
    }

    /// Every item that the palette names, whether the grid has it or not.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item> + Clone + use<> {
        (0..self.palette.item_names.len()).map(Item::new)
    }

    pub fn item_name(&self, item: Item) -> &str {
        &self.palette.item_names[item.index()]
    }

    /// See [`Palette::keys`].
    #[inline]
    pub fn is_key(&self, item: Item) -> bool {
        self.palette.keys.contains(item)
    }

    /// See [`Palette::keys`].
    #[inline]
    pub fn keys(&self) -> ItemSet {
        self.palette.keys
    }

    /// The items that some cell gives.
    pub fn given_items(&self) -> ItemSet {
        self.tiles().map(|tile| tile.gives).collect()
    }
}

/// Draws each kind as the character of that number, so that a failing test shows its maze.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for index in 0..self.cell_count() {
            let line_break = if index % self.cols == 0 { "\n" } else { "" };
            let character = char::from_u32(self.kinds.at(index) as u32).unwrap_or_default();
            write!(f, "{line_break}{}", character.escape_default())?;
        }
        writeln!(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One row of 1,000 cells, whose costs count up to `kind_count` and start again.
    fn costs_up_to(kind_count: usize) -> Grid {
        let tiles = (0..kind_count as u16).map(|cost| Tile { cost, ..Tile::TARGET }).collect();
        let cells = (0..1000).map(|index| index % kind_count as u32);
        let kinds = Kinds::collect(cells, 1000, kind_count, &Budget::unlimited()).unwrap();
        Grid::new(1000, kinds, Arc::new(Palette { tiles, ..Palette::default() }), &Budget::unlimited())
            .unwrap()
    }

    #[test]
    fn a_cell_takes_one_byte_up_to_256_kinds() {
        assert!(costs_up_to(256).bytes_if(|_, _| true).is_some());
        assert!(costs_up_to(257).bytes_if(|_, _| true).is_none());
    }

    #[test]
    fn both_forms_find_count_and_look_up_the_same_cells() {
        for kind_count in [1, 5, 256, 257, 1200] {
            let grid = costs_up_to(kind_count);
            let cost_at = |index: usize| (index % kind_count) as u16;
            for limit in [0, 1, 2, 3, 4, 9, 300] {
                let expected: Vec<usize> = (0..1000).filter(|&index| cost_at(index) < limit).collect();
                assert_eq!(grid.find(|tile| tile.cost < limit).collect::<Vec<_>>(), expected);
                assert_eq!(grid.count(|tile| tile.cost < limit), expected.len());
            }
            let mut costs = [0; 990];
            grid.lookup(|tile| tile.cost).copy_from(10, &mut costs);
            assert!((10..1000).map(cost_at).eq(costs));
        }
    }

    #[test]
    fn a_change_reaches_only_its_cells_and_may_outgrow_a_byte() {
        for kind_count in [5, 200, 300] {
            let grid = costs_up_to(kind_count);
            let changed = grid.changed([3, 999].into_iter(), Tile::used_up, &Budget::unlimited()).unwrap();
            assert_eq!(changed.find(|tile| !tile.is_target).collect::<Vec<_>>(), [3, 999]);
            assert!((0..1000).all(|index| changed.tile_at(index).cost == grid.tile_at(index).cost));
        }
    }
}
